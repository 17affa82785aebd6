// The rules of blocks. A state is each block's offset along its lane, the red block's first.

import { pointOf } from "#player/cells.js";
import { insist } from "#player/registry.js";
import { gettext, marked } from "#player/words.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {{label: string, across: boolean, lane: number, length: number}} Block
 * @typedef {Size & {blocks: Block[], start: number[], walls: number[]}} Board
 * @typedef {ArrayLike<number>} State
 */

/**
 * The index of the cell at an offset along a block's lane.
 * @param {Size} size
 * @param {Block} block
 * @param {number} offset
 */
export function cellAt({ width }, { across, lane }, offset) {
  return across ? lane * width + offset : offset * width + lane;
}

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse(size, [letters, red = "A", ...more]) {
  const { width, height } = size;
  insist(
    Math.min(width, height) >= 4 && Math.max(width, height) <= 8,
    gettext("Boards are 4x4 to 8x8."),
  );
  const fits = !more.length && letters.length === width * height && /^[A-Zox]+$/.test(letters);
  insist(fits, gettext("The cells don't fit the board."));
  /** @param {string} label */
  const cellsOf = (label) => [...letters].flatMap((letter, cell) => (letter === label ? cell : []));
  /** @type {Board} */
  const board = { width, height, blocks: [], start: [], walls: cellsOf("x") };
  const labels = [...new Set(letters.match(/[A-Z]/g))].sort();
  for (const label of labels.sort((one, other) => Number(other === red) - Number(one === red))) {
    const cells = cellsOf(label);
    const { x, y } = pointOf(size, cells[0]);
    const across = cells[1] === cells[0] + 1;
    const block = { label, across, lane: across ? y : x, length: cells.length };
    const offset = across ? x : y;
    const straight = cells.every((cell, step) => cell === cellAt(size, block, offset + step));
    const whole = cells.length > 1 && straight && offset <= lastOffset(size, block);
    insist(
      whole,
      gettext("Block {label} must be straight, and at least two cells long.", { label }),
    );
    board.blocks.push(block);
    board.start.push(offset);
  }
  insist(
    board.blocks[0]?.label === red && board.blocks[0].across,
    gettext("Block {label} must lie across.", { label: red }),
  );
  return board;
}

/**
 * @param {Size} size
 * @param {Block} block
 */
function lastOffset(size, block) {
  return (block.across ? size.width : size.height) - block.length;
}

/**
 * Which cells are taken.
 * @param {Board} board
 * @param {State} state
 */
export function occupancy(board, state, taken = new Uint8Array(board.width * board.height)) {
  taken.fill(0);
  for (const wall of board.walls) taken[wall] = 1;
  board.blocks.forEach((block, index) => {
    for (let step = 0; step < block.length; step++) {
      taken[cellAt(board, block, state[index] + step)] = 1;
    }
  });
  return taken;
}

/**
 * The least and the greatest offset that a block can slide to.
 * @param {Board} board
 * @param {State} state
 * @param {number} index
 */
export function freeRun(board, state, index, taken = occupancy(board, state)) {
  const block = board.blocks[index];
  let low = state[index];
  let high = low;
  while (low > 0 && !taken[cellAt(board, block, low - 1)]) low--;
  while (high < lastOffset(board, block) && !taken[cellAt(board, block, high + block.length)])
    high++;
  return [low, high];
}

/**
 * @param {Block} block
 * @param {number} distance
 */
export function spell(block, distance) {
  return block.label + (distance > 0 ? "+" : "") + distance;
}

/**
 * @param {Board} board
 * @param {string} move
 */
export function readMove(board, move) {
  const index = board.blocks.findIndex(({ label }) => label === move[0]);
  return { index, distance: Number(move.slice(1)) };
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play(board, state, move) {
  const { index, distance } = readMove(board, move);
  if (index < 0 || !/^.[+-][1-9]$/.test(move)) return null;
  const [low, high] = freeRun(board, state, index);
  const next = Array.from(state);
  next[index] += distance;
  return next[index] >= low && next[index] <= high ? next : null;
}

/**
 * @param {Board} board
 * @param {State} state
 */
export function solved(board, state) {
  return state[0] === lastOffset(board, board.blocks[0]);
}

/**
 * @param {Board} board
 * @param {State} _state
 * @param {string} move
 */
export function describe(board, _state, move) {
  const { index, distance } = readMove(board, move);
  const ways = board.blocks[index].across
    ? [marked("Slide {block} left {cells}"), marked("Slide {block} right {cells}")]
    : [marked("Slide {block} up {cells}"), marked("Slide {block} down {cells}")];
  return gettext(ways[Number(distance > 0)], { block: move[0], cells: Math.abs(distance) });
}
