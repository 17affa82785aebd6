// The pictures of jigsaws that have no photo. Each seed draws its own.

import { el } from "#player/dom.js";
import { chance } from "./board.js";

export const WIDTH = 160;
export const HEIGHT = 120;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} seed
 */
function brushes(pen, seed) {
  let draws = 0;
  const random = (low = 0, high = 1) => low + (high - low) * chance(seed, 0, draws++);
  /** @type {(hue: number, chroma: number, light: number) => string} */
  const tint = (hue, chroma, light) => `hsl(${hue} ${chroma}% ${light}%)`;
  /** @type {(count: number, draw: (share: number) => void) => void} */
  const times = (count, draw) => {
    for (let index = 0; index < count; index++) draw(index / count);
  };
  /** @type {(paint: string | CanvasGradient, path: string) => void} */
  const shape = (paint, path) => {
    pen.fillStyle = paint;
    pen.fill(new Path2D(path));
  };
  /** @type {(paint: string, x: number, y: number, wide: number, high?: number, turn?: number) => void} */
  const oval = (paint, x, y, wide, high = wide, turn = 0) => {
    pen.fillStyle = paint;
    pen.beginPath();
    pen.ellipse(x, y, wide, high, turn, 0, 7);
    pen.fill();
  };
  /** @type {(top: number, bottom: number, ...colours: string[]) => CanvasGradient} */
  const fade = (top, bottom, ...colours) => {
    const blend = pen.createLinearGradient(0, top, 0, bottom);
    colours.forEach((colour, index) => blend.addColorStop(index / (colours.length - 1), colour));
    return blend;
  };
  /** @type {(x: number, y: number, scale: number, draw: () => void) => void} */
  const placed = (x, y, scale, draw) => {
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    draw();
    pen.restore();
  };
  /**
   * A graded sky with a ringed sun. Its wisps make every piece of it different.
   * @type {(y: number, ...colours: string[]) => number}
   */
  const sky = (y, ...colours) => {
    const x = random(40, 120);
    shape(fade(0, 80, ...colours), "M0 0H160V120H0");
    times(9, (share) => oval("#fff3c014", x, y, 11 + 90 * share ** 2));
    oval("#fff8dc", x, y, 9);
    times(36, () => oval("#fff2", random(0, WIDTH), random(4, 64), random(6, 22), random(0.5, 2)));
    return x;
  };
  return { pen, random, tint, times, shape, oval, fade, placed, sky };
}

/** @typedef {ReturnType<typeof brushes>} Brushes */

/** @param {Brushes} brushes */
function garden({ random, tint, times, shape, oval, placed, sky }) {
  const mood = random(200, 320);
  sky(18, tint(mood, 65, 62), "#fdeec0", "#2c6e49");
  times(420, (near) => {
    const leaf = tint(random(80, 170), 48, random(22, 55) - near * 8);
    oval(leaf, random(0, WIDTH), 44 + near * 80, random(5, 11), random(1, 2.4), random(0.8, 2.3));
  });
  times(56, (near) => {
    const [hue, petals] = [mood + random(20, 130), Math.floor(random(5, 13))];
    const [x, y] = [(near * 5540) % WIDTH, random(20, 40) + near * 88];
    placed(x, y, random(0.4, 0.8) + near / 2, () => {
      shape("#2a6a3c", "M0 0Q-4 20 0 44Q-2 20 1 0");
      times(2, (inner) =>
        times(petals, (around) => {
          const [turn, reach] = [(around + inner / petals) * 2 * Math.PI, 5.4 - inner * 4];
          const petal = tint(hue + inner * 30, 86, random(56, 64) + inner * 36);
          oval(petal, reach * Math.cos(turn), reach * Math.sin(turn), reach, 16 / petals, turn);
        }),
      );
      oval("#8a4a12", 0, 0, 2.3);
      oval("#ffd84a", 0, 0, 1.4);
    });
  });
}

/** Every page has the first, and the collection adds those of `gallery.js`. */
export const drawings = [garden];

/**
 * @param {number} seed
 * @param {number} scale Pixels to each of its 160 units across.
 */
export function drawing(seed, scale) {
  const canvas = el("canvas", { width: WIDTH * scale, height: HEIGHT * scale });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  drawings[seed % drawings.length](brushes(pen, seed));
  return canvas;
}
