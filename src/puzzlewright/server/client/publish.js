// Publishing a puzzle under a short code, and the list of those from this device.

import { additions } from "#features/browse.js";
import { door } from "#features/cards.js";
import { copyButton, shareButtons } from "#features/share.js";
import { features, go, link, page, refresh, routes, screen } from "#player/app.js";
import { button, el } from "#player/dom.js";
import { kindOf } from "#player/registry.js";
import { photoOf } from "#player/session.js";
import { recall, remember } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { alertLine, attempt, call, form, isGone, labelled, qrCode } from "./api.js";

/** @import { Entry } from "#player/types.js" */

/** @type {(Entry & {message?: string}) | null} */
let draft = null;

function showPublish() {
  const entry = draft;
  if (!entry) return showMine();
  const field = el("input", { class: "field", maxlength: 200, value: entry.title || entry.prize });
  const photo = photoOf(entry);
  const publish = async () => {
    const title = field.value || page.kinds[kindOf(entry.text)].title;
    const upload = { puzzle: entry.text, title: field.value, photo, message: entry.message };
    const { code, url } = await call("POST", "puzzles", upload);
    remember("published", { [code]: { title, url } });
    draft = null;
    go("/mine");
  };
  const warning = el(
    "p",
    {},
    photo
      ? gettext(
          "This sends the puzzle and its photo to the site. Anyone with the link can play it.",
        )
      : gettext("This sends the puzzle to the site. Anyone with the link can play it."),
  );
  screen(
    { title: gettext("Publish"), passing: true },
    form(gettext("Publish"), publish, labelled(gettext("Title"), field), warning),
  );
}

/**
 * @param {string} code
 * @param {{title: string, url: string}} published
 */
function card(code, { title, url }) {
  const alert = alertLine();
  const forget = () => {
    remember("published", { [code]: undefined });
    refresh();
  };
  const remove = async () => {
    if (!confirm(gettext("Delete “{title}” and its results for good?", { title }))) return;
    await call("DELETE", `puzzles/${code}`).catch((error) => {
      if (!isGone(error)) throw error;
    });
    forget();
  };
  call("GET", `puzzles/${code}`).catch((error) => {
    if (!isGone(error)) return;
    panel.replaceChildren(
      el("h2", {}, String(title)),
      el("p", {}, gettext("This puzzle is no longer on the site.")),
      el("div", { class: "row" }, button(gettext("Delete"), forget)),
    );
  });
  const panel = el(
    "section",
    { class: "panel" },
    el("h2", {}, String(title)),
    qrCode(`/p/${code}`),
    el("p", { class: "address" }, String(url)),
    el(
      "div",
      { class: "row" },
      el("a", { class: "button primary", href: `/p/${code}` }, gettext("Play")),
      copyButton(gettext("Copy link"), () => url),
      link(`/races/${code}`, { class: "button" }, gettext("Race it")),
      link(`/leaders/puzzle:${code}`, { class: "button" }, gettext("Leaderboard")),
      page.features.site.insight &&
        link(`/insight/puzzle:${code}`, { class: "button" }, gettext("Insight")),
      button(gettext("Delete"), () => attempt(alert, remove)),
    ),
    alert,
  );
  return panel;
}

/** @returns {void} */
function showMine() {
  const mine = Object.entries(recall("published")).filter(([, published]) => published);
  const empty = el(
    "p",
    { class: "panel" },
    gettext("Make a puzzle and publish it, and it appears here."),
  );
  const cards = mine.reverse().map(([code, published]) => card(code, published));
  screen({ title: gettext("My puzzles") }, ...(cards.length ? cards : [empty]));
}

features.push(() => {
  routes.set("publish", showPublish).set("mine", showMine);
  additions.links.push(() =>
    door("/mine", "folder", gettext("My puzzles"), gettext("Those that you have published")),
  );
  shareButtons.push((made) => button(gettext("Publish"), () => (draft = made()) && go("/publish")));
});
