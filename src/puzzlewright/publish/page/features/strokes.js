// Drawing in an editor from one cell to another, by pointer or by keyboard.

import { onDrag, pointOn } from "#player/board.js";
import { snapped } from "#player/cells.js";
import { el } from "#player/dom.js";
import { onStrokeKeys } from "./editor.js";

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
    onStrokeKeys(
      well,
      (across, down) => aim({ x: this.#cursor.x + across, y: this.#cursor.y + down }),
      () => (anchor ? drop() : (anchor = this.#cursor)),
    );
    well.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !anchor) return;
      event.preventDefault();
      cancel();
    });
    well.addEventListener("blur", () => {
      anchor = undefined;
      ghost.hidden = true;
    });
    well.classList.add("drawing");
    well.append(ghost);
  }
}
