// Drawing in an editor from one cell to another, by pointer or by keyboard.

import { ARROWS, onDrag, pointOn } from "#player/board.js";
import { snapped } from "#player/cells.js";
import { el } from "#player/dom.js";

/** @import { Point } from "#player/cells.js" */

/**
 * @typedef {object} Pen
 * @property {(ghost: HTMLElement, from: Point, to: Point) => void} outline Lays the ghost over
 *   what the stroke would draw.
 * @property {(from: Point, to: Point) => void} finish
 * @property {() => void} cancel
 */

/** An editor draws its well afresh after each stroke, so this keeps the cursor between wells. */
export class Strokes {
  #cursor = { x: 0, y: 0 };

  /**
   * The arrows move the cursor, Enter or Space starts and ends a stroke, and Escape drops it.
   * @param {HTMLElement} well
   * @param {{width: number, height: number}} size
   * @param {Pen} pen
   */
  follow(well, size, { outline, finish, cancel }) {
    const ghost = el("div", { class: "spot target", hidden: "" });
    /** @type {Point | undefined} */
    let anchor;
    /** @param {Point} point */
    const aim = (point) => {
      this.#cursor = snapped(size, point);
      outline(ghost, anchor ?? this.#cursor, this.#cursor);
      ghost.hidden = false;
    };
    const drop = () => finish(anchor ?? this.#cursor, this.#cursor);
    onDrag(well, (press) => {
      anchor = snapped(size, pointOn(well, size, press));
      aim(anchor);
      return { move: (event) => aim(pointOn(well, size, event)), drop, cancel };
    });
    well.addEventListener("focus", () => well.matches(":focus-visible") && aim(this.#cursor));
    well.addEventListener("blur", () => {
      anchor = undefined;
      ghost.hidden = true;
    });
    well.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (arrow) aim({ x: this.#cursor.x + arrow[0], y: this.#cursor.y + arrow[1] });
      else if (event.key === "Escape" && anchor) cancel();
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (anchor) drop();
      else anchor = this.#cursor;
      event.preventDefault();
    });
    well.tabIndex = 0;
    well.classList.add("drawing");
    well.append(ghost);
  }
}
