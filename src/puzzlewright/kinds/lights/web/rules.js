// The rules of lights. A state has a "1" for each lit cell and a "0" for each dark one.

import { pointOf } from "#player/cells.js";
import { insist } from "#player/registry.js";
import { cellName, gettext } from "#player/words.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {string} State
 * @typedef {Size & {start: State, goal: "0" | "1"}} Board
 */

const LARGEST = 50;

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse({ width, height }, [start, goal = "lit", ...rest]) {
  insist(width && height && Math.max(width, height) <= LARGEST, gettext("Lights run to 50x50."));
  insist(
    start.length === width * height && /^[01]+$/.test(start),
    gettext("Each light is a 0 or a 1."),
  );
  insist(["lit", "dark"].includes(goal) && !rest.length, gettext("The goal is lit or dark."));
  return { width, height, start, goal: goal === "dark" ? "0" : "1" };
}

/**
 * @param {Size} size
 * @param {number} cell
 */
export function spell(size, cell) {
  const { x, y } = pointOf(size, cell);
  return `press@${x},${y}`;
}

/**
 * The cell that a move presses, or -1.
 * @param {Size} size
 * @param {string} move
 */
export function readMove({ width, height }, move) {
  const [, x, y] = (/^press@(\d{1,6}),(\d{1,6})$/.exec(move) ?? []).map(Number);
  return x < width && y < height ? y * width + x : -1;
}

/**
 * The cells that pressing this one flips.
 * @param {Size} size
 * @param {number} cell
 */
export function cross({ width, height }, cell) {
  const x = cell % width;
  const cells = [
    cell,
    cell - width,
    cell + width,
    x ? cell - 1 : -1,
    x < width - 1 ? cell + 1 : -1,
  ];
  return cells.filter((other) => other >= 0 && other < width * height);
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play(board, state, move) {
  const cell = readMove(board, move);
  if (cell < 0) return null;
  const lights = [...state];
  for (const flipped of cross(board, cell)) lights[flipped] = state[flipped] === "1" ? "0" : "1";
  return lights.join("");
}

/**
 * @param {Board} board
 * @param {State} state
 */
export function solved(board, state) {
  return !state.includes(board.goal === "1" ? "0" : "1");
}

/**
 * @param {Size} size
 * @param {number} cell
 */
export function placeOf(size, cell) {
  return cellName(pointOf(size, cell));
}

/**
 * @param {Board} board
 * @param {State} _state
 * @param {string} move
 */
export function describe(board, _state, move) {
  return gettext("Press {cell}", { cell: placeOf(board, readMove(board, move)) });
}
