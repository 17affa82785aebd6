// The rules of rules.py. A state is a list of rows, so that a move copies only one of them.

import { insist } from "#player/registry.js";
import { cellName, gettext, marked } from "#player/words.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {{length: number, ink: number}} Run
 * @typedef {{letter: string, rgb: string}} Colour
 * @typedef {Size & {clues: Run[][], palette: Colour[]}} Board Lines are numbered rows first.
 * @typedef {number[][]} State
 * @typedef {{x: number, y: number}} Point
 */

export const OPEN = -1;
export const BLANK = 0;

const LARGEST_SIDE = 1000;

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse({ width, height }, [rows, columns = "", colours]) {
  const palette = (colours?.split(",") ?? []).map((entry) => {
    insist(/^[a-z]=[\da-f]{6}$/.test(entry), gettext("A colour should look like b=cc0000."));
    return { letter: entry[0], rgb: entry.slice(2) };
  });
  const letters = colours ? palette.map(({ letter }) => letter) : [""];
  /** @param {string} typed */
  const readRun = (typed) => {
    const [, length, letter] = /^([1-9]\d{0,5})([a-z]?)$/.exec(typed) ?? [];
    insist(letters.includes(letter), gettext("A clue holds something that is no run."));
    return { length: Number(length), ink: letters.indexOf(letter) + 1 };
  };
  const [across, down] = [rows.split("/"), columns.split("/")];
  insist(
    across.length === height && down.length === width,
    gettext("The clues don't match the size."),
  );
  insist(Math.max(width, height) <= LARGEST_SIDE, gettext("This nonogram is too large."));
  const clues = [...across, ...down].map((text) =>
    text === "0" ? [] : text.split(",").map(readRun),
  );
  return { width, height, clues, palette };
}

/**
 * @param {Size} size
 * @returns {State}
 */
export function start({ width, height }) {
  return Array(height).fill(Array(width).fill(OPEN));
}

/**
 * What comes before the `@` of a move, for each value from `OPEN` up.
 * @param {Board} board
 */
function verbs({ palette }) {
  return ["clear", "cross", ...(palette.length ? palette.map(({ letter }) => letter) : ["fill"])];
}

/**
 * @param {Board} board
 * @param {Point} point
 * @param {number} value
 */
export function spell(board, { x, y }, value) {
  return `${verbs(board)[value - OPEN]}@${x},${y}`;
}

/**
 * @param {Board} board
 * @param {string} move
 */
export function readMove(board, move) {
  const [, verb, column, row] = /^(\w+)@(\d{1,6}),(\d{1,6})$/.exec(move) ?? [];
  const [x, y, value] = [Number(column), Number(row), verbs(board).indexOf(verb) + OPEN];
  return value >= OPEN && x < board.width && y < board.height ? { x, y, value } : null;
}

/**
 * @param {State} state
 * @param {Point} point
 * @param {number} value
 */
export function withMark(state, { x, y }, value) {
  const rows = [...state];
  rows[y] = [...state[y]];
  rows[y][x] = value;
  return rows;
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play(board, state, move) {
  const mark = readMove(board, move);
  return mark && withMark(state, mark, mark.value);
}

/**
 * @param {State} state
 * @param {number} line
 */
export function cellsOf(state, line) {
  return state[line] ?? state.map((row) => row[line - state.length]);
}

/** @param {number[]} cells */
export function runsOf(cells) {
  /** @type {Run[]} */
  const runs = [];
  cells.forEach((ink, place) => {
    if (ink <= BLANK) return;
    if (ink === cells[place - 1]) runs[runs.length - 1].length++;
    else runs.push({ length: 1, ink });
  });
  return runs;
}

/**
 * How many runs agree, counting from the first.
 * @param {Run[]} clue
 * @param {Run[]} runs
 */
export function agreeing(clue, runs) {
  const differing = clue.findIndex(
    ({ length, ink }, index) => runs[index]?.length !== length || runs[index].ink !== ink,
  );
  return differing < 0 ? clue.length : differing;
}

/**
 * @param {Run[]} clue
 * @param {number[]} cells
 */
export function meets(clue, cells) {
  const runs = runsOf(cells);
  return runs.length === clue.length && agreeing(clue, runs) === clue.length;
}

/**
 * @param {Board} board
 * @param {State} state
 */
export function solved({ clues }, state) {
  return clues.every((clue, line) => meets(clue, cellsOf(state, line)));
}

/**
 * @param {Board} board
 * @param {State} state
 */
export function tally({ clues, height }, state) {
  const wanted = clues.slice(0, height).flat();
  const filled = state.flat().filter((value) => value > BLANK);
  const total = wanted.reduce((sum, { length }) => sum + length, 0);
  return gettext("{done}/{total} filled", { done: filled.length, total });
}

/**
 * @param {Board} board
 * @param {Run[]} clue
 */
export function clueLabels({ palette }, clue) {
  if (!clue.length) return ["0"];
  return clue.map(({ length, ink }) => length + (palette[ink - 1]?.letter ?? ""));
}

/**
 * @param {Board} board
 * @param {State} _state
 * @param {string} move
 */
export function describe(board, _state, move) {
  const mark = readMove(board, move);
  if (!mark) return "";
  const colour = board.palette[mark.value - 1]?.letter;
  const filling = colour ? marked("Fill {cell} with colour {colour}") : marked("Fill {cell}");
  const sentence =
    [marked("Clear {cell}"), marked("Cross out {cell}")][mark.value - OPEN] ?? filling;
  return gettext(sentence, { cell: cellName(mark), colour });
}
