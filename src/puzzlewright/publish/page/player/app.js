// Screens, and the routes between them. The route is the fragment, so the back button works.

import { button, el, icon } from "./dom.js";
import { isMuted, setMuted } from "./sound.js";
import { arrive, cameFrom } from "./trail.js";
import { gettext } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { PageData } from "./types.js" */

/** Filled in by `start`. */
export const page = /** @type {PageData} */ ({});

/**
 * Screens by the first word of their path: `#/levels/maze` calls `levels("maze")`.
 * The empty name is home, and `puzzle` takes any fragment that is no path.
 * @type {Map<string, (...words: string[]) => void>}
 */
export const routes = new Map();

/** @type {(() => void)[]} Run once the page's data is there, in the order of their scripts. */
export const features = [];

let leaving = new AbortController();
let screensShown = 0;

function fragment() {
  const typed = location.hash.slice(1) || "/";
  try {
    return decodeURIComponent(typed).trim();
  } catch {
    return typed;
  }
}

export function refresh() {
  const path = fragment();
  const [, name = "", ...words] = path.split("/");
  if (path && !path.startsWith("/")) routes.get("puzzle")?.(path);
  else (routes.get(name) ?? routes.get(""))?.(...words);
}

/** @param {string} path A puzzle text, or a path that starts with a slash. */
export function go(path) {
  if (path === fragment()) refresh();
  // An iframe shares its history with the page around it, and so adds nothing to it.
  else if (parent !== window) location.replace(`${location.href.split("#")[0]}#${path}`);
  else location.hash = path;
}

const goHome = () => go("/");

/**
 * Returns to the screen that this one was opened from.
 * @param {() => void} otherwise What to do if it was opened by its address.
 */
export function back(otherwise = goHome) {
  const path = cameFrom();
  if (path) go(path);
  else otherwise();
}

/**
 * @param {string} path
 * @param {Record<string, unknown>} attributes
 * @param {...Child} children
 */
export function link(path, attributes, ...children) {
  /** @param {MouseEvent} event */
  const click = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    // In an iframe with `srcdoc`, the browser would resolve the link against the outer page.
    event.preventDefault();
    go(path);
  };
  return el("a", { href: `#${path}`, click, ...attributes }, ...children);
}

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => void} click
 */
export function iconButton(picture, label, click) {
  return el("button", { class: "round", "aria-label": label, title: label, click }, icon(picture));
}

function muteButton() {
  const toggle = iconButton("sound", gettext("Sound"), () => {
    setMuted(!isMuted());
    show();
  });
  const show = () => {
    toggle.setAttribute("aria-pressed", String(!isMuted()));
    toggle.replaceChildren(icon(isMuted() ? "muted" : "sound"));
  };
  show();
  return toggle;
}

/**
 * @typedef {object} Heading
 * @property {string} title
 * @property {string} [caption]
 * @property {(() => void) | null} [up] Where the arrow leads if no screen led here. Null hides it.
 * @property {string} [style] Classes of its `main`.
 * @property {string} [help] The kind whose rules it offers.
 * @property {boolean} [passing] The arrow of a later screen skips it.
 */

/**
 * Replaces the screen. Returns its `main`, and a signal that aborts when it is left.
 * @param {Heading} heading
 * @param {...Child} children
 */
export function screen({ title, caption, up, style = "sheet", help, passing }, ...children) {
  const path = fragment();
  const scroll = arrive(path, style === "game" ? style : path.split("/")[1], !!passing);
  leaving.abort();
  leaving = new AbortController();
  const heading = el("h1", { tabindex: -1 }, title);
  const header = el(
    "header",
    {},
    up !== null && iconButton("back", gettext("Back"), () => back(up)),
    el("div", { class: "heading" }, heading, caption && el("p", {}, caption)),
    help && iconButton("help", gettext("How to play"), () => go(`/help/${help}`)),
    muteButton(),
    iconButton("settings", gettext("Settings"), () => go("/settings")),
  );
  const main = el("main", { class: style }, ...children);
  document.getElementById("app")?.replaceChildren(header, main);
  document.title = title === page.title ? title : `${title} · ${page.title}`;
  // The first screen takes no focus, or an iframe would pull its host page down to it.
  if (screensShown++) {
    heading.focus({ preventScroll: true });
    // By then the caller has finished the screen, so it is tall enough.
    queueMicrotask(() => scrollTo(0, scroll));
  }
  return { main, signal: leaving.signal };
}

/**
 * @param {string} title
 * @param {string} text
 */
export function notice(title, text) {
  const home = button(gettext("Home"), goHome, "primary");
  screen(
    { title, passing: true },
    el("section", { class: "panel" }, el("p", { role: "alert" }, text), home),
  );
}

/** @param {PageData} data */
export function start(data) {
  Object.assign(page, data);
  for (const install of features) install();
  addEventListener("hashchange", refresh);
  refresh();
}
