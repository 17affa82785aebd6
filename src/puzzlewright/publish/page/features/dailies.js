// The puzzle of the day, with its archive, streaks and a result to paste.

import { features, go, link, notice, page, refresh, routes, screen } from "#player/app.js";
import { button, clock, el } from "#player/dom.js";
import { firstSolve, starsFor } from "#player/game.js";
import { starText, summary } from "#player/result.js";
import { Session } from "#player/session.js";
import { LEVEL_NAMES, gettext, ngettext } from "#player/words.js";
import { additions } from "./browse.js";
import { dateOf, dayNumber, recordWin, spoken, streaks, today, winsOf } from "./calendar.js";
import { card, door, shelf } from "./cards.js";
import { copyButton } from "./share.js";

/** @import { Entry, Series } from "#player/types.js" */

const MONTHS_AT_FIRST = 3;

/** @param {number} days */
function inARow(days) {
  return ngettext("{count:,} day in a row", "{count:,} days in a row", days);
}

/** @param {Series} series */
function slug({ kind, level }) {
  return kind ? `${kind}-${level}` : "own";
}

/** @param {Series} series */
function idOf(series) {
  return `${slug(series)}:${series.name}`;
}

/** @param {Series} series */
function siblings(series) {
  return page.dailies.filter(({ kind }) => kind === series.kind);
}

/** Whether one series is all that the page holds, so that it needs no home screen. */
function isAlone() {
  return !page.puzzles.length && page.dailies.length === 1;
}

/** @param {Series} series */
function labelOf(series) {
  const title = page.kinds[series.kind].title;
  return siblings(series).length > 1 ? `${title}: ${LEVEL_NAMES[series.level ?? ""]}` : title;
}

/** @param {Series} series */
function nameOf(series) {
  if (isAlone()) return page.title;
  return gettext("Daily {title}", { title: page.kinds[series.kind].title });
}

/**
 * @param {Series} series
 * @param {number} day
 * @returns {Entry | undefined}
 */
function entryOn({ kind, level, first, days }, day) {
  const held = days[day - dayNumber(first)];
  if (typeof held !== "string") return held;
  const [fields, par] = held.split(" ");
  return { text: `${kind}:${fields}`, level, par: Number(par) || undefined };
}

/**
 * The name of a day's leaderboard. Streaks go by `idOf`, so they carry across editions.
 * @param {Series} series
 * @param {number} day
 */
function boardOn({ kind, level, editions = [] }, day) {
  const [edition] = editions.filter(([, first]) => first <= dateOf(day)).at(-1) ?? [1];
  const name = `daily:${kind}:${dateOf(day)}:${level}`;
  return edition === 1 ? name : `${name}:${edition}`;
}

/**
 * A day that was solved further east stays open.
 * @param {Series} series
 * @param {number} day
 */
function isLocked(series, day, wins = winsOf(idOf(series))) {
  return day > today() && !wins.has(day);
}

/**
 * Why there is no puzzle for today.
 * @param {Series} series
 */
function excuse({ first, days }) {
  const full = /** @type {const} */ ({ dateStyle: "long" });
  const start = spoken(dayNumber(first), full);
  if (today() < dayNumber(first)) return gettext("The dailies start on {start}.", { start });
  const last = spoken(dayNumber(first) + days.length - 1, full);
  return gettext(
    "This page has run out of dailies: its last was on {last}. The archive is still open.",
    { last },
  );
}

/**
 * Shows the screen again when the player's midnight passes.
 * @param {AbortSignal} signal
 */
function watchMidnight(signal) {
  const shown = today();
  const timer = setInterval(() => today() !== shown && refresh(), 5000);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * @param {Series} series
 * @param {number} day
 * @param {Session} session
 */
function pasteable(series, day, { game, par }) {
  const { current } = streaks(siblings(series).map(idOf));
  const solve = { kind: game.kind, ...(firstSolve(game.key) ?? game) };
  const lines = [
    [nameOf(series), series.level && LEVEL_NAMES[series.level], dateOf(day)]
      .filter(Boolean)
      .join(" · "),
    `${starText(starsFor(solve.moves.length, par)) || "✓"} ${summary(solve, par)}`,
    current > 1 && `🔥 ${inARow(current)}`,
    location.protocol.startsWith("http") && location.origin + location.pathname,
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * @param {string} name
 * @param {string} [date]
 */
function showDaily(name, date) {
  const series = page.dailies.find((one) => slug(one) === name) ?? page.dailies[0];
  const day = date ? dayNumber(date) : today();
  const entry = entryOn(series, day);
  if (!entry) return showArchive(name);
  if (isLocked(series, day))
    return notice(
      gettext("Not yet"),
      gettext("This puzzle opens on {date}.", { date: spoken(day) }),
    );
  const archive = () => go(`/archive/${slug(series)}`);
  const session = new Session(entry, {
    title: nameOf(series),
    note: [spoken(day), entry.title].filter(Boolean).join(" · "),
    up: isAlone() ? archive : () => go("/"),
    board: series.kind && boardOn(series, day),
    actions: (won) => {
      recordWin(idOf(series), day, won.game);
      const copy = copyButton(gettext("Copy result"), () => pasteable(series, day, won), "primary");
      return [copy, button(gettext("Archive"), archive)];
    },
  });
  if (!date && !session.game.moves.length) {
    // An untouched game may turn into the next day's; one in play is left alone.
    const untouched = new AbortController();
    session.addEventListener("change", () => untouched.abort());
    session.signal.addEventListener("abort", () => untouched.abort());
    watchMidnight(untouched.signal);
  }
}

/** @param {Series} series */
function statistics(series) {
  const wins = [...winsOf(idOf(series)).values()];
  const times = wins.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const { current, longest } = streaks(siblings(series).map(idOf));
  const figures = {
    [gettext("Solved")]: wins.length,
    [gettext("Streak")]: current,
    [gettext("Best streak")]: longest,
    [gettext("No hints")]: wins.filter(({ hints }) => !hints).length,
    [gettext("Usual time")]: wins.length ? clock(times[times.length >> 1]) : "–",
  };
  const pairs = Object.entries(figures).map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, String(value))),
  );
  return el("dl", { class: "panel figures" }, ...pairs);
}

/**
 * A calendar of each month up to this one, the latest first.
 * @param {Series} series
 */
function months(series) {
  const wins = winsOf(idOf(series));
  const first = dayNumber(series.first);
  /** @type {Map<string, HTMLElement[]>} */
  const byMonth = new Map();
  for (let day = first; day < Math.min(first + series.days.length, today() + 4); day++) {
    const number = `${Number(dateOf(day).slice(8))}`;
    const won = wins.has(day);
    const cell = isLocked(series, day, wins)
      ? el("span", { class: "locked", title: gettext("Locked") }, number)
      : link(
          `/daily/${slug(series)}/${dateOf(day)}`,
          { class: won ? "level done" : "level", "aria-current": day === today() && "date" },
          number,
          won && el("span", { class: "stars" }, "✓"),
        );
    // Day 0 was a Thursday, and weeks start on Monday.
    cell.style.gridColumn = String(((day + 3) % 7) + 1);
    const month = spoken(day, { month: "long", year: "numeric" });
    byMonth.set(month, [...(byMonth.get(month) ?? []), cell]);
  }
  return [...byMonth].reverse().map(([month, cells], index) => {
    const grid = el("div", { class: "month" }, ...cells);
    const attributes = { class: "panel", open: index < MONTHS_AT_FIRST };
    return el("details", attributes, el("summary", {}, month), grid);
  });
}

/** @param {string} name */
function showArchive(name) {
  const series = page.dailies.find((one) => slug(one) === name) ?? page.dailies[0];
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
    ...months(series),
  );
  watchMidnight(signal);
}

/**
 * @param {Series} series
 * @param {AbortSignal} signal
 */
function todayCard(series, signal) {
  const entry = entryOn(series, today());
  const { title } = page.kinds[series.kind];
  const note = siblings(series).length > 1 ? LEVEL_NAMES[series.level ?? ""] : "";
  const done = winsOf(idOf(series)).has(today());
  return entry && card(`/daily/${slug(series)}`, { entry, title, note, done }, signal);
}

/** @param {AbortSignal} signal */
function todayPanel(signal) {
  watchMidnight(signal);
  const { current } = streaks(page.dailies.map(idOf));
  const note = [spoken(today()), current && `🔥 ${inARow(current)}`].filter(Boolean).join(" · ");
  // One of each kind comes first, so that the start of the row shows the variety.
  const rank = (/** @type {Series} */ series) => siblings(series).indexOf(series);
  const cards = [...page.dailies]
    .sort((a, b) => rank(a) - rank(b))
    .map((series) => todayCard(series, signal));
  return shelf(
    { title: gettext("Today"), note, style: "strip" },
    ...(cards.some(Boolean) ? cards : [el("p", {}, excuse(page.dailies[0]))]),
  );
}

features.push(() => {
  routes.set("daily", showDaily).set("archive", showArchive);
  if (isAlone()) routes.set("", () => showDaily(""));
  if (!page.puzzles.length)
    additions.links.push(() => door("/archive", "calendar", gettext("Archive")));
  additions.banners.push(todayPanel);
  additions.kindLinks.push((name) => {
    const series = page.dailies.find(({ kind }) => kind === name);
    return !!series && link(`/archive/${slug(series)}`, { class: "button" }, gettext("Dailies"));
  });
});
