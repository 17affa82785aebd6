// Which part of the table is in sight: all of it, or what the player has zoomed and panned to.

import { clamp } from "#player/board.js";
import { boxAround, within } from "./spread.js";

/** @import { Box, Spread } from "./spread.js" */

/** @typedef {{x: number, y: number, scale: number}} Shot The table's origin, and pixels to a piece. */

const MOST_EXTRA_PIXELS = 300;

export class Camera {
  /**
   * @param {HTMLElement} host
   * @param {Spread} spread
   */
  constructor(host, spread) {
    this.host = host;
    this.spread = spread;
    /** @type {Shot} */
    this.shot = { x: 0, y: 0, scale: 1 };
    /** @type {Shot | null} What the player chose, with its origin from the middle of the screen. */
    this.chosen = null;
  }

  middle() {
    return [this.host.clientWidth / 2, this.host.clientHeight / 2];
  }

  /**
   * The point of the table under a pointer, which is kept within sight.
   * @param {{clientX: number, clientY: number}} event
   */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.host.getBoundingClientRect();
    const { x, y, scale } = this.shot;
    return [
      (clamp(clientX - left, 0, width) - x) / scale,
      (clamp(clientY - top, 0, height) - y) / scale,
    ];
  }

  /** @returns {Box} What is on the screen, and this share of a screen around it. */
  sight(spare = 0) {
    const { x, y, scale } = this.shot;
    const [wide, high] = [this.host.clientWidth / scale, this.host.clientHeight / scale];
    const [left, top] = [-x / scale - wide * spare, -y / scale - high * spare];
    return [left, top, left + wide * (1 + 2 * spare), top + high * (1 + 2 * spare)];
  }

  /** @returns {Shot} The frame and every piece, with its origin from the middle of the screen. */
  overview() {
    const { board, poses, span } = this.spread;
    const corners = [
      [0.5, 0.5],
      [board.width - 0.5, board.height * board.rowHeight - 0.5],
    ];
    const [left, top, right, bottom] = boxAround([...corners, ...poses], span * 0.6);
    const { clientWidth, clientHeight } = this.host;
    const scale = Math.min(clientWidth / (right - left), clientHeight / (bottom - top)) || 1;
    return { x: (-(left + right) * scale) / 2, y: (-(top + bottom) * scale) / 2, scale };
  }

  /** Takes the shot for the room that there is now. Paper shows everything. */
  aim() {
    const { x, y, scale } = (!this.host.closest(".printing") && this.chosen) || this.overview();
    const [middleX, middleY] = this.middle();
    this.shot = { x: x + middleX, y: y + middleY, scale };
  }

  /**
   * Zooms about a point of the table and then pans by pixels, never losing sight of the pieces.
   * @param {number} factor
   * @param {number[]} [about] By default, the middle of the screen.
   */
  steer(factor, about, dx = 0, dy = 0) {
    const { x, y, scale } = this.shot;
    const whole = this.overview();
    const [middleX, middleY] = this.middle();
    const [aboutX, aboutY] = about ?? [(middleX - x) / scale, (middleY - y) / scale];
    const next = clamp(scale * factor, whole.scale * 0.6, whole.scale + MOST_EXTRA_PIXELS);
    const zoom = next / whole.scale;
    /** @type {(wanted: number, origin: number, middle: number) => number} */
    const limit = (wanted, origin, middle) =>
      clamp(wanted - middle, (origin - middle) * zoom, (origin + middle) * zoom);
    this.chosen = {
      x: limit(x + aboutX * (scale - next) + dx, whole.x, middleX),
      y: limit(y + aboutY * (scale - next) + dy, whole.y, middleY),
      scale: next,
    };
    this.aim();
  }

  /**
   * Pans, at the same zoom, to a piece and its place; or to the piece, if both won't fit.
   * @param {number[]} piece
   * @param {number[]} place
   * @returns {boolean} Whether either was out of sight, so that it must aim again.
   */
  seek(piece, place) {
    const sight = this.sight();
    if (within(sight, piece) && within(sight, place)) return false;
    const { scale } = this.shot;
    const [x, y] = [0, 1].map((axis) => {
      const reach = Math.max(0, (sight[axis + 2] - sight[axis]) / 2 - this.spread.span);
      return -(piece[axis] + clamp((place[axis] - piece[axis]) / 2, -reach, reach)) * scale;
    });
    this.chosen &&= { x, y, scale };
    return true;
  }
}
