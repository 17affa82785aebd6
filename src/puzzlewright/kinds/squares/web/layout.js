// Sharing the screen between the tray and the rack.

import { clamp } from "#player/board.js";
import { vars } from "#player/dom.js";

/** @import { Size } from "#player/types.js" */
/** @import { Board } from "./rules.js" */

const GAP = 3;
const SHRINK = 0.97;
const LARGEST_CELL = 110;
const RACK_SCALE = 0.45;

/**
 * The height of squares set in lines, as the rack wraps them.
 * @param {number[]} spans
 * @param {number} width
 */
function stackedHeight(spans, width) {
  let [x, top, tallest] = [0, 0, 0];
  for (const span of spans) {
    if (span > width) return Infinity;
    if (x + span > width) [x, top, tallest] = [0, top + tallest + GAP, 0];
    x += span + GAP;
    tallest = Math.max(tallest, span);
  }
  return top + tallest;
}

/**
 * Makes the tray as large as it can be with the whole rack, and its button, below or beside it.
 * @param {HTMLElement} host
 * @param {Board} board
 * @param {number[]} order The sides, as the rack has them.
 * @returns {number[]} The size that each is drawn at in the rack, in pixels.
 */
export function arrange(host, board, order) {
  const { clientWidth: width, clientHeight: height } = host;
  const shorter = Math.min(width, height);
  const rim = clamp(shorter * 0.03, 5, 24);
  const fingertip = Math.floor(Math.min(shorter / 11, 44));
  const fullCell = Math.min(
    (width - 2 * rim) / board.width,
    (height - 2.4 * rim) / board.height,
    LARGEST_CELL,
  );
  /**
   * To scale, but that the smallest keep room for their numbers. Each slot is a fingertip or more.
   * @param {number[]} sides
   * @param {number} unit
   */
  const faces = (sides, unit) =>
    sides.map((side) => Math.floor(Math.max(side * unit, fingertip / 2 + (side - 1) * unit * 0.8)));
  /**
   * @param {Size} room
   * @param {number[]} sides
   * @param {number} unit
   */
  const holds = (room, sides, unit) =>
    stackedHeight(
      [...faces(sides, unit), 0].map((face) => Math.max(face, fingertip)),
      room.width,
    ) <= room.height;

  const [below, beside] = [false, true].map((sideways) => {
    /** @param {number} cell */
    const left = (cell) => ({
      width: width - (sideways ? board.width * cell + 4 * rim : 0),
      height: height - (sideways ? 0 : board.height * cell + 3.5 * rim),
    });
    let cell = fullCell;
    while (cell > fullCell / 3 && !holds(left(cell), board.sides, cell * RACK_SCALE))
      cell *= SHRINK;
    return { cell, room: left(cell), sideways };
  });
  const { cell, room, sideways } = beside.cell > below.cell ? beside : below;
  if (sideways) room.width = Math.min(room.width, height * 1.2);
  let unit = cell;
  while (unit > cell / 100 && !holds(room, order, unit)) unit *= SHRINK;
  host.classList.toggle("sideways", sideways);
  vars(host, {
    cell: `${cell}px`,
    rim: `${rim}px`,
    fingertip: `${fingertip}px`,
    "rack-width": `${room.width}px`,
    "rack-height": `${room.height}px`,
  });
  return faces(order, unit);
}
