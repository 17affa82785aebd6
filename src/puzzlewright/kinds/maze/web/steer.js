// Which exit a key or a swipe means. Angles are degrees, clockwise from east.

import { ARROWS } from "#player/board.js";
import { exits } from "./rules.js";

/** @import { Board, Step } from "./rules.js" */

/** @type {Record<string, number | undefined>} A triangle's neighbours lie askew of these. */
const COMPASS = { E: 0, S: 90, W: 180, N: 270 };
/** @type {Record<string, number | undefined>} By the place of the key, on any keyboard. */
const DIAGONALS = {
  KeyC: 45,
  KeyZ: 135,
  KeyQ: 225,
  KeyE: 315,
  Numpad3: 45,
  Numpad1: 135,
  Numpad7: 225,
  Numpad9: 315,
};
const ARROW_ANGLES = [0, 90, 180, 270];

/**
 * @param {number} across
 * @param {number} down
 */
export function angleOf(across, down) {
  return Math.round((Math.atan2(down, across) * 180) / Math.PI + 360) % 360;
}

/**
 * The exits that lie within some degrees of an angle, nearest first.
 * @param {Board} board
 * @param {number} from
 * @param {number} angle
 * @param {number} within
 */
export function towards(board, from, angle, within) {
  const here = board.grid.centre(from);
  const off = (/** @type {Step} */ { move, cell }) => {
    const { x, y } = board.grid.centre(cell);
    const bearing = COMPASS[move] ?? angleOf(x - here.x, y - here.y);
    return Math.abs(((bearing - angle + 540) % 360) - 180);
  };
  return exits(board, from)
    .filter((step) => off(step) <= within)
    .sort((one, other) => off(one) - off(other));
}

/**
 * The step for a key: null at a wall, and undefined for a key that doesn't walk.
 *
 * Four arrows must reach up to six exits. An arrow takes the nearest, even one well aside. Where
 * two lie ahead, it leaves one that another arrow takes, and then the one last walked.
 * @param {Board} board
 * @param {number[]} visited Every cell so far, ending with the walker's.
 * @param {KeyboardEvent} event
 */
export function keyed(board, visited, { key, code }) {
  const from = visited[visited.length - 1];
  const [arrow, diagonal] = [ARROWS[key], DIAGONALS[code]];
  if (!arrow)
    return diagonal === undefined ? undefined : (towards(board, from, diagonal, 40)[0] ?? null);
  const ahead = (/** @type {number} */ angle) => towards(board, from, angle, 45);
  const aside = (/** @type {number} */ angle) => towards(board, from, angle, 70)[0];
  const angle = angleOf(...arrow);
  const taken = ARROW_ANGLES.filter((other) => !ahead(other).length).map(
    (other) => aside(other)?.cell,
  );
  const rank = (/** @type {Step} */ { cell }) =>
    taken.includes(cell) ? visited.length : visited.lastIndexOf(cell);
  return ahead(angle).sort((one, other) => rank(one) - rank(other))[0] ?? aside(angle) ?? null;
}
