// Picking up, turning and putting down pieces: what pointers and keys have in common.

import { gettext } from "#player/words.js";
import { memoOf } from "./memo.js";
import { FRAME, readMove, solved } from "./rules.js";
import { boxAround } from "./spread.js";

/** @import { Table } from "#player/types.js" */
/** @import { Board } from "./board.js" */
/** @import { State } from "./rules.js" */
/** @import { Pose } from "./spread.js" */
/** @import { Surface } from "./surface.js" */

export const NONE = -1;

export class Handling {
  /**
   * @param {Table<Board, State>} table
   * @param {Surface} surface
   */
  constructor(table, surface) {
    this.table = table;
    this.surface = surface;
    this.spread = surface.spread;
    this.chosen = NONE;
    /** @type {string | null} */
    this.hint = null;
    /** @type {Pose[]} The poses that are on the canvas. */
    this.shown = [];
    /** @type {unknown} The game's memo of those poses. At first it equals no memo. */
    this.memo = {};
  }

  /**
   * Whether a piece can be moved: those of a picture stay in the frame.
   * @param {number} piece
   */
  movable(piece) {
    const { board, state } = this.spread;
    return piece !== NONE && !solved(board, state) && (board.shapes > 0 || !this.framed(piece));
  }

  /** @param {number} piece */
  framed(piece) {
    return this.spread.state.groups[piece] === FRAME;
  }

  /** @param {number} piece */
  choose(piece) {
    this.chosen = piece;
    /** @type {Parameters<Surface["mark"]>[0]} */
    const marks = piece === NONE ? [] : [["chosen", piece]];
    if (this.hint) {
      const { piece, cell } = readMove(this.hint);
      marks.unshift(["hinted", piece]);
      if (cell) marks.unshift(["goal", piece, this.spread.poseOn(piece, cell)]);
    }
    this.surface.mark(marks);
  }

  /** Repaints around the pieces that have moved, and these others, and saves where all lie. */
  refresh(/** @type {number[]} */ others = []) {
    const { spread, shown } = this;
    const { poses } = spread;
    const moved = spread.board.pieces.filter((piece) =>
      poses[piece].some((value, index) => Math.abs(value - shown[piece][index]) > 1e-6),
    );
    const reach = spread.span * 0.7;
    // Two patches, since one around both ends of a long move could be most of the table.
    const left = moved.map((piece) => shown[piece]);
    const arrived = [...moved, ...others].map((piece) => poses[piece]);
    for (const patch of [left, arrived])
      if (patch.length) this.surface.paint(boxAround(patch, reach));
    this.settle();
  }

  settle() {
    const { poses } = this.spread;
    this.shown = [...poses];
    this.choose(this.chosen);
    this.table.remember(memoOf(poses));
    this.memo = this.table.recall();
  }

  /**
   * Lets a piece and its group go at a pose, and joins them to what they fit.
   * @param {number} piece
   * @param {Pose} pose
   * @param {number} reach
   * @returns {boolean} Whether anything was joined.
   */
  drop(piece, pose, reach) {
    const { spread, surface, table } = this;
    if (this.framed(piece)) {
      this.putBack();
      const unmoved = `${spread.cellUnder(piece, pose)}` === `${spread.state.cells[piece]}`;
      if (unmoved || !table.play(`lift${piece}`)) return false;
    }
    surface.emptyHand();
    const group = spread.groupOf(piece);
    spread.put(piece, pose, group);

    const moves = spread.snaps(piece, reach, surface.layers().flat());
    // The first piece of a group in the pile is the one that stays still when others join it.

    spread.pile = [...spread.pile.filter((other) => !group.includes(other)), ...group];
    if (!moves.length) spread.rests[piece] = pose;
    table.sound(moves.length ? "place" : "move");
    this.chosen = NONE;
    if (moves.length) table.play(...moves);
    this.refresh(group);
    return moves.length > 0;
  }

  /**
   * A piece comes out of the frame alone, and off the table with its group.
   * @param {number} piece
   */
  pickUp(piece) {
    this.surface.pickUp(this.framed(piece) ? [piece] : this.spread.groupOf(piece));
  }

  /** Returns what is in the hand to where it was. */
  putBack() {
    const carried = [...this.surface.held];
    this.surface.emptyHand();
    this.refresh(carried);
  }

  turn() {
    const { chosen, spread } = this;
    if (chosen === NONE) return this.table.say(gettext("Choose a piece first."));
    const [x, y, turns] = spread.poses[chosen];
    if (!this.drop(chosen, [x, y, turns + 1], 0.2)) this.choose(chosen);
  }

  takeOut() {
    const { chosen, table } = this;
    if (!table.play(`lift${chosen}`)) table.say(gettext("Choose a joined piece first."));
  }
}
