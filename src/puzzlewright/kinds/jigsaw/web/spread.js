// Where the pieces lie on the table, which the rules don't judge.

import { STEPS, chance } from "./board.js";
import { COLUMN } from "./layout.js";
import { COMPASS, FRAME, members, play, solved, start } from "./rules.js";

/** @import { Board, Point } from "./board.js" */
/** @import { State } from "./rules.js" */

/**
 * @typedef {[x: number, y: number, turns: number]} Pose A piece's middle, and its quarter turns.
 * @typedef {[left: number, top: number, right: number, bottom: number]} Box
 */

/** How far a tab or a wave can stand out from a cell. */
const OVERHANG = 0.3;
const SHUFFLE_DRAW = 14;
const TURN_DRAW = 15;

/**
 * @param {Point} point
 * @param {number} turns Clockwise quarter turns.
 * @returns {Point}
 */
export function turned([x, y], turns) {
  return turns % 4 ? turned([-y, x], turns - 1) : [x, y];
}

/**
 * @param {number[][]} points
 * @param {number} margin
 * @returns {Box}
 */
export function boxAround(points, margin) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [
    Math.min(...xs) - margin,
    Math.min(...ys) - margin,
    Math.max(...xs) + margin,
    Math.max(...ys) + margin,
  ];
}

/**
 * @param {Box} box
 * @param {number[]} point
 * @param {number} margin
 */
export function within([left, top, right, bottom], [x, y], margin = 0) {
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

export class Spread {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.state = start(board);
    /** @type {Pose[]} */
    this.poses = board.pieces.map((piece) => [
      0,
      0,
      board.rotate ? this.luck(piece, TURN_DRAW) % 4 : 0,
    ]);
    /** From the bottom of the pile to the top. */
    this.pile = [...board.pieces].sort((a, b) => this.luck(a) - this.luck(b));
    const cell = Math.max(1, board.rowHeight);
    const tabs = 2 * OVERHANG * Math.min(1, board.rowHeight);
    const spans = board.layout?.pieces.map(({ span }) => span / COLUMN) ?? [];
    /** The side of a square that holds any piece. */
    this.span = Math.max(cell, ...spans) + tabs;
    /** How far apart lone pieces are laid. The few long ones borrow room from their neighbours. */
    this.pitch = Math.max(cell + tabs, (this.span + cell + tabs / 2) / 2);
    /** @type {Pose[]} Where each piece last lay alone, to which undo returns it. */
    this.rests = [];
  }

  /** @param {number} piece */
  luck(piece, draw = SHUFFLE_DRAW) {
    return chance(this.board.seed, piece, draw) * 2 ** 32;
  }

  /** @param {number} piece */
  groupOf(piece) {
    return members(this.board, this.state, this.state.groups[piece]);
  }

  /** The groups in painting order: the frame, then the larger first, so that none hides a smaller. */
  layers() {
    /** @type {Map<number, number[]>} */
    const groups = new Map([[FRAME, []]]);
    for (const piece of this.pile) {
      const name = this.state.groups[piece];
      if (!groups.get(name)?.push(piece)) groups.set(name, [piece]);
    }
    const [framed, ...loose] = groups.values();
    return [framed, ...loose.sort((a, b) => b.length - a.length)];
  }

  /**
   * How a piece lies on a cell: by default, where it was cut.
   * @param {number} piece
   * @returns {Pose}
   */
  poseOn(piece, [x, y] = this.board.homes[piece]) {
    const [dx, dy] = this.board.middles[piece];
    return [x + 0.5 + dx, (y + 0.5) * this.board.rowHeight + dy, 0];
  }

  /**
   * @param {number} piece
   * @returns {Point}
   */
  cellUnder(piece, [x, y] = this.poses[piece]) {
    const [dx, dy] = this.board.middles[piece];
    return [Math.floor(x - dx), Math.floor((y - dy) / this.board.rowHeight)];
  }

  /**
   * Where a piece lies if it is joined to another that has this pose.
   * @param {number} piece
   * @param {number} other
   * @param {Pose} pose
   * @returns {Pose}
   */
  beside(piece, other, [x, y, turns]) {
    const [to, from] = [piece, other].map((each) => this.poseOn(each, this.state.cells[each]));
    const [dx, dy] = turned([to[0] - from[0], to[1] - from[1]], turns);
    return [x + dx, y + dy, turns % 4];
  }

  /**
   * Puts a piece down, and the rest of its group around it.
   * @param {number} piece
   * @param {Pose} pose
   */
  put(piece, pose, group = this.groupOf(piece)) {
    for (const other of group) this.poses[other] = this.beside(other, piece, pose);
  }

  /**
   * Follows the game. What has been joined comes together, and what has come apart is set aside.
   * @param {State} state
   */
  follow(state) {
    // A finished jigsaw lies in the frame, however it was joined.
    const before = solved(this.board, this.state)
      ? state.groups.map(() => FRAME)
      : this.state.groups;
    this.state = state;
    const [framed, ...loose] = this.layers();
    const stayed = new Set([FRAME]);
    for (const piece of framed) this.poses[piece] = this.poseOn(piece, state.cells[piece]);
    for (const group of loose) {
      const [piece] = group;
      const [x, y, turns] = this.poses[piece];
      if (solved(this.board, state)) {
        const [left, top] = this.board.shapes ? boxAround(state.cells, 0) : [0, 0];
        const [column, row] = state.cells[piece];
        this.put(piece, this.poseOn(piece, [column - left, row - top]));
      } else if (stayed.has(before[piece])) {
        this.put(
          piece,
          (group.length === 1 && this.rests[piece]) || [x + 0.4, y + 0.4, turns],
          group,
        );
      } else this.put(piece, [x, y, turns], group);
      stayed.add(before[piece]);
    }
  }

  /**
   * Lays the lone pieces in rings around the frame, edges nearest if asked, clear of every group.
   * @param {number} aspect The table's width over its height.
   * @param {boolean} edgesFirst
   */
  tidy(aspect, edgesFirst) {
    const { board, pitch, poses } = this;
    const loose = this.layers().slice(1);
    const inner = (/** @type {number} */ piece) =>
      Number(edgesFirst && !board.sides[piece].includes(0));
    const lone = loose.filter((group) => group.length === 1).flat();
    lone.sort((a, b) => inner(a) - inner(b));
    const grouped = loose.filter((group) => group.length > 1).flat();
    const sizes = [board.width, board.height * board.rowHeight];
    const margin = pitch / 2 + 0.35;
    // Columns and rows start as those that span the frame, and more are added on either side.
    const lanes = sizes.map((size) => {
      const count = Math.floor((size + 2 * margin) / pitch);
      return [...Array(count).keys()]
        .slice(1)
        .map((index) => (index * (size + 2 * margin)) / count - margin);
    });
    const added = [0, 0];
    for (let next = 0; next < lone.length;) {
      const [wide, high] = sizes.map((size, axis) => size + (added[axis] + 1) * pitch);
      const axis = Number(wide / high > aspect);
      const away = margin + (added[axis] >> 1) * pitch;
      const lane = added[axis]++ % 2 ? -away : sizes[axis] + away;
      lanes[axis].push(lane);
      for (const across of lanes[1 - axis]) {
        const [x, y] = axis ? [across, lane] : [lane, across];
        const covers = (/** @type {number} */ piece) => within([x, y, x, y], poses[piece], pitch);
        if (next === lone.length || grouped.some(covers)) continue;
        const piece = lone[next++];
        this.rests[piece] = poses[piece] = [x, y, poses[piece][2]];
      }
    }
  }

  /**
   * The moves that a group makes by being let go where it is.
   * @param {number} piece
   * @param {number} reach How far a piece will jump.
   * @param {number[]} shown The pieces that are not hidden.
   */
  snaps(piece, reach, shown) {
    const { board, poses } = this;
    const group = this.groupOf(piece);
    const turns = poses[piece][2];
    let { state } = this;
    /** @type {string[]} */
    const moves = [];
    const attempt = (/** @type {string} */ move) => {
      const next = play(board, state, move);
      if (next) moves.push(move);
      state = next ?? state;
    };

    const cell = this.cellUnder(piece);

    if (!turns && within(boxAround([this.poseOn(piece, cell)], reach), poses[piece]))
      attempt(`${piece}@${cell}`);
    if (board.layout) {
      const visible = new Set(shown);
      for (const member of group) {
        for (const other of new Set(board.layout.neighbours[member])) {
          if (!visible.has(other) || state.groups[other] === state.groups[piece]) continue;
          const place = boxAround([this.beside(member, other, poses[other])], reach);
          if (poses[other][2] === turns && within(place, poses[member]))
            attempt(`${member}+${other}`);
        }
      }
      return moves;
    }
    const offsets = STEPS.map(([dx, dy]) => turned([dx, dy * board.rowHeight], turns));
    for (const other of shown) {
      if (poses[other][2] !== turns) continue;
      offsets.forEach(([dx, dy], side) => {
        if (state.groups[other] === state.groups[piece]) return;
        const [x, y] = [poses[other][0] + dx, poses[other][1] + dy];
        const member = group.find((member) => within([x, y, x, y], poses[member], reach));
        if (member !== undefined) attempt(member + COMPASS[side] + other);
      });
    }
    return moves;
  }
}
