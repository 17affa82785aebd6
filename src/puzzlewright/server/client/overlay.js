// Marks laid over any kind's grid of cells.

import { el, vars } from "#player/dom.js";

/** @import { Size } from "#player/types.js" */

/**
 * @param {HTMLElement} grid
 * @param {Size} size
 */
export function overlay(grid, { width, height }) {
  const layer = el("div", { class: "overlay", "aria-hidden": true });
  grid.append(vars(layer, { across: width, down: height }));
  return layer;
}

/**
 * @param {HTMLElement} mark
 * @param {number[]} box Its column and row, and perhaps its width and height, in cells.
 */
export function cover(mark, [left, top, wide = 1, high = 1]) {
  return vars(mark, { left, top, wide, high });
}
