// What views share: the wooden tray, dragging, resizing and the arrow keys.

import { el, vars } from "./dom.js";

/** @import { Size } from "./types.js" */

const TAP_SLOP_PIXELS = 6;

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/**
 * Puts a frame and its well in the host. The well is exactly the grid, and `--cell` is sized so
 * that `--columns` by `--rows` cells fit: a view with more to show raises those on the host.
 * @param {HTMLElement} host
 * @param {Size} size
 * @param {string} label
 */
export function tray(host, { width, height }, label) {
  const well = el("div", { class: "well", "data-board": "", role: "group", "aria-label": label });
  const frame = el("div", { class: "frame" }, vars(well, { width, height }));
  vars(host, { columns: width, rows: height }).append(frame);
  return { frame, well };
}

/**
 * Where a pointer is, in cells and their fractions. It may be off the grid.
 * @param {Element} well
 * @param {Size} size
 * @param {{clientX: number, clientY: number}} event
 */
export function pointOn(well, size, event) {
  const box = well.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * size.width,
    y: ((event.clientY - box.top) / box.height) * size.height,
  };
}

/**
 * What lies under a pointer. An event's target won't do: a phone moves it to the nearest button.
 * @param {{clientX: number, clientY: number}} event
 */
export function under({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY);
}

/**
 * Calls back when a view's room changes. Printing changes it too, and tells no observer in time.
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 * @param {() => void} resized
 */
export function onResize(host, signal, resized) {
  const observer = new ResizeObserver(resized);
  observer.observe(host);
  signal.addEventListener("abort", () => observer.disconnect());
  /** @param {Event} event */
  const print = ({ type }) => {
    host.parentElement?.classList.toggle("printing", type === "beforeprint");
    resized();
  };
  for (const type of ["beforeprint", "afterprint"]) addEventListener(type, print, { signal });
}

/**
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} [move] Not called until it is more than a tap.
 * @property {(event: PointerEvent, moved: boolean) => void} drop
 * @property {() => void} [cancel]
 */

/**
 * Follows one pointer at a time within a surface, so that a second touch disturbs nothing.
 * @param {HTMLElement} surface
 * @param {(event: PointerEvent) => Drag | null} begin Null lets the press pass.
 * @param {number[]} [buttons] The mouse buttons that count.
 */
export function onDrag(surface, begin, buttons = [0]) {
  let busy = false;
  surface.addEventListener("pointerdown", (down) => {
    const drag = busy || !buttons.includes(down.button) ? null : begin(down);
    if (!drag) return;
    busy = true;
    let moved = false;
    const listening = new AbortController();
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== down.pointerId) return;
      const travel = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      moved ||= travel > TAP_SLOP_PIXELS;
      if (event.type === "pointermove") {
        if (moved) drag.move?.(event);
        return;
      }
      busy = false;
      listening.abort();
      if (event.type === "pointerup") drag.drop(event, moved);
      else drag.cancel?.();
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, follow, { signal: listening.signal });
    }
  });
}
