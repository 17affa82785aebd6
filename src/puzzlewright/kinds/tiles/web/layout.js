// Where the rack goes. Lengths are in cells, from the board's top left corner.

import { pointOf } from "#player/cells.js";

/** @import { Size } from "#player/types.js" */

const RIM = 0.14;
const GAP = 0.2;
const PADDING = 0.08;

/**
 * The rack, below the board or beside it, that leaves the largest tiles in this much room.
 * @param {Size} board
 * @param {Size} room In pixels.
 */
export function arrange({ width, height }, room) {
  const count = width * height;
  const layouts = [];
  for (const pitch of [1, 0.85, 0.7]) {
    for (let columns = 1; columns <= count; columns++) {
      const [w, h] = [columns, Math.ceil(count / columns)].map((n) => n * pitch + 2 * PADDING);
      const below = { x: (width - w) / 2, y: height + RIM + GAP, w, h };
      const beside = { x: width + RIM + GAP, y: (height - h) / 2, w, h };
      for (const rack of [below, beside]) {
        const [left, top] = [Math.min(-RIM, rack.x), Math.min(-RIM, rack.y)];
        const across = Math.max(width + RIM, rack.x + w) - left;
        const down = Math.max(height + RIM, rack.y + h) - top;
        const cell = Math.min(room.width / across, room.height / down);
        // A loose tile's size counts too, though for less than a cell's. Ties go to a tidy rack.
        const merit = cell * pitch ** 0.5 * (1 - (w * h + across * down) / 1e4);
        layouts.push({ merit, rack, columns, pitch, whole: { left, top, across, down } });
      }
    }
  }
  const { rack, columns, pitch, whole } = layouts.sort((a, b) => b.merit - a.merit)[0];
  const inset = PADDING + (pitch - 1) / 2;
  /** @param {number} tile */
  const slot = (tile) => ({
    x: rack.x + inset + (tile % columns) * pitch,
    y: rack.y + inset + Math.floor(tile / columns) * pitch,
    scale: pitch * 0.9,
  });
  return { rack, whole, slot };
}

/**
 * No rack: the loose tiles lie on the board as they are listed, which suits a small picture.
 * @param {Size} board
 */
export function packed(board) {
  const whole = {
    left: -RIM,
    top: -RIM,
    across: board.width + 2 * RIM,
    down: board.height + 2 * RIM,
  };
  const slot = (/** @type {number} */ tile) => ({ ...pointOf(board, tile), scale: 1 });
  return { rack: {}, whole, slot };
}
