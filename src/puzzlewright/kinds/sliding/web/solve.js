// Hints. They keep to a shortest way where one is known, and lead back to one that is near.
//
// Failing that, the board is finished in stages: the top row or left column of what is left, a tile
// or two at a time, and then the last nine cells or fewer all at once. A table gives the exact moves
// that a stage still needs, and each hint goes one step down it, so hints can never cycle.

import { gettext, marked, ngettext } from "#player/words.js";
import { apart, describe, solvable, solved } from "./rules.js";
import { Ways } from "./shortest.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/** @typedef {{homes: number[], free: number[], table?: Map<number, number>}} Stage */

const LAST_CELLS = 9;

/** @type {WeakMap<Board, {stages: Stage[], ways: Ways}>} */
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
 * The next step of the first stage that is unfinished.
 * @param {Board} board
 * @param {State} state
 * @param {Stage[]} stages
 */
function stagedStep(board, state, stages) {
  const { goal } = board;
  const [stage] = stages.filter(({ homes }) => homes.some((home) => state[home] !== goal[home]));
  const table = (stage.table ??= buildTable(board, stage));
  const tiles = stage.homes.map((home) => goal[home]);
  const cells = [0, ...tiles].map((tile) => state.indexOf(tile));
  const left = Number(table.get(keyOf(stage, cells)));
  const [entered] = waysFrom(board, stage, cells[0]).filter(
    (cell) => table.get(keyOf(stage, withGapAt(cells, cell))) === left - 1,
  );
  return { entered, left, tiles };
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {{solution?: string}} [extras]
 * @returns {Advice}
 */
export function advise(board, state, extras) {
  if (solved(board, state) || !solvable(board, state)) {
    return { move: null, reason: gettext("This can't be solved: two tiles would have to swap.") };
  }
  const { stages, ways } = plans.get(board) ?? { stages: stagesOf(board), ways: new Ways(board) };
  plans.set(board, { stages, ways });
  if (extras?.solution) ways.unpack(extras.solution);
  const exact = stages.length === 1 ? stagedStep(board, state, stages) : ways.shortest(state);
  if (exact) {
    const { entered, left } = exact;
    const move = String(state[entered]);
    const step = describe(board, state, move);
    const reason = ngettext(
      "{step}: the shortest way takes {count:,} move.",
      "{step}: the shortest way takes {count:,} moves.",
      left,
      { step },
    );
    return { move, reason, left };
  }
  const back = ways.rejoin(state);
  const { entered, tiles } =
    back === undefined ? stagedStep(board, state, stages) : { entered: back, tiles: [] };
  let why = marked("{step}: it is the quickest way to bring {tiles} home.");
  if (!tiles.length) why = marked("{step}: it leads back to a way that is known to be short.");
  if (tiles.length > 2) why = marked("{step}: it is the quickest way to finish the last corner.");
  const move = String(state[entered]);
  const reason = gettext(why, { step: describe(board, state, move), tiles: tiles.join(", ") });
  return { move, reason, least: ways.distance(state) };
}
