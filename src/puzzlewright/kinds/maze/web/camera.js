// The window on a maze. Where cells would be too small to play, it zooms in and follows the walker.

import { clamp, onResize } from "#player/board.js";
import { el, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { ABSENT } from "./rules.js";

/** @import { Table } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

const SMALLEST_CELL_PIXELS = 9;
/** The corridors that are drawn each way while following: more than the stylesheet lets show. */
const DRAWN = 80;
/** They shift by this many at a time, so that most steps draw nothing. */
const SHIFT = 8;

/**
 * @param {number} place Where the walker is, across or down.
 * @param {number} length The maze's, that way.
 */
function drawnRange(place, length) {
  const first = clamp(place - (place % SHIFT) - DRAWN / 2, 0, length - DRAWN);
  return [first, Math.min(first + DRAWN, length)];
}

export class Camera {
  /**
   * @param {HTMLElement} host
   * @param {Table<Board, State>} table
   * @param {() => void} redraw
   */
  constructor(host, { board, tools, signal, preview, moves }, redraw) {
    this.host = host;
    this.grid = board.grid;
    this.cell = board.start;
    this.following = false;
    /** The board must stay still under a finger that is drawing on it. */
    this.held = false;
    const { width, height } = board.grid.extent;
    let cramped = false;
    // A shape is first shown whole, so that it is recognised. The first move zooms in.
    let introducing = board.openings.includes(ABSENT) && !moves().length;
    let overview = introducing;
    const decide = () => {
      this.following = cramped && !overview;
      host.classList.toggle("following", this.following);
      button.hidden = !cramped;
      button.setAttribute("aria-pressed", `${overview}`);
    };
    const toggle = () => {
      introducing = false;
      overview = !overview;
      decide();
      redraw();
    };
    this.endIntroduction = () => {
      if (!introducing || !moves().length) return;
      introducing = overview = false;
      decide();
    };
    const button = el("button", { class: "button", click: toggle }, gettext("Whole maze"));
    const measure = () => {
      const pixels = Math.min(host.clientWidth / width, host.clientHeight / height);
      cramped = !host.closest(".printing") && pixels < (preview ? 2 : SMALLEST_CELL_PIXELS);
      decide();
    };
    const resized = () => {
      measure();
      redraw();
    };
    tools.append(button);
    measure();
    // Showing the button resizes the host, which must wait a frame. Paper can't wait.
    onResize(host, signal, () =>
      host.closest(".printing") ? resized() : requestAnimationFrame(resized),
    );
  }

  /** @param {number} cell */
  aim(cell) {
    if (this.held) return;
    this.endIntroduction();
    this.cell = cell;
    const { x, y } = this.grid.centre(cell);
    vars(this.host, { "aim-x": x, "aim-y": y });
  }

  /** The part that may be in view, as left, top, right and bottom. */
  bounds() {
    const { width, height } = this.grid.extent;
    if (!this.following) return [0, 0, width, height];
    const { x, y } = this.grid.centre(this.cell);
    const [left, right] = drawnRange(x, width);
    const [top, bottom] = drawnRange(y, height);
    return [left, top, right, bottom];
  }

  cellsInView() {
    const [left, top, right, bottom] = this.bounds();
    return [...Array(this.grid.count).keys()].filter((cell) => {
      const { x, y } = this.grid.centre(cell);
      return x >= left && x <= right && y >= top && y <= bottom;
    });
  }
}
