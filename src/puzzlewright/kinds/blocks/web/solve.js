// Breadth-first search, for hints and the editor.

import { gettext, ngettext } from "#player/words.js";
import { describe, freeRun, occupancy, play, solved, spell } from "./rules.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

const MOST_POSITIONS = 1 << 23;

/** @type {WeakMap<Board, Map<string, string[]>>} The rest of the way, from each position on a path. */
const plans = new WeakMap();

/** A queue of positions that refuses repeats. Typed arrays keep millions of them affordable. */
class Positions {
  /** @param {number} blocks */
  constructor(blocks) {
    this.blocks = blocks;
    this.count = 0;
    this.offsets = new Uint8Array(blocks);
    this.parents = new Int32Array(1);
    this.table = new Int32Array(4);
  }

  /** @param {number} index */
  at(index) {
    return this.offsets.subarray(index * this.blocks, (index + 1) * this.blocks);
  }

  /** @param {Uint8Array} state */
  slotFor(state) {
    const { blocks, offsets, table } = this;
    let hash = 0;
    for (const offset of state) hash = Math.imul(hash ^ (hash >>> 15) ^ offset, 0x9e3779b1) + 1;
    for (let slot = hash >>> 7; ; slot++) {
      slot &= table.length - 1;
      const from = (table[slot] - 1) * blocks;
      let same = 0;
      while (from >= 0 && same < blocks && offsets[from + same] === state[same]) same++;
      if (from < 0 || same === blocks) return slot;
    }
  }

  grow() {
    const { offsets, parents, count } = this;
    (this.offsets = new Uint8Array(offsets.length * 2)).set(offsets);
    (this.parents = new Int32Array(count * 2)).set(parents);
    this.table = new Int32Array(count * 4);
    for (let index = 0; index < count; index++)
      this.table[this.slotFor(this.at(index))] = index + 1;
  }

  /**
   * @param {Uint8Array} state
   * @param {number} parent
   */
  add(state, parent) {
    if (this.count === this.parents.length) this.grow();
    const slot = this.slotFor(state);
    if (this.table[slot]) return;
    this.offsets.set(state, this.count * this.blocks);
    this.parents[this.count] = parent;
    this.table[slot] = ++this.count;
  }
}

/**
 * @param {Board} board
 * @param {Positions} seen
 * @param {number} last
 */
function retrace(board, seen, last) {
  const moves = [];
  for (let index = last; index; index = seen.parents[index]) {
    const [before, after] = [seen.at(seen.parents[index]), seen.at(index)];
    const moved = after.findIndex((offset, block) => offset !== before[block]);
    moves.unshift(spell(board.blocks[moved], after[moved] - before[moved]));
  }
  return moves;
}

/**
 * A shortest solution, if there is one among the first `limit` positions.
 * @param {Board} board
 * @param {State} start
 */
export function search(board, start, limit = MOST_POSITIONS) {
  const seen = new Positions(board.blocks.length);
  const taken = occupancy(board, start);
  seen.add(Uint8Array.from(start), 0);
  let head = 0;
  for (; head < seen.count && seen.count < limit; head++) {
    const state = seen.at(head).slice();
    if (solved(board, state)) return { moves: retrace(board, seen, head), gaveUp: false };
    occupancy(board, state, taken);
    state.forEach((offset, index) => {
      const [low, high] = freeRun(board, state, index, taken);
      for (let to = low; to <= high; to++) {
        state[index] = to;
        if (to !== offset) seen.add(state, head);
      }
      state[index] = offset;
    });
  }
  return { moves: null, gaveUp: head < seen.count };
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Advice}
 */
export function advise(board, state) {
  const known = plans.get(board) ?? new Map();
  plans.set(board, known);
  if (!known.has(String(state))) {
    const { moves, gaveUp } = search(board, state);
    const reason = gaveUp
      ? gettext("There are too many positions to search.")
      : gettext("This can't be solved.");
    if (!moves?.length) return { move: null, reason };
    let along = state;
    moves.forEach((move, step) => {
      known.set(String(along), moves.slice(step));
      along = play(board, along, move) ?? along;
    });
  }
  const plan = known.get(String(state));
  const step = describe(board, state, plan[0]);
  return {
    move: plan[0],
    reason: ngettext(
      "{step}: the shortest way out takes {count:,} move.",
      "{step}: the shortest way out takes {count:,} moves.",
      plan.length,
      { step },
    ),
    left: plan.length,
  };
}
