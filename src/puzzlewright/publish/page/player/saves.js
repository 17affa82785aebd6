// Writing a game's record. docs/formats.md has its fields.

import { packed } from "./history.js";
import { asCount, recall, remember, storedKeys } from "./storage.js";

/** @import { Game } from "./game.js" */

export const SAVE_VERSION = 2;

const NO_HISTORY = { undo: undefined, redo: undefined };

/**
 * What tells one saving of a game from the next. A page of version 1 changes only the moves.
 * @param {Record<string, any>} saved
 */
export function markOf({ played, moves }) {
  return JSON.stringify([played, moves]);
}

/** Won games give up what only Undo needs. */
function makeRoom() {
  for (const key of storedKeys("game:")) {
    const { solved, undo } = recall(key);
    if (solved && undo) remember(key, { ...NO_HISTORY, memo: undefined });
  }
}

/**
 * A best result only improves, and a first solve stays.
 * @param {Game} game
 * @returns {boolean} Whether it will outlast the page.
 */
export function writeSave(game) {
  const { key, text, moves, seconds, hints, memo, solved } = game;
  const saved = recall(key);
  const attempt = { moves: moves.join(" "), seconds, hints };
  const best = asCount(saved.best);
  const record = {
    version: SAVE_VERSION,
    ...attempt,
    ...packed(game.history),
    memo,
    solved,
    begun: game.isBegun || saved.begun,
    best: solved ? Math.min(best || Infinity, moves.length) : best,
    first: saved.first?.moves ? saved.first : solved ? attempt : undefined,
    place: game.place ?? saved.place,
    text: key === `game:${text}` ? undefined : text,
    // Later than the last, even if the device's clock has been put back.
    played: Math.max(Date.now(), Number(saved.played) + 1 || 0),
  };
  if (remember(key, record)) return true;
  makeRoom();
  return remember(key, record, NO_HISTORY);
}
