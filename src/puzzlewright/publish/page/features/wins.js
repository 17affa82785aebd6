// Keeping a screen of stars, ticks and streaks true while another tab plays.

import { refresh } from "#player/app.js";
import { follow, recall, storedKeys } from "#player/storage.js";

/** Changes with any win, and with no other move. */
function allWins() {
  const bests = storedKeys("game:").flatMap((key) => {
    const { best } = recall(key);
    return best ? `${key} ${best}` : [];
  });
  const days = storedKeys("dailies:").map((key) => key + JSON.stringify(recall(key)));
  return [...bests, ...days].sort().join();
}

/**
 * Draws the screen again after a win elsewhere. A hidden tab waits until it is looked at.
 * @param {AbortSignal} signal
 */
export function followWins(signal) {
  const shown = allWins();
  follow("", () => document.hidden || allWins() === shown || refresh(), signal);
}
