// The quiet screens: settings, how to play, and about.

import { features, link, page, routes, screen } from "./app.js";
import { el, vars } from "./dom.js";
import { kinds } from "./registry.js";
import { recall, remember } from "./storage.js";
import { gettext } from "./words.js";

const THEMES = {
  auto: gettext("Auto"),
  wood: gettext("Wood"),
  dark: gettext("Dark"),
  seaside: gettext("Seaside"),
  contrast: gettext("High contrast"),
};

const KEYS = gettext(
  "Ctrl+Z undoes, Ctrl+Y or Ctrl+Shift+Z redoes, and ? gives a hint. Check says " +
    "whether you are right so far, and gives nothing away.",
);

/** @type {(() => HTMLElement)[]} What features add to the settings. */
export const settingsPanels = [];

function chosenTheme() {
  const { theme } = recall(`page:${page.id}`);
  return Object.hasOwn(THEMES, theme) ? theme : page.theme;
}

function applyTheme() {
  const root = document.documentElement;
  let theme = chosenTheme();
  if (theme === "auto") {
    theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "wood";
    if (matchMedia("(prefers-contrast: more)").matches) theme = "contrast";
  }
  root.dataset.theme = theme;
  if (page.accent) vars(root, { accent: page.accent[0], "on-accent": page.accent[1] });
}

/** @param {[string, string]} choice */
function themeChoice([theme, name]) {
  const change = () => {
    remember(`page:${page.id}`, { theme });
    applyTheme();
  };
  const checked = theme === chosenTheme();
  return el(
    "label",
    { class: "choice" },
    el("input", { type: "radio", name: "theme", checked, change }),
    el("span", { class: "swatch", "data-theme": theme }),
    name,
  );
}

function showSettings() {
  const themes = Object.entries(THEMES).map(themeChoice);
  screen(
    { title: gettext("Settings") },
    el("fieldset", { class: "panel" }, el("legend", {}, gettext("Theme")), ...themes),
    ...settingsPanels.map((make) => make()),
    el(
      "nav",
      { class: "row" },
      link("/help", { class: "button" }, gettext("How to play")),
      link("/about", { class: "button" }, gettext("About")),
    ),
  );
}

/**
 * @param {string} title
 * @param {string[]} paragraphs
 */
function panel(title, ...paragraphs) {
  const texts = paragraphs.map((text) => el("p", {}, text));
  return el("section", { class: "panel" }, el("h2", {}, title), ...texts);
}

/** @param {string} only A kind. Any other word shows them all. */
function showHelp(only = "") {
  const panels = Object.entries(page.kinds)
    .filter(([name]) => !page.kinds[only] || name === only)
    .map(([name, { title, rules }]) => panel(title, rules, kinds.get(name)?.controls ?? ""));
  screen({ title: gettext("How to play") }, ...panels, panel(gettext("Help on the way"), KEYS));
}

function showAbout() {
  const credits = page.puzzles
    .filter(({ author, licence }) => author || licence)
    .map(({ title, author, licence }) => [title, author, licence].filter(Boolean).join(" · "));
  const about = gettext(
    "Made with puzzlewright. It plays offline, and keeps your games on this device.",
  );
  screen({ title: gettext("About") }, panel(page.title, about, ...new Set(credits)));
}

features.push(() => {
  applyTheme();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
  routes.set("settings", showSettings).set("help", showHelp).set("about", showAbout);
});
