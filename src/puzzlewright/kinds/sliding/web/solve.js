// Hints. The board is finished in stages: the top row or left column of what is left, a tile or
// two at a time, and then the last nine cells or fewer all at once. A table gives the exact moves
// that a stage still needs, and each hint goes one step down it, so hints can never cycle.

import { gettext, marked, ngettext } from "#player/words.js";
import { apart, describe, solvable } from "./rules.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/** @typedef {{homes: number[], free: number[], table?: Map<number, number>}} Stage */

const LAST_CELLS = 9;

/** @type {WeakMap<Board, Stage[]>} */
const plans = new WeakMap();

/** @param {Board} board */
function stagesOf({ width, height, goal }) {
  const gap = goal.indexOf(0);
  let free = [...goal.keys()];
  /** @type {Stage[]} */
  const stages = [];
  while (free.length > LAST_CELLS) {
    const byRow = height >= width;
    /** @param {number} nth */
    const lineAt = (nth) =>
      free.filter((_, index) => (byRow ? Math.floor(index / width) : index % width) === nth);
    // The gap's home must be among the last cells.
    const line = lineAt(lineAt(0).includes(gap) ? (byRow ? height : width) - 1 : 0);
    if (byRow) height--;
    else width--;
    while (line.length) {
      // The last two tiles of a line can only go in together.
      const homes = line.splice(0, line.length === 2 ? 2 : 1);
      stages.push({ homes, free });
      free = free.filter((cell) => !homes.includes(cell));
    }
  }
  return [...stages, { homes: free.filter((cell) => cell !== gap), free }];
}

/**
 * @param {Stage} stage
 * @param {number[]} cells Where the gap and the stage's tiles are.
 */
function keyOf({ free }, cells) {
  return cells.reduce((key, cell) => key * free.length + free.indexOf(cell), 0);
}

/**
 * @param {number[]} cells
 * @param {number} entered
 */
function withGapAt(cells, entered) {
  return cells.map((cell, index) => (index ? (cell === entered ? cells[0] : cell) : entered));
}

/**
 * @param {Board} board
 * @param {Stage} stage
 * @param {number} gap
 */
function waysFrom(board, { free }, gap) {
  return free.filter((cell) => apart(board, cell, gap) === 1);
}

/**
 * @param {Board} board
 * @param {Stage} stage
 */
function buildTable(board, stage) {
  const { homes, free } = stage;
  const ways = board.start.map((_, gap) => waysFrom(board, stage, gap));
  const queue = free.filter((cell) => !homes.includes(cell)).map((gap) => [gap, ...homes]);
  const table = new Map(queue.map((cells) => [keyOf(stage, cells), 0]));
  for (const cells of queue) {
    const moves = Number(table.get(keyOf(stage, cells))) + 1;
    for (const entered of ways[cells[0]]) {
      const next = withGapAt(cells, entered);
      const key = keyOf(stage, next);
      if (table.has(key)) continue;
      table.set(key, moves);
      queue.push(next);
    }
  }
  return table;
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Advice}
 */
export function advise(board, state) {
  const stages = plans.get(board) ?? stagesOf(board);
  plans.set(board, stages);
  const { goal } = board;
  const stage = stages.find(({ homes }) => homes.some((home) => state[home] !== goal[home]));
  if (!stage || !solvable(board, state)) {
    return { move: null, reason: gettext("This can't be solved: two tiles would have to swap.") };
  }
  const table = (stage.table ??= buildTable(board, stage));
  const tiles = stage.homes.map((home) => goal[home]);
  const cells = [0, ...tiles].map((tile) => state.indexOf(tile));
  const left = Number(table.get(keyOf(stage, cells)));
  const [entered] = waysFrom(board, stage, cells[0]).filter(
    (cell) => table.get(keyOf(stage, withGapAt(cells, cell))) === left - 1,
  );
  const move = String(state[entered]);
  const step = describe(board, state, move);
  if (stages.length === 1) {
    return {
      move,
      reason: ngettext(
        "{step}: the shortest way takes {count:,} move.",
        "{step}: the shortest way takes {count:,} moves.",
        left,
        { step },
      ),
      left,
    };
  }
  const why =
    tiles.length > 2
      ? marked("{step}: it is the quickest way to finish the last corner.")
      : marked("{step}: it is the quickest way to bring {tiles} home.");
  return { move, reason: gettext(why, { step, tiles: tiles.join(", ") }) };
}
