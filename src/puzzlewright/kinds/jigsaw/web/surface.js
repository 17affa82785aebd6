// The table on the screen: the wooden frame, and a canvas of pieces over it.
//
// A piece in the hand has a small canvas of its own that only slides, so a drag paints nothing
// however many pieces there are. Picking up and putting down repaint just the patch that changed.

import { tray } from "#player/board.js";
import { el, svg, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { Camera } from "./camera.js";
import { around, outline } from "./cut.js";
import { solved } from "./rules.js";
import { boxAround, within } from "./spread.js";

/** @import { Painter } from "./painter.js" */
/** @import { Box, Pose } from "./spread.js" */

const RIM = 0.3;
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
    this.camera = new Camera(host, this.spread);
    this.painted = this.camera.shot;
    /** A new screen changes size before it is first seen, so painting waits until then. */
    this.isLaidOut = false;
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

  /** @param {number[]} point */
  pieceAt(point) {
    const { poses, span } = this.spread;
    const box = boxAround([point], span);
    const covers = (/** @type {number} */ piece) =>
      within(box, poses[piece]) && this.painter.covers(penOf(this.canvas), piece, point);
    return this.layers().flat().findLast(covers) ?? -1;
  }

  fit() {
    this.camera.chosen = null;
    this.resize();
  }

  resize() {
    this.camera.aim();
    this.emptyHand();
    this.paint();
  }

  /** @param {Parameters<Camera["steer"]>} way */
  steer(...way) {
    this.camera.steer(...way);
    this.look();
    // Where painting is slow, the last painting is stretched until the camera rests.
    clearTimeout(this.settling);
    this.settling = setTimeout(
      () => this.paint(),
      this.spread.poses.length < MANY_PIECES ? 0 : SETTLE_MS,
    );
  }

  /** Moves the frame, the marks and the last painting to where the camera has them. */
  look() {
    const { x, y, scale } = this.camera.shot;
    const zoom = scale / this.painted.scale;
    const [dx, dy] = [x - this.painted.x * zoom, y - this.painted.y * zoom];
    this.canvas.style.transform = `matrix(${[zoom, 0, 0, zoom, dx, dy]})`;
    this.marks.setAttribute("transform", `matrix(${[scale, 0, 0, scale, x, y]})`);
    const rim = Math.max(5, RIM * scale);
    vars(this.frame, { cell: `${scale}px`, rim: `${rim}px` });
    this.frame.style.translate = `${x - rim}px ${y - rim}px`;
  }

  /**
   * @param {number[]} piece
   * @param {number[]} place
   */
  reveal(piece, place = piece) {
    if (!this.camera.seek(piece, place)) return;
    this.camera.aim();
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
    const { canvas } = this;
    const { shot } = this.camera;
    const pen = penOf(canvas);
    if (shot !== this.painted) patch = undefined;
    if (!patch) {
      canvas.width = this.host.clientWidth * devicePixelRatio;
      canvas.height = this.host.clientHeight * devicePixelRatio;
      this.painted = shot;
      this.look();
    }
    if (!this.isLaidOut) return;
    const box = patch ?? this.camera.sight();
    const [scale, x, y] = [shot.scale, shot.x, shot.y].map((value) => value * devicePixelRatio);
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
    const { hand } = this;
    const { shot } = this.camera;
    this.held.clear();
    const whole = boxAround(
      group.map((piece) => this.spread.poses[piece]),
      this.spread.span * 0.7,
    );
    const box = /** @type {Box} */ (
      this.camera
        .sight(0.5)
        .map((limit, index) => (index < 2 ? Math.max : Math.min)(limit, whole[index]))
    );
    const [left, top, right, bottom] = box.map((value) => value * shot.scale);
    const scale = shot.scale * devicePixelRatio;
    hand.width = (right - left) * devicePixelRatio;
    hand.height = (bottom - top) * devicePixelRatio;
    hand.hidden = false;
    hand.style.width = `${hand.width / devicePixelRatio}px`;
    hand.style.translate = `${left + shot.x}px ${top + shot.y}px`;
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
    const { scale } = this.camera.shot;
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
