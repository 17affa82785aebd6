// Hints, chosen as in hints.py.

import { Reasoner, soleValue } from "./logic.js";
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
  return line < height ? `row ${line + 1}` : `column ${line - height + 1}`;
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
  const { score, cell, line, inks } = best;
  if (!score) return null;
  const [clue, name] = [board.clues[line], lineName(board, line)];
  const runs = clueLabels(board, clue).join(" ");
  const why = meets(clue, cellsOf(state, line))
    ? `${name} needs no more ink`
    : `every way to fit ${runs} into ${name} ${inks ? "covers it" : "leaves it blank"}`;
  return { cell, why };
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
  if (settled >= 0) return { cell: settled, why: "the lines around it allow no other" };
  const split = reasoner.probe(grid);
  const [refuted, kept] = split?.sides.sort((one, other) => other.broken - one.broken) ?? [];
  if (split && refuted.broken >= 0 && soleValue(kept.trial[split.cell]) !== OPEN) {
    const name = lineName(reasoner.board, refuted.broken);
    return { cell: split.cell, why: `suppose otherwise, and line logic soon breaks ${name}` };
  }
  const cell = picture.findIndex((value, at) => value > BLANK && marks[at] === OPEN);
  return { cell, why: "no simple step is left, but a search finds it in a solution" };
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {{picture?: string}} [extras] A letter for each cell of a solution, `a` being blank.
 * @returns {Advice}
 */
export function advise(board, state, extras) {
  const marks = state.flat();
  const firstMistake = (/** @type {number[]} */ picture) =>
    marks.findIndex((mark, cell) => mark !== OPEN && mark !== picture[cell]);
  const reasoner = new Reasoner(board);
  const given = extras?.picture && [...extras.picture].map((letter) => letter.charCodeAt(0) - 97);
  let picture = pictures.get(board) ?? (given || undefined);
  if (!picture || firstMistake(picture) >= 0) {
    picture = reasoner.solutions(state, 1)[0] ?? picture ?? reasoner.solutions(start(board), 1)[0];
  }
  if (picture) pictures.set(board, picture);
  else if (reasoner.effort > 0) return { move: null, reason: "No picture meets these clues." };
  else return { move: null, reason: "This one is too hard to work out here." };

  const mistake = firstMistake(picture) >= 0;
  const { cell, why } = mistake
    ? { cell: firstMistake(picture), why: "the picture can't be finished with these marks" }
    : (lineStep(reasoner, state) ?? deeperStep(reasoner, state, picture));
  const point = { x: cell % board.width, y: Math.floor(cell / board.width) };
  const move = spell(board, point, mistake ? OPEN : picture[cell]);
  return { move, mistake, reason: `${describe(board, state, move)}: ${why}.` };
}
