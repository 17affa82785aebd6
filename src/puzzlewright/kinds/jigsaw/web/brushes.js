// What the drawings are painted with. The canvas is WIDTH by HEIGHT units at any size.

import { chance } from "./board.js";

export const WIDTH = 160;
export const HEIGHT = 120;

/** @typedef {string | CanvasGradient} Paint */

/** @param {{hue: number, chroma: number, light: number}} colour Degrees, and two percentages. */
export function tint({ hue, chroma, light }) {
  return `hsl(${hue} ${chroma}% ${light}%)`;
}

/**
 * @param {number} count
 * @param {(share: number) => void} draw Is told how far along it is, from 0 to just under 1.
 */
export function times(count, draw) {
  for (let index = 0; index < count; index++) draw(index / count);
}

export class Brushes {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} seed
   */
  constructor(pen, seed) {
    this.pen = pen;
    this.seed = seed;
    this.draws = 0;
  }

  /** A seed must always give one picture, so the order of these calls is part of the drawing. */
  random(low = 0, high = 1) {
    return low + (high - low) * chance(this.seed, 0, this.draws++);
  }

  /**
   * @param {Paint} paint
   * @param {string} outline In the language of SVG paths.
   */
  shape(paint, outline) {
    this.pen.fillStyle = paint;
    this.pen.fill(new Path2D(outline));
  }

  /**
   * @param {Paint} paint
   * @param {number} top
   * @param {number} bottom
   */
  band(paint, top, bottom) {
    this.shape(paint, `M0 ${top} H${WIDTH} V${bottom} H0`);
  }

  /**
   * @param {Paint} paint
   * @param {{x?: number, y?: number, radius: number, tall?: number, turn?: number}} form
   *   `tall` is the second radius, and `turn` is in radians.
   */
  oval(paint, { x = 0, y = 0, radius, tall = radius, turn = 0 }) {
    this.pen.fillStyle = paint;
    this.pen.beginPath();
    this.pen.ellipse(x, y, radius, tall, turn, 0, 2 * Math.PI);
    this.pen.fill();
  }

  /**
   * @param {{top: number, bottom: number}} span
   * @param {string[]} colours Evenly spaced, from the top down.
   */
  fade({ top, bottom }, colours) {
    const blend = this.pen.createLinearGradient(0, top, 0, bottom);
    colours.forEach((colour, index) => blend.addColorStop(index / (colours.length - 1), colour));
    return blend;
  }

  /**
   * Draws a thing around its own origin.
   * @param {{x: number, y: number, scale?: number}} place
   * @param {() => void} draw
   */
  at({ x, y, scale = 1 }, draw) {
    this.pen.save();
    this.pen.transform(scale, 0, 0, scale, x, y);
    draw();
    this.pen.restore();
  }
}
