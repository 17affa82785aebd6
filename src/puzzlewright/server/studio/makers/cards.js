// The cards of a pack's puzzles, by which each is swapped, pinned or sent elsewhere.

import { el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { action, image, refill, tool } from "../web/parts.js";
import { kindNamed, randomName } from "../web/setup.js";
import { put } from "../web/work.js";

/** @typedef {import("../web/work.js").Work} Work */

/**
 * One puzzle, as `cards` in `packs.py` gives it.
 * @typedef {object} Card
 * @property {number} number
 * @property {number} chapter
 * @property {number} place
 * @property {string} text
 * @property {string} line
 * @property {boolean} carriesPicture
 * @property {File} picture
 */

/** @param {Work} work */
export function shuffleButton(work) {
  return action("shuffle", gettext("New puzzles"), () =>
    work.change((tables) => {
      tables.seed = randomName();
      for (const chapter of tables.chapter) {
        delete chapter.seed;
        delete chapter.swap;
      }
    }),
  );
}

/**
 * The puzzles on show, each to swap, pin or send elsewhere.
 * @param {import("../web/bench.js").Bench} bench
 * @param {(card: Card) => void} [play] Makes each picture a button.
 */
export function cardStrip(bench, play) {
  const node = el("ul", { class: "strip", "aria-label": gettext("The puzzles on show") });
  /** @param {Card[]} cards */
  const show = (cards) =>
    refill(
      node,
      cards.map((card) => cardItem(bench, card, play)),
    );
  return { node, show };
}

/**
 * @param {import("../web/bench.js").Bench} bench
 * @param {Card} card
 * @param {(card: Card) => void} [play]
 */
function cardItem({ work, send }, card, play) {
  const { number, place, line } = card;
  const path = ["chapter", card.chapter];
  const chapter = work.get(path);
  async function post() {
    const name = card.carriesPicture && work.filesIn(chapter.image ?? work.tables.image)[0];
    send({ line, picture: name ? await work.file(name) : undefined });
  }
  const sources = [chapter.puzzles].flat();
  const tools = sources.every(kindNamed) ? pickTools(work, card) : [];
  if (sources.length > 1 && sources[place - 1] === line) {
    const rest = sources.filter((_, index) => index !== place - 1);
    const label = gettext("Remove puzzle {number}", { number });
    tools.push(tool("remove", label, () => work.set([...path, "puzzles"], rest)));
  }
  tools.push(tool("send", gettext("Send puzzle {number} elsewhere", { number }), post));
  const picture = image(card.picture, gettext("Puzzle {number}", { number }));
  const badge = el("span", { class: "badge", "aria-hidden": true }, String(number));
  const playing = { type: "button", title: gettext("Play it"), click: () => play?.(card) };
  const thumb = el(
    play ? "button" : "span",
    { class: "thumb", ...(play && playing) },
    picture,
    badge,
  );
  return el("li", {}, thumb, ...tools);
}

/**
 * @param {Work} work
 * @param {Card} card
 */
function pickTools(work, { number, chapter, place, line }) {
  const [pinned, swapped] = ["pin", "swap"].map((key) => ["chapter", chapter, key, place]);
  const swap = tool("swap", gettext("Swap puzzle {number} for another", { number }), () =>
    work.change((tables) => {
      if (work.get(pinned)) put(tables, pinned, undefined);
      put(tables, swapped, randomName());
    }, swapped),
  );
  const pin = tool("pin", gettext("Pin puzzle {number}, so that it stays", { number }), () =>
    work.set(pinned, work.get(pinned) ? undefined : line),
  );
  pin.setAttribute("aria-pressed", String(Boolean(work.get(pinned))));
  return [swap, pin];
}
