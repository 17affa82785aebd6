// A game's clock. It runs while the game is in sight, and is saved as it goes out of sight.

import { clock } from "./dom.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function keepTime({ game, timer, signal, setting: { elapsed } }) {
  const tick = () => {
    if (game.solved) return;
    if (elapsed) game.seconds = Math.max(0, Math.floor(elapsed()));
    else if (!document.hidden && game.moves.length) game.seconds++;
    timer.textContent = clock(game.seconds);
  };
  if (elapsed) tick();
  const ticking = setInterval(tick, elapsed ? 200 : 1000);
  const save = () => game.moves.length && game.saveTime();
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    save();
  });
  // A phone may close a hidden tab with no further word.
  document.addEventListener("visibilitychange", save, { signal });
  addEventListener("pagehide", save, { signal });
}
