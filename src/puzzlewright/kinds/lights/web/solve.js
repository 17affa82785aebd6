// Hints for lights, by the chase that algebra.py explains.
//
// Past a limit, only some of the quiet patterns are tried. They are always the same ones, so the
// rest of a hinted solution is tried again after its first press, and hints never cycle.

import { gettext, marked, ngettext } from "#player/words.js";
import { cross, describe, spell } from "./rules.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/** @typedef {number[]} Chase A bit for each cell's press, then the bottom row's wrong lights. */

const MOST_QUIET_PATTERNS = 22;

/**
 * @param {Board} board
 * @param {number[]} wrong
 * @param {number} first The one cell to press in the top row, or -1.
 * @returns {Chase}
 */
function chase(board, [...wrong], first) {
  const { width } = board;
  const presses = wrong.map(() => 0);
  for (let cell = 0; cell < presses.length; cell++) {
    if (cell !== first && !wrong[cell - width]) continue;
    presses[cell] = 1;
    for (const flipped of cross(board, cell)) wrong[flipped] ^= 1;
  }
  return [...presses, ...wrong.slice(-width)];
}

/**
 * @param {Chase} one
 * @param {Chase} other
 */
function sum(one, other) {
  return one.map((bit, index) => bit ^ other[index]);
}

/**
 * One solution, if there is any, and a basis of the quiet patterns.
 * @param {Board} board
 * @param {State} state
 */
function eliminate(board, state) {
  const area = state.length;
  /** @type {Chase[]} */
  const mends = [];
  /** @type {Chase[]} */
  const quiet = [];
  const leftOver = (/** @type {Chase} */ chased) => chased.indexOf(1, area);
  const reduced = (/** @type {Chase} */ chased) =>
    mends.reduce((rest, mend) => (rest[leftOver(mend)] ? sum(rest, mend) : rest), chased);
  for (let column = 0; column < board.width; column++) {
    const chased = reduced(chase(board, Array(area).fill(0), column));
    (leftOver(chased) < 0 ? quiet : mends).push(chased);
  }
  const wrong = [...state].map((light) => Number(light !== board.goal));
  const presses = reduced(chase(board, wrong, -1));
  return { presses: leftOver(presses) < 0 && presses, quiet };
}

/**
 * A Walsh-Hadamard transform counts the cells left unpressed for every sum of patterns at once.
 * @param {Chase} presses
 * @param {Chase[]} quiet
 */
function lightest(presses, quiet) {
  const spared = new Int16Array(1 << quiet.length);
  presses.forEach((pressed, cell) => {
    const holders = quiet.reduce((bits, pattern, index) => bits | (pattern[cell] << index), 0);
    spared[holders] += pressed ? -1 : 1;
  });
  for (let bit = 1; bit < spared.length; bit *= 2) {
    for (let low = 0; low < spared.length; low = (low + bit + 1) & ~bit) {
      const high = spared[low + bit];
      spared[low + bit] = spared[low] - high;
      spared[low] += high;
    }
  }
  const best = spared.indexOf(spared.reduce((most, count) => Math.max(most, count)));
  return quiet.filter((_, index) => (best >> index) & 1).reduce(sum, presses);
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Advice}
 */
export function advise(board, state) {
  const { presses, quiet } = eliminate(board, state);
  if (!presses) return { move: null, reason: gettext("No set of presses solves this board.") };
  const best = lightest(presses, quiet.slice(0, MOST_QUIET_PATTERNS));
  const cell = best.indexOf(1);
  if (cell < 0) return { move: null, reason: gettext("It is solved.") };
  const move = spell(board, cell);
  const count = best.filter(Boolean).length;
  const why =
    cell < board.width
      ? marked("{step}: the presses in the top row decide all the others.")
      : marked("{step}: it mends the light above it, and disturbs nothing higher.");
  const reason = gettext(why, { step: describe(board, state, move) });
  const isFewest = quiet.length <= MOST_QUIET_PATTERNS;
  const way = isFewest
    ? ngettext(
        "The shortest way takes {count:,} move.",
        "The shortest way takes {count:,} moves.",
        count,
      )
    : ngettext("This way takes {count:,} move.", "This way takes {count:,} moves.", count);
  return { move, reason: `${reason} ${way}`, left: isFewest ? count : undefined };
}
