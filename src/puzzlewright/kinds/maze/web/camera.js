// The window on a maze. Where cells would be too small to play, it zooms in and follows the walker.

import { clamp } from "#player/board.js";
import { el, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { pointOf } from "./rules.js";
import { centre, extent } from "./shapes.js";

/** @import { Table } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

const SMALLEST_CELL_PIXELS = 9;
/** The columns or rows that are drawn while following: more than the stylesheet lets show. */
const DRAWN = 80;
/** They shift by this many at a time, so that most steps draw nothing. */
const SHIFT = 8;

/**
 * @param {number} place The walker's column or row.
 * @param {number} count How many the maze has.
 */
function drawnRange(place, count) {
  const first = clamp(place - (place % SHIFT) - DRAWN / 2, 0, count - DRAWN);
  return [first, Math.min(first + DRAWN, count)];
}

export class Camera {
  /**
   * @param {HTMLElement} host
   * @param {Table<Board, State>} table
   * @param {() => void} redraw
   */
  constructor(host, { board, tools, signal, preview }, redraw) {
    this.host = host;
    this.board = board;
    this.cell = 0;
    this.following = false;
    /** The board must stay still under a finger that is drawing on it. */
    this.held = false;
    const { width, height } = extent(board);
    let cramped = false;
    let overview = false;
    const decide = () => {
      this.following = cramped && !overview;
      host.classList.toggle("following", this.following);
      button.hidden = !cramped;
      button.setAttribute("aria-pressed", `${overview}`);
    };
    const toggle = () => {
      overview = !overview;
      decide();
      redraw();
    };
    const button = el("button", { class: "button", click: toggle }, gettext("Whole maze"));
    const measure = () => {
      const pixels = Math.min(host.clientWidth / width, host.clientHeight / height);
      cramped = pixels < (preview ? 2 : SMALLEST_CELL_PIXELS);
      decide();
    };
    const resizing = new ResizeObserver(() =>
      requestAnimationFrame(() => {
        measure();
        redraw();
      }),
    );
    tools.append(button);
    measure();
    resizing.observe(host);
    signal.addEventListener("abort", () => resizing.disconnect());
  }

  /** @param {number} cell */
  aim(cell) {
    if (this.held) return;
    this.cell = cell;
    const { x, y } = centre(this.board, cell);
    vars(this.host, { "aim-x": x, "aim-y": y });
  }

  /** The columns and rows that may be in view, as left, top, right and bottom. */
  bounds() {
    const { width, height } = this.board;
    if (!this.following) return [0, 0, width, height];
    const { x, y } = pointOf(this.board, this.cell);
    const [left, right] = drawnRange(x, width);
    const [top, bottom] = drawnRange(y, height);
    return [left, top, right, bottom];
  }

  cellsInView() {
    const [left, top, right, bottom] = this.bounds();
    const cells = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) cells.push(y * this.board.width + x);
    }
    return cells;
  }
}
