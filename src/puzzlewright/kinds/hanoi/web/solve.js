// Hints: the move that brings the goal one nearer. three_pegs.py explains the formula.

import { gettext, marked, ngettext } from "#player/words.js";
import { PEGS, describe, play, unsettled } from "./rules.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/** @type {WeakMap<Board, Uint8Array>} */
const tables = new WeakMap();

/**
 * The fewest moves that gather the smallest few discs on one of three pegs.
 * @param {State} state
 * @param {number} discs
 * @param {number} peg
 * @returns {number}
 */
function gathering(state, discs, peg) {
  if (!discs) return 0;
  const smaller = discs - 1;
  if (state[smaller] === peg) return gathering(state, smaller, peg);
  return 2 ** smaller + gathering(state, smaller, 3 - peg - state[smaller]);
}

/**
 * A position on four pegs as a number, with two bits for each disc.
 * @param {State} state
 */
function numberOf(state) {
  return state.reduce((number, peg, disc) => number + (peg << (2 * disc)), 0);
}

/**
 * By breadth-first search, one more than each position's distance from the goal on four pegs.
 * @param {State} goal
 */
function survey(goal) {
  const table = new Uint8Array(4 ** goal.length);
  const queue = [numberOf(goal)];
  table[queue[0]] = 1;
  for (const number of queue) {
    let covered = 0; // The pegs that hold a smaller disc, as bits.
    for (let shift = 0; shift < 2 * goal.length; shift += 2) {
      const source = (number >> shift) & 3;
      for (let target = 0; target < 4; target++) {
        const next = number + ((target - source) << shift);
        if (covered & ((1 << source) | (1 << target)) || table[next]) continue;
        table[next] = table[number] + 1;
        queue.push(next);
      }
      covered |= 1 << source;
    }
  }
  return table;
}

/**
 * @param {Board} board
 * @param {State} state
 */
function distance(board, state) {
  const { pegs, goal } = board;
  const largest = unsettled(board, state) - 1;
  if (largest < 0) return 0;
  if (pegs === 4) {
    const table = tables.get(board) ?? survey(goal);
    tables.set(board, table);
    return table[numberOf(state)] - 1;
  }
  const [source, target] = [state[largest], goal[largest]];
  const third = 3 - source - target;
  const once = gathering(state, largest, third) + gathering(goal, largest, third);
  const twice = gathering(state, largest, target) + 2 ** largest + gathering(goal, largest, source);
  return Math.min(once, twice) + 1;
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Advice}
 */
export function advise(board, state) {
  const left = distance(board, state);
  const largest = unsettled(board, state) - 1;
  for (const source of PEGS) {
    for (const target of PEGS) {
      const move = source + target;
      const next = play(board, state, move);
      if (!next || distance(board, next) >= left) continue;
      let why = marked("{step}: it gets home soonest by way of that peg.");
      if (next[largest] === state[largest]) {
        why = marked(
          "{step}: it helps to clear the way for disc {disc}, the largest out of place.",
        );
      } else if (next[largest] === board.goal[largest]) {
        why = marked("{step}: it is the largest disc out of place, and its way is clear.");
      }
      const reason = gettext(why, { step: describe(board, state, move), disc: largest + 1 });
      const way = ngettext("{count:,} move to go.", "{count:,} moves to go.", left);
      return { move, reason: `${reason} ${way}`, left };
    }
  }
  return { move: null, reason: gettext("The goal stands.") };
}
