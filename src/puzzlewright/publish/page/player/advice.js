// What the solver tells a player: the par, a hint, and whether they are right so far.

import { ask } from "./solver.js";
import { sound } from "./sound.js";
import { gettext, ngettext } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Advice } from "./types.js" */

/** @param {Session} session */
export async function findPar(session) {
  /** @type {Advice} */
  const { left } = await ask({ text: session.game.text, moves: [] });
  session.par = left;
  if (left && !session.signal.aborted) session.render();
}

/**
 * The solver's advice, unless the player has moved on while it thought.
 * @param {Session} session
 */
async function adviceFor(session) {
  const { game } = session;
  if (game.solved) return null;
  const { state } = game;
  const thinking = setTimeout(() => game.state === state && session.say(gettext("Thinking…")), 200);
  /** @type {Advice} */
  const advice = await ask({ text: game.text, moves: game.moves, extras: session.entry.extras });
  clearTimeout(thinking);
  return game.state === state && !session.signal.aborted ? advice : null;
}

/** @param {Session} session */
export async function hint(session) {
  const advice = await adviceFor(session);
  if (!advice) return;
  const isUnproved = advice.move && !advice.left && !advice.mistake && !session.game.kind.tally;
  const doubt = isUnproved && gettext("This move may not be on a shortest way.");
  session.say([advice.reason, doubt].filter(Boolean).join(" "));
  if (!advice.move || session.root.dataset.hint === advice.move) return;
  session.game.hints++;
  session.game.save();
  session.root.dataset.hint = advice.move;
  session.view.showHint(advice.move, advice.detail);
  sound("hint");
  session.dispatchEvent(new Event("hint"));
}

/**
 * Where moves are counted, a position is right only if par is still in reach.
 * @param {Session} session
 * @param {Advice} advice
 */
function verdict({ game, par }, { move, reason, mistake, left, least = 1 }) {
  if (!move) return reason;
  if (mistake) return gettext("Not quite: something you did has to be taken back.");
  if (game.kind.tally || !game.moves.length) return gettext("Right so far.");
  if (!par) return gettext("You can still finish.");
  const over = game.moves.length + (left ?? least) - par;
  if (over > 0 && left)
    return ngettext(
      "You can still finish, at best {count:,} move over par.",
      "You can still finish, at best {count:,} moves over par.",
      over,
    );
  if (over > 0)
    return ngettext(
      "You can still finish, but it will be at least {count:,} move over par.",
      "You can still finish, but it will be at least {count:,} moves over par.",
      over,
    );
  if (left) return gettext("Right so far.");
  return gettext("You can still finish, but it is too hard to tell whether par is still in reach.");
}

/** @param {Session} session */
export async function check(session) {
  const advice = await adviceFor(session);
  if (advice) session.say(verdict(session, advice));
}
