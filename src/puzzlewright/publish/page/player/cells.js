// The cells of a grid, which are numbered row by row. Only pages whose kinds import this carry it.

import { clamp } from "./board.js";

/** @import { Size } from "./types.js" */

/** @typedef {{x: number, y: number}} Point A column and a row. */

/**
 * @param {{width: number}} size
 * @param {number} cell
 */
export function pointOf({ width }, cell) {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/**
 * The column and row that a point lies in, or the nearest if it is off the grid.
 * @param {Size} size
 * @param {Point} point
 */
export function snapped({ width, height }, { x, y }) {
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}
