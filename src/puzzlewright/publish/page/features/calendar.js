// Days, as `YYYY-MM-DD` by the player's own clock, and what they solved on each.

import { asCount, recall, remember } from "#player/storage.js";
import { language } from "#player/words.js";

const DAY_MS = 86_400_000;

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
 * The first win of each day of one series.
 * @param {string} id
 * @returns {Map<number, {seconds: number, hints: number, late: boolean}>}
 */
export function winsOf(id) {
  const wins = new Map();
  for (const [date, win] of Object.entries(recall(`dailies:${id}`))) {
    const [seconds, hints] = [asCount(win?.seconds), asCount(win?.hints)];
    if (dayNumber(date)) wins.set(dayNumber(date), { seconds, hints, late: win?.late === true });
  }
  return wins;
}

/**
 * A day's grace keeps a streak alive when a flight east skips a date.
 * @param {string} id
 * @param {number} day
 * @param {{seconds: number, hints: number}} game
 */
export function recordWin(id, day, { seconds, hints }) {
  if (winsOf(id).has(day)) return;
  remember(`dailies:${id}`, { [dateOf(day)]: { seconds, hints, late: today() - day > 1 } });
}

/**
 * Runs of days in a row. They count dates and not hours, so time zones don't matter.
 * @param {string[]} ids A win in any of these series counts.
 */
export function streaks(ids) {
  const timely = ids.flatMap((id) => [...winsOf(id)].filter(([, win]) => !win.late));
  const days = [...new Set(timely.map(([day]) => day))].sort((a, b) => a - b);
  let run = 0;
  let longest = 0;
  days.forEach((day, index) => {
    run = day - days[index - 1] === 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  return { current: today() - Number(days.at(-1)) <= 2 ? run : 0, longest };
}
