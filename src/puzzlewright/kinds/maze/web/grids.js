// The grids, as `grids/` has them in Python. Lengths are in corridors.
// A cell's sides are numbered clockwise, and side n runs from corner n to the next.

import { cellName } from "#player/words.js";
import { rings } from "./rings.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Grid
 * @property {number} count
 * @property {Size} extent
 * @property {boolean} [isDisc] Its cells fill a circle, and not all of its extent.
 * @property {(cell: number) => number[]} neighbours Beyond each side: a cell, or -1.
 * @property {(cell: number) => string[]} moves The move across each side.
 * @property {(cell: number) => number} written The sides that the cell's digit tells of.
 * @property {(cell: number) => Point} centre
 * @property {(cell: number) => Point[]} corners A side that the cell lacks has no length.
 * @property {(cell: number) => string} name
 * @property {(from: number, to: number) => Point[]} passage What a thread passes on this step.
 * @property {(from: Point, to: Point) => string} line Path data that follows the grid.
 */

const HALF_ROOT_3 = Math.sqrt(3) / 2;

/**
 * A grid of rows and columns, from a plan that is given each cell's column and row.
 * @param {Size} size
 * @param {object} plan
 * @param {Size} plan.extent
 * @param {string[]} plan.moves
 * @param {number} plan.written
 * @param {(x: number, y: number) => number[][]} plan.neighbours
 * @param {(x: number, y: number) => number[]} plan.centre
 * @param {(x: number, y: number) => number[][]} plan.corners
 * @returns {Grid}
 */
function rows({ width, height }, plan) {
  /** @type {(cell: number) => [number, number]} */
  const place = (cell) => [cell % width, Math.floor(cell / width)];
  const point = (/** @type {number[]} */ [x, y]) => ({ x, y });
  const cellAt = (/** @type {number[]} */ [x, y]) =>
    x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  const centre = (/** @type {number} */ cell) => point(plan.centre(...place(cell)));
  return {
    count: width * height,
    extent: plan.extent,
    neighbours: (cell) => plan.neighbours(...place(cell)).map(cellAt),
    moves: () => plan.moves,
    written: () => plan.written,
    centre,
    corners: (cell) => plan.corners(...place(cell)).map(point),
    name: (cell) => cellName(point(place(cell))),
    passage: (_, to) => [centre(to)],
    line: (_, to) => `L${to.x} ${to.y}`,
  };
}

/** @param {Size} size */
function square(size) {
  return rows(size, {
    extent: size,
    moves: ["N", "E", "S", "W"],
    written: 0b1111,
    neighbours: (x, y) => [
      [x, y - 1],
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
    ],
    centre: (x, y) => [x + 0.5, y + 0.5],
    corners: (x, y) => [0, 1, 1, 0].map((right, corner) => [x + right, y + (corner >> 1)]),
  });
}

/**
 * A cell points down, and has no S, where x + y is odd. The others have no N.
 * @param {Size} size
 */
function tri(size) {
  return rows(size, {
    extent: { width: (size.width + 1) * HALF_ROOT_3, height: size.height * 1.5 },
    moves: ["N", "E", "S", "W"],
    written: 0b1111,
    neighbours(x, y) {
      const down = (x + y) % 2;
      return [down ? [x, y - 1] : [], [x + 1, y], down ? [] : [x, y + 1], [x - 1, y]];
    },
    centre: (x, y) => [(x + 1) * HALF_ROOT_3, y * 1.5 + ((x + y) % 2 ? 0.5 : 1)],
    corners: (x, y) =>
      ((x + y) % 2 ? [0, 2, 1, 1] : [1, 1, 2, 0]).map((right, corner) => [
        (x + right) * HALF_ROOT_3,
        (y + (corner >> 1)) * 1.5,
      ]),
  });
}

/**
 * Odd rows lie half a cell to the right.
 * @param {Size} size
 */
function hex(size) {
  const thirdsDown = [1, 3, 4, 3, 1, 0];
  return rows(size, {
    extent: { width: size.width + 0.5, height: (size.height + 1 / 3) * HALF_ROOT_3 },
    moves: ["E", "SE", "SW", "W", "NW", "NE"],
    written: 0b111,
    neighbours(x, y) {
      const east = x + (y % 2);
      const columns = [x + 1, east, east - 1, x - 1, east - 1, east];
      return [0, 1, 1, 0, -1, -1].map((down, side) => [columns[side], y + down]);
    },
    centre: (x, y) => [x + 0.5 + (y % 2) / 2, (y + 2 / 3) * HALF_ROOT_3],
    corners: (x, y) =>
      [1, 1, 0.5, 0, 0, 0.5].map((right, corner) => [
        x + right + (y % 2) / 2,
        ((3 * y + thirdsDown[corner]) * HALF_ROOT_3) / 3,
      ]),
  });
}

export const GRIDS = new Map(Object.entries({ square, tri, hex, round: rings }));
