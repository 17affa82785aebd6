// New in the collection: the next of a stock that Python made, and then whatever a site can make.

import { features, page, routes } from "#player/app.js";
import { button } from "#player/dom.js";
import { dealers } from "#player/fresh.js";
import { bestOf } from "#player/game.js";
import { visitors } from "#player/puzzles.js";
import { kindOf } from "#player/registry.js";
import { photoOf, watchers, winActions } from "#player/session.js";
import { asCount, recall, remember } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { entryOf } from "./held.js";

/** @import { Session } from "#player/session.js" */
/** @import { Entry, Held, Level } from "#player/types.js" */

/** The stock of one kind and level. */
export class Pile {
  /** @type {Entry[] | undefined} */
  #entries;

  /** @param {{kind: string, level: Level, puzzles: Held[]}} stored */
  constructor({ kind, level, puzzles }) {
    this.name = `${kind}-${level}`;
    this.kind = kind;
    this.level = level;
    this.puzzles = puzzles;
  }

  /** Read on first use, since reading every pile would hold up the first screen. */
  get entries() {
    return (this.#entries ??= this.puzzles.map((held) => entryOf(this.kind, this.level, held)));
  }
}

/**
 * Where more come from once a pile is spent. `prepare` is told a few puzzles ahead.
 * @type {{prepare?: (pile: Pile) => void, take?: (pile: Pile) => Promise<Entry | null>}}
 */
export const maker = {};

const NEARLY_SPENT = 3;

/** @type {Pile[]} */
const piles = [];

/** @param {string} text */
function areaOf(text) {
  const [width, height] = text.split(":")[1].split("x");
  return Number(width) * Number(height);
}

/**
 * A puzzle from a link has no level, so it takes that of the level nearest in size, and then par.
 * @param {Session} session
 */
function pileFor({ entry, game, par = 0 }) {
  const kind = game.kind.name;
  const gap = (/** @type {Entry} */ other) =>
    1000 * Math.abs(areaOf(other.text) - areaOf(entry.text)) + Math.abs((other.par ?? 0) - par);
  const nearest = () =>
    page.puzzles.filter(({ text }) => kindOf(text) === kind).sort((a, b) => gap(a) - gap(b))[0];
  const level = entry.level ?? nearest()?.level;
  return piles.find((pile) => pile.kind === kind && pile.level === level);
}

/**
 * How many have been dealt before the next, which is unsolved if any is. A spent pile starts again.
 * @param {Pile} pile
 * @param {string} inPlay
 */
function nextPlace({ name, entries }, inPlay) {
  const dealt = Math.floor(asCount(recall("stock")[name]));
  const lap = entries.map((_, offset) => dealt + offset);
  const textAt = (/** @type {number} */ place) => entries[place % entries.length].text;
  const others = lap.filter((place) => textAt(place) !== inPlay);
  return others.find((place) => !bestOf(textAt(place))) ?? others[0];
}

/** @param {Session} session */
async function deal(session) {
  const pile = pileFor(session);
  if (!pile) return;
  const { name, entries } = pile;
  const place = nextPlace(pile, session.game.text);
  const making = place >= entries.length && maker.take?.(pile);
  if (making) session.say(gettext("Making a new puzzle…"));
  const made = making && (await making);
  if (session.signal.aborted) return;
  if (!made) remember("stock", { [name]: place + 1 });
  session.leadTo((made || entries[place % entries.length]).text);
}

features.push(() => {
  for (const stored of page.features.stock) piles.push(new Pile(stored));
  const open = routes.get("puzzle");
  routes.set("puzzle", (text) => {
    const ofItsKind = piles.filter(({ kind }) => kind === kindOf(text));
    // One that is known already may have a player's own photo.
    for (const entry of ofItsKind.flatMap(({ entries }) => entries))
      if (!visitors.has(entry.text)) visitors.set(entry.text, entry);
    open?.(text);
  });
  // A shuffle keeps a player's own photo, where the kind can shuffle.
  const isStocked = (/** @type {Session} */ session) =>
    !!pileFor(session) && !(photoOf(session.entry) && session.game.kind.shuffle);
  dealers.push((session) => isStocked(session) && (() => deal(session)));
  winActions.push((session) => {
    const isDealt = pileFor(session)?.entries.includes(session.entry) || session.entry.made;
    return !!isDealt && button(gettext("Another puzzle"), () => deal(session), "primary");
  });
  watchers.push((session) => {
    const pile = maker.prepare && !session.setting.contest && pileFor(session);
    if (pile && nextPlace(pile, session.game.text) + NEARLY_SPENT > pile.entries.length)
      maker.prepare?.(pile);
  });
});
