// A frame in which a game or a box is played. `frame.html` is the other end of its messages.

import { el } from "#player/dom.js";

const LONGEST_PAINT_MS = 3000;

/**
 * Waits for word from a frame, though not for long: one that is out of sight is never painted.
 * @param {HTMLIFrameElement} frame
 */
function painted(frame) {
  const signal = AbortSignal.timeout(LONGEST_PAINT_MS);
  return new Promise((resolve) => {
    /** @param {MessageEvent} event */
    const hear = ({ source, data }) =>
      source === frame.contentWindow && data === "painted" && resolve(null);
    addEventListener("message", hear, { signal });
    signal.addEventListener("abort", resolve);
  });
}

/**
 * Shows a game or a box, playable, where it can reach nothing of the studio's.
 * @param {string} title
 */
export function liveFrame(title) {
  const node = el("div", { class: "live" });
  let shown = "";
  /**
   * @param {string} html
   * @param {string} [fragment] Where in it to begin.
   */
  function show(html, fragment = "") {
    const wanted = fragment + html;
    if (wanted === shown) return;
    shown = wanted;
    const frame = el("iframe", { src: `/studio/frame#${fragment}`, title, class: "arriving" });
    const fill = async () => {
      if (wanted !== shown) return frame.remove();
      frame.contentWindow?.postMessage(html, "*");
      await painted(frame);
      if (wanted !== shown) return frame.remove();
      for (const older of node.querySelectorAll("iframe:not(.arriving)")) older.remove();
      frame.className = "";
    };
    frame.addEventListener("load", fill, { once: true });
    node.append(frame);
  }
  return { node, show };
}
