// The games that are in progress, for a screen that offers to continue them.

import { page, routes } from "#player/app.js";
import { Game } from "#player/game.js";
import { movesIn } from "#player/history.js";
import { kindOf } from "#player/registry.js";
import { recall, remember, storedKeys } from "#player/storage.js";
import { gettext, ngettext } from "#player/words.js";
import "./backup.js";
import { withOwnPhoto } from "./photos.js";

/** @import { Entry } from "#player/types.js" */

/**
 * @typedef {object} Unfinished
 * @property {string} path What opens it.
 * @property {string} title
 * @property {string} caption Such as its level or its day. It may be empty.
 * @property {string} tally Such as "12 moves".
 * @property {Game} game Its `state` and `moves` are for a thumbnail.
 * @property {() => Promise<Entry>} entry The puzzle, once any photo of it has been fetched.
 * @property {string} photo The id of the player's own photo. It may be empty.
 * @property {() => void} dismiss Takes it off the list until it is next played. Nothing is erased.
 */

/** @param {unknown} value */
function asText(value) {
  return typeof value === "string" ? value : "";
}

/** @param {Record<string, any>} saved */
function isBegun({ moves, begun, photo }) {
  return Boolean(movesIn(moves).length || begun || photo);
}

/**
 * Null where it is finished, or is no game for this page.
 * @param {string} key
 * @param {Record<string, any>} saved
 * @returns {Unfinished | null}
 */
function unfinished(key, saved) {
  const text = asText(saved.text) || key.slice("game:".length);
  const held = page.puzzles.find((entry) => entry.text === text);
  const place = saved.place?.page === page.id ? saved.place : null;
  // The pages of one browser share their saves. A pack lists its own, and the collection any.
  const isWelcome = place || held || routes.has("edit");
  const lacksPhoto =
    saved.place?.pictured && !saved.photo && !held && !(place && page.photos.length);
  if (!isWelcome || lacksPhoto || (!place && key !== `game:${text}`)) return null;
  let game;
  try {
    game = new Game(text, key);
  } catch {
    return null;
  }
  if (game.solved) return null;
  const { kind, board, state, moves, size } = game;
  const named = asText(place?.title);
  return {
    path: asText(place?.path) || text,
    title: asText(saved.photo?.title) || named || held?.title || page.kinds[kindOf(text)].title,
    caption: asText(place?.caption) || gettext("{width} by {height}", size),
    tally:
      kind.tally?.(board, state) ?? ngettext("{count:,} move", "{count:,} moves", moves.length),
    game,
    entry: async () => (await withOwnPhoto(text)) ?? held ?? { text },
    photo: asText(saved.photo?.id),
    dismiss: () => remember(key, { dismissed: saved.played ?? 0 }),
  };
}

/**
 * The latest first. Each is replayed to be listed, so ask for no more than will be shown.
 * @returns {Unfinished[]}
 */
export function gamesInProgress(most = Infinity) {
  const saves = storedKeys("game:")
    .map((key) => ({ key, saved: recall(key) }))
    .filter(({ saved }) => isBegun(saved) && saved.dismissed !== (saved.played ?? 0))
    .filter(({ saved }) => !saved.solved)
    .sort((a, b) => (Number(b.saved.played) || 0) - (Number(a.saved.played) || 0));
  const found = [];
  for (const { key, saved } of saves) {
    if (found.length >= most) break;
    const one = unfinished(key, saved);
    if (one) found.push(one);
  }
  return found;
}
