// New goes on for ever: when the page's stock is spent, the site makes more, one ahead.

import { maker } from "#features/stock.js";
import { features } from "#player/app.js";
import { visitors } from "#player/puzzles.js";
import { recall, remember } from "#player/storage.js";
import { request } from "./api.js";

/** @import { Pile } from "#features/stock.js" */
/** @import { Entry } from "#player/types.js" */

const PATIENCE_MS = 8000;
const TRIES = 4;
const MOST_KEPT = 200;

/** @type {Map<Pile, Promise<Entry | null>>} */
const ahead = new Map();

/** @returns {Entry[]} The last that were dealt, so that a reload keeps their level and par. */
function kept() {
  const { entries } = recall("made");
  return Array.isArray(entries) ? entries.filter((entry) => typeof entry?.text === "string") : [];
}

/**
 * One that this device doesn't know, or null if the site is away or busy.
 * @param {Pile} pile
 * @returns {Promise<Entry | null>}
 */
async function order({ kind, level }) {
  for (let tries = 0; tries < TRIES; tries++) {
    const entry = await request("POST", `new/${kind}?level=${level}`)
      .then((response) => response.json())
      .catch(() => null);
    if (!entry || !visitors.has(entry.text)) return entry && { ...entry, made: true };
  }
  return null;
}

/** @param {Pile} pile */
function prepare(pile) {
  const ordered = ahead.get(pile) ?? order(pile);
  ahead.set(pile, ordered);
  ordered.then((entry) => entry || ahead.delete(pile));
  return ordered;
}

/** @param {Pile} pile */
async function take(pile) {
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const entry = await Promise.race([prepare(pile), tooLate]);
  if (entry && ahead.delete(pile)) {
    visitors.set(entry.text, entry);
    remember("made", { entries: [...kept(), entry].slice(-MOST_KEPT) });
  }
  return entry;
}

features.push(() => {
  for (const entry of kept()) visitors.set(entry.text, entry);
  Object.assign(maker, { prepare, take });
});
