// Shortest ways on boards that are too large for a table: the one that Python packed with the
// puzzle, and those that a short search finds. Every position on such a way is remembered.

import { apart } from "./rules.js";

/** @import { Board, State } from "./rules.js" */

/** @typedef {{entered: number, left: number}} Step Where the gap goes, and the moves to the goal. */

const MOST_DISTANCE = 32;
const MOST_STEPS = 4_000_000;
const MOST_NEARBY = 5000;

/**
 * @param {State} state
 * @param {number} entered
 */
function slid(state, entered) {
  return state.map((tile, cell) => (cell === entered ? 0 : tile || state[entered]));
}

export class Ways {
  /** @type {Map<string, Step>} */
  known = new Map();

  /** @param {Board} board */
  constructor(board) {
    const cells = [...board.goal.keys()];
    this.board = board;
    this.beside = cells.map((gap) => cells.filter((cell) => apart(board, cell, gap) === 1));
    /** How far each tile is from home, on each cell. */
    this.away = cells.map((tile) =>
      cells.map((cell) => (tile ? apart(board, cell, board.goal.indexOf(tile)) : 0)),
    );
  }

  /**
   * No way from here is shorter than this.
   * @param {State} state
   */
  distance(state) {
    return state.reduce((sum, tile, cell) => sum + this.away[tile][cell], 0);
  }

  /**
   * @param {State} state
   * @param {number[]} path The cells that the gap enters.
   */
  learn(state, path) {
    path.forEach((entered, index) => {
      this.known.set(`${state}`, { entered, left: path.length - index });
      state = slid(state, entered);
    });
  }

  /** @param {string} solution The way that the gap goes at each move, as N, E, S or W. */
  unpack(solution) {
    const { start, width } = this.board;
    let gap = start.indexOf(0);
    const path = [...solution].map((way) => (gap += [-width, 1, width, -1]["NESW".indexOf(way)]));
    this.learn(start, path);
  }

  /**
   * The first step of a shortest way, if it is known or iterative deepening finds it in time.
   * @param {State} state
   */
  shortest(state) {
    const least = this.distance(state);
    if (this.known.has(`${state}`) || least > MOST_DISTANCE) return this.known.get(`${state}`);
    const { away, beside } = this;
    const tiles = [...state];
    /** @type {number[]} */
    const path = [];
    let steps = 0;
    /** @type {(gap: number, before: number, distance: number, left: number) => boolean} */
    const reaches = (gap, before, distance, left) => {
      if (distance > left || ++steps > MOST_STEPS) return false;
      if (!distance) return true;
      for (const cell of beside[gap]) {
        if (cell === before) continue;
        const tile = tiles[cell];
        tiles[gap] = tile;
        path.push(cell);
        if (reaches(cell, gap, distance + away[tile][gap] - away[tile][cell], left - 1))
          return true;
        path.pop();
        tiles[cell] = tile;
      }
      return false;
    };
    let allowed = least;
    while (steps <= MOST_STEPS && !reaches(state.indexOf(0), -1, least, allowed)) allowed += 2;
    this.learn(state, path);
    return this.known.get(`${state}`);
  }

  /**
   * Where the gap goes to rejoin a known way, if one is near.
   * @param {State} state
   */
  rejoin(state) {
    const nearby = new Map([[`${state}`, { here: state, first: -1 }]]);
    for (const [key, { here, first }] of nearby) {
      if (this.known.has(key)) return first;
      if (nearby.size > MOST_NEARBY || !this.known.size) continue;
      for (const cell of this.beside[here.indexOf(0)]) {
        const next = slid(here, cell);
        if (!nearby.has(`${next}`))
          nearby.set(`${next}`, { here: next, first: first < 0 ? cell : first });
      }
    }
    return undefined;
  }
}
