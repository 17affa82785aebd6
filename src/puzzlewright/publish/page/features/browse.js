// Home and the level picker, for a page with more than one puzzle.

import { features, go, link, page, routes, screen } from "#player/app.js";
import { el, vars } from "#player/dom.js";
import { bestOf, starsFor } from "#player/game.js";
import { levelName, levelsOf } from "#player/puzzles.js";
import { parse } from "#player/registry.js";
import { stars } from "#player/result.js";
import { photoOf } from "#player/session.js";
import { LEVEL_NAMES, gettext } from "#player/words.js";

/** @import { Entry } from "#player/types.js" */

/**
 * What other features add to these screens.
 * @type {{
 *   banners: ((signal: AbortSignal) => HTMLElement)[],
 *   links: (() => HTMLElement)[],
 *   kindLinks: ((kind: string) => HTMLElement | false)[],
 * }}
 */
export const additions = { banners: [], links: [], kindLinks: [] };

export function previewStage() {
  return el("div", { class: "stage preview", inert: "" });
}

/**
 * A small picture of a puzzle: its real view, with nothing to play.
 * @param {Entry} entry
 * @param {AbortSignal} signal
 * @param {HTMLElement} stage Must be in the document, since views may measure themselves.
 * @returns {HTMLElement} The grid of cells.
 */
export function preview(entry, signal, stage) {
  const { kind, board } = parse(entry.text);
  const state = kind.start(board);
  const host = el("div", { class: `host ${kind.name}` });
  stage.append(host);
  const ignore = () => false;
  const view = kind.mount(host, {
    board,
    entry,
    signal,
    state: () => state,
    moves: () => [],
    solved: ignore,
    play: ignore,
    amend: ignore,
    say: ignore,
    sound: ignore,
    recall: () => undefined,
    remember: ignore,
    tools: el("div"),
    photo: photoOf(entry),
    preview: true,
  });
  view.show(state);
  const grid = /** @type {HTMLElement} */ (host.querySelector("[data-board]"));
  for (const hook of ["data-board", "data-piece"]) {
    for (const node of host.querySelectorAll(`[${hook}]`)) node.removeAttribute(hook);
  }
  return grid;
}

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
  const shelf = el("nav", { class: "shelf", "aria-label": gettext("Kinds of puzzle") });
  const { main, signal } = screen(
    { title: page.title, up: null, style: "sheet wide" },
    shelf,
    el(
      "div",
      { class: "row" },
      ...additions.links.map((make) => make()),
      link("/help", { class: "button" }, gettext("How to play")),
      link("/about", { class: "button" }, gettext("About")),
    ),
  );
  main.prepend(...additions.banners.map((make) => make(signal)));
  /** @type {(() => void)[]} */
  const pictures = [];
  for (const name of names) {
    const stage = previewStage();
    const levels = levelsOf(name);
    const { text, share } = progress(levels);
    const card = link(
      `/levels/${name}`,
      { class: "panel card" },
      stage,
      el("h2", {}, page.kinds[name].title),
      el("p", {}, text),
      vars(el("div", { class: "meter" }), { share }),
    );
    shelf.append(card);
    pictures.push(() => preview(levels[Math.floor(levels.length / 4)], signal, stage));
  }
  drawInTurn(pictures, signal);
}

/**
 * One a frame, so that a slow phone can answer a tap meanwhile.
 * @param {(() => void)[]} pictures
 * @param {AbortSignal} signal
 */
function drawInTurn(pictures, signal) {
  const drawNext = () => {
    if (signal.aborted || !pictures.length) return;
    pictures.shift()?.();
    requestAnimationFrame(() => setTimeout(drawNext));
  };
  requestAnimationFrame(() => setTimeout(drawNext));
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
  /** @type {(() => void)[]} */
  const pictures = [];
  levels.forEach((entry, index) => {
    const { chapter, level } = entry;
    const grade = level ? LEVEL_NAMES[level] : gettext("Unrated");
    const heading = chapter === undefined ? grade : page.chapters[chapter];
    const group = groups.get(chapter ?? level) ?? { heading, links: [] };
    const node = levelLink(entry, index);
    group.links.push(node);
    if (bestOf(entry.text)) pictures.push(() => showPicture(node, entry, index));
    groups.set(chapter ?? level, group);
  });
  const alone = kindsWithLevels().length === 1 && !additions.banners.length;
  const unsolved = levels.find(({ text }) => !bestOf(text));
  const { signal } = screen(
    {
      title: alone ? page.title : page.kinds[name].title,
      caption: progress(levels).text,
      up: alone ? null : () => go("/"),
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
  drawInTurn(pictures, signal);
}

features.push(() => routes.set("", showHome).set("levels", showLevels));
