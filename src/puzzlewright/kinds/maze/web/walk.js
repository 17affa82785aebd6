// Walks through a maze: those that a gesture asks for, and the one that has been made.

import { exits, play } from "./rules.js";
import { apart } from "./shapes.js";

/** @import { Board, Step } from "./rules.js" */
/** @import { Point } from "./grids.js" */

const SIGHT_IN_STEPS = 3;

/**
 * A first step, and those that follow it as far as the next fork or dead end.
 * @param {Board} board
 * @param {number} from
 * @param {Step} first
 */
export function corridor(board, from, first) {
  const steps = [first];
  for (let [behind, here] = [from, first.cell]; here !== from && !board.goals.includes(here);) {
    const onward = exits(board, here).filter(({ cell }) => cell !== behind);
    if (onward.length !== 1) break;
    steps.push(onward[0]);
    [behind, here] = [here, onward[0].cell];
  }
  return steps;
}

/**
 * A first step, and the same move again as far as a wall, or once round a ring.
 * @param {Board} board
 * @param {Step} first
 */
function straight(board, { move, cell: first }) {
  const steps = [];
  for (let cell = /** @type {number | null} */ (first); cell !== null;) {
    steps.push({ move, cell });
    cell = play(board, cell, move);
    if (cell === first) break;
  }
  return steps;
}

/**
 * Steps that each come nearer to a point, as if it pulled the walker on a string.
 * @param {Board} board
 * @param {number} from
 * @param {Point} point
 */
export function pulled(board, from, point) {
  const gap = (/** @type {number} */ cell) => apart(board.grid.centre(cell), point);
  const steps = [];
  for (let here = from; ;) {
    const [best] = exits(board, here).sort((one, other) => gap(one.cell) - gap(other.cell));
    if (!best || gap(best.cell) >= gap(here)) return steps;
    steps.push(best);
    here = best.cell;
  }
}

/**
 * The steps to a tapped point, if it lies along one corridor or straight ahead.
 * @param {Board} board
 * @param {number} from
 * @param {Point} point
 */
export function tapped(board, from, point) {
  const { grid } = board;
  const gap = (/** @type {number} */ cell) => apart(grid.centre(cell), point);
  const isTarget = (/** @type {number} */ cell) =>
    gap(cell) < 1.2 && grid.neighbours(cell).every((other) => other < 0 || gap(other) >= gap(cell));
  if (isTarget(from)) return [];
  const arriving = exits(board, from)
    .flatMap((first) => [corridor(board, from, first), straight(board, first)])
    .map((steps) => steps.slice(0, steps.findIndex(({ cell }) => isTarget(cell)) + 1))
    .filter((steps) => steps.length);
  return arriving.sort((one, other) => one.length - other.length)[0] ?? [];
}

/**
 * Every cell that these moves visit, and the *thread*, which is wound up again on the way back.
 * @param {Board} board
 * @param {readonly string[]} moves
 */
export function retrace(board, moves) {
  const visited = [board.start];
  const thread = [board.start];
  let here = board.start;
  for (const move of moves) {
    here = play(board, here, move) ?? here;
    visited.push(here);
    if (thread.at(-2) === here) thread.pop();
    else thread.push(here);
  }
  return { visited, thread };
}

/**
 * The cells that fog has lifted from.
 * @param {Board} board
 * @param {number[]} visited
 */
export function inSight(board, visited) {
  const seen = new Set(visited);
  for (let step = 0; step < SIGHT_IN_STEPS; step++) {
    for (const from of [...seen]) for (const { cell } of exits(board, from)) seen.add(cell);
  }
  return [...seen];
}
