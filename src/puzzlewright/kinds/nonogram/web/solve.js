// Hints, chosen as in hints.py.

import { pointOf } from "#player/cells.js";
import { gettext, marked } from "#player/words.js";
import { Reasoner, soleValue } from "./logic.js";
import { firstMistake, mistakes } from "./mistakes.js";
import { BLANK, cellsOf, clueLabels, describe, meets, OPEN, spell, start } from "./rules.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/** @type {WeakMap<Board, number[]>} The solution that the last hint led towards. */
const pictures = new WeakMap();

/**
 * @param {Board} board
 * @param {number} line
 */
function lineName({ height }, line) {
  if (line < height) return gettext("row {row}", { row: line + 1 });
  return gettext("column {column}", { column: line - height + 1 });
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {{line: number, inks: boolean}} step
 */
function lineReason(board, state, { line, inks }) {
  const [clue, cells] = [board.clues[line], cellsOf(state, line)];
  if (meets(clue, cells)) return marked("{step}: {line} needs no more ink.");
  const gaps = clue.filter((run, index) => run.ink === clue[index + 1]?.ink).length;
  const room = clue.reduce((sum, { length }) => sum + length, gaps);
  if (room === cells.length) return marked("{step}: the clue {runs} takes up the whole of {line}.");
  if (inks) return marked("{step}: every way to fit {runs} into {line} covers it.");
  return marked("{step}: every way to fit {runs} into {line} leaves it blank.");
}

/**
 * The best step that one line gives: ink before crosses, and then the line that settles the most.
 * @param {Reasoner} reasoner
 * @param {State} state
 */
function lineStep(reasoner, state) {
  const { board, lines } = reasoner;
  const grid = reasoner.gridOf(state);
  let best = { score: 0, cell: 0, line: 0, inks: false };
  lines.forEach((cells, line) => {
    const values = reasoner.narrowed(grid, line).map(soleValue);
    for (const inks of [false, true]) {
      const settled = cells.filter(
        (cell, place) =>
          soleValue(grid[cell]) === OPEN && Math.sign(values[place]) === Number(inks),
      );
      const score = settled.length * (inks ? grid.length + 1 : 1);
      if (score > best.score) best = { score, cell: settled[0], line, inks };
    }
  });
  return best.score ? { ...best, why: lineReason(board, state, best) } : null;
}

/**
 * @param {Reasoner} reasoner
 * @param {State} state
 * @param {number[]} picture
 */
function deeperStep(reasoner, state, picture) {
  const [marks, grid] = [state.flat(), reasoner.gridOf(state)];
  reasoner.settle(grid);
  const settled = grid.findIndex((options, cell) => soleValue(options) !== marks[cell]);
  if (settled >= 0)
    return {
      cell: settled,
      why: marked("{step}: its row and column, with the lines that cross them, allow no other."),
    };
  const split = reasoner.probe(grid);
  const [refuted, kept] = split?.sides.sort((one, other) => other.broken - one.broken) ?? [];
  if (split && refuted.broken >= 0 && soleValue(kept.trial[split.cell]) !== OPEN) {
    const why = marked(
      "{step}: mark it any other way and carry on, and {line} will have no room for {runs}.",
    );
    return { cell: split.cell, why, line: refuted.broken };
  }
  const cell = picture.findIndex((value, at) => value > BLANK && marks[at] === OPEN);
  return {
    cell,
    why: marked("{step}: no simple step is left, but a search finds it in a solution."),
  };
}

/**
 * A solution, if one can be found. It agrees with the marks where any does.
 * @param {Board} board
 * @param {{picture?: string}} [extras] A letter for each cell of a solution, `a` being blank.
 * @param {State} state
 * @returns {number[] | undefined}
 */
export function solutionOf(board, extras, state = start(board), reasoner = new Reasoner(board)) {
  const given = extras?.picture && [...extras.picture].map((letter) => letter.charCodeAt(0) - 97);
  const search = (/** @type {State} */ from) => reasoner.solutions(reasoner.gridOf(from), 1)[0];
  let picture = pictures.get(board) ?? (given || undefined);
  if (!picture || mistakes(state.flat(), picture).length)
    picture = search(state) ?? picture ?? search(start(board));
  if (picture) pictures.set(board, picture);
  return picture;
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {{picture?: string}} [extras]
 * @returns {Advice} Its `detail` is the line that the reason names, if it names one.
 */
export function advise(board, state, extras) {
  const reasoner = new Reasoner(board);
  const picture = solutionOf(board, extras, state, reasoner);
  if (!picture && reasoner.effort > 0)
    return { move: null, reason: gettext("No picture meets these clues.") };
  if (!picture) return { move: null, reason: gettext("This one is too hard to work out here.") };

  const wrong = firstMistake(reasoner, state, picture);
  /** @type {import("./mistakes.js").Step} */
  const {
    cell,
    why,
    line = 0,
  } = wrong ?? lineStep(reasoner, state) ?? deeperStep(reasoner, state, picture);
  const move = spell(board, pointOf(board, cell), wrong ? OPEN : picture[cell]);
  const runs = clueLabels(board, board.clues[line]).join(" ");
  const step = describe(board, state, move);
  return {
    move,
    mistake: Boolean(wrong),
    reason: gettext(why, { step, line: lineName(board, line), runs }),
    detail: gettext(why).includes("{line}") ? line : undefined,
  };
}
