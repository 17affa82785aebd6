// The puzzle of the day, with a result to paste, and today's puzzles on the home screen.

import { features, go, link, notice, page, refresh, routes } from "#player/app.js";
import { button, el } from "#player/dom.js";
import { firstSolve, starsFor } from "#player/game.js";
import { starText, summary } from "#player/result.js";
import { Session } from "#player/session.js";
import { recall, remember } from "#player/storage.js";
import { LEVEL_NAMES, gettext } from "#player/words.js";
import { showArchive } from "./archive.js";
import { additions } from "./browse.js";
import { atMidnight, dateOf, dayNumber, recordWin, spoken, today } from "./calendar.js";
import { card, door, shelf } from "./cards.js";
import {
  entryOn,
  excuse,
  idsOf,
  inARow,
  isAlone,
  isLocked,
  nameOf,
  offer,
  pathOf,
  rescue,
  seriesNamed,
  siblings,
  slug,
  streaksIn,
  winsIn,
} from "./series.js";
import { copyButton } from "./share.js";

/** @import { Series } from "#player/types.js" */

/**
 * The name of a day's leaderboard. Streaks go by `idsOf`, so they carry across editions.
 * @param {Series} series
 * @param {number} day
 */
function boardOn({ kind, level, editions = [] }, day) {
  const [edition] = editions.filter(([, first]) => first <= dateOf(day)).at(-1) ?? [1];
  const name = `daily:${kind}:${dateOf(day)}:${level}`;
  return edition === 1 ? name : `${name}:${edition}`;
}

/**
 * A daily is saved apart from the same puzzle as a level, a link or another day's.
 * @param {Series} series
 * @param {number} day
 */
function keyOn(series, day) {
  return `game:${dateOf(day)}:${idsOf(series)[0]}:${entryOn(series, day)?.text}`;
}

/**
 * A save of version 1 is under the text alone. It is this day's unless it was won elsewhere, and
 * from then on Continue lists it as this day's only.
 * @param {Series} series
 * @param {number} day
 */
function adoptOlderSave(series, day) {
  const text = entryOn(series, day)?.text;
  const [key, older] = [keyOn(series, day), recall(`game:${text}`)];
  const isOurs = winsIn(series).has(day) || (!older.version && !older.best);
  if (!older.moves || !isOurs || "moves" in recall(key)) return;
  const [path, title, caption] = [pathOf(series, day), nameOf(series), spoken(day)];
  remember(key, { ...older, text, place: { page: page.id, path, title, caption } });
  if (!older.version) remember(`game:${text}`, { dismissed: 0 });
}

/**
 * The day's first win, and the streak that it made.
 * @param {Series} series
 * @param {number} day
 * @param {Session} session
 */
function pasteable(series, day, { game, par }) {
  const win = winsIn(series).get(day);
  const streak = win?.late ? 0 : streaksIn(siblings(series)).endingOn(day);
  const first = firstSolve(game.key) ?? game;
  const { seconds, hints } = win ?? first;
  const solve = { kind: game.kind, moves: first.moves, seconds, hints };
  const lines = [
    [nameOf(series), series.level && LEVEL_NAMES[series.level], dateOf(day)]
      .filter(Boolean)
      .join(" · "),
    `${starText(starsFor(solve.moves.length, par)) || "✓"} ${summary(solve, par)}`,
    streak > 1 && `🔥 ${inARow(streak)}`,
    location.protocol.startsWith("http") && location.origin + location.pathname,
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * What a player of this day's puzzle should know about another day's.
 * @param {Series} series
 * @param {number} day
 * @param {number} opened The day on which they opened it.
 */
function otherDay(series, day, opened) {
  const [now, wins] = [today(), winsIn(series)];
  const isWaiting = (/** @type {number} */ other) => !!entryOn(series, other) && !wins.has(other);
  const hasCaughtUp = day === now - 1 && wins.has(day);
  if (day < now && isWaiting(now) && (opened < now || hasCaughtUp))
    return offer(gettext("A new day has begun."), gettext("Today's puzzle"), pathOf(series, now));
  if (day !== now) return null;
  const isBegun = isWaiting(now - 1) && !!recall(keyOn(series, now - 1)).moves;
  const unfinished = gettext("You have not finished yesterday's puzzle.");
  return (
    rescue(siblings(series)) ??
    (isBegun ? offer(unfinished, gettext("Yesterday's puzzle"), pathOf(series, now - 1)) : null)
  );
}

/**
 * @param {string} name
 * @param {string} [date]
 */
function showDaily(name, date) {
  const [series, opened] = [seriesNamed(name), today()];
  const day = date ? dayNumber(date) : opened;
  const entry = entryOn(series, day);
  if (!entry) return showArchive(name);
  if (isLocked(series, day))
    return notice(
      gettext("Not yet"),
      gettext("This puzzle opens on {date}.", { date: spoken(day) }),
    );
  adoptOlderSave(series, day);
  const archive = () => go(`/archive/${slug(series)}`);
  const session = new Session(entry, {
    title: nameOf(series),
    note: [spoken(day), entry.title].filter(Boolean).join(" · "),
    up: isAlone() ? archive : () => go("/"),
    board: series.kind && boardOn(series, day),
    key: keyOn(series, day),
    path: pathOf(series, day),
    actions: (won) => {
      const copy = copyButton(gettext("Copy result"), () => pasteable(series, day, won), "primary");
      return [copy, button(gettext("Archive"), archive)];
    },
  });
  /** @type {HTMLElement | null} */
  let news = null;
  const tell = () => {
    news?.remove();
    news = otherDay(series, day, opened);
    if (news) session.banner.append(news);
  };
  session.addEventListener("win", () => {
    recordWin(idsOf(series), day, session.game);
    tell();
  });
  session.addEventListener("follow", tell);
  atMidnight(tell, session.signal);
  tell();
}

/**
 * @param {Series} series
 * @param {AbortSignal} signal
 */
function todayCard(series, signal) {
  const entry = entryOn(series, today());
  const { title } = page.kinds[series.kind];
  const note = siblings(series).length > 1 ? LEVEL_NAMES[series.level ?? ""] : "";
  const done = winsIn(series).has(today());
  return entry && card(`/daily/${slug(series)}`, { entry, title, note, done }, signal);
}

/** @param {AbortSignal} signal */
function todayPanel(signal) {
  atMidnight(refresh, signal);
  const { current } = streaksIn(page.dailies);
  const note = [spoken(today()), current && `🔥 ${inARow(current)}`].filter(Boolean).join(" · ");
  // One of each kind comes first, so that the start of the row shows the variety.
  const rank = (/** @type {Series} */ series) => siblings(series).indexOf(series);
  const cards = [...page.dailies]
    .sort((a, b) => rank(a) - rank(b))
    .map((series) => todayCard(series, signal));
  const todays = shelf(
    { title: gettext("Today"), note, style: "strip" },
    ...(cards.some(Boolean) ? cards : [el("p", {}, excuse(page.dailies[0]))]),
  );
  todays.append(rescue(page.dailies) ?? "");
  return todays;
}

features.push(() => {
  // Or Continue would open these as plain puzzles, and their wins would keep no streak.
  for (const series of page.dailies)
    for (const day of [today(), today() - 1]) adoptOlderSave(series, day);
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
