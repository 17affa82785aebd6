// The table on the screen: the wooden frame, a canvas of pieces over it, and the camera.
//
// A piece in the hand has a small canvas of its own that only slides, so a drag paints nothing
// however many pieces there are. Picking up and putting down repaint just the patch that changed.

import { clamp, tray } from "#player/board.js";
import { el, svg, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { around, outline } from "./cut.js";
import { solved } from "./rules.js";
import { boxAround, within } from "./spread.js";

/** @import { Painter } from "./painter.js" */
/** @import { Box, Pose } from "./spread.js" */

const RIM = 0.3;
const MOST_EXTRA_PIXELS = 300;
const MANY_PIECES = 150;
const SETTLE_MS = 120;

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Surface {
  /**
   * @param {HTMLElement} host
   * @param {Painter} painter
   */
  constructor(host, painter) {
    const { board } = painter.spread;
    const [width, height] = [board.width, board.height * board.rowHeight];
    this.host = host;
    this.painter = painter;
    this.spread = painter.spread;
    const { frame, well } = tray(host, { width, height }, gettext("Frame"));
    this.frame = frame;
    this.border = board.layout && around(board, board.layout.border);
    if (this.border) {
      well.classList.add("shaped");
      const viewBox = `0 0 ${width} ${height}`;
      well.append(svg("svg", { viewBox, "aria-hidden": true }, svg("path", { d: this.border })));
    }
    this.canvas = el("canvas", {
      tabindex: 0,
      role: "application",
      "aria-label": gettext("Jigsaw table"),
    });
    this.hand = el("canvas", { class: "hand", hidden: "" });
    this.marks = svg("g");
    host.append(this.canvas, svg("svg", { "aria-hidden": true }, this.marks), this.hand);
    /** The table's origin on the screen, and pixels to a piece. */
    this.camera = { x: 0, y: 0, scale: 1 };
    this.painted = this.camera;

    /** The size of the room that the player last zoomed or panned in, until all is fitted again. */
    this.steeredIn = /** @type {number[] | null} */ (null);
    this.settling = 0;
    this.ghost = false;
    this.edgesOnly = false;
    /** @type {Set<number>} */
    this.held = new Set();
  }

  /** The groups that the filter lets through, from the bottom up. */
  layers() {
    const { sides } = this.spread.board;
    const bordering = (/** @type {number} */ piece) => sides[piece].includes(0);
    return this.spread
      .layers()
      .filter((group, index) => !index || !this.edgesOnly || group.some(bordering));
  }

  /**
   * The point of the table under a pointer, which is kept within sight.
   * @param {{clientX: number, clientY: number}} event
   */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.host.getBoundingClientRect();
    const { x, y, scale } = this.camera;
    return [
      (clamp(clientX - left, 0, width) - x) / scale,
      (clamp(clientY - top, 0, height) - y) / scale,
    ];
  }

  /** @param {number[]} point */
  pieceAt(point) {
    const { poses, span } = this.spread;
    const box = boxAround([point], span);
    const covers = (/** @type {number} */ piece) =>
      within(box, poses[piece]) && this.painter.covers(penOf(this.canvas), piece, point);
    return this.layers().flat().findLast(covers) ?? -1;
  }

  /** @returns {Box} What is on the screen, and this share of a screen around it. */
  sight(spare = 0) {
    const { x, y, scale } = this.camera;
    const [wide, high] = [this.host.clientWidth / scale, this.host.clientHeight / scale];
    const [left, top] = [-x / scale - wide * spare, -y / scale - high * spare];
    return [left, top, left + wide * (1 + 2 * spare), top + high * (1 + 2 * spare)];
  }

  /** The camera that shows the frame and every piece. */
  overview() {
    const { board, poses, span } = this.spread;
    const corners = [
      [0.5, 0.5],
      [board.width - 0.5, board.height * board.rowHeight - 0.5],
    ];
    const [left, top, right, bottom] = boxAround([...corners, ...poses], span * 0.6);
    const { clientWidth, clientHeight } = this.host;
    const scale = Math.min(clientWidth / (right - left), clientHeight / (bottom - top)) || 1;
    return {
      x: (clientWidth - (left + right) * scale) / 2,
      y: (clientHeight - (top + bottom) * scale) / 2,
      scale,
    };
  }

  fit() {
    this.steeredIn = null;
    this.emptyHand();
    this.look(this.overview());
    this.paint();
  }

  /** A view that the player chose keeps its zoom and its middle. Any other shows everything. */
  resize() {
    if (!this.steeredIn) return this.fit();
    const [width, height] = this.steeredIn;
    const { x, y, scale } = this.camera;
    const [wide, high] = (this.steeredIn = [this.host.clientWidth, this.host.clientHeight]);
    this.emptyHand();
    this.look({ x: x + (wide - width) / 2, y: y + (high - height) / 2, scale });
    this.paint();
  }

  /**
   * Zooms about a point of the table and then pans by pixels, never losing sight of the pieces.
   * @param {number} factor
   * @param {number[]} [about] By default, the middle of the screen.
   */
  steer(factor, about, dx = 0, dy = 0) {
    const { x, y, scale } = this.camera;
    const whole = this.overview();
    this.steeredIn = [this.host.clientWidth, this.host.clientHeight];
    const [middleX, middleY] = [this.host.clientWidth / 2, this.host.clientHeight / 2];
    const [aboutX, aboutY] = about ?? [(middleX - x) / scale, (middleY - y) / scale];
    const next = clamp(scale * factor, whole.scale * 0.6, whole.scale + MOST_EXTRA_PIXELS);
    /** @type {(wanted: number, origin: number, middle: number) => number} */
    const limit = (wanted, origin, middle) => {
      const centred = middle + ((origin - middle) * next) / whole.scale;
      const slack = (middle * next) / whole.scale;
      return clamp(wanted, centred - slack, centred + slack);
    };
    this.look({
      x: limit(x + aboutX * (scale - next) + dx, whole.x, middleX),
      y: limit(y + aboutY * (scale - next) + dy, whole.y, middleY),
      scale: next,
    });
    // Where painting is slow, the last painting is stretched until the camera rests.
    clearTimeout(this.settling);
    this.settling = setTimeout(
      () => this.paint(),
      this.spread.poses.length < MANY_PIECES ? 0 : SETTLE_MS,
    );
  }

  /** @param {Surface["camera"]} camera */
  look(camera) {
    const { x, y, scale } = (this.camera = camera);
    const zoom = scale / this.painted.scale;
    const [dx, dy] = [x - this.painted.x * zoom, y - this.painted.y * zoom];
    this.canvas.style.transform = `matrix(${[zoom, 0, 0, zoom, dx, dy]})`;
    this.marks.setAttribute("transform", `matrix(${[scale, 0, 0, scale, x, y]})`);
    const rim = Math.max(5, RIM * scale);
    vars(this.frame, { cell: `${scale}px`, rim: `${rim}px` });
    this.frame.style.translate = `${x - rim}px ${y - rim}px`;
  }

  /**
   * Pans, at the same zoom, to a piece and its place; or to the piece, if both won't fit.
   * @param {number[]} piece
   * @param {number[]} place
   */
  reveal(piece, place = piece) {
    const sight = this.sight();
    if (within(sight, piece) && within(sight, place)) return;
    if (!this.steeredIn) return this.fit();
    const { scale } = this.camera;
    const [x, y] = [0, 1].map((axis) => {
      const half = (sight[axis + 2] - sight[axis]) / 2;
      const reach = Math.max(0, half - this.spread.span);
      return (half - piece[axis] - clamp((place[axis] - piece[axis]) / 2, -reach, reach)) * scale;
    });
    this.look({ x, y, scale });
    this.paint();
  }

  /**
   * Paints the pieces that touch a box.
   * @param {CanvasRenderingContext2D} pen
   * @param {number[][]} groups
   * @param {Box} box
   */
  paintGroups(pen, groups, box) {
    const { board, state, poses, span } = this.spread;
    const relief = solved(board, state) && !board.shapes ? 0.25 : 1;
    pen.imageSmoothingQuality = "medium";
    for (const group of groups) {
      const touching = group.filter(
        (piece) => !this.held.has(piece) && within(box, poses[piece], span),
      );
      this.painter.paint(pen, touching, relief);
    }
  }

  /** @param {Box} [patch] The only part that has changed. */
  paint(patch) {
    const { canvas, camera } = this;

    const pen = penOf(canvas);
    if (camera !== this.painted) patch = undefined;
    if (!patch) {
      canvas.width = this.host.clientWidth * devicePixelRatio;
      canvas.height = this.host.clientHeight * devicePixelRatio;
      this.painted = camera;
      this.look(camera);
    }
    const box = patch ?? this.sight();
    const [scale, x, y] = [camera.scale, camera.x, camera.y].map(
      (value) => value * devicePixelRatio,
    );
    const [left, top, right, bottom] = box.map((value, index) =>
      Math.round(value * scale + (index % 2 ? y : x)),
    );
    pen.resetTransform();
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    pen.setTransform(scale, 0, 0, scale, x, y);
    if (this.ghost) {
      pen.save();
      pen.globalAlpha = 0.3;
      if (this.border) pen.clip(new Path2D(this.border));
      this.painter.fillFrame(pen);
      pen.restore();
    }
    this.paintGroups(pen, this.layers(), box);
    pen.restore();
    // This makes Chromium print the pixels. It would otherwise print the photo anew for each piece.
    if (this.host.closest(".printing")) pen.putImageData(pen.getImageData(0, 0, 1, 1), 0, 0);
  }

  /**
   * Takes pieces off the table and into the hand.
   * @param {number[]} group
   */
  pickUp(group) {
    const { hand, camera } = this;
    this.held.clear();
    const whole = boxAround(
      group.map((piece) => this.spread.poses[piece]),
      this.spread.span * 0.7,
    );
    const box = /** @type {Box} */ (
      this.sight(0.5).map((limit, index) => (index < 2 ? Math.max : Math.min)(limit, whole[index]))
    );
    const [left, top, right, bottom] = box.map((value) => value * camera.scale);
    const scale = camera.scale * devicePixelRatio;
    hand.width = (right - left) * devicePixelRatio;
    hand.height = (bottom - top) * devicePixelRatio;
    hand.hidden = false;
    hand.style.width = `${hand.width / devicePixelRatio}px`;
    hand.style.translate = `${left + camera.x}px ${top + camera.y}px`;
    penOf(hand).setTransform(scale, 0, 0, scale, -left * devicePixelRatio, -top * devicePixelRatio);
    this.paintGroups(penOf(hand), [group], box);
    this.held = new Set(group);
    this.carry(0, 0);
    this.paint(whole);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  carry(dx, dy) {
    const { scale } = this.camera;
    this.hand.style.transform = `translate(${dx * scale}px,${dy * scale}px)`;
  }

  emptyHand() {
    this.held.clear();
    this.hand.hidden = true;
  }

  /** @param {[style: string, piece: number, pose?: Pose][]} marks Outlines to draw over the table. */
  mark(marks) {
    const paths = marks.map(([style, piece, pose]) => {
      const transform = this.painter.matrix(piece, pose);
      return svg("path", { class: style, d: outline(this.spread.board, piece), transform });
    });
    // A line leads from a hinted piece to its goal, which may be out of sight.
    const [, piece = 0, goal] = marks.find(([style]) => style === "goal") ?? [];
    const d = goal && `M${this.spread.poses[piece].slice(0, 2)} ${goal.slice(0, 2)}`;
    this.marks.replaceChildren(...paths, d ? svg("path", { class: "way", d }) : "");
  }
}
