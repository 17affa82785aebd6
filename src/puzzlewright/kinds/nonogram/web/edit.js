// Drawing a nonogram in the editor, which says at once whether its clues give it back.

import { registerEditor } from "#features/editor.js";
import { pointOf } from "#player/cells.js";
import { button, el, vars } from "#player/dom.js";
import { insist } from "#player/registry.js";
import { gettext, marked, ngettext } from "#player/words.js";
import { Reasoner, soleValue } from "./logic.js";
import { attachPen } from "./pen.js";
import { BLANK, withMark, OPEN, start } from "./rules.js";
import { Sheet } from "./sheet.js";
import { fromPicture, textOf } from "./spelling.js";
import { Brushes, zoomButton } from "./tools.js";

/** @import { Assessment, Size, Workbench } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

const SIDES = [5, 8, 10, 12, 15, 20, 25, 30];
const PALETTE = ["26211c", "c8372d", "2a7ab8", "e8b020", "3d9148"].map((rgb, index) => ({
  letter: "abcde"[index],
  rgb,
}));
/** How a draft spells an empty cell, and then each ink. */
const DRAFT_MARKS = ".#bcde";

/**
 * @param {State} picture
 * @returns {Board}
 */
function boardOf(picture) {
  const isInColour = picture.flat().some((ink) => ink > 1);
  return fromPicture(picture, isInColour ? PALETTE : []);
}

/** @param {string} spelled Rows of `DRAFT_MARKS`, with `/` between them. */
function pictureOf(spelled) {
  const rows = spelled.split("/");
  const sound = rows.every((row) => row.length === rows[0].length && SIDES.includes(row.length));
  insist(sound && SIDES.includes(rows.length), gettext("The draft is damaged."));
  return rows.map((row) => [...row].map((mark) => Math.max(DRAFT_MARKS.indexOf(mark), 0) || OPEN));
}

/** @param {State} picture */
function spell(picture) {
  return picture
    .map((row) => row.map((ink) => DRAFT_MARKS[Math.max(ink, BLANK)]).join(""))
    .join("/");
}

/**
 * A picture of this size. Each cell comes from the first of the layers that reaches it.
 * @param {Size} size
 * @param {...State} layers
 */
function layered(size, ...layers) {
  const at = (/** @type {number} */ x, /** @type {number} */ y) =>
    layers.find((layer) => layer[y]?.[x] !== undefined)?.[y][x] ?? OPEN;
  return start(size).map((row, y) => row.map((_, x) => at(x, y)));
}

/**
 * @param {HTMLElement} host
 * @param {Workbench} bench
 */
function mount(host, bench) {
  /** A draft is the picture, and then perhaps the larger one that a resize cropped it from. */
  let [picture, uncropped = /** @type {State} */ ([])] = bench.draft?.split(" ").map(pictureOf) ?? [
    start({ width: 10, height: 10 }),
  ];
  const doubts = el("div");
  const brushes = new Brushes(
    PALETTE,
    PALETTE.map(({ letter }, index) => [index + 1, letter]),
  );

  let refresh = () => {};

  function layOut() {
    const hadFocus = host.contains(document.activeElement);
    host.replaceChildren();
    let board = boardOf(picture);
    [sides[0].value, sides[1].value] = [`${board.width}`, `${board.height}`];
    const sheet = new Sheet(host, board);
    refresh = () => {
      board = boardOf(picture);
      // Clues get the most room that they could need, so that the grid never moves under the pen.
      sheet.setClues(board, 0.37 * Math.max(board.width, board.height) + 0.6);
      sheet.show(picture);
      doubts.replaceChildren();
      const draft = [picture, uncropped].map(spell).join(" ").trim();
      const drawn = board.clues.some((clue) => clue.length);
      bench.changed(drawn ? textOf(board) : null, draft, gettext("Fill some cells."));
    };
    const key = attachPen(sheet, {
      board: () => board,
      state: () => picture,
      brush: () => brushes.value,
      mark: (points, value) => {
        picture = points.reduce((state, point) => withMark(state, point, value || OPEN), picture);
        refresh();
      },
    });
    sheet.well.addEventListener(
      "keydown",
      (event) => (brushes.key(event) || key(event)) && event.preventDefault(),
    );
    sheet.well.append(doubts);
    if (hadFocus) sheet.well.focus();
    refresh();
  }

  const chosenSize = () => ({ width: Number(sides[0].value), height: Number(sides[1].value) });

  function resize() {
    const largest = Math.max(...SIDES);
    uncropped = layered({ width: largest, height: largest }, picture, uncropped);
    picture = layered(chosenSize(), uncropped);
    const inks = (/** @type {State} */ one) => one.flat().filter((ink) => ink > BLANK).length;
    if (inks(picture) === inks(uncropped)) uncropped = [];
    layOut();
  }

  function clear() {
    [picture, uncropped] = [start(chosenSize()), []];
    refresh();
  }

  /** @param {string} draft */
  function restore(draft) {
    const { width, height } = chosenSize();
    [picture, uncropped = []] = draft.split(" ").map(pictureOf);
    // A sheet that stays keeps its scroll, and the pen its place.
    if (picture.length === height && picture[0].length === width) refresh();
    else layOut();
  }

  const sides = [
    { label: gettext("Cells wide"), option: marked("{cells} wide") },
    { label: gettext("Cells high"), option: marked("{cells} high") },
  ].map(({ label, option }) =>
    el(
      "select",
      { class: "field", "aria-label": label, change: resize },
      ...SIDES.map((value) => el("option", { value }, gettext(option, { cells: value }))),
    ),
  );
  bench.tools.append(
    ...brushes.buttons,
    zoomButton(host, false, () => {}),
    ...sides,
    button(gettext("Clear"), clear),
  );
  layOut();

  /** @param {Assessment} found */
  function assessed({ detail = [] }) {
    const width = picture[0].length;
    const marks = detail.map((/** @type {number} */ cell) =>
      vars(el("i", { class: "spot target" }, "?"), pointOf({ width }, cell)),
    );
    doubts.replaceChildren(...marks);
  }
  return { assessed, restore };
}

/**
 * The cells on which solutions differ: all of them, unless the effort is spent first.
 * @param {Reasoner} reasoner
 * @param {number[]} grid Settled.
 * @param {number[]} one
 * @param {number[]} other
 */
function inDoubt(reasoner, grid, one, other) {
  const doubted = one.map((value, cell) => value !== other[cell]);
  one.forEach((value, cell) => {
    const otherwise = grid[cell] & ~(1 << value);
    if (doubted[cell] || !otherwise || reasoner.effort <= 0) return;
    const [third] = reasoner.solutions(reasoner.suppose(grid, cell, otherwise).trial, 1);
    third?.forEach((own, at) => (doubted[at] ||= own !== one[at]));
    if (!third) grid = reasoner.suppose(grid, cell, 1 << value).trial;
  });
  return [...doubted.keys()].filter((cell) => doubted[cell]);
}

/**
 * @param {Board} board
 * @returns {Assessment}
 */
function assess(board) {
  const reasoner = new Reasoner(board);
  const grid = reasoner.gridOf(start(board));
  reasoner.settle(grid);
  const stuck = [...grid.keys()].filter((cell) => soleValue(grid[cell]) === OPEN);
  if (!stuck.length)
    return { status: "solvable", summary: gettext("One solution, by line logic alone.") };
  const [one, other] = reasoner.solutions(grid, 2);
  if (other) {
    const detail = inDoubt(reasoner, grid, one, other);
    const summary =
      reasoner.effort > 0
        ? ngettext(
            "More than one solution: {count:,} cell in doubt, marked ?.",
            "More than one solution: {count:,} cells in doubt, marked ?.",
            detail.length,
          )
        : ngettext(
            "More than one solution: at least {count:,} cell in doubt, marked ?.",
            "More than one solution: at least {count:,} cells in doubt, marked ?.",
            detail.length,
          );
    return { status: "unknown", summary, detail };
  }
  if (reasoner.effort > 0)
    return { status: "solvable", summary: gettext("One solution, for an expert.") };
  return {
    status: "unknown",
    summary: gettext("Too hard to tell. Fill more cells."),
    detail: stuck,
  };
}

registerEditor("nonogram", {
  guide: gettext(
    "Draw a picture: tap cells, or drag along a line. After Zoom, drag the clues to move.",
  ),
  mount,
  assess,
});
