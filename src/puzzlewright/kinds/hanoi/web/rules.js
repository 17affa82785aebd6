// The rules of Hanoi. A state is each disc's peg, the smallest disc's first.

import { insist } from "#player/registry.js";
import { gettext } from "#player/words.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {number[]} State
 * @typedef {{pegs: number, start: State, goal: State}} Board
 */

export const PEGS = "ABCD";

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse({ width: pegs, height: discs }, fields) {
  const [start, goal = start.map(() => pegs - 1)] = fields.map(readPegs);
  const most = pegs === 3 ? 20 : pegs === 4 ? 10 : 0;
  insist(
    discs > 0 && discs <= most,
    gettext("Three pegs take 1 to 20 discs, and four take 1 to 10."),
  );
  const fits = (/** @type {State} */ state) =>
    state.length === discs && state.every((peg) => peg >= 0 && peg < pegs);
  insist(
    fields.length < 3 && fits(start) && fits(goal),
    gettext("Each disc needs one of the pegs."),
  );
  return { pegs, start, goal };
}

/** @param {string} letters A position or a move. */
export function readPegs(letters) {
  return [...letters].map((letter) => PEGS.indexOf(letter));
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play({ pegs }, state, move) {
  const [source, target] = readPegs(move);
  const disc = state.indexOf(source);
  const blocked = state.slice(0, disc + 1).includes(target);
  if (move.length !== 2 || disc < 0 || target < 0 || target >= pegs || blocked) return null;
  return state.map((peg, other) => (other === disc ? target : peg));
}

/**
 * How many discs there are, up to the largest that is off its goal peg. No larger one need move.
 * @param {Board} board
 * @param {State} state
 */
export function unsettled({ goal }, state) {
  return goal.map((peg, disc) => peg === state[disc]).lastIndexOf(false) + 1;
}

/**
 * @param {Board} _board
 * @param {State} state
 * @param {string} move
 */
export function describe(_board, state, move) {
  return gettext("Move disc {disc} from {source} to {target}", {
    disc: state.indexOf(readPegs(move)[0]) + 1,
    source: move[0],
    target: move[1],
  });
}
