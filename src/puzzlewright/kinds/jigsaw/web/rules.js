// Which pieces are joined, and the moves that join them. `rules.py` has the glossary.

import { cellName, gettext } from "#player/words.js";
import { STEPS, holds } from "./board.js";

/** @import { Board, Point } from "./board.js" */

/**
 * The page keeps every state for undo, so they are compact, and a picture's all share `cells`.
 * @typedef {object} State
 * @property {Int16Array} groups For each piece, `FRAME` or one of the pieces in its group.
 * @property {Point[]} cells A loose group's only count relatively.
 */

export const FRAME = -1;
export const COMPASS = "NESW";
/** The side of `7+6`, which is how shaped pieces join. */
const ANY_SIDE = 4;

const MOVE = /^(?:lift(\d{1,4})|(\d{1,4})(?:@(\d{1,4}),(\d{1,4})|([NESW+])(\d{1,4})))$/;

/**
 * @param {Board} board
 * @returns {State}
 */
export function start(board) {
  return { groups: Int16Array.from(board.pieces), cells: board.homes };
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {number} group
 */
export function members(board, { groups }, group) {
  return board.pieces.filter((piece) => groups[piece] === group);
}

/**
 * @param {Board} _board
 * @param {State} state
 */
export function solved(_board, { groups }) {
  return groups.every((group) => group === groups[0]);
}

/** @param {string} move */
export function readMove(move) {
  const [, lifted, piece = lifted, x, y, compass, other] = MOVE.exec(move) ?? [];
  const cell = x ? /** @type {Point} */ ([Number(x), Number(y)]) : null;
  return { piece: Number(piece), cell, side: `${COMPASS}+`.indexOf(compass), other: Number(other) };
}

/**
 * Whether a piece can lie on a cell, among those that `at` finds.
 * @param {Board} board
 * @param {number} piece
 * @param {Point} cell
 * @param {(x: number, y: number) => number | undefined} at
 * @param {boolean} framed
 */
export function fits(board, piece, [x, y], at, framed) {
  if (at(x, y) !== undefined || (framed && !holds(board, x, y))) return false;
  return STEPS.every(([dx, dy], side) => {
    const code = board.sides[piece][side];
    const other = at(x + dx, y + dy);
    if (framed && !code === holds(board, x + dx, y + dy)) return false;
    return other === undefined || (code && code === board.sides[other][side ^ 2]);
  });
}

/**
 * The state with a piece's group moved into another, so that the piece lies on this cell.
 * @param {Board} board
 * @param {State} state
 * @param {number} piece
 * @param {number} target
 * @param {Point} cell
 * @returns {State | null}
 */
function arrive(board, state, piece, target, [x, y]) {
  const group = state.groups[piece];
  const [dx, dy] = [x - state.cells[piece][0], y - state.cells[piece][1]];
  if (group === target || (!board.shapes && (dx || dy))) return null;
  const groups = state.groups.map((name) => (name === group ? target : name));
  if (!board.shapes) return { groups, cells: state.cells };
  /** @type {Point[]} */
  const cells = state.cells.map(([x, y], other) =>
    state.groups[other] === group ? [x + dx, y + dy] : [x, y],
  );
  const [arrivals, settled] = [group, target].map((name) => members(board, state, name));
  const taken = new Map(settled.map((other) => [`${cells[other]}`, other]));
  /** @type {(x: number, y: number) => number | undefined} */
  const at = (x, y) => taken.get(`${x},${y}`);
  const roomy = [board.width, board.height].every((extent, axis) => {
    const values = [...arrivals, ...settled].map((other) => cells[other][axis]);
    return Math.max(...values) - Math.min(...values) < extent;
  });
  const mating = arrivals.every((other) => fits(board, other, cells[other], at, target === FRAME));
  return roomy && mating ? { groups, cells } : null;
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {number} piece
 * @returns {State | null}
 */
export function lift(board, state, piece) {
  const { cells } = state;
  const group = state.groups[piece];
  const left = new Set(group === FRAME ? [] : members(board, state, group));
  if (!board.shapes || left.size === 1) return null;
  const groups = state.groups.slice();
  groups[piece] = piece;
  left.delete(piece);
  // What is left of a loose group may fall into parts.
  for (const first of left) {
    const reached = [first];
    for (const member of reached) {
      const [x, y] = cells[member];
      groups[member] = first;
      left.delete(member);
      for (const other of left) {
        const touching = Math.hypot(cells[other][0] - x, cells[other][1] - y) === 1;
        if (touching && left.delete(other)) reached.push(other);
      }
    }
  }
  return { groups, cells };
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play(board, state, move) {
  const { groups, cells } = state;
  const { piece, cell, side, other } = readMove(move);
  if (!cells[piece]) return null;
  if (cell) return arrive(board, state, piece, FRAME, cell);
  if (side < 0) return lift(board, state, piece);
  if (!cells[other] || (side === ANY_SIDE) === !board.layout) return null;
  const [mover, way, stayer] =
    groups[piece] === FRAME ? [other, side ^ 2, piece] : [piece, side, other];
  if (board.layout) {
    const mating = board.layout.neighbours[piece].includes(other);
    return mating ? arrive(board, state, mover, groups[stayer], cells[mover]) : null;
  }
  const [[x, y], [dx, dy]] = [cells[stayer], STEPS[way]];
  return arrive(board, state, mover, groups[stayer], [x + dx, y + dy]);
}

/**
 * @param {Board} _board
 * @param {State} _state
 * @param {string} move
 */
export function describe(_board, _state, move) {
  const { cell, side } = readMove(move);
  if (cell) return gettext("Placed in {cell}", { cell: placeOf(cell) });
  return side < 0 ? gettext("Taken out") : gettext("Joined");
}

/** @param {Point} cell */
export function placeOf([x, y]) {
  return cellName({ x, y });
}

/**
 * @param {Board} _board
 * @param {State} state
 */
export function tally(_board, { groups }) {
  const grown = new Set(groups.filter((group, piece) => group !== piece));
  const done = groups.filter((group) => grown.has(group)).length;
  return gettext("{done}/{total} joined", { done, total: groups.length });
}
