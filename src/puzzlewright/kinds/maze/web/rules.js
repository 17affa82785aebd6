// The rules of a maze. A state is the index of the walker's cell.

import { insist } from "#player/registry.js";
import { cellName, gettext, marked } from "#player/words.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {number} State
 * @typedef {Size & {tri: boolean, openings: Uint8Array, goal: number}} Board
 * @typedef {{move: string, cell: number}} Step A move, and the cell that it reaches.
 */

const LARGEST = 500;

/** A side is an index into these, and the number of its bit in a cell's openings. */
const MOVES = ["N", "E", "S", "W"];
const COMPASS = [gettext("north"), gettext("east"), gettext("south"), gettext("west")];
const WALKS = [
  gettext("Walk north"),
  gettext("Walk east"),
  gettext("Walk south"),
  gettext("Walk west"),
];

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse({ width, height }, [grid, cells = "", ...rest]) {
  insist(width && height && Math.max(width, height) <= LARGEST, gettext("A maze runs to 500x500."));
  insist(["square", "tri"].includes(grid) && !rest.length, gettext("The grid is square or tri."));
  insist(
    cells.length === width * height && !/[^\da-f]/.test(cells),
    gettext("A cell is a hex digit."),
  );
  const openings = Uint8Array.from(cells, (digit) => parseInt(digit, 16));
  const board = { width, height, tri: grid === "tri", openings, goal: cells.length - 1 };
  openings.forEach((_, from) => {
    const { x, up } = pointOf(board, from);
    const shared = [!board.tri || !up, x < width - 1, !board.tri || up, x > 0];
    for (const { move, cell } of exits(board, from)) {
      const side = MOVES.indexOf(move);
      const mutual = shared[side] && isOpen(board, cell, (side + 2) % 4);
      insist(mutual, gettext("A side is open from one cell only."));
    }
  });
  return board;
}

/**
 * A cell's column and row, and whether a triangle there points up.
 * @param {Size} size
 * @param {number} cell
 */
export function pointOf({ width }, cell) {
  const x = cell % width;
  const y = Math.floor(cell / width);
  return { x, y, up: (x + y) % 2 === 0 };
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {number} side
 */
export function isOpen(board, cell, side) {
  return Boolean((board.openings[cell] >> side) & 1);
}

/**
 * @param {Board} board
 * @param {number} from
 */
export function exits(board, from) {
  const strides = [-board.width, 1, board.width, -1];
  /** @type {Step[]} */
  const steps = [];
  MOVES.forEach((move, side) => {
    if (isOpen(board, from, side)) steps.push({ move, cell: from + strides[side] });
  });
  return steps;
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
  return WALKS[MOVES.indexOf(move)];
}

/**
 * What a walker who can't see the maze needs to know at a cell.
 * @param {Board} board
 * @param {number} cell
 */
export function surroundings(board, cell) {
  const ways = exits(board, cell).map(({ move }) => COMPASS[MOVES.indexOf(move)]);
  const sentence = ways.length
    ? marked("Marble at {cell}. Open: {ways}")
    : marked("Marble at {cell}, walled in");
  return gettext(sentence, { cell: cellName(pointOf(board, cell)), ways: ways.join(", ") });
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function describe(board, state, move) {
  return `${walking(move)}. ${surroundings(board, play(board, state, move) ?? state)}`;
}
