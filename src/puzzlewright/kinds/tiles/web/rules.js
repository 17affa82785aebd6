// The rules of tiles. A face is four edge letters, N E S W. A state is what lies on each cell.

import { pointOf } from "#player/cells.js";
import { insist } from "#player/registry.js";
import { cellName, gettext, marked } from "#player/words.js";

/** @import { Size } from "#player/types.js" */

/**
 * @typedef {Size & {tiles: string[]}} Board
 * @typedef {{tile: number, turn: number, face: string}} Laid
 * @typedef {(Laid | null)[]} State
 * @typedef {(string | undefined)[]} Picture The face on each cell.
 */

export const SIDES = [0, 1, 2, 3];

/**
 * @param {Size} size
 * @param {string[]} fields
 * @returns {Board}
 */
export function parse({ width, height }, [field, ...more]) {
  const tiles = field.split(",");
  insist(
    Math.min(width, height) >= 2 && Math.max(width, height) <= 6,
    gettext("Boards are 2x2 to 6x6."),
  );
  const sound = tiles.every((tile) => /^[a-z]{4}$/i.test(tile));
  insist(
    sound && !more.length && tiles.length === width * height,
    gettext("The tiles don't fit the board."),
  );
  return { width, height, tiles };
}

/**
 * @param {Board} board
 * @param {number} tile
 * @param {number} turn Quarter turns clockwise.
 * @returns {Laid}
 */
export function lay({ tiles }, tile, turn) {
  return { tile, turn, face: tiles[tile].repeat(2).slice(4 - turn, 8 - turn) };
}

/** @param {string} letter */
function otherHalf(letter) {
  return letter < "a" ? letter.toLowerCase() : letter.toUpperCase();
}

/**
 * @param {Size} size
 * @param {number} cell
 */
export function nameOf(size, cell) {
  return cellName(pointOf(size, cell));
}

/**
 * The cell at a column and row, or -1 off the board.
 * @param {Size} size
 * @param {number} x
 * @param {number} y
 */
export function cellAt({ width, height }, x, y) {
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
}

/**
 * The cell on each side, or -1 at the rim.
 * @param {Size} size
 * @param {number} cell
 */
export function neighbours(size, cell) {
  const { x, y } = pointOf(size, cell);
  return SIDES.map((side) => cellAt(size, x + [0, 1, 0, -1][side], y + [-1, 0, 1, 0][side]));
}

/** @param {State} state */
export function pictureOf(state) {
  return state.map((laid) => laid?.face);
}

/**
 * The sides on which a face, if it lay on this cell, would fail to match a neighbour.
 * @param {Size} size
 * @param {Picture} shown
 * @param {number} cell
 */
export function clashes(size, shown, cell, face = shown[cell]) {
  const around = neighbours(size, cell);
  return SIDES.filter((side) => {
    const facing = shown[around[side]]?.[side ^ 2];
    return face && facing && facing !== otherHalf(face[side]);
  });
}

/**
 * The cell on which a tile lies, or -1.
 * @param {State} state
 * @param {number} tile
 */
export function cellOf(state, tile) {
  return state.findIndex((laid) => laid?.tile === tile);
}

/**
 * The move that puts a tile on a cell, or without one lifts it.
 * @param {Size} size
 * @param {number} cell
 * @param {Laid | null} [laid]
 */
export function spell(size, cell, laid) {
  const { x, y } = pointOf(size, cell);
  const action = laid ? `${laid.tile}r${laid.turn}` : "lift";
  return `${action}@${x},${y}`;
}

/**
 * A cell, or -1 for no move, and what the move leaves there.
 * @param {Board} board
 * @param {string} move
 */
export function readMove(board, move) {
  const [, tile, turn, x, y] = /^(?:lift|(0|[1-9]\d?)r([0-3]))@(\d),(\d)$/.exec(move) ?? [];
  const laid = board.tiles[Number(tile)] ? lay(board, Number(tile), Number(turn)) : null;
  return { cell: tile && !laid ? -1 : cellAt(board, Number(x), Number(y)), laid };
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 */
export function play(board, state, move) {
  const { cell, laid } = readMove(board, move);
  const legal = laid ? state[cell] === null && cellOf(state, laid.tile) < 0 : state[cell];
  return legal ? state.map((present, other) => (other === cell ? laid : present)) : null;
}

/**
 * @param {Board} board
 * @param {State} state
 */
export function solved(board, state) {
  const shown = pictureOf(state);
  return shown.every((face, cell) => face && !clashes(board, shown, cell).length);
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {string} move
 * @param {string} [putting] A sentence for putting a tile, in place of the one that names its turn.
 */
export function describe(board, state, move, putting) {
  const { cell, laid } = readMove(board, move);
  if (!laid)
    return gettext("Lift tile {tile} from {cell}", {
      tile: String(state[cell]?.tile),
      cell: nameOf(board, cell),
    });
  const byTurn = [
    marked("Put tile {tile} in {cell}"),
    marked("Put tile {tile}, turned right, in {cell}"),
    marked("Put tile {tile}, upside down, in {cell}"),
    marked("Put tile {tile}, turned left, in {cell}"),
  ];
  return gettext(putting ?? byTurn[laid.turn], { tile: laid.tile, cell: nameOf(board, cell) });
}
