// Where a maze's cells and walls lie. The unit is a square's side, or about a triangle's half.

import { clamp } from "#player/board.js";
import { isOpen, pointOf } from "./rules.js";

/** @import { Board } from "./rules.js" */

/** @typedef {{x: number, y: number}} Point */

// A triangle of this size holds the same marble as a square.
const HALF_BASE = 0.875;
const ALTITUDE = 1.5;

/** @param {Board} board */
export function extent({ width, height, tri }) {
  return tri ? { width: (width + 1) * HALF_BASE, height: height * ALTITUDE } : { width, height };
}

/**
 * @param {Board} board
 * @param {number} cell
 * @returns {Point}
 */
export function centre(board, cell) {
  const { x, y, up } = pointOf(board, cell);
  if (!board.tri) return { x: x + 0.5, y: y + 0.5 };
  return { x: (x + 1) * HALF_BASE, y: y * ALTITUDE + (up ? 1 : 0.5) };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * The cell under a point, which is the one with the nearest centre in its row.
 * @param {Board} board
 * @param {Point} point
 */
export function cellAt(board, point) {
  const row = clamp(Math.floor(point.y / (board.tri ? ALTITUDE : 1)), 0, board.height - 1);
  const gaps = Array.from({ length: board.width }, (_, x) =>
    apart(centre(board, row * board.width + x), point),
  );
  return row * board.width + gaps.indexOf(Math.min(...gaps));
}

/**
 * A cell's corners, clockwise, so that side n runs from corner n to the next.
 * The side that a triangle lacks has no length.
 * @param {Board} board
 * @param {number} cell
 */
function corners(board, cell) {
  const { x, y, up } = pointOf(board, cell);
  const [across, down] = board.tri ? [HALF_BASE, ALTITUDE] : [1, 1];
  const triangle = up ? [1, 1, 2, 0] : [0, 2, 1, 1];
  const columns = board.tri ? triangle : [0, 1, 1, 0];
  return columns.map((column, corner) => `${(x + column) * across} ${(y + (corner >> 1)) * down}`);
}

/**
 * Path data for the floor of some cells, as a strip for each run of them in a row.
 * @param {Board} board
 * @param {number[]} cells In order.
 */
export function floorPath(board, cells) {
  let path = "";
  let first = cells[0];
  cells.forEach((cell, index) => {
    const next = cells[index + 1];
    if (next === cell + 1 && next % board.width) return;
    const [left, right] = [corners(board, first), corners(board, cell)];
    path += `M${left[0]} ${right[1]} ${right[2]} ${left[3]}z`;
    first = next;
  });
  return path;
}

/**
 * Path data for the walls of some cells. A cell leaves its north and west to a neighbour in view.
 * @param {Board} board
 * @param {number[]} cells
 */
export function wallPath(board, cells) {
  const { width } = board;
  const inView = new Uint8Array(board.openings.length);
  let path = "";
  for (const cell of cells) inView[cell] = 1;
  for (const cell of cells) {
    const drawnAlready = [inView[cell - width], false, false, cell % width && inView[cell - 1]];
    corners(board, cell).forEach((corner, side, all) => {
      const end = all[(side + 1) % 4];
      if (drawnAlready[side] || isOpen(board, cell, side) || corner === end) return;
      path += `M${corner} ${end}`;
    });
  }
  return path;
}

/**
 * Path data for a line through some cells.
 * @param {Board} board
 * @param {number[]} cells
 */
export function threadPath(board, cells) {
  const points = cells.map((cell) => centre(board, cell)).map(({ x, y }) => `${x} ${y}`);
  return `M${points.join(" ")}`;
}
