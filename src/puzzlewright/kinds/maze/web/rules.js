// The rules of a maze. A state is the walker's cell.

import { insist } from "#player/registry.js";
import { gettext, marked } from "#player/words.js";
import { GRIDS } from "./grids.js";

/** @import { Size } from "#player/types.js" */
/** @import { Grid } from "./grids.js" */

/**
 * @typedef {number} State
 * @typedef {{grid: Grid, openings: Uint8Array, start: number, goals: number[]}} Board
 * @typedef {{move: string, cell: number}} Step A move, and the cell that it reaches.
 */

const LARGEST = 500;
/** In place of the open sides of a cell that is no part of the maze. */
export const ABSENT = 0x80;

/** @type {Record<string, string[]>} The way that each move goes, and the move as an order. */
const WORDS = {
  N: [gettext("north"), gettext("Walk north")],
  E: [gettext("east"), gettext("Walk east")],
  S: [gettext("south"), gettext("Walk south")],
  W: [gettext("west"), gettext("Walk west")],
  NE: [gettext("north-east"), gettext("Walk north-east")],
  SE: [gettext("south-east"), gettext("Walk south-east")],
  SW: [gettext("south-west"), gettext("Walk south-west")],
  NW: [gettext("north-west"), gettext("Walk north-west")],
  CW: [gettext("clockwise side"), gettext("Walk clockwise")],
  CCW: [gettext("anticlockwise side"), gettext("Walk anticlockwise")],
  IN: [gettext("inside"), gettext("Walk inwards")],
  OUT: [gettext("outside"), gettext("Walk outwards")],
};

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse(size, [name, digits = "", ...ends]) {
  const { width, height } = size;
  insist(width && height && Math.max(width, height) <= LARGEST, gettext("A maze runs to 500x500."));
  const grid = GRIDS.get(name)?.(size);
  insist(grid, gettext("The grid is square, tri, hex or round."));
  insist(
    digits.length === grid.count && !/[^\da-fx]/.test(digits),
    gettext("A cell is a hex digit or x."),
  );
  const values = Uint8Array.from(digits, (digit) => (digit === "x" ? ABSENT : parseInt(digit, 16)));
  const openings = values.slice();
  values.forEach((sides, cell) => {
    if (sides === ABSENT) return;
    let sound = !(sides & ~grid.written(cell));
    grid.neighbours(cell).forEach((other, side) => {
      if (!((sides >> side) & 1)) return;
      const back =
        other >= 0 && values[other] !== ABSENT ? 1 << grid.neighbours(other).indexOf(cell) : 0;
      sound &&= back > 0 && !(back & grid.written(other) & ~values[other]);
      openings[other] |= back;
    });
    insist(sound, gettext("A side is open from one cell only."));
  });
  const typed = ends.length ? ends.join(":") : `0:${grid.count - 1}`;
  const [start, ...goals] = typed.split(/[:,]/).map(Number);
  insist(
    /^\d{1,9}:\d{1,9}(,\d{1,9})*$/.test(typed) &&
      [start, ...goals].every((end) => openings[end] < ABSENT),
    gettext("The start and the goals are cells of the maze."),
  );
  return { grid, openings, start, goals };
}

/**
 * @param {Board} board
 * @param {number} from
 * @returns {Step[]}
 */
export function exits({ grid, openings }, from) {
  const moves = grid.moves(from);
  return grid
    .neighbours(from)
    .map((cell, side) => ({ move: moves[side], cell }))
    .filter((_, side) => (openings[from] >> side) & 1);
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play(board, state, move) {
  return exits(board, state).find((step) => step.move === move)?.cell ?? null;
}

/** @param {string} move */
export function walking(move) {
  return WORDS[move]?.[1] ?? gettext("Walk outwards by door {door}", { door: move.slice(-1) });
}

/**
 * What a walker who can't see the maze needs to know at a cell.
 * @param {Board} board
 * @param {number} cell
 */
export function surroundings(board, cell) {
  const ways = exits(board, cell).map(({ move }) => WORDS[move.replace(/\d/, "")][0]);
  const sentence = ways.length
    ? marked("Marble at {cell}. Open: {ways}")
    : marked("Marble at {cell}, walled in");
  return gettext(sentence, { cell: board.grid.name(cell), ways: ways.join(", ") });
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function describe(board, state, move) {
  return `${walking(move)}. ${surroundings(board, play(board, state, move) ?? state)}`;
}
