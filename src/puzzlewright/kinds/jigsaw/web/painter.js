// Painting pieces on a canvas: each is the one picture, seen through its outline.

import { outline } from "./cut.js";
import { COLUMN } from "./layout.js";

/** @import { Spread } from "./spread.js" */

export class Painter {
  /** @param {Spread} spread */
  constructor(spread) {
    this.spread = spread;
    /** @type {HTMLImageElement | HTMLCanvasElement | null} */
    this.picture = null;
    /** The colour of a piece with no picture. */
    this.face = "";
    /** @type {Path2D[]} */
    this.paths = [];
  }

  /** @param {number} piece */
  path(piece) {
    return (this.paths[piece] ??= new Path2D(outline(this.spread.board, piece)));
  }

  /**
   * From where a piece was cut to where it lies.
   * @param {number} piece
   */
  matrix(piece, [x, y, turns] = this.spread.poses[piece]) {
    const [homeX, homeY] = this.spread.poseOn(piece);
    return new DOMMatrix()
      .translate(x, y)
      .rotate(turns * 90)
      .translate(-homeX, -homeY);
  }

  /**
   * Whether a point on the table is inside a piece's true outline.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} piece
   * @param {number[]} point
   */
  covers(pen, piece, [x, y]) {
    // Browsers flatten curves to about a pixel, so the test is made on a large copy.
    pen.setTransform(new DOMMatrix().scale(100).multiply(this.matrix(piece)));
    return pen.isPointInPath(this.path(piece), 100 * x, 100 * y);
  }

  /**
   * Covers the frame and its margins with the middle of the picture.
   * @param {CanvasRenderingContext2D} pen
   */
  fillFrame(pen) {
    const { picture } = this;
    if (!picture) return;
    const { board } = this.spread;
    const [left, top, right, bottom] = (board.layout?.margins ?? [0, 0, 0, 0]).map(
      (margin) => margin / COLUMN,
    );
    const width = left + board.width + right;
    const height = top + board.height * board.rowHeight + bottom;
    const scale = Math.min(picture.width / width, picture.height / height);
    const [wide, high] = [width * scale, height * scale];
    const [x, y] = [(picture.width - wide) / 2, (picture.height - high) / 2];
    pen.drawImage(picture, x, y, wide, high, -left, -top, width, height);
  }

  /**
   * Paints joined pieces through one path, so that nothing shows between them.
   * @param {CanvasRenderingContext2D} pen In the table's units.
   * @param {number[]} group
   * @param {number} relief How deep the cuts look, from 0 to 1.
   */
  paint(pen, group, relief) {
    if (!group.length) return;
    const path = new Path2D();
    for (const piece of group) path.addPath(this.path(piece), this.matrix(piece));
    const pixel = 1 / pen.getTransform().a;
    const bevel = Math.min(0.016, 2.5 * pixel) + pixel / 4;
    pen.save();
    pen.fillStyle = "#0005";
    pen.translate(bevel, 2.5 * bevel);
    pen.fill(path);
    pen.translate(-bevel, -2.5 * bevel);
    pen.clip(path);
    pen.save();
    pen.fillStyle = this.face;
    if (this.picture) {
      const { a, b, c, d, e, f } = this.matrix(group[0]);
      pen.transform(a, b, c, d, e, f);
      this.fillFrame(pen);
    } else pen.fill(path);
    pen.restore();
    pen.globalAlpha = relief;
    pen.lineWidth = 1.6 * bevel;
    pen.strokeStyle = "#fff7";
    pen.translate(0.7 * bevel, 0.9 * bevel);
    pen.stroke(path);
    pen.strokeStyle = "#0007";
    pen.translate(-0.9 * bevel, -1.2 * bevel);
    pen.stroke(path);
    pen.restore();
  }
}
