// The cells of a traced picture, to touch up by pointer or keyboard.

import { ARROWS, clamp } from "#player/board.js";
import { el, svg, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";

/**
 * As `Cells` in `nonogram.py`.
 * @typedef {object} Cells
 * @property {string[]} rows
 * @property {string[]} inks
 * @property {number[]} painted
 * @property {number[]} changed
 */

export const MARKS = ".abcdefghijklmnopqrstuvwxyz";
const BLACK = "26211c";

/**
 * @param {Cells} cells
 * @param {number[]} [doubts]
 */
export function drawCells({ rows, inks, changed }, doubts = []) {
  const [width, height] = [rows[0].length, rows.length];
  const marks = [...rows.join("")];
  /** @type {(places: number[], shape: string) => string} */
  const atEach = (places, shape) =>
    places.map((cell) => `M${cell % width} ${Math.floor(cell / width)}${shape}`).join("");
  const fills = (inks.length ? inks : [BLACK]).map((rgb, index) => {
    const own = marks.flatMap((mark, cell) => (mark === MARKS[index + 1] ? [cell] : []));
    return svg("path", { d: atEach(own, "h1v1h-1z"), fill: `#${rgb}` });
  });
  /** @param {number} step */
  const rules = (step) =>
    Array.from({ length: Math.max(width, height) / step + 1 }, (_, line) => line * step)
      .map((at) => `M${at} 0V${height}M0 ${at}H${width}`)
      .join("");
  return svg(
    "svg",
    { class: "cells-drawing", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    ...fills,
    svg("path", { d: rules(1), class: "cells-rules" }),
    svg("path", { d: rules(5), class: "cells-rules" }),
    svg("path", { d: atEach(changed, "m.5 .3a.2 .2 0 1 0 .01 0z"), class: "cells-changed" }),
    svg("path", { d: atEach(doubts, "m.5 .15l.35 .35l-.35 .35l-.35-.35z"), class: "cells-doubts" }),
  );
}

/**
 * A stroke inks with the brush, or clears if it starts on a cell of that ink.
 */
export class CellEditor {
  /** @type {Cells} */
  cells = { rows: ["."], inks: [], painted: [], changed: [] };
  /** The index of an ink, from 1. */
  brush = 1;
  /** @type {number[]} */
  #doubts = [];
  /** @type {{mark: string, places: Set<number>} | null} */
  #stroke = null;
  #cursor = { x: 0, y: 0 };
  #take;
  #picture = el("div");
  #spoken = el("span", { class: "unseen", "aria-live": "polite" });
  #ring = el("span", { class: "cells-cursor" }, this.#spoken);
  #board = el("div", { class: "cells-board", role: "application", tabindex: 0, hidden: true });
  node = el("div", { class: "cells-desk" }, this.#board);

  /** @param {(cells: Cells) => void} take Called at the end of each stroke. */
  constructor(take) {
    this.#take = take;
    const board = this.#board;
    board.ariaLabel = gettext("Cells. Arrows move, and Space fills or clears.");
    board.append(this.#picture, this.#ring);
    board.addEventListener("keydown", (event) => this.#key(event));
    board.addEventListener("pointerdown", (event) => {
      if (event.button || this.#stroke) return;
      board.setPointerCapture(event.pointerId);
      this.#moveTo(this.#under(event));
      this.#begin();
    });
    board.addEventListener("pointermove", (event) => {
      if (this.#stroke && event.isPrimary) this.#moveTo(this.#under(event));
    });
    board.addEventListener("pointerup", () => this.#finish());
    // A finger that turns out to be scrolling leaves no mark.
    board.addEventListener("pointercancel", () => {
      this.#stroke = null;
      this.#draw();
    });
  }

  /**
   * @param {Cells} cells
   * @param {number[]} [doubts]
   */
  show(cells, doubts = []) {
    [this.cells, this.#doubts] = [cells, doubts];
    if (this.brush > cells.inks.length) this.brush = 1;
    this.#board.hidden = false;
    this.#cursor = this.#inside(this.#cursor);
    this.#draw();
  }

  get #width() {
    return this.cells.rows[0].length;
  }

  /** @param {{x: number, y: number}} place */
  #inside({ x, y }) {
    return { x: clamp(x, 0, this.#width - 1), y: clamp(y, 0, this.cells.rows.length - 1) };
  }

  /** @param {PointerEvent} event */
  #under({ clientX, clientY }) {
    const { left, top, width } = this.#board.getBoundingClientRect();
    const side = width / this.#width;
    return { x: Math.floor((clientX - left) / side), y: Math.floor((clientY - top) / side) };
  }

  /** @param {{x: number, y: number}} place A quick stroke takes every cell on the way. */
  #moveTo(place) {
    const [from, to] = [this.#cursor, (this.#cursor = this.#inside(place))];
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
      const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
      this.#stroke?.places.add(y * this.#width + x);
    }
    if (steps) this.#draw();
  }

  #begin() {
    const { x, y } = this.#cursor;
    const ink = MARKS[this.brush];
    const mark = this.cells.rows[y][x] === ink ? MARKS[0] : ink;
    this.#stroke = { mark, places: new Set([y * this.#width + x]) };
    this.#draw();
  }

  #finish() {
    if (!this.#stroke) return;
    const cells = this.#stroked();
    this.#stroke = null;
    this.#take(cells);
  }

  /** @returns {Cells} */
  #stroked() {
    if (!this.#stroke) return this.cells;
    const { mark, places } = this.#stroke;
    const { rows, inks, painted, changed } = this.cells;
    return {
      rows: rows.map((row, y) =>
        row.replace(/./g, (old, x) => (places.has(y * row.length + x) ? mark : old)),
      ),
      inks,
      painted: [...new Set([...painted, ...places])],
      changed: changed.filter((cell) => !places.has(cell)),
    };
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [across, down] = arrow;
      this.#moveTo({ x: this.#cursor.x + across, y: this.#cursor.y + down });
      this.#ring.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if ([" ", "Enter"].includes(event.key)) {
      this.#begin();
      this.#finish();
    } else return;
    event.preventDefault();
    const { x, y } = this.#cursor;
    const place = { row: y + 1, column: x + 1 };
    this.#spoken.textContent =
      this.cells.rows[y][x] === MARKS[0]
        ? gettext("Row {row}, column {column}: blank", place)
        : gettext("Row {row}, column {column}: filled", place);
  }

  #draw() {
    vars(this.#board, { columns: this.#width, rows: this.cells.rows.length, ...this.#cursor });
    this.#picture.replaceChildren(drawCells(this.#stroked(), this.#doubts));
  }
}
