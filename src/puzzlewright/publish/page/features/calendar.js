// Days, as `YYYY-MM-DD` by the player's own clock, and what they solved on each.

import { asCount, recall, remember } from "#player/storage.js";
import { language } from "#player/words.js";

/** @typedef {Map<number, {seconds: number, hints: number, late: boolean}>} Wins By day. */

const DAY_MS = 86_400_000;
const GLANCE_MS = 2000;

// The player's own way with dates, unless the page is in another language than theirs.
const locale = navigator.language.startsWith(language) ? undefined : language;

/** @param {string} date */
export function dayNumber(date) {
  return Date.parse(date) / DAY_MS;
}

/** @param {number} day */
export function dateOf(day) {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/**
 * @param {number} day
 * @param {Intl.DateTimeFormatOptions} form
 */
export function spoken(day, form = { weekday: "short", day: "numeric", month: "short" }) {
  return new Date(day * DAY_MS).toLocaleDateString(locale, { ...form, timeZone: "UTC" });
}

/**
 * Calls back each time that the player's date changes.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function atMidnight(changed, signal) {
  let shown = today();
  const timer = setInterval(() => {
    if (shown === today()) return;
    shown = today();
    changed();
  }, GLANCE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * The first win of each day of one series.
 * @param {string[]} ids All that the series has been stored under.
 */
export function winsOf(ids) {
  /** @type {Wins} */
  const wins = new Map();
  for (const [date, win] of ids.flatMap((id) => Object.entries(recall(`dailies:${id}`)))) {
    const [day, seconds, hints] = [dayNumber(date), asCount(win?.seconds), asCount(win?.hints)];
    if (day && !wins.has(day)) wins.set(day, { seconds, hints, late: win?.late === true });
  }
  return wins;
}

/**
 * A day's grace keeps a streak alive when a flight east skips a date.
 * @param {string[]} ids
 * @param {number} day
 * @param {{seconds: number, hints: number}} game
 */
export function recordWin(ids, day, { seconds, hints }) {
  if (winsOf(ids).has(day)) return;
  remember(`dailies:${ids[0]}`, { [dateOf(day)]: { seconds, hints, late: today() - day > 1 } });
}

/** Runs of days in a row. They count dates and not hours, so time zones don't matter. */
export class Streaks {
  /** @type {Map<number, number>} The run that ends on each day that was won in time. */
  runs = new Map();

  /** @param {Wins[]} series A win in any of them counts. */
  constructor(series) {
    const timely = series.flatMap((wins) => [...wins].filter(([, win]) => !win.late));
    for (const day of timely.map(([day]) => day).sort((a, b) => a - b))
      this.runs.set(day, this.endingOn(day - 1) + 1);
  }

  /** @param {number} day */
  endingOn(day) {
    return this.runs.get(day) ?? 0;
  }

  get longest() {
    return Math.max(0, ...this.runs.values());
  }

  /** The latest run, while it can still go on. */
  get current() {
    const last = Math.max(...this.runs.keys());
    return today() - last <= 2 ? this.endingOn(last) : 0;
  }

  /** The run that is lost unless yesterday's puzzle is solved today. */
  get atRisk() {
    return this.endingOn(today() - 1) ? 0 : this.endingOn(today() - 2);
  }
}
