// Hints for a maze, from the distance of every cell to each end.

import { gettext, marked, ngettext } from "#player/words.js";
import { exits, walking } from "./rules.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/** @type {WeakMap<Board, Int32Array[]>} */
const surveys = new WeakMap();

/**
 * The steps to each cell from the nearest of these, or -1 where there is no way.
 * @param {Board} board
 * @param {number[]} sources
 */
function distances(board, sources) {
  const steps = new Int32Array(board.openings.length).fill(-1);
  const queue = [...sources];
  for (const cell of queue) steps[cell] = 0;
  for (const from of queue) {
    for (const { cell } of exits(board, from)) {
      if (steps[cell] >= 0) continue;
      steps[cell] = steps[from] + 1;
      queue.push(cell);
    }
  }
  return steps;
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Advice}
 */
export function advise(board, state) {
  const survey = surveys.get(board) ?? [
    distances(board, [board.start]),
    distances(board, board.goals),
  ];
  surveys.set(board, survey);
  const [fromStart, toGoal] = survey;
  const left = toGoal[state];
  const ways = exits(board, state);
  const best = ways.find(({ cell }) => toGoal[cell] < left);
  if (!best) return { move: null, reason: gettext("No way leads on to the star.") };
  const astray = fromStart[state] + left > toGoal[board.start];
  const atFork = ways.length > (state === board.start ? 1 : 2);
  const onRoute = atFork
    ? marked("{step}: no other way from this fork is shorter.")
    : marked("{step}: it is the only way on.");
  const why = astray
    ? marked("{step}: you have left the shortest route, and this is the best way from here.")
    : onRoute;
  const way = ngettext(
    "The star is {count:,} step away.",
    "The star is {count:,} steps away.",
    left,
  );
  const reason = `${gettext(why, { step: walking(best.move) })} ${way}`;
  // On a loop, a walker may be off the shortest route and still do best to carry on.
  const mistake = astray && fromStart[best.cell] < fromStart[state];
  return { move: best.move, reason, left, mistake };
}
