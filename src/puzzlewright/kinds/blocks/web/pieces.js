// The elements of a blocks board, for the game and the editor.

import { pointOf } from "#player/cells.js";
import { el, vars } from "#player/dom.js";

/** @import { Block, Board } from "./rules.js" */

/**
 * @template {HTMLElement} E
 * @param {E} node
 * @param {Block} block
 * @param {number} offset
 */
export function place(node, { across, lane, length }, offset) {
  const [x, y, w, h] = across ? [offset, lane, length, 1] : [lane, offset, 1, length];
  return vars(node, { x, y, w, h });
}

/**
 * @param {"button" | "div"} tag
 * @param {Block} block
 * @param {number} index Its place among the board's blocks, where the red one is first.
 */
export function blockPiece(tag, { label, across }, index) {
  const style = `piece ${across ? "across" : "upright"} ${index ? "" : "red"}`;
  return el(tag, { class: style, "data-piece": label }, el("span", {}, label));
}

/**
 * Adds what never moves: the exit and the walls.
 * @param {HTMLElement} well
 * @param {Board} board
 */
export function furnish(well, board) {
  well.append(vars(el("div", { class: "exit" }), { y: board.blocks[0].lane }));
  for (const cell of board.walls) {
    const wall = el("div", { class: "spot wall" });
    well.append(vars(wall, pointOf(board, cell)));
  }
}
