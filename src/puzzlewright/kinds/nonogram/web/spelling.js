// From a drawn picture to its puzzle text.

import { cellsOf, clueLabels, runsOf } from "./rules.js";

/** @import { Board, State } from "./rules.js" */

/**
 * @param {State} picture
 * @param {Board["palette"]} palette
 * @returns {Board}
 */
export function fromPicture(picture, palette) {
  const [width, height] = [picture[0].length, picture.length];
  const clues = Array.from({ length: width + height }, (_, line) => runsOf(cellsOf(picture, line)));
  return { width, height, clues, palette };
}

/** @param {Board} board */
export function textOf(board) {
  const { width, height } = board;
  const clues = board.clues.map((clue) => clueLabels(board, clue).join(","));
  const fields = [clues.slice(0, height), clues.slice(height)].map((own) => own.join("/"));
  const inks = new Set(board.clues.flat().map(({ ink }) => ink));
  const used = board.palette.filter((_, index) => inks.has(index + 1));
  if (used.length) fields.push(used.map(({ letter, rgb }) => `${letter}=${rgb}`).join(","));
  return `nonogram:${width}x${height}:${fields.join(":")}`;
}
