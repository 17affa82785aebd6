// New: another puzzle like the one in play.

/** @import { Session } from "./session.js" */

/**
 * Features that have puzzles to offer. The first that gives an action is asked, and else a shuffle.
 * @type {((session: Session) => (() => void) | false)[]}
 */
export const dealers = [];

/**
 * What New does in this game, if it has the button.
 * @param {Session} session
 * @returns {(() => void) | undefined}
 */
export function newAction(session) {
  const { shuffle } = session.game.kind;
  const dealing = dealers.map((offer) => offer(session)).find(Boolean);
  return dealing || (shuffle && (() => session.leadTo(shuffle(session.game.board))));
}
