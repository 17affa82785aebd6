// The backgrounds that the drawings share: sky, stars, hills and water.

import { el } from "#player/dom.js";
import { HEIGHT, WIDTH, times } from "./brushes.js";

/** @import { Brushes, Paint } from "./brushes.js" */

const COLOURS = {
  sun: "#fff8dc",
  halo: "#fff3c014",
  wisp: "#fff2",
  star: "#fffc",
  shallows: "#1365",
  deeps: "#0248",
  glitter: "#ffe9b088",
};
const HORIZON = 80;
const RIPPLE = 0.25;
const FORESHORTENING = 1.5;

/**
 * A graded sky with a ringed sun. Its wisps make every piece of it different.
 * @param {Brushes} brush
 * @param {{sunHeight: number, colours: string[]}} look
 * @returns {number} How far across the sun is.
 */
export function sky(brush, { sunHeight, colours }) {
  const sun = { x: brush.random(40, 120), y: sunHeight };
  brush.band(brush.fade({ top: 0, bottom: HORIZON }, colours), 0, HEIGHT);
  times(9, (ring) => brush.oval(COLOURS.halo, { ...sun, radius: 11 + 90 * ring ** 2 }));
  brush.oval(COLOURS.sun, { ...sun, radius: 9 });
  times(36, () => {
    const place = { x: brush.random(0, WIDTH), y: brush.random(4, 64) };
    brush.oval(COLOURS.wisp, { ...place, radius: brush.random(6, 22), tall: brush.random(0.5, 2) });
  });
  return sun.x;
}

/**
 * @param {Brushes} brush
 * @param {number} count They thin out towards the horizon.
 */
export function stars(brush, count) {
  const lowest = 50;
  times(count, () => {
    const place = { x: brush.random(0, WIDTH), y: brush.random() ** 2 * lowest };
    brush.oval(COLOURS.star, { ...place, radius: brush.random(0.1, 0.4) });
  });
}

/**
 * A range of hills: a slow swell, with peaks and crags on it as far as it is rough.
 * @param {Brushes} brush
 * @param {Paint} paint
 * @param {{level: number, rough: number}} form
 * @returns {(x: number) => number} The height of its skyline.
 */
export function ridge(brush, paint, { level, rough }) {
  const phase = brush.random(0, 99);
  /** @param {number} x */
  const skyline = (x) => {
    const swell = 4 * Math.sin(x / 23 + phase);
    const peaks = 3 * Math.abs(Math.sin(x / 13 + phase + phase));
    const crags = Math.sin(x / 4 + phase) / 2;
    return level + swell + rough * (peaks + crags);
  };
  const points = Array.from({ length: WIDTH * 2 + 1 }, (_, half) => [half / 2, skyline(half / 2)]);
  brush.shape(paint, `M0 ${HEIGHT} L${points} V${HEIGHT}`);
  return skyline;
}

/**
 * Mirrors all that is above a waterline into ripples, which glitter under the sun.
 * @param {Brushes} brush
 * @param {{level: number, sunX: number}} form
 */
export function water(brush, { level, sunX }) {
  const { pen } = brush;
  const pixels = pen.canvas.width / WIDTH;
  const above = el("canvas", { width: WIDTH * pixels, height: level * pixels });
  above.getContext("2d")?.drawImage(pen.canvas, 0, 0);
  const overhang = 2;
  for (let depth = 0; depth < HEIGHT - level; depth += RIPPLE) {
    const row = (level - 0.5 - depth * FORESHORTENING) * pixels;
    const left = Math.sin(depth * 3) * depth * 0.04 - overhang;
    const width = WIDTH + 2 * overhang;
    pen.drawImage(above, 0, row, above.width, pixels / 2, left, level + depth, width, 1);
  }
  const tinge = brush.fade({ top: level, bottom: HEIGHT }, [COLOURS.shallows, COLOURS.deeps]);
  brush.band(tinge, level, HEIGHT);
  times(50, (near) => {
    const x = sunX + brush.random(-25, 25) * (near + 0.2);
    const y = level + 1 + near * (HEIGHT - level);
    brush.oval(COLOURS.glitter, { x, y, radius: brush.random(1, 5), tall: 0.2 });
  });
}
