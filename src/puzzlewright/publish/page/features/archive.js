// The archive of a series of dailies: a player's figures, and a calendar of each month.

import { go, link, page, refresh, screen } from "#player/app.js";
import { clock, el } from "#player/dom.js";
import { LEVEL_NAMES, gettext, pgettext } from "#player/words.js";
import { atMidnight, dateOf, dayNumber, spoken, today } from "./calendar.js";
import {
  entryOn,
  excuse,
  isAlone,
  isLocked,
  labelOf,
  nameOf,
  pathOf,
  rescue,
  seriesNamed,
  siblings,
  slug,
  streaksIn,
  winsIn,
} from "./series.js";
import { followWins } from "./wins.js";

/** @import { Series } from "#player/types.js" */

const MONTHS_AT_FIRST = 3;
/** Weeks start on Monday, and this day was one. */
const MONDAY = 4;

/** @param {number[]} values */
function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** @param {Series} series */
function statistics(series) {
  const wins = [...winsIn(series).values()];
  const usual = Math.round(median(wins.map(({ seconds }) => seconds)));
  const { current, longest } = streaksIn(siblings(series));
  const figures = {
    [pgettext("number of puzzles", "Solved")]: wins.length,
    [gettext("Streak")]: current,
    [gettext("Best streak")]: longest,
    [gettext("No hints")]: wins.filter(({ hints }) => !hints).length,
    [gettext("Usual time")]: wins.length ? clock(usual) : "–",
  };
  const pairs = Object.entries(figures).map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, String(value))),
  );
  return el("dl", { class: "panel figures" }, ...pairs);
}

function weekdays() {
  return Array.from({ length: 7 }, (_, offset) =>
    el("span", { class: "weekday" }, spoken(MONDAY + offset, { weekday: "short" })),
  );
}

/**
 * A calendar of each month up to this one, the latest first.
 * @param {Series} series
 */
function months(series) {
  const wins = winsIn(series);
  const first = dayNumber(series.first);
  /** @type {Map<string, HTMLElement[]>} */
  const byMonth = new Map();
  for (let day = first; day < Math.min(first + series.days.length, today() + 4); day++) {
    const number = `${Number(dateOf(day).slice(8))}`;
    const won = wins.has(day);
    const cell = isLocked(series, day, wins)
      ? el("span", { class: "locked", title: gettext("Locked") }, number)
      : link(
          pathOf(series, day),
          {
            class: won ? "level done" : "level",
            title: spoken(day),
            "aria-current": day === today() && "date",
          },
          number,
          won && el("span", { class: "stars" }, "✓"),
        );
    cell.style.gridColumn = String(((day + 7 - MONDAY) % 7) + 1);
    const month = spoken(day, { month: "long", year: "numeric" });
    byMonth.set(month, [...(byMonth.get(month) ?? []), cell]);
  }
  return [...byMonth].reverse().map(([month, cells], index) => {
    const grid = el("div", { class: "month" }, ...weekdays(), ...cells);
    const attributes = { class: "panel", open: index < MONTHS_AT_FIRST };
    return el("details", attributes, el("summary", {}, month), grid);
  });
}

/** @param {string} name */
export function showArchive(name) {
  const series = seriesNamed(name);
  // With no level pickers to lead to each kind's archive, the tabs lead to them all.
  const showsAll = !page.puzzles.length && !isAlone();
  const tabs = (showsAll ? page.dailies : siblings(series)).map((one) => {
    const attributes = { class: one === series ? "button primary" : "button" };
    const label = showsAll ? labelOf(one) : LEVEL_NAMES[one.level ?? ""];
    return link(`/archive/${slug(one)}`, attributes, label);
  });
  const { signal } = screen(
    { title: nameOf(series), caption: gettext("Archive"), up: () => go("/") },
    !entryOn(series, today()) && el("p", { class: "panel" }, excuse(series)),
    tabs.length > 1 && el("nav", { class: "row", "aria-label": gettext("Level") }, ...tabs),
    statistics(series),
    rescue(siblings(series)),
    ...months(series),
  );
  atMidnight(refresh, signal);
  followWins(signal);
}
