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
  session.say(advice.reason);
  if (!advice.move || session.root.dataset.hint === advice.move) return;
  session.game.hints++;
  session.game.save();
  session.root.dataset.hint = advice.move;
  session.view.showHint(advice.move, advice.detail);
  sound("hint");
  session.dispatchEvent(new Event("hint"));
}

/** @param {Session} session */
export async function check(session) {
  const advice = await adviceFor(session);
  if (!advice) return;
  const over =
    advice.left && session.par ? session.game.moves.length + advice.left - session.par : 0;
  if (!advice.move) session.say(advice.reason);
  else if (advice.mistake)
    session.say(gettext("Not quite: something you did has to be taken back."));
  else if (over > 0)
    session.say(
      ngettext(
        "You can still finish, at best {count:,} move over par.",
        "You can still finish, at best {count:,} moves over par.",
        over,
      ),
    );
  else session.say(gettext("Right so far."));
}
