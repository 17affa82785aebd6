// Path data for a maze's floor, walls and thread.

import { ABSENT } from "./rules.js";

/** @import { Grid, Point } from "./grids.js" */
/** @import { Board } from "./rules.js" */

/**
 * @param {Point} one
 * @param {Point} other
 */
export function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {Point} point */
function moveTo({ x, y }) {
  return `M${x.toFixed(3)} ${y.toFixed(3)}`;
}

/**
 * The floor of some cells, and each of their walls once.
 * @param {Board} board
 * @param {number[]} cells
 */
export function outline({ grid, openings }, cells) {
  const inView = new Uint8Array(grid.count);
  const present = cells.filter((cell) => openings[cell] !== ABSENT);
  for (const cell of present) inView[cell] = 1;
  /** @type {Map<string, {line: string, end: string}[]>} The floor's edges, by where they start. */
  const edges = new Map();
  let walls = "";
  for (const cell of present) {
    const corners = grid.corners(cell);
    grid.neighbours(cell).forEach((other, side) => {
      const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
      const isWall = !((openings[cell] >> side) & 1);
      if ((inView[other] && (other < cell || !isWall)) || !apart(from, to)) return;
      const [start, line] = [moveTo(from), grid.line(from, to)];
      if (isWall) walls += start + line;
      if (!inView[other])
        edges.set(start, [...(edges.get(start) ?? []), { line, end: moveTo(to) }]);
    });
  }
  let floor = "";
  for (const [start, leaving] of edges) {
    if (leaving.length) floor += start;
    for (let edge = leaving.pop(); edge; edge = edges.get(edge.end)?.pop()) floor += edge.line;
  }
  return { floor, walls };
}

/**
 * A line that walks through some cells.
 * @param {Grid} grid
 * @param {number[]} cells
 */
export function threadPath(grid, cells) {
  const steps = cells.slice(1).flatMap((cell, index) => grid.passage(cells[index], cell));
  const points = [grid.centre(cells[0]), ...steps, grid.centre(cells[cells.length - 1])];
  const lines = points.slice(1).map((point, index) => grid.line(points[index], point));
  return moveTo(points[0]) + lines.join("");
}
