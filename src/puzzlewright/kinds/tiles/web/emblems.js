// The picture for each letter. emblems.py has the same tables, and explains them.

import { svg } from "#player/dom.js";
import { gettext, marked } from "#player/words.js";

const OUTLINES = [
  [gettext("circle"), "90 9909"],
  [gettext("diamond"), "90 09"],
  [gettext("cross"), "90 93 33 39 09"],
  [gettext("crown"), "70 99 44 09"],
  [gettext("square"), "70 77 07"],
  [gettext("mushroom"), "30 34 94 9909"],
  [gettext("funnel"), "20 98 08"],
  [gettext("ears"), "70 75 7949 1915 13 03"],
  [gettext("fir"), "90 34 74 09"],
  [gettext("fork"), "80 89 03"],
  [gettext("bar"), "90 94 04"],
  [gettext("keyhole"), "20 22 5255 5909"],
  [gettext("star"), "90 52 77 25 09"],
  [gettext("castle"), "90 99 39 34 04"],
  [gettext("finger"), "40 45 4909"],
  [gettext("clover"), "90 9444 4909"],
  [gettext("arrow"), "30 33 93 09"],
  [gettext("saltire"), "30 96 69 04"],
  [gettext("hexagon"), "90 48 08"],
  [gettext("hammer"), "30 35 95 99 09"],
  [gettext("thorn"), "90 92 2229 09"],
  [gettext("heart"), "20 9396 9959 2905"],
  [gettext("kite"), "20 64 09"],
  [gettext("cup"), "40 9099 69 6505"],
  [gettext("steps"), "90 93 63 66 36 39 09"],
  [gettext("anvil"), "90 44 98 08"],
];
const COLOURS =
  "#c62828 #1565c0 #2e7d32 #7b1fa2 #d45d00 #007c85 #d81b7a #37302a #7d7400 #7a4318".split(" ");

const GRID_STEP = 0.026;
const ARC_STEPS = 8;

/** @param {string} letter */
function indexOf(letter) {
  return parseInt(letter, 36) - 10;
}

/** @param {string} letter */
export function emblemName(letter) {
  const half = letter < "a" ? marked("solid {shape}") : marked("hollow {shape}");
  return gettext(half, { shape: OUTLINES[indexOf(letter)][0] });
}

/**
 * The half on the top edge of a tile whose side is 1, measured from that edge's middle.
 * @param {string} letter
 */
function outline(letter) {
  /** @type {number[][]} */
  const quarter = [];
  for (const digits of OUTLINES[indexOf(letter)][1].split(" ")) {
    const [x, y, ...end] = [...digits].map((digit) => Number(digit) * GRID_STEP);
    const [start, corner] = [quarter[quarter.length - 1], [x, y]];
    if (!end.length) quarter.push(corner);
    for (let step = 1; end.length && step <= ARC_STEPS; step++) {
      const t = step / ARC_STEPS;
      const [a, b, c] = [(1 - t) ** 2, Math.SQRT2 * t * (1 - t), t ** 2];
      quarter.push(end.map((_, i) => (a * start[i] + b * corner[i] + c * end[i]) / (a + b + c)));
    }
  }
  const mirrored = quarter.slice(0, -1).map(([x, y]) => [-x, y]);
  return [...quarter, ...mirrored.reverse()];
}

/**
 * A tile's four half-pictures.
 * @param {string} face
 */
export function emblems(face) {
  const halves = [...face].map((letter, side) => {
    const ink = COLOURS[indexOf(letter) % COLOURS.length];
    return svg("polyline", {
      points: outline(letter).join(" "),
      transform: `rotate(${side * 90} 0 .5)`,
      fill: letter < "a" ? ink : "#fff",
      stroke: ink,
    });
  });
  return svg("svg", { viewBox: "-.5 0 1 1", "aria-hidden": true }, ...halves);
}
