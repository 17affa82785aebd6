// New: another puzzle like the one in play.

/** @import { Session } from "./session.js" */

/**
 * What New does in this game, if it has the button.
 * @param {Session} session
 * @returns {(() => void) | undefined}
 */
export function newAction(session) {
  const { shuffle } = session.game.kind;
  return shuffle && (() => session.leadTo(shuffle(session.game.board)));
}
