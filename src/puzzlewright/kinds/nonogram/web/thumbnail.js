// A solved level's picture, for the picker.

import { svg } from "#player/dom.js";
import { solutionOf } from "./solve.js";

/** @import { Board } from "./rules.js" */

/**
 * @param {Board} board
 * @param {{picture?: string}} [extras]
 */
export function thumbnail(board, extras) {
  const { width, height, palette } = board;
  const picture = solutionOf(board, extras);
  if (!picture) return null;
  const inks = (palette.length ? palette : [{ rgb: "26211c" }]).map(({ rgb }, index) => {
    const cells = picture.map((ink, cell) =>
      ink === index + 1 ? `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z` : "",
    );
    return svg("path", { d: cells.join(""), fill: `#${rgb}` });
  });
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...inks);
}
