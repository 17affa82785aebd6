// The grid and its clues, as the game and the editor both show them.

import { tray } from "#player/board.js";
import { el, svg, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { agreeing, BLANK, cellsOf, clueLabels, meets, OPEN, runsOf } from "./rules.js";

/** @import { Board, Point, Run, State } from "./rules.js" */

/** The room that a clue takes, in cells: for each number of a column, and each digit of a row. */
const NUMBER_HEIGHT = 0.72;
const DIGIT_WIDTH = 0.36;

/**
 * Gives an element the colour of an ink, and lettering that can be read on it.
 * @template {HTMLElement} E
 * @param {E} node
 * @param {Pick<Board, "palette">} board
 * @param {number} ink
 */
export function inked(node, { palette }, ink) {
  const rgb = palette[ink - 1]?.rgb;
  if (!rgb) return node;
  const [red, green, blue] = [0, 2, 4].map(
    (at) => (parseInt(rgb.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  const light = 0.21 * red + 0.72 * green + 0.07 * blue > 0.18;
  node.classList.add("coloured");
  return vars(node, { paint: `#${rgb}`, lettering: light ? "#000" : "#fff" });
}

/**
 * @param {Board} board
 * @param {number} step
 */
function ruling({ width, height }, step) {
  let d = "";
  for (let x = step; x < width; x += step) d += `M${x} 0v${height}`;
  for (let y = step; y < height; y += step) d += `M0 ${y}h${width}`;
  return svg("path", { d });
}

/**
 * For each run, whether it is done: the whole line is, or the marks from one end have closed it.
 * @param {Run[]} clue
 * @param {number[]} cells
 */
function ticks(clue, cells) {
  const closed = (/** @type {Run[]} */ runs, /** @type {number[]} */ line) =>
    agreeing(runs, runsOf(line.slice(0, [...line, OPEN].indexOf(OPEN))));
  const [before, after] = [closed(clue, cells), closed([...clue].reverse(), [...cells].reverse())];
  return clue.map((_, index) => index < before || index >= clue.length - after);
}

export class Sheet {
  /**
   * @param {HTMLElement} host
   * @param {Board} board
   */
  constructor(host, board) {
    const { width, height } = board;
    const { frame, well } = tray(host, board, gettext("Nonogram"));
    this.host = host;
    this.board = board;
    this.well = well;
    this.rows = Array.from({ length: height }, (_, y) => vars(el("div"), { y }));
    this.clues = board.clues.map(() => el("div", { class: "clue" }));
    /** @type {State} */
    this.shown = [];
    /** @type {number | undefined} */
    this.named = undefined;
    this.band = el("div", { class: "spot band", hidden: "" });
    const viewBox = `0 0 ${width} ${height}`;
    well.append(
      el("div", { "aria-hidden": true }, ...this.rows),
      svg("svg", { viewBox, "aria-hidden": true }, ruling(board, 1), ruling(board, 5)),
      this.band,
    );
    const strip = (/** @type {string} */ side, /** @type {HTMLElement[]} */ clues) =>
      el("div", { class: `strip ${side}`, "aria-hidden": true }, ...clues);
    const above = strip("above", this.clues.slice(height));
    const beside = strip("beside", this.clues.slice(0, height));
    frame.append(el("div", { class: "window" }, strip("corner", []), above, beside, well));
    this.setClues(board);
  }

  /**
   * @param {Board} board Of the same size.
   * @param {number} [room] Cells to leave for the clues, if not just what they need.
   */
  setClues(board, room) {
    const { width, height, clues } = board;
    if (board.palette.length !== this.board.palette.length) this.shown = [];
    this.board = board;
    const labels = clues.map((clue) => clueLabels(board, clue));
    const widths = labels.slice(0, height).map((own) => own.join(" ").length + 1.5);
    const left = room ?? DIGIT_WIDTH * Math.max(...widths);
    const top =
      room ?? NUMBER_HEIGHT * Math.max(...labels.slice(height).map((own) => own.length)) + 0.2;
    vars(this.host, { left, top, columns: width + left, rows: height + top });
    labels.forEach((own, line) => {
      const numbers = own.map((label, index) =>
        inked(el("b", {}, label), board, clues[line][index]?.ink),
      );
      // They are laid out from the grid outwards, so that a long clue scrolls from that end.
      this.clues[line].replaceChildren(...numbers.reverse());
    });
  }

  /** @param {State} state */
  show(state) {
    const { board } = this;
    state.forEach((row, y) => {
      if (row === this.shown[y]) return;
      const marks = row.flatMap((value, x) => {
        if (value === OPEN) return [];
        const style = value === BLANK ? "spot cross" : "spot filled";
        const mark = el("i", { class: style }, board.palette[value - 1]?.letter);
        return vars(inked(mark, board, value), { x });
      });
      this.rows[y].replaceChildren(...marks);
    });
    this.shown = state;
  }

  /** @param {State} state */
  tickOff(state) {
    this.board.clues.forEach((clue, line) => {
      const cells = cellsOf(state, line);
      const [met, done] = [meets(clue, cells), ticks(clue, cells)];
      this.clues[line].classList.toggle("offer", met && cells.includes(OPEN));
      [...this.clues[line].children].reverse().forEach((number, index) => {
        number.classList.toggle("done", met || Boolean(done[index]));
      });
    });
  }

  /**
   * Picks out the line that a hint names, or none.
   * @param {number} [line]
   */
  name(line) {
    const { width, height } = this.board;
    this.named = line;
    this.band.hidden = line === undefined;
    if (line === undefined) return;
    const isRow = line < height;
    vars(
      this.band,
      isRow ? { x: 0, y: line, w: width, h: 1 } : { x: line - height, y: 0, w: 1, h: height },
    );
  }

  /**
   * Lights up the clues of a cell's row and column, unless a hint has named a line.
   * @param {Point | null} point
   */
  highlight(point) {
    const lit = point ? [point.y, this.board.height + point.x] : [];
    if (this.named !== undefined) lit.splice(0, 2, this.named);
    this.clues.forEach((clue, line) => clue.classList.toggle("lit", lit.includes(line)));
  }
}
