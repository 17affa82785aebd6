// The rules of sliding tiles. A state lists the tiles row by row, with 0 for the gap.

import { pointOf } from "#player/cells.js";
import { insist } from "#player/registry.js";
import { gettext, marked } from "#player/words.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {number[]} State
 * @typedef {Size & {start: State, goal: State}} Board
 */

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse({ width, height }, [tiles, wanted, ...more]) {
  insist(
    Math.min(width, height) >= 2 && Math.max(width, height) <= 8,
    gettext("Boards are 2x2 to 8x8."),
  );
  /** @param {string} field */
  const read = (field) => {
    const state = field.split(",").map((tile) => (/^\d+$/.test(tile) ? Number(tile) : NaN));
    const whole = state.length === width * height && state.every((_, tile) => state.includes(tile));
    insist(whole && !more.length, gettext("Each tile must appear exactly once."));
    return state;
  };
  const start = read(tiles);
  return { width, height, start, goal: wanted === undefined ? usualGoal(start) : read(wanted) };
}

/** @param {State} state */
function usualGoal(state) {
  return state.map((_, cell) => (cell + 1) % state.length);
}

/** @param {Board} board */
export function hasUsualGoal({ goal }) {
  return `${goal}` === `${usualGoal(goal)}`;
}

/**
 * @param {Size} size
 * @param {number} cell
 * @param {number} other
 */
export function apart(size, cell, other) {
  const [from, to] = [pointOf(size, cell), pointOf(size, other)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play(board, state, move) {
  const moved = /^[1-9]\d?$/.test(move) ? Number(move) : -1;
  const cell = state.indexOf(moved);
  if (cell < 0 || apart(board, cell, state.indexOf(0)) !== 1) return null;
  return state.map((tile) => (tile === moved ? 0 : tile || moved));
}

/**
 * @param {Board} board
 * @param {State} state
 */
export function solved({ goal }, state) {
  return state.every((tile, cell) => tile === goal[cell]);
}

/**
 * Each move is one swap and takes the gap one step, so the two parities stay in step.
 * @param {Board} board
 * @param {State} state
 */
export function solvable(board, state) {
  const order = state.map((tile) => board.goal.indexOf(tile));
  const swaps = order.flatMap((tile, at) => order.slice(at).filter((later) => later < tile)).length;
  return swaps % 2 === apart(board, state.indexOf(0), board.goal.indexOf(0)) % 2;
}

/** @param {Board} board */
export function shuffle(board) {
  const tiles = [...board.start];
  do {
    for (let last = tiles.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
    }
  } while (!solvable(board, tiles) || solved(board, tiles) || `${tiles}` === `${board.start}`);
  const goal = hasUsualGoal(board) ? "" : `:${board.goal}`;
  return `sliding:${board.width}x${board.height}:${tiles}${goal}`;
}

/**
 * @param {Board} _board
 * @param {State} state
 * @param {string} move
 */
export function describe(_board, state, move) {
  const step = state.indexOf(0) - state.indexOf(Number(move));
  const ways =
    Math.abs(step) === 1
      ? [marked("Slide {tile} left"), marked("Slide {tile} right")]
      : [marked("Slide {tile} up"), marked("Slide {tile} down")];
  return gettext(ways[Number(step > 0)], { tile: move });
}
