// What the home screen is made of: shelves of pictured cards, and doors to other screens.

import { link } from "#player/app.js";
import { el, lineIcon, vars } from "#player/dom.js";
import { kindOf, kinds, parse } from "#player/registry.js";
import { photoOf } from "#player/session.js";
import { gettext } from "#player/words.js";

/** @import { Child } from "#player/dom.js" */
/** @import { Entry } from "#player/types.js" */

const DOORS = {
  box: "M4 9h16v11H4zM4 9l2-5h12l2 5M12 13v3",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  flag: "M6 21V4c4-2 8 2 13 0v10c-5 2-9-2-13 0",
  folder: "M3 6h6l2 3h10v10H3z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  photo: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1",
};

// Near the golden angle, so that neighbouring kinds get tints far apart.
const HUE_STEP = 137;

const FRAME_MS = 12;

/** @type {Map<Element, () => void>} */
const waiting = new Map();

function drawSome() {
  const deadline = performance.now() + FRAME_MS;
  const inOrder = [...waiting].sort(([a], [b]) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  for (const [node, draw] of inOrder) {
    waiting.delete(node);
    try {
      if (node.isConnected) draw();
    } catch (error) {
      reportError(error);
    }
    if (performance.now() > deadline) break;
  }
  if (waiting.size) afterPaint(drawSome);
}

/** @param {() => void} task */
function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
}

/**
 * Draws a picture once its place comes near the screen. They are drawn from the top, and few in a
 * frame, so that a slow phone can answer a tap meanwhile.
 * @param {Element} node
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
export function drawWhenNear(node, draw, signal) {
  /** @param {IntersectionObserverEntry[]} sightings */
  const seen = (sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    if (waiting.set(node, draw).size === 1) afterPaint(drawSome);
  };
  const watcher = new IntersectionObserver(seen, { rootMargin: "200%" });
  watcher.observe(node);
  signal.addEventListener("abort", () => watcher.disconnect());
}

export function previewStage() {
  return el("div", { class: "stage preview", inert: "" });
}

/**
 * A small picture of a puzzle: its real view, with nothing to play.
 * @param {Entry} entry
 * @param {AbortSignal} signal
 * @param {HTMLElement} stage Must be in the document, since views may measure themselves.
 * @param {string[]} moves The picture is of the position after these.
 * @returns {HTMLElement} The grid of cells.
 */
export function preview(entry, signal, stage, moves = []) {
  const { kind, board } = parse(entry.text);
  const state = moves.reduce((now, move) => kind.play(board, now, move) ?? now, kind.start(board));
  const host = el("div", { class: `host ${kind.name}` });
  stage.append(host);
  const ignore = () => false;
  const view = kind.mount(host, {
    board,
    entry,
    signal,
    state: () => state,
    moves: () => moves,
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

/**
 * @typedef {object} Card
 * @property {Entry} entry
 * @property {string} title
 * @property {string} [note]
 * @property {boolean} [done]
 * @property {string[]} [moves] The picture is of the position after these.
 * @property {() => Promise<Entry>} [fetch] The entry with its photo, where that takes a moment.
 */

/**
 * A link that shows its puzzle.
 * @param {string} path
 * @param {Card} about
 * @param {AbortSignal} signal
 * @param {...Child} more Goes under the title.
 */
export function card(path, { entry, title, note, done, moves, fetch }, signal, ...more) {
  const stage = previewStage();
  const node = link(
    path,
    { class: "card" },
    el("div", { class: "mount" }, stage),
    el("div", { class: "words" }, el("h3", {}, title), !!note && el("p", {}, note), ...more),
    done && el("span", { class: "tick", role: "img", "aria-label": gettext("Solved") }, "✓"),
  );
  const draw = (/** @type {Entry} */ whole) =>
    signal.aborted || preview(whole, signal, stage, moves);
  drawWhenNear(node, () => (fetch ? fetch().then(draw) : draw(entry)), signal);
  return vars(node, { tint: [...kinds.keys()].indexOf(kindOf(entry.text)) * HUE_STEP + 15 });
}

/**
 * @param {{title: string, note?: string, style: "strip" | "slips" | "kinds" | "doors" | "paste"}} about
 * @param {...Child} cards
 */
export function shelf({ title, note, style }, ...cards) {
  return el(
    "section",
    { class: "shelf" },
    el("div", { class: "label" }, el("h2", {}, title), !!note && el("p", {}, note)),
    el("div", { class: style }, ...cards),
  );
}

/**
 * @param {string} path
 * @param {keyof typeof DOORS} picture
 * @param {string} title
 * @param {string} [note]
 */
export function door(path, picture, title, note) {
  const words = el("div", { class: "words" }, el("h3", {}, title), !!note && el("p", {}, note));
  return link(path, { class: "card door" }, lineIcon(DOORS[picture]), words);
}
