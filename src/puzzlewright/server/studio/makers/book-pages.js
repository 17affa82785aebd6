// The real pages of a worksheet or a book, to leaf through.

import { clamp } from "#player/board.js";
import { el, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { enable, image, tool } from "../web/parts.js";
import { cardStrip, shuffleButton } from "./cards.js";

/**
 * What `book.preview` gives.
 * @typedef {object} Shown
 * @property {number} page
 * @property {number} first
 * @property {number} count
 * @property {File[]} pages
 * @property {import("./cards.js").Card[]} puzzles
 * @property {boolean} draft
 */

const FEWEST_PIXELS = 1000;
const MOST_PIXELS = 2400;
const ON_THE_FIRST_PAGE = ["book", "subtitle", "author", "publisher"];

/**
 * They turn by themselves to whatever is being changed.
 * @param {import("../web/bench.js").Bench} bench
 * @param {() => boolean} isBound
 */
export function pageTurner(bench, isBound) {
  const { work } = bench;
  let [page, first, last, count] = [0, 0, 0, 1];
  /** @type {number | null} The chapter to turn to. */
  let chapter = null;
  let hurry = true;
  const desk = el("div", { class: "desk" });
  const where = el("span", { class: "where", role: "status" });
  const input = () => turn(range.valueAsNumber - 1);
  const range = el("input", {
    type: "range",
    min: 1,
    max: 1,
    "aria-label": gettext("Page"),
    input,
  });
  const earlier = tool("back", gettext("Previous page"), () => turn(first - 1));
  const later = tool("next", gettext("Next page"), () => turn(last + 1));
  const strip = cardStrip(bench);

  /** @param {number} to */
  function turn(to) {
    if (to < 0 || to >= count) return;
    [page, first, last, chapter, hurry] = [to, to, to, null, false];
    refresh();
  }

  function given() {
    const { clientWidth: width, clientHeight: height } = desk;
    const sharp = Math.round(height * devicePixelRatio);
    const pixels = clamp(sharp, FEWEST_PIXELS, MOST_PIXELS);
    return { page, chapter, hurry, pixels, spread: isBound() && width > height * 1.1 };
  }

  /** @param {Shown} shown */
  function locate(shown) {
    ({ page, first, count } = shown);
    [last, chapter] = [first + shown.pages.length - 1, null];
    const numbers = { first: first + 1, last: last + 1, count };
    where.textContent =
      last > first
        ? gettext("Pages {first}–{last} of {count}", numbers)
        : gettext("Page {first} of {count}", numbers);
    Object.assign(range, { max: count, value: page + 1 });
    enable(earlier, first > 0);
    enable(later, last < count - 1);
  }

  /** @param {Shown} shown */
  async function show(shown) {
    hurry = false;
    strip.show(shown.draft ? [] : shown.puzzles);
    if (shown.draft) refresh();
    else locate(shown);
    const pages = shown.pages.map((file, index) =>
      image(file, gettext("Page {number}", { number: shown.first + index + 1 })),
    );
    await Promise.all(pages.map((one) => one.decode()));
    vars(desk, { across: pages.length, shape: pages[0].naturalWidth / pages[0].naturalHeight });
    desk.replaceChildren(...pages);
  }

  work.watch(desk, () => {
    const [key, index, field] = work.lastChanged;
    if (key === "chapter" && field !== "pin" && field !== "swap") chapter = Number(index);
    else if (ON_THE_FIRST_PAGE.includes(String(key))) [page, chapter] = [0, null];
    // A draft has only the first pages, and isn't needed where the puzzles stay as they are.
    hurry = field !== "pin" && field !== "swap" && (page === 0 || chapter !== null);
  });
  const refresh = bench.preview("book.preview", given, show);
  const controls = el(
    "div",
    { class: "turner" },
    earlier,
    range,
    where,
    later,
    shuffleButton(work),
  );
  return {
    nodes: [desk, controls, strip.node],
    /** @param {number} index */
    goTo(index) {
      chapter = index;
      refresh();
    },
  };
}
