// The pieces of a shaped jigsaw, read from its text. `layout.py` has the glossary.

import { insist } from "#player/registry.js";

/** @import { Size } from "#player/types.js" */

/** @typedef {[x: number, y: number, mark: number][]} Ring */

export const COLUMN = 250;
export const ROUND = 1;
export const TAB = 2;

const LETTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE = 31;
const MOST_CELLS = 100_000;

/** @param {number[]} vertex */
const dot = ([x, y]) => `${x},${y}`;

/**
 * @param {Size} size
 * @param {string} letters
 * @param {string} complaint
 */
function readRings({ width, height }, letters, complaint) {
  let read = 0;
  /** @returns {number} */
  function next(high = 0) {
    const digit = LETTERS.indexOf(letters[read++]);
    insist(digit >= 0, complaint);
    return digit < BASE ? high * BASE + digit : next(high * BASE + digit - BASE);
  }
  const unfolded = (/** @type {number} */ number) => (number & 1 ? ~(number >> 1) : number >> 1);
  const [row, ...margins] = [next(), next(), next(), next(), next()];
  /** @type {Ring[]} */
  const rings = [];
  for (let runs = next(), cell = 0; runs--;) {
    cell += next();
    for (let count = next(); count--; cell++) {
      insist(cell < Math.min(width * height, MOST_CELLS), complaint);
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const framed = [!y, x + 1 === width, y + 1 === height, !x];
      rings.push(
        framed.map((flat, side) => [
          (x + (((side + 1) >> 1) & 1)) * COLUMN,
          (y + (side >> 1)) * row,
          flat ? 0 : TAB,
        ]),
      );
    }
  }
  /** @type {Map<string, Ring[0]>} The way back along each curve that one piece has so far. */
  const behind = new Map();
  for (let others = next(), x = 0, y = 0; others--;) {
    /** @type {Ring} */
    const ring = [];
    for (let count = next(); count--;) {
      const [across, before] = [next(), ring.at(-1)];
      /** @type {Ring[0] | undefined} */
      let vertex = [(x += unfolded(across >> 2)), (y += unfolded(next())), across & 3];
      const fresh = vertex[2] === ROUND && before?.[2] === ROUND && dot(vertex);
      while (vertex) {
        ring.push(vertex);
        const key = dot(([x, y] = vertex));
        vertex = behind.get(key);
        behind.delete(key);
      }
      if (fresh && before) behind.set(fresh, before);
    }
    rings.push(ring);
  }
  insist(read === letters.length, complaint);
  return { row, margins, rings };
}

/**
 * Throws the complaint if the pieces are cut short, or don't fit together.
 * @param {Size} size
 * @param {string} letters
 * @param {string} complaint
 */
export function readLayout(size, letters, complaint) {
  const { row, margins, rings } = readRings(size, letters, complaint);
  const pieces = rings.map((ring) => {
    const axes = [0, 1].map((axis) => ring.map((vertex) => vertex[axis]));
    const [x, y] = axes.map((values) => (Math.min(...values) + Math.max(...values)) / 2);
    const span = Math.max(...axes.map((values) => Math.max(...values) - Math.min(...values)));
    const sides = ring.map((start, index) => [start, ring[(index + 1) % ring.length]]);
    return { ring, x, y, span, sides };
  });
  pieces.sort((a, b) => Math.floor(a.y / row) - Math.floor(b.y / row) || a.x - b.x || a.y - b.y);
  const owners = new Map(
    pieces.flatMap(({ sides }, piece) => sides.map((side) => [`${side.map(dot)}`, piece])),
  );
  /** @type {Map<string, Ring>} The border's sides, by where they start. */
  const onward = new Map();
  /** For each side of each piece, the piece beyond it, or -1. */
  const neighbours = pieces.map(({ sides }) =>
    sides.map(([start, end]) => {
      const other = owners.get(`${[end, start].map(dot)}`) ?? -1;
      if (other < 0) onward.set(dot(start), [start, end]);
      insist(other >= 0 || start[2] < TAB, complaint);
      return other;
    }),
  );
  /** @type {Ring} */
  const border = [];
  for (let [side] = onward.values(); side; side = /** @type {Ring} */ (onward.get(dot(side[1])))) {
    border.push(side[0]);
    onward.delete(dot(side[0]));
  }
  insist(!onward.size, complaint);
  return { row, margins, pieces, neighbours, border };
}
