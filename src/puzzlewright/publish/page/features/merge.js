// Merging another device's records into this one's. Doing it twice changes nothing more.

import { historyOf, movesIn, packed } from "#player/history.js";
import { SAVE_VERSION } from "#player/saves.js";
import { asCount } from "#player/storage.js";

/**
 * @typedef {Record<string, any>} Saved
 * @typedef {(ours: Saved, theirs: Saved) => Saved} Rule
 */

/** @type {Rule} Every field of either, with ours where both have it. */
function fillGaps(ours, theirs) {
  return { ...theirs, ...ours };
}

/**
 * A save of version 1 doesn't say, but a game that stands at its best result is solved.
 * @param {Saved} saved
 */
function isSolved({ solved, best, moves }) {
  return solved ?? (best > 0 && best === movesIn(moves).length);
}

/**
 * Whether the other device's position should be the one in play.
 * @param {Saved} ours
 * @param {Saved} theirs
 */
function isFurtherOn(ours, theirs) {
  if (typeof theirs.moves !== "string") return false;
  if (typeof ours.moves !== "string") return true;
  const isLater = theirs.played > (ours.played ?? 0);
  // Where both have won it, one may be playing it again, and the later game is the one wanted.
  if (isSolved(theirs)) return isLater || !asCount(ours.best);
  if (isSolved(ours)) return isLater && asCount(theirs.best) > 0;
  const lead = movesIn(theirs.moves).length - movesIn(ours.moves).length;
  return lead > 0 || (lead === 0 && isLater);
}

/**
 * Their game, as if it had been played here after a Restart, so that Undo still leads to ours.
 * @param {Saved} ours
 * @param {Saved} theirs
 */
function playedOn(ours, theirs) {
  const history = historyOf(theirs);
  const { moves, memo, seconds, hints } = ours;
  if (movesIn(moves).length && !`${theirs.moves} `.startsWith(`${moves} `)) {
    const restart = { keep: 0, moves, attempt: { memo, seconds, hints } };
    history.undo = [...historyOf(ours).undo, restart, ...history.undo];
  }
  return {
    ...ours,
    ...theirs,
    ...packed(history),
    version: SAVE_VERSION,
    memo: theirs.memo,
    solved: isSolved(theirs),
  };
}

/** @type {Rule} */
function mergeGames(ours, theirs) {
  const bests = [ours.best, theirs.best].map(asCount).filter(Boolean);
  return {
    ...(isFurtherOn(ours, theirs) ? playedOn(ours, theirs) : ours),
    best: bests.length ? Math.min(...bests) : ours.best,
    first: ours.first ?? theirs.first,
    photo: ours.photo ?? theirs.photo,
  };
}

/** @type {Rule} A day's win that keeps a streak beats one that came too late. */
function mergeDailies(ours, theirs) {
  const timelier = Object.entries(theirs).filter(
    ([date, win]) => ours[date]?.late && win?.late === false,
  );
  return { ...fillGaps(ours, theirs), ...Object.fromEntries(timelier) };
}

/** @type {Rule} This device becomes that player, and keeps the tokens to what it already owns. */
function mergePlayers(ours, theirs) {
  const tokens = [theirs.token, ours.token, ours.formerTokens, theirs.formerTokens].flat();
  const [token, ...formerTokens] = new Set(tokens.filter((one) => /^[\w-]{16,200}$/.test(one)));
  return { ...fillGaps(ours, theirs), token, formerTokens };
}

/** @type {Rule} A drawing that is new here is put in the editor, and ours is one Undo away. */
function mergeDrafts(ours, theirs) {
  const known = [ours.undo ?? [], ours.draft ?? []].flat();
  const isNew =
    typeof theirs.draft === "string" && ![known, ours.redo].flat().includes(theirs.draft);
  return isNew ? { ...ours, draft: theirs.draft, undo: known } : ours;
}

/** @type {Rule} New deals nothing that either device has had. */
function mergeStocks(ours, theirs) {
  const further = Object.entries(theirs).filter(
    ([pile, dealt]) => asCount(dealt) > asCount(ours[pile]),
  );
  return { ...ours, ...Object.fromEntries(further) };
}

/** By the first word of a record's key. */
const RULES = new Map([
  ["game", mergeGames],
  ["race", mergeGames],
  ["dailies", mergeDailies],
  ["draft", mergeDrafts],
  ["stock", mergeStocks],
  ["site", mergePlayers],
]);

/**
 * @param {string} key
 * @param {Saved} ours
 * @param {Saved} theirs
 */
export function merged(key, ours, theirs) {
  const rule = RULES.get(key.split(":")[0]) ?? fillGaps;
  return rule(Object.keys(ours).length ? ours : theirs, theirs);
}
