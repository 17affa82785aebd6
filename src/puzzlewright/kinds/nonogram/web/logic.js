// Line logic, probing and a bounded search. Here a cell is a set of bits, one for each value that
// it can still take: the lowest for blank, then one for each ink.

import { OPEN } from "./rules.js";

/** @import { Board, Run, State } from "./rules.js" */

const BLANK_BIT = 1;
/** Effort is counted in cells visited. A large board gets more, for its line logic alone. */
const BASE_EFFORT = 100_000_000;
const EFFORT_A_CELL = 1200;

/** @param {number} options */
export function soleValue(options) {
  return options & (options - 1) ? OPEN : 31 - Math.clz32(options);
}

/**
 * The options that some placing of the runs uses. If the runs don't fit, there are none.
 * @param {Run[]} clue
 * @param {number[]} cells
 */
export function solveLine(clue, cells) {
  const used = cells.map(() => 0);
  const known = new Int8Array((clue.length + 1) * (cells.length + 1));

  /**
   * Whether the runs from `index` on fit from `place` on. Notes the options of each way that does.
   * @param {number} index
   * @param {number} place
   * @returns {boolean}
   */
  function fits(index, place) {
    if (place >= cells.length) return index === clue.length;
    const key = index * cells.length + place;
    if (!known[key]) {
      const skipping = cells[place] & BLANK_BIT && fits(index, place + 1);
      if (skipping) used[place] |= BLANK_BIT;
      known[key] = (index < clue.length && startsAt(index, place)) || skipping ? 1 : -1;
    }
    return known[key] > 0;
  }

  /**
   * @param {number} index
   * @param {number} place
   */
  function startsAt(index, place) {
    const { length, ink } = clue[index];
    const end = place + length;
    const gap = clue[index + 1]?.ink === ink;
    for (let at = place; at < end; at++) if (!(cells[at] & (1 << ink))) return false;
    if ((gap && !(cells[end] & BLANK_BIT)) || !fits(index + 1, gap ? end + 1 : end)) return false;
    for (let at = place; at < end; at++) used[at] |= 1 << ink;
    if (gap) used[end] |= BLANK_BIT;
    return true;
  }

  fits(0, 0);
  return used;
}

/** Reasons about grids of one board, until it has spent its effort. */
export class Reasoner {
  /** @param {Board} board */
  constructor(board) {
    const { width, height, clues, palette } = board;
    this.board = board;
    this.effort = BASE_EFFORT + EFFORT_A_CELL * width * height;
    this.anything = (2 << (palette.length || 1)) - 1;
    this.lines = clues.map((_, line) =>
      line < height
        ? Array.from({ length: width }, (_, x) => line * width + x)
        : Array.from({ length: height }, (_, y) => y * width + line - height),
    );
  }

  /** @param {State} state */
  gridOf(state) {
    return state.flat().map((value) => (value === OPEN ? this.anything : 1 << value));
  }

  /** @param {number} cell */
  linesThrough(cell) {
    const { width, height } = this.board;
    return [Math.floor(cell / width), height + (cell % width)];
  }

  /**
   * @param {number[]} grid
   * @param {number} line
   */
  narrowed(grid, line) {
    const cells = this.lines[line].map((cell) => grid[cell]);
    this.effort -= cells.length * (this.board.clues[line].length + 2);
    return solveLine(this.board.clues[line], cells);
  }

  /**
   * Applies line logic to the grid. Returns the line that breaks, or -1.
   * @param {number[]} grid
   * @param {Iterable<number>} lines
   */
  settle(grid, lines = this.lines.keys()) {
    const due = new Set(lines);
    // Rows and columns take turns as in logic.py, so that both name the same broken line.
    for (let onRows = true; due.size; onRows = !onRows) {
      const now = [...due].filter((line) => line < this.board.height === onRows);
      for (const line of now.sort((one, other) => one - other)) {
        const narrowed = this.narrowed(grid, line);
        if (!narrowed[0]) return line;
        this.lines[line].forEach((cell, place) => {
          if (grid[cell] !== narrowed[place]) due.add(this.linesThrough(cell)[Number(onRows)]);
          grid[cell] = narrowed[place];
        });
        due.delete(line);
      }
    }
    return -1;
  }

  /**
   * A copy of a settled grid, in which a cell has just these options.
   * @param {number[]} grid
   * @param {number} cell
   * @param {number} options
   */
  suppose(grid, cell, options) {
    const trial = [...grid];
    trial[cell] = options;
    this.effort -= grid.length;
    return { trial, broken: this.settle(trial, this.linesThrough(cell)) };
  }

  /**
   * Splits each open cell's options in two, and tries both. Returns the first split in which a
   * side breaks a line, or else the one that settles the most; null where no cell is open.
   * @param {number[]} grid
   * @param {number} first The cell to try first.
   */
  probe(grid, first = 0) {
    let best = null;
    for (let step = 0; step < grid.length && this.effort > 0; step++) {
      const cell = (first + step) % grid.length;
      const rest = grid[cell] & (grid[cell] - 1);
      if (!rest) continue;
      const sides = [rest, grid[cell] - rest].map((options) => this.suppose(grid, cell, options));
      const [one, other] = sides.map(({ trial }) =>
        trial.filter((options, at) => options !== grid[at]),
      );
      const split = { cell, sides, score: one.length * other.length };
      if (sides.some(({ broken }) => broken >= 0)) return split;
      if (!best || split.score > best.score) best = split;
    }
    return best;
  }

  /**
   * Up to `limit` solutions. There may be more if the effort is spent.
   * @param {number[]} grid
   * @param {number} limit
   */
  solutions(grid, limit) {
    const found = [];
    const start = [...grid];
    const untried = this.settle(start) < 0 ? [{ grid: start, cell: 0 }] : [];
    for (let next; found.length < limit && this.effort > 0 && (next = untried.pop());) {
      const split = this.probe(next.grid, next.cell);
      if (!split && this.effort > 0) found.push(next.grid.map(soleValue));
      for (const { trial, broken } of split?.sides ?? []) {
        if (broken < 0) untried.push({ grid: trial, cell: split?.cell ?? 0 });
      }
    }
    return found;
  }
}
