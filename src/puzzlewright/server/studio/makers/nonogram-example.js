// The drawing that the nonogram maker starts from: a cat.

import { el } from "#player/dom.js";
import { drawCells } from "./nonogram-cells.js";

export const EXAMPLE = "cat.png";

const UNITS = 20;
const PIXELS_A_UNIT = 32;
const [FUR, EYES, COLLAR] = ["#2b2622", "#f2c230", "#d8402f"];
const BODY =
  "M2.1 .3Q3.8 .7 5.4 2.3Q7 1.9 8.6 2.3Q10.2 .7 11.9 .3Q12.4 2.4 12 4.3Q13.1 8 10.4 10" +
  "Q14.6 13 14.2 17.6Q17 17.4 16.9 14.6Q16.8 13 16.2 11.6Q15.2 8.4 18.2 7.9Q20 8 19.4 9.5" +
  "Q17.8 10 18.3 11.3Q19.1 13.2 19 15Q18.8 20 13 20H3.2Q1.6 20 2.2 18.4Q2.6 17.8 3.2 17.8" +
  "Q2.4 13.4 3.8 10Q.9 8 2 4.3Q1.6 2.4 2.1 .3Z";
const FEATURES = [
  [EYES, "M3.8 5.1a1.15 1.1 0 1 0 0-.01zM7.9 5.1a1.15 1.1 0 1 0 0-.01z"],
  [COLLAR, "M6 7h2l-1 1.1zM3.8 9.9Q7 10.6 10.4 9.9l1.2 1.1Q7 11.8 3.4 11z"],
  ["#fff", "M6.1 15.3a.45 .45 0 0 1 .9 0v4.8h-.9zM9.1 17.3a.45 .45 0 0 1 .9 0v2.8h-.9z"],
];

export function exampleDrawing() {
  const side = UNITS * PIXELS_A_UNIT;
  const canvas = el("canvas", { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PIXELS_A_UNIT, PIXELS_A_UNIT);
  // At 15 cells this puts its nose in the middle of one, so that its face is traced evenly.
  pen.translate(1 / 3, 0);
  for (const [colour, path] of [
    ["#fff", `M-1 0H${UNITS}V${UNITS}H-1z`],
    [FUR, BODY],
    ...FEATURES,
  ]) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  }
  return canvas;
}

/** An impression of it in cells, for the first screen. */
export function exampleCells() {
  const pen = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
  const [body, ...holes] = [BODY, ...FEATURES.map(([, path]) => path)].map((d) => new Path2D(d));
  const middles = Array.from({ length: UNITS }, (_, index) => index + 0.5);
  /** @type {(x: number, y: number) => boolean} */
  const isInked = (x, y) =>
    pen.isPointInPath(body, x, y) && !holes.some((hole) => pen.isPointInPath(hole, x, y));
  const rows = middles.map((y) => middles.map((x) => (isInked(x, y) ? "a" : ".")).join(""));
  return drawCells({ rows, inks: [], painted: [], changed: [] });
}
