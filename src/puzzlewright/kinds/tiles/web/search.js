// Backtracking, as in search.py and walk.py. A symbol is a letter's code, and `^ 32` its other half.

import { pointOf } from "#player/cells.js";
import { SIDES, lay, neighbours } from "./rules.js";

/** @import { Board, Picture } from "./rules.js" */

/** @typedef {{face: string, edges: number[], stock: {left: number}}} Candidate */

const OTHER_HALF = 32;

/**
 * The free cells, each chosen to touch as many earlier ones as it can.
 * @param {Board} board
 * @param {Picture} fixed
 */
function itinerary(board, fixed) {
  const filled = fixed.map(Boolean);
  const anchor = pointOf(board, Math.max(0, filled.indexOf(true)));
  const stops = [];
  while (filled.includes(false)) {
    const urgency = filled.map((taken, cell) => {
      const { x, y } = pointOf(board, cell);
      const touching = neighbours(board, cell).filter((other) => filled[other]).length;
      const far = Math.max(Math.abs(x - anchor.x), Math.abs(y - anchor.y));
      return taken ? -Infinity : touching * 10 - far;
    });
    const cell = urgency.indexOf(Math.max(...urgency));
    const around = neighbours(board, cell);
    const known = SIDES.filter((side) => filled[around[side]]);
    const rim = SIDES.filter((side) => around[side] < 0);
    stops.push({ cell, around, known, rim, index: /** @type {Candidate[][]} */ ([]) });
    filled[cell] = true;
  }
  return stops;
}

/**
 * Every different face. Equal tiles share one stock.
 * @param {Board} board
 */
function candidatesOf(board) {
  /** @type {Map<string | undefined, Candidate>} */
  const candidates = new Map();
  board.tiles.forEach((letters, tile) => {
    const stock = candidates.get(letters)?.stock ?? { left: 0 };
    stock.left++;
    for (const turn of SIDES) {
      const { face } = lay(board, tile, turn);
      candidates.set(face, { face, stock, edges: SIDES.map((side) => face.charCodeAt(side)) });
    }
  });
  return candidates;
}

/**
 * Finished pictures that extend one with no clash, and whether there are no others.
 * @param {Board} board
 * @param {Picture} fixed
 * @param {number} wanted
 * @param {number} tries
 */
export function search(board, fixed, wanted, tries) {
  const candidates = candidatesOf(board);
  const stops = itinerary(board, fixed);
  const laid = /** @type {Candidate[]} */ (fixed.map((face) => candidates.get(face)));
  /** @type {Picture[]} */
  const pictures = [];

  // Halves with no partner must lie on the rim, which has room for `spare` pairs besides.
  const surplus = new Int32Array(128);
  let spare = board.width + board.height;
  const count = (/** @type {number} */ symbol, /** @type {number} */ change) => {
    spare += (Math.abs(surplus[symbol]) - Math.abs(surplus[symbol] + change) + change) / 2;
    surplus[symbol] += change;
    surplus[symbol ^ OTHER_HALF] -= change;
  };
  for (const letter of board.tiles.join("")) count(letter.charCodeAt(0), 1);
  spare -= 2 * fixed.length;
  laid.forEach((candidate, cell) => {
    if (!candidate) return;
    candidate.stock.left--;
    neighbours(board, cell).forEach((other, side) => other < 0 && count(candidate.edges[side], -1));
  });

  const need = (/** @type {number[]} */ around, /** @type {number} */ side) =>
    laid[around[side]].edges[side ^ 2] ^ OTHER_HALF;

  /** @param {number} depth */
  function extend(depth) {
    if (spare < 0) return;
    if (depth === stops.length) {
      pictures.push(laid.map(({ face }) => face));
      return;
    }
    const { cell, around, known, rim, index } = stops[depth];
    let key = 0;
    for (const side of known) key = key * 64 + (need(around, side) & 63);
    index[key] ??= [...candidates.values()].filter(({ edges }) =>
      known.every((side) => edges[side] === need(around, side)),
    );
    for (const candidate of index[key]) {
      if (pictures.length >= wanted || tries <= 0) return;
      if (!candidate.stock.left) continue;
      tries--;
      laid[cell] = candidate;
      candidate.stock.left--;
      for (const side of rim) count(candidate.edges[side], -1);
      extend(depth + 1);
      for (const side of rim) count(candidate.edges[side], 1);
      candidate.stock.left++;
    }
  }

  extend(0);
  return { pictures, exhausted: tries > 0 && pictures.length < wanted };
}
