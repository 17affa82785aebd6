// A series of dailies: its names, its days, and the streak that it belongs to.

import { link, page } from "#player/app.js";
import { el } from "#player/dom.js";
import { LEVEL_NAMES, gettext, ngettext } from "#player/words.js";
import { Streaks, dateOf, dayNumber, spoken, today, winsOf } from "./calendar.js";
import { entryOf } from "./held.js";

/** @import { Series } from "#player/types.js" */

/** @param {Series} series */
export function slug({ kind, level }) {
  return kind ? `${kind}-${level}` : "own";
}

/** @param {string} name A slug. */
export function seriesNamed(name) {
  return page.dailies.find((one) => slug(one) === name) ?? page.dailies[0];
}

/**
 * What its wins are stored under: its own name, and then any that it had before.
 * @param {Series} series
 */
export function idsOf(series) {
  return [series.name, ...(series.aliases ?? [])].map((name) => `${slug(series)}:${name}`);
}

/** @param {Series} series */
export function winsIn(series) {
  return winsOf(idsOf(series));
}

/** @param {Series[]} all A win in any of them counts. */
export function streaksIn(all) {
  return new Streaks(all.map(winsIn));
}

/** @param {Series} series */
export function siblings(series) {
  return page.dailies.filter(({ kind }) => kind === series.kind);
}

/** Whether one series is all that the page holds, so that it needs no home screen. */
export function isAlone() {
  return !page.puzzles.length && page.dailies.length === 1;
}

/** @param {Series} series */
export function labelOf(series) {
  const title = page.kinds[series.kind].title;
  return siblings(series).length > 1 ? `${title}: ${LEVEL_NAMES[series.level ?? ""]}` : title;
}

/** @param {Series} series */
export function nameOf(series) {
  if (isAlone()) return page.title;
  return gettext("Daily {title}", { title: page.kinds[series.kind].title });
}

/**
 * @param {Series} series
 * @param {number} day
 */
export function pathOf(series, day) {
  return `/daily/${slug(series)}/${dateOf(day)}`;
}

/**
 * @param {Series} series
 * @param {number} day
 */
export function entryOn({ kind, level, first, days }, day) {
  const held = days[day - dayNumber(first)];
  return held ? entryOf(kind, level, held) : undefined;
}

/**
 * A day that was solved further east stays open.
 * @param {Series} series
 * @param {number} day
 */
export function isLocked(series, day, wins = winsIn(series)) {
  return day > today() && !wins.has(day);
}

/**
 * Why there is no puzzle for today.
 * @param {Series} series
 */
export function excuse({ first, days }) {
  const full = /** @type {const} */ ({ dateStyle: "long" });
  const start = spoken(dayNumber(first), full);
  if (today() < dayNumber(first)) return gettext("The dailies start on {start}.", { start });
  const last = spoken(dayNumber(first) + days.length - 1, full);
  return gettext(
    "This page has run out of dailies: its last was on {last}. The archive is still open.",
    { last },
  );
}

/** @param {number} days */
export function inARow(days) {
  return ngettext("{count:,} day in a row", "{count:,} days in a row", days);
}

/**
 * A line of news, and where it leads.
 * @param {string} news
 * @param {string} label
 * @param {string} path
 */
export function offer(news, label, path) {
  return el("p", { class: "offer", role: "status" }, news, " ", link(path, {}, label));
}

/**
 * What keeps a streak in these series, on the day after one that was missed.
 * @param {Series[]} all
 */
export function rescue(all) {
  const [days, yesterday] = [streaksIn(all).atRisk, today() - 1];
  const series = all.find((one) => winsIn(one).has(yesterday - 1));
  if (!days || !series || !entryOn(series, yesterday)) return null;
  const news = ngettext(
    "Solve yesterday's puzzle today to keep your streak of {count:,} day.",
    "Solve yesterday's puzzle today to keep your streak of {count:,} days.",
    days,
  );
  return offer(news, gettext("Yesterday's puzzle"), pathOf(series, yesterday));
}
