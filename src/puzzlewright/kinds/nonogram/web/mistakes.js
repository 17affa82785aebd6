// Which wrong mark a hint takes back, and what is wrong with it, as in mistakes.py.

import { marked } from "#player/words.js";
import { solveLine } from "./logic.js";
import { BLANK, cellsOf, OPEN, runsOf } from "./rules.js";

/** @import { Reasoner } from "./logic.js" */
/** @import { Run, State } from "./rules.js" */

/** @typedef {{cell: number, why: string, line?: number}} Step The reason may name the line. */

const TOO_MANY = marked("{step}: {line} has more filled cells than its clue {runs} allows.");
const COLOUR = marked("{step}: it should be filled, and only its colour is wrong.");
const TOO_LONG = marked("{step}: {line} has a longer run than any in its clue {runs}.");
const CROSSED = marked("{step}: the crosses in {line} leave no room for its clue {runs}.");
const MISFIT = marked("{step}: the clue {runs} can't be fitted to the marks in {line}.");
const PLAINEST_FIRST = [TOO_MANY, COLOUR, TOO_LONG, CROSSED, MISFIT];

/**
 * The marked cells that differ from the picture.
 * @param {number[]} marks
 * @param {number[]} picture
 */
export function mistakes(marks, picture) {
  return [...marks.keys()].filter((at) => marks[at] !== OPEN && marks[at] !== picture[at]);
}

/**
 * @param {Run[]} clue
 * @param {number[]} marks
 * @param {number[]} right
 */
function inBrokenLine(clue, marks, right) {
  const [lengths, runs] = [clue, runsOf(marks)].map((own) => own.map(({ length }) => length));
  const sum = (/** @type {number[]} */ own) => own.reduce((total, one) => total + one, 0);
  const uncrossed = marks.map((mark) => (mark > BLANK ? 1 << mark : ~0));
  const fitsUncrossed = solveLine(clue, uncrossed)[0];
  /** @param {number} place */
  const reason = (place) => {
    if (marks[place] === BLANK) return fitsUncrossed ? CROSSED : MISFIT;
    if (right[place]) return COLOUR;
    if (sum(runs) > sum(lengths)) return TOO_MANY;
    const ownRun = runs[runsOf(marks.slice(0, place + 1)).length - 1];
    return ownRun > Math.max(...lengths) ? TOO_LONG : MISFIT;
  };
  return mistakes(marks, right)
    .map((place) => ({ place, why: reason(place) }))
    .sort((one, other) => PLAINEST_FIRST.indexOf(one.why) - PLAINEST_FIRST.indexOf(other.why))[0];
}

/**
 * One in a line that is already broken, where there is such a line.
 * @param {Reasoner} reasoner
 * @param {State} state
 * @param {number[]} picture
 * @returns {Step | null}
 */
export function firstMistake(reasoner, state, picture) {
  const [marks, grid] = [state.flat(), reasoner.gridOf(state)];
  const [cell] = mistakes(marks, picture);
  if (cell === undefined) return null;
  for (const [line, cells] of reasoner.lines.entries()) {
    if (reasoner.narrowed(grid, line)[0]) continue;
    const right = cells.map((at) => picture[at]);
    const { place, why } = inBrokenLine(reasoner.board.clues[line], cellsOf(state, line), right);
    return { cell: cells[place], why, line };
  }
  if (marks[cell] && picture[cell]) return { cell, why: COLOUR };
  const line = reasoner.settle(grid);
  const why =
    line < 0
      ? marked("{step}: no line shows it yet, but the picture can't be finished with it.")
      : marked(
          "{step}: no line is broken yet, but your marks will leave {line} no room for {runs}.",
        );
  return { cell, why, line: Math.max(line, 0) };
}
