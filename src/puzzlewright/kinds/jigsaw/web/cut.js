// The curves of the cut. `cut.py` and `curves.py` grow the same ones, and explain the numbers.

import { chance } from "./board.js";
import { COLUMN, ROUND, TAB } from "./layout.js";

/** @import { Board, Point } from "./board.js" */
/** @import { Ring } from "./layout.js" */

// A tab is its place, height, head, neck, lean, and the sway before and after it.
const LEAST = [-0.05, 0.22, 0.11, 0.06, -0.06, -0.035, -0.035];
const MOST = [0.05, 0.265, 0.135, 0.078, 0.06, 0.035, 0.035];

const BLANK_TABS = [
  [0, 0.26, 0.14, 0.075],
  [-0.15, 0.16, 0.085, 0.055],
  [0.15, 0.16, 0.085, 0.055],
  [0, 0.14, 0.2, 0.15],
  [0, 0.31, 0.075, 0.055],
  [0, 0.14, 0.08, 0.055],
  [-0.07, 0.24, 0.09, 0.065, 0.55],
  [0.07, 0.24, 0.09, 0.065, -0.55],
];

// prettier-ignore
const KNOB = [
  [1, 1.2, -0.04], [1, 0.6, -0.05],
  [1, 0.2, -0.06], [1, 0, 0.08], [1, 0, 0.2],
  [1, 0, 0.36], [0, 1, 0.42], [0, 1, 0.66],
  [0, 1, 0.86], [0, 0.55, 1],
];
// prettier-ignore
const DOVETAIL = [
  [1, 1.2, 0], [1, 0.2, 0],
  [1, 0.05, 0], [1, 0, 0.03], [1, 0, 0.08],
  [1, 0, 0.14], [0, 1.05, 0.62], [0, 1.05, 0.7],
  [0, 1.05, 0.78], [0, 0.9, 0.76],
];

const WAVE_HEIGHT = 0.13;
const WAVE_PACE = 1.5;
const SHAPED_WAVE_HEIGHT = 0.05;
const LEAST_TAB = 0.35;
const SPREADS_EDGES = 65537;

/**
 * @param {Board} board
 * @param {number} shape
 * @param {number} length
 */
function profile({ shapes, seed, style }, shape, length) {
  const [place, height, head, neck, lean = 0, before = 0, after = 0] = shapes
    ? BLANK_TABS[shape]
    : LEAST.map((low, index) => low + (MOST[index] - low) * chance(seed, shape, index + 1));
  const [half, sway] = style === "dovetail" ? [DOVETAIL, 0] : [KNOB, 1];
  const flank = (/** @type {number} */ way) =>
    half.map(([necks, heads, rise]) => [
      length / 2 + place + way * (necks * neck + heads * head) + lean * rise * height,
      rise * height,
    ]);
  return [
    [0, 0],
    [0.1, before * sway],
    ...flank(-1),
    ...flank(0).slice(-1),
    ...flank(1).reverse(),
    [length - 0.1, after * sway],
    [length, 0],
  ];
}

/**
 * One side, rightwards or downwards: two points if flat, else a chain of cubic curves.
 * @param {Board} board
 * @param {number} piece
 * @param {number} side
 */
export function edgePoints(board, piece, side) {
  const { rowHeight } = board;
  const [column, row] = board.homes[piece];
  const code = board.sides[piece][side];
  const unit = Math.min(1, rowHeight);
  const length = (side % 2 ? rowHeight : 1) / unit;
  const flat = [0, length].map((along) => [along, 0]);
  /** @type {(position: number, extent: number, other: number) => number} */
  const wave = (position, extent, other) => {
    const inside = board.style === "wavy" ? Math.min(1, position, extent - position) : 0;
    const swing = Math.sin(WAVE_PACE * other + position / 2 + (board.seed % 7));
    return WAVE_HEIGHT * unit * inside * (2 - inside) * swing;
  };
  return (code ? profile(board, Math.abs(code) - 1, length) : flat).map(([along, up]) => {
    const rise = up * Math.sign(code);
    const x = column + Number(side === 1) + (side % 2 ? rise : along) * unit;
    const y = (row + Number(side === 2)) * rowHeight + (side % 2 ? along : rise) * unit;
    return [x + wave(x, board.width, y / rowHeight), y + wave(y / rowHeight, board.height, x)];
  });
}

/**
 * A tabbed side of a shaped piece: its chain of cubic curves, and whether it bulges outwards.
 * @param {Board} board
 * @param {Ring} side
 */
export function tabOn(board, [start, end]) {
  const backwards = (start[0] - end[0] || start[1] - end[1]) > 0;
  const [[x, y], [toX, toY]] = backwards ? [end, start] : [start, end];
  const edge = (x + toX) * SPREADS_EDGES + y + toY;
  const way = chance(board.seed, edge, 0) < 0.5 === (start[2] === TAB) ? 1 : -1;
  const length = Math.hypot(toX - x, toY - y);
  const unit = COLUMN * Math.min(1, board.rowHeight);
  const steps = length / Math.min(unit, LEAST_TAB * unit + (1 - LEAST_TAB) * length);
  const [dx, dy] = [(toX - x) / steps, (toY - y) / steps];
  const wave = board.style === "wavy" ? SHAPED_WAVE_HEIGHT : 0;
  const points = profile(board, edge, steps).map(([along, up]) => {
    const rise = up * way + wave * Math.sin((2 * Math.PI * along) / steps);
    return [x + along * dx - rise * dy, y + along * dy + rise * dx];
  });
  return { points: backwards ? points.reverse() : points, bulging: way > 0 === backwards };
}

/**
 * A shaped piece or border, as SVG path data.
 * @param {Board} board
 * @param {Ring} ring
 */
export function around(board, ring) {
  const spell = (/** @type {number[][]} */ ...points) =>
    points.map(([x, y]) => [x, y].map((value) => (value / COLUMN).toFixed(4)));
  const steps = ring.map((at, index) => {
    const [before, after] = [ring.at(index - 1) ?? at, ring[(index + 1) % ring.length]];
    const [from, to] = [before, after].map(([x, y]) => [(x + at[0]) / 2, (y + at[1]) / 2]);
    if (at[2] === ROUND) return `L${spell(from)}Q${spell(at, to)}`;
    const tab = at[2] < TAB ? "" : `C${spell(...tabOn(board, [at, after]).points.slice(1))}`;
    return `L${spell(at)}${tab}`;
  });
  return `M${steps.join("").slice(1)}Z`;
}

/**
 * A piece's closed outline where it was cut, as SVG path data.
 * @param {Board} board
 * @param {number} piece
 */
export function outline(board, piece) {
  if (board.layout) return around(board, board.layout.pieces[piece].ring);
  const steps = board.sides[piece].map((code, side) => {
    const points = edgePoints(board, piece, side).map((point) => point.map((v) => v.toFixed(4)));
    const [first, ...rest] = side < 2 ? points : points.reverse();
    return (side ? "" : `M${first}`) + (code ? "C" : "L") + rest;
  });
  return `${steps.join("")}Z`;
}
