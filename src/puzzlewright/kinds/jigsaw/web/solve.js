// Hints. For a blank jigsaw they come from a search by shape, as in `search.py`.

import { gettext, marked } from "#player/words.js";
import { holds } from "./board.js";
import { FRAME, placeOf, fits, lift, members } from "./rules.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, Point } from "./board.js" */
/** @import { State } from "./rules.js" */

const FINISHING_STEPS = 100_000;
const SECOND_THOUGHT_STEPS = 2000;

/**
 * The piece on each cell of a finished frame that keeps every join, if one is found in time.
 * @param {Board} board
 * @param {State} state
 * @param {number} steps
 */
function search(board, state, steps) {
  const { width, homes, sides } = board;
  const { cells } = state;
  const order = (/** @type {number} */ piece) => cells[piece][1] * width + cells[piece][0];
  /** @type {(number | undefined)[]} */
  const grid = homes.map(() => undefined);
  /** @type {Map<string, number[][]>} The unused groups, by their shape. */
  const byShape = new Map();
  for (const name of new Set(state.groups)) {
    const group = members(board, state, name).sort((a, b) => order(a) - order(b));
    const [left, top] = cells[group[0]];
    const shape = `${group.map((p) => [cells[p][0] - left, cells[p][1] - top, sides[p]])};`;
    if (name === FRAME) for (const piece of group) grid[order(piece)] = piece;
    else byShape.set(shape, [...(byShape.get(shape) ?? []), group]);
  }
  const stocks = [...byShape].sort();
  /** @type {(x: number, y: number) => number | undefined} */
  const at = (x, y) => (holds(board, x, y) ? grid[y * width + x] : undefined);

  /** @returns {boolean} */
  function fill() {
    const cell = grid.indexOf(undefined);
    if (cell < 0) return true;
    if (steps-- < 0) return false;
    return stocks.some(([, alike]) => {
      const group = alike.at(-1);
      if (!group) return false;
      const dx = homes[cell][0] - cells[group[0]][0];
      const dy = homes[cell][1] - cells[group[0]][1];
      if (!group.every((p) => fits(board, p, [cells[p][0] + dx, cells[p][1] + dy], at, true))) {
        return false;
      }
      alike.pop();
      for (const piece of group) grid[order(piece) + dy * width + dx] = piece;
      if (fill()) return true;
      for (const piece of group) grid[order(piece) + dy * width + dx] = undefined;
      alike.push(group);
      return false;
    });
  }

  return fill() ? /** @type {number[]} */ (grid) : null;
}

/**
 * The pieces that are joined otherwise than they were cut.
 * @param {Board} board
 * @param {State} state
 */
function strays({ pieces, homes }, { groups, cells }) {
  const drift = (/** @type {number} */ piece) =>
    piece === FRAME ? "0,0" : `${cells[piece].map((value, axis) => value - homes[piece][axis])}`;
  return pieces.filter((piece) => drift(piece) !== drift(groups[piece]));
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Advice}
 */
export function advise(board, state) {
  const { pieces, homes, sides, shapes } = board;
  const found = shapes ? search(board, state, FINISHING_STEPS) : null;
  const suspects = found ? [] : strays(board, state);
  if (suspects.length) {
    const culprit = suspects.find((piece) =>
      search(board, lift(board, state, piece) ?? state, SECOND_THOUGHT_STEPS),
    );
    const reason = gettext("No way to finish was found. Take the marked piece out.");
    return { move: `lift${culprit ?? suspects[0]}`, reason, mistake: true };
  }
  const layout = found ?? pieces;
  const open = pieces.filter((cell) => state.groups[layout[cell]] !== FRAME);
  const cell = open.find((cell) => shapes || sides[cell].includes(0)) ?? open[0];
  const byFlatSides = [
    marked("{step}: it mates with the pieces above it and to its left."),
    marked("{step}: its flat side puts it on the border."),
    marked("{step}: its flat sides fit only there."),
  ];
  const flats = Math.min(2, sides[cell].filter((code) => !code).length);
  const shaped = flats
    ? marked("{step}: one of its sides follows the border there.")
    : marked("{step}: its shape and its picture fit only there.");
  const pictured = board.layout ? shaped : byFlatSides[flats];
  const why = shapes ? marked("{step}: its shape lets you finish.") : pictured;
  const step = gettext("The marked piece goes in {cell}", { cell: placeOf(homes[cell]) });
  const reason = gettext(why, { step });
  return { move: `${layout[cell]}@${homes[cell]}`, reason };
}
