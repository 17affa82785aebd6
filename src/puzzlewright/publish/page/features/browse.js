// Home and the level picker, for a page with more than one puzzle.

import { features, link, page, routes, screen } from "#player/app.js";
import { el, vars } from "#player/dom.js";
import { bestOf, starsFor } from "#player/game.js";
import { levelName, levelsOf } from "#player/puzzles.js";
import { parse } from "#player/registry.js";
import { stars } from "#player/result.js";
import { LEVEL_NAMES, gettext, ngettext } from "#player/words.js";
import { card, drawWhenNear, shelf } from "./cards.js";
import { continueShelf } from "./continue.js";
import { followWins } from "./wins.js";

/** @import { Entry } from "#player/types.js" */

/**
 * What other features add. On the home screen, banners go above the kinds, links (each a `door`)
 * below them, and footers last.
 * @type {{
 *   banners: ((signal: AbortSignal) => HTMLElement)[],
 *   links: (() => HTMLElement)[],
 *   footers: (() => HTMLElement)[],
 *   kindLinks: ((kind: string) => HTMLElement | false)[],
 * }}
 */
export const additions = { banners: [], links: [], footers: [], kindLinks: [] };

/** @param {Entry[]} levels */
function progress(levels) {
  const solved = levels.filter(({ text }) => bestOf(text)).length;
  return {
    text: gettext("{solved} of {total} solved", { solved, total: levels.length }),
    share: solved / levels.length,
  };
}

function kindsWithLevels() {
  const names = Object.keys(page.kinds).filter((name) => levelsOf(name).length);
  return page.chapters.length ? names.slice(0, 1) : names;
}

/** @returns {void} */
function showHome() {
  const names = kindsWithLevels();
  if (names.length === 1 && !additions.banners.length) return showLevels(names[0]);
  const { main, signal } = screen({ title: page.title, up: null, style: "sheet home" });
  const kindCards = names.map((name) => kindCard(name, signal));
  const doors = additions.links.map((make) => make());
  main.append(
    continueShelf(signal),
    ...additions.banners.map((make) => make(signal)),
    names.length ? shelf({ title: gettext("Puzzles"), style: "kinds" }, ...kindCards) : "",
    doors.length ? shelf({ title: gettext("More to do"), style: "doors" }, ...doors) : "",
    ...additions.footers.map((make) => make()),
    el(
      "div",
      { class: "row small-print" },
      link("/help", {}, gettext("How to play")),
      link("/about", {}, gettext("About")),
    ),
  );
  followWins(signal);
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
function kindCard(name, signal) {
  const { title } = page.kinds[name];
  const levels = levelsOf(name);
  const { text, share } = progress(levels);
  const note = share ? text : ngettext("{count:,} level", "{count:,} levels", levels.length);
  return card(
    `/levels/${name}`,
    { entry: levels[Math.floor(levels.length / 4)], title },
    signal,
    el("div", {}, el("p", {}, note), vars(el("div", { class: "meter" }), { share })),
  );
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
function levelLink(entry, index) {
  const best = bestOf(entry.text);
  return link(
    entry.text,
    { class: best ? "level done" : "level", title: levelName(entry, index) },
    String(index + 1),
    best > 0 && (stars(starsFor(best, entry.par)) || el("span", { class: "stars" }, "✓")),
  );
}

/**
 * Puts a solved level's picture on its link, where its kind has one.
 * @param {HTMLElement} node
 * @param {Entry} entry
 * @param {number} index
 */
function showPicture(node, entry, index) {
  const { kind, board } = parse(entry.text);
  const picture = kind.thumbnail?.(board, entry.extras);
  if (!picture) return;
  node.classList.add("pictured");
  node.replaceChildren(picture, el("span", { class: "number" }, `${index + 1} ✓`));
}

/**
 * @param {string} name
 * @returns {void}
 */
function showLevels(name) {
  const levels = levelsOf(name);
  if (!levels.length) return routes.get("")?.();
  /** @type {Map<unknown, {heading: string, links: HTMLElement[]}>} */
  const groups = new Map();
  /** @type {[HTMLElement, () => void][]} */
  const pictures = [];
  levels.forEach((entry, index) => {
    const { chapter, level } = entry;
    const grade = level ? LEVEL_NAMES[level] : gettext("Unrated");
    const heading = chapter === undefined ? grade : page.chapters[chapter];
    const group = groups.get(chapter ?? level) ?? { heading, links: [] };
    const node = levelLink(entry, index);
    group.links.push(node);
    if (bestOf(entry.text)) pictures.push([node, () => showPicture(node, entry, index)]);
    groups.set(chapter ?? level, group);
  });
  const alone = kindsWithLevels().length === 1 && !additions.banners.length;
  const unsolved = levels.find(({ text }) => !bestOf(text));
  const { signal } = screen(
    {
      title: alone ? page.title : page.kinds[name].title,
      caption: progress(levels).text,
      up: alone ? null : undefined,
      help: page.chapters.length ? "all" : name,
    },
    el(
      "div",
      { class: "row" },
      unsolved && link(unsolved.text, { class: "button primary" }, gettext("Play")),
      ...additions.kindLinks.map((make) => make(name)),
    ),
    ...[...groups.values()].map(({ heading, links }) =>
      el(
        "section",
        { class: "panel" },
        el("h2", {}, heading),
        el("div", { class: "levels" }, ...links),
      ),
    ),
  );
  for (const [node, draw] of pictures) drawWhenNear(node, draw, signal);
  followWins(signal);
}

features.push(() => routes.set("", showHome).set("levels", showLevels));
