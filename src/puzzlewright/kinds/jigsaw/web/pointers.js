// Mouse and fingers: drag or tap a piece; pan, wheel and pinch the table.

import { clamp, onDrag } from "#player/board.js";
import { NONE } from "./handling.js";

/** @import { Drag } from "#player/board.js" */
/** @import { Handling } from "./handling.js" */

const SNAP_PIECES = 0.25;
const SNAP_PIXELS = 10;
const TAP_REACH = 0.5;
const WHEEL_PIXELS = 400;

/** @param {Handling} handling */
export function followPointers(handling) {
  const { surface, spread, table } = handling;
  const { host, camera } = surface;
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let pinched = false;

  /**
   * @param {number} piece
   * @param {number[]} point
   */
  function tap(piece, [x, y]) {
    const { chosen } = handling;
    if (!handling.movable(piece)) {
      if (chosen === NONE) return;
      handling.drop(chosen, [x, y, spread.poses[chosen][2]], TAP_REACH);
    } else if (piece !== chosen) handling.choose(piece);
    else if (spread.board.rotate) handling.turn();
    else handling.choose(NONE);
  }

  /**
   * @param {PointerEvent} down
   * @returns {Drag}
   */
  function press(down) {
    const grip = camera.pointAt(down);
    const piece = surface.pieceAt(grip);
    const travel = (/** @type {PointerEvent} */ event) =>
      camera.pointAt(event).map((value, axis) => value - grip[axis]);
    let last = down;
    let carrying = false;
    return {
      move(event) {
        if (pinched) return;
        if (!carrying && handling.movable(piece)) {
          carrying = true;
          handling.choose(NONE);
          handling.pickUp(piece);
        }
        const [dx, dy] = travel(event);
        if (carrying) surface.carry(dx, dy);
        else surface.steer(1, grip, event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      },
      drop(event, moved) {
        if (!moved && !pinched) tap(piece, grip);
        if (!carrying || !surface.held.size) return;
        const [[x, y, turns], [dx, dy]] = [spread.poses[piece], travel(event)];
        const reach = clamp(SNAP_PIXELS / camera.shot.scale, SNAP_PIECES, TAP_REACH);
        handling.drop(piece, [x + dx, y + dy, turns], reach);
      },
      cancel: () => handling.putBack(),
    };
  }

  /** @param {PointerEvent} event */
  function pinch(event) {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    fingers.delete(event.pointerId);
    if (event.type !== "pointermove") return;
    const [other] = fingers.values();
    fingers.set(event.pointerId, event);
    if (!pinched || !other) return;
    const gap = (/** @type {PointerEvent} */ finger) =>
      Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
    const [clientX, clientY] = [
      (before.clientX + other.clientX) / 2,
      (before.clientY + other.clientY) / 2,
    ];
    const [dx, dy] = [event.clientX - before.clientX, event.clientY - before.clientY];
    surface.steer(gap(event) / gap(before), camera.pointAt({ clientX, clientY }), dx / 2, dy / 2);
  }

  host.addEventListener("pointerdown", (event) => {
    pinched = fingers.size > 0 && !surface.held.size;
    fingers.set(event.pointerId, event);
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, pinch, { signal: table.signal });
  }
  onDrag(host, press);
  host.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A pinch on a trackpad arrives as a slow wheel with Ctrl.
    const pixels = event.deltaY * (event.ctrlKey ? 4 : 1);
    if (!surface.held.size) surface.steer(2 ** (-pixels / WHEEL_PIXELS), camera.pointAt(event));
  });
}
