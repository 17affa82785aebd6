// A jigsaw's text, and the tabs and sockets that grow from its seed. `board.py` is its twin.

import { insist } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { COLUMN, readLayout } from "./layout.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {string} style
 * @property {number} seed
 * @property {string | undefined} drawn Set where the page draws its picture.
 * @property {number} shapes How many shapes of tab a blank jigsaw has; 0 where there is a picture.
 * @property {number} rowHeight A column is 1 wide.
 * @property {string | undefined} rotate Set where pieces start turned.
 * @property {number[]} pieces
 * @property {Point[]} homes The cell where each piece was cut.
 * @property {number[][]} sides North, east, south, west. Equal sides mate, but 0 is flat. A shaped
 * piece has any number, and they say only whether each is on the border.
 * @property {Point[]} middles From the middle of its home to its own, for each piece.
 * @property {ReturnType<typeof readLayout>} [layout] Set where the jigsaw is shaped.
 */

export const MOST_PIECES = 5000;
const MOST_BLANK_PIECES = 120;
const DRAWS_AN_EDGE = 16;

/** @type {Point[]} */
export const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const UNKNOWN = gettext("This jigsaw is mistyped, or from a later release.");
const FIELDS =
  /^(classic|wavy|dovetail):(\d{1,9}):v1:(?:(drawn)|blank([1-8])|photo-[\da-f]{8}-(\d{3,4}))(:rotate)?$/;
const SHAPED_FIELDS =
  /^(classic|wavy|dovetail):(\d{1,9}):v2:(?:(drawn)|photo-[\da-f]{8}):(\w{1,200000})(:rotate)?$/;

/** @param {number} word */
function scrambled(word) {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

/**
 * A fraction that belongs to one edge.
 * @param {number} seed
 * @param {number} edge
 * @param {number} draw
 */
export function chance(seed, edge, draw) {
  return scrambled(scrambled(seed) + edge * DRAWS_AN_EDGE + draw) / 2 ** 32;
}

/**
 * @param {Size} size
 * @param {number} x
 * @param {number} y
 */
export function holds({ width, height }, x, y) {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/**
 * @param {Size} size
 * @param {string[]} match
 * @returns {Board}
 */
function shaped(size, [, style, digits, drawn, letters, rotate]) {
  const layout = readLayout(size, letters, UNKNOWN);
  const { row, pieces, neighbours } = layout;
  const rowHeight = row / COLUMN;
  insist(pieces.length >= 4 && pieces.length <= MOST_PIECES, UNKNOWN);
  insist(rowHeight >= 0.5 && rowHeight <= 2, UNKNOWN);
  return {
    ...size,
    style,
    seed: Number(digits),
    drawn,
    shapes: 0,
    rowHeight,
    rotate,
    pieces: [...pieces.keys()],
    homes: pieces.map(({ x, y }) => [Math.floor(x / COLUMN), Math.floor(y / row)]),
    middles: pieces.map(({ x, y }) => [
      (x % COLUMN) / COLUMN - 0.5,
      ((y % row) - row / 2) / COLUMN,
    ]),
    sides: neighbours.map((others) => others.map((other) => Number(other >= 0))),
    layout,
  };
}

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse(size, fields) {
  const spelled = SHAPED_FIELDS.exec(fields.join(":"));
  if (spelled) return shaped(size, spelled);
  const match = FIELDS.exec(fields.join(":"));
  insist(match, UNKNOWN);
  const [, style, digits, drawn, blank = 0, stretch = 1000, rotate] = match;
  const { width, height } = size;
  const [seed, shapes, rowHeight] = [Number(digits), Number(blank), Number(stretch) / 1000];
  const count = width * height;
  insist(
    count >= 4 &&
      (shapes ? count <= MOST_BLANK_PIECES && !rotate && style !== "wavy" : count <= MOST_PIECES) &&
      rowHeight >= 0.5 &&
      rowHeight <= 2,
    UNKNOWN,
  );
  const pieces = [...Array(count).keys()];
  const homes = pieces.map((piece) => /** @type {Point} */ ([piece % width, (piece / width) | 0]));
  const sides = homes.map(([x, y], piece) =>
    STEPS.map(([dx, dy], side) => {
      if (!holds(size, x + dx, y + dy)) return 0;
      const edge = 2 * (piece + Math.min(0, dx + dy * width)) + (side % 2);
      const shape = shapes ? Math.floor(chance(seed, edge, 1) * shapes) : edge;
      return chance(seed, edge, 0) < 0.5 ? shape + 1 : -shape - 1;
    }),
  );
  return {
    ...size,
    style,
    seed,
    drawn,
    shapes,
    rowHeight,
    rotate,
    pieces,
    homes,
    middles: homes.map(() => [0, 0]),
    sides,
  };
}
