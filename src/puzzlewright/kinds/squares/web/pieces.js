// The elements of a squares board, for the game and the editor.

import { tray } from "#player/board.js";
import { el, svg, vars } from "#player/dom.js";

/** @import { Board, Piece } from "./rules.js" */

const MOST_RULED = 60;
// Near the golden angle, so that sides next to each other get hues far apart.
const HUE_STEP = 137;

/**
 * @template {HTMLElement} E
 * @param {E} node
 * @param {Piece} piece
 */
export function place(node, { side, x, y }) {
  return vars(node, { x, y, w: side, h: side });
}

/**
 * @param {"button" | "div"} tag
 * @param {number} side
 */
export function squarePiece(tag, side) {
  const node = el(tag, { class: "piece", "data-piece": side }, `${side}`);
  return vars(node, { hue: (side - 1) * HUE_STEP + 45 });
}

/**
 * A frame with the tray's open cells carved out of it.
 * @param {HTMLElement} host
 * @param {Board} board
 * @param {string} label
 */
export function carvedTray(host, board, label) {
  const { width, height, mask } = board;
  const ruled = Math.max(width, height) <= MOST_RULED;
  let d = "";
  for (let y = 0; y < height; y++) {
    const row = mask.slice(y * width, (y + 1) * width) || "o".repeat(width);
    for (const { index, 0: run } of row.matchAll(ruled ? /o/g : /o+/g)) {
      d += `M${index} ${y}h${run.length}v1H${index}z`;
    }
  }
  const { well } = tray(host, board, label);
  const attributes = { class: "floor", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true };
  well.append(svg("svg", attributes, svg("path", { d, class: ruled && "ruled" })));
  return well;
}
