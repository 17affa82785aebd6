// The table as it is saved with a game: each piece's x, y and turns, in hundredths.

/** @import { Board } from "./board.js" */
/** @import { Pose } from "./spread.js" */

const FARTHEST_HUNDREDTHS = 1e6;

/** @param {Pose[]} poses */
export function memoOf(poses) {
  return poses.flat().map((value) => Math.round(value * 100));
}

/**
 * Null where nothing is saved, or it can't be trusted.
 * @param {Board} board
 * @param {unknown} memo
 * @returns {Pose[] | null}
 */
export function posesIn(board, memo) {
  const sane = (/** @type {any} */ value) => Math.abs(value) < FARTHEST_HUNDREDTHS;
  if (!Array.isArray(memo) || memo.length !== 3 * board.pieces.length || !memo.every(sane))
    return null;
  return board.pieces.map((piece) => {
    const [x, y, turns] = memo.slice(3 * piece, 3 * piece + 3).map((value) => value / 100);
    return [x, y, board.rotate ? turns & 3 : 0];
  });
}
