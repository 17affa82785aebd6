// The input that every game shares: its keys, and where one gesture ends and the next begins.

import { hint } from "./advice.js";
import { shortcutWay } from "./history.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function press(session, event) {
  const typing = event.target instanceof Element && event.target.matches("input,select,textarea");
  if (typing || event.defaultPrevented) return false;
  if (event.ctrlKey || event.metaKey) {
    const way = shortcutWay(event);
    if (way) session.travel(way);
    return Boolean(way);
  }
  if (event.key === "?" && !session.setting.contest) hint(session);
  return !event.altKey && Boolean(session.view.key?.(event));
}

/** @param {Session} session */
export function listen(session) {
  const { signal } = session;
  /** @param {Event} event */
  const begin = (event) => {
    const isSecondFinger = event.type === "pointerdown" && !(/** @type {any} */ (event).isPrimary);
    if (isSecondFinger) return;
    session.catchUp();
    session.game.beginGesture();
  };
  // A screen reader sends a click alone.
  for (const type of ["pointerdown", "keydown", "click"])
    addEventListener(type, begin, { signal, capture: true });
  addEventListener("keydown", (event) => press(session, event) && event.preventDefault(), {
    signal,
  });
}
