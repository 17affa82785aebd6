// The rules of squares.

import { insist } from "#player/registry.js";
import { cellName, gettext, marked } from "#player/words.js";

/** @import { Size } from "#player/types.js" */

/** @typedef {{side: number, x: number, y: number}} Piece */
/** @typedef {Size & {sides: number[], mask: string}} Board The mask is empty for a rectangle. */
/** @typedef {Piece[]} State The pieces in the tray. */

const LONGEST_SIDE = 1000;
const MOST_PIECES = 10_000;

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse({ width, height }, [list = "", mask, extra]) {
  const sides = list.split(",").map(Number);
  insist(
    width && height && Math.max(width, height) <= LONGEST_SIDE && sides.length <= MOST_PIECES,
    gettext("The limits are {longestSide} cells a side and {mostPieces} pieces.", {
      longestSide: LONGEST_SIDE,
      mostPieces: MOST_PIECES,
    }),
  );
  insist(
    !/[^\d,]/.test(list) && !sides.includes(0) && extra === undefined,
    gettext("The sides must be whole numbers, from 1 up."),
  );
  insist(
    mask === undefined || (mask.length === width * height && !/[^ox]|^x*$/.test(mask)),
    gettext("The mask needs an o or an x for each cell, and at least one o."),
  );
  return { width, height, sides: sides.sort((a, b) => b - a), mask: mask ?? "" };
}

/** @param {Piece} piece */
export function spell({ side, x, y }) {
  return `${side}@${x},${y}`;
}

/**
 * @param {Piece} one
 * @param {Piece} other
 */
export function overlap(one, other) {
  const meet = (/** @type {"x" | "y"} */ axis) =>
    one[axis] < other[axis] + other.side && other[axis] < one[axis] + one.side;
  return meet("x") && meet("y");
}

/**
 * Whether a piece lies on open cells, clear of those placed.
 * @param {Board} board
 * @param {State} state
 * @param {Piece} piece
 */
export function fits({ width, height, mask }, state, piece) {
  const { side, x, y } = piece;
  if (x < 0 || y < 0 || x + side > width || y + side > height) return false;
  for (let row = y; mask && row < y + side; row++) {
    if (mask.slice(row * width + x, row * width + x + side).includes("x")) return false;
  }
  return !state.some((other) => overlap(piece, other));
}

/**
 * How hemmed in a piece is: 2 in a corner, 1 against an edge, and otherwise 0.
 * @param {Board} board
 * @param {State} state The pieces that count as walls.
 * @param {Piece} piece
 */
export function walls(board, state, piece) {
  const stuck = (/** @type {"x" | "y"} */ axis) =>
    Number([-1, 1].some((step) => !fits(board, state, { ...piece, [axis]: piece[axis] + step })));
  return stuck("x") + stuck("y");
}

/**
 * The sides that are not in the tray, largest first.
 * @param {Board} board
 * @param {State} state
 */
export function rackOf(board, state) {
  const rack = [...board.sides];
  for (const { side } of state) rack.splice(rack.indexOf(side), 1);
  return rack;
}

/**
 * How many cells the tray has beyond what all the pieces cover.
 * @param {Board} board
 */
export function spareCells({ width, height, mask, sides }) {
  const area = mask ? mask.replaceAll("x", "").length : width * height;
  return sides.reduce((spare, side) => spare - side * side, area);
}

/**
 * The piece that a move is about. One that is lifted is the state's own object.
 * @param {State} state
 * @param {string} move
 */
export function readMove(state, move) {
  const [, what, x, y] = /^(lift|\d+)@(\d+),(\d+)$/.exec(move) ?? [];
  const cell = { side: 1, x: Number(x), y: Number(y) };
  if (what === "lift") return state.find((piece) => overlap(piece, cell));
  return what ? { ...cell, side: Number(what) } : undefined;
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play(board, state, move) {
  const piece = readMove(state, move);
  if (!piece) return null;
  if (state.includes(piece)) return state.filter((other) => other !== piece);
  const legal = rackOf(board, state).includes(piece.side) && fits(board, state, piece);
  return legal ? [...state, piece] : null;
}

/**
 * @param {Board} board
 * @param {State} state
 */
export function solved(board, state) {
  return state.length === board.sides.length && !spareCells(board);
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function describe(board, state, move) {
  const piece = /** @type {Piece} */ (readMove(state, move));
  const sentence = state.includes(piece)
    ? marked("Lift the {side} at {cell}")
    : marked("Put the {side} at {cell}");
  return gettext(sentence, { side: piece.side, cell: cellName(piece) });
}
