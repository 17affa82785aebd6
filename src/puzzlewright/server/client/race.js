// A race's screens: setting one up, the lobby, the countdown, watching, and the podium.

import { additions } from "#features/browse.js";
import { door } from "#features/cards.js";
import { copyButton } from "#features/share.js";
import { features, go, notice, page, refresh, routes, screen } from "#player/app.js";
import { clock, el } from "#player/dom.js";
import { LEVEL_NAMES, gettext, ngettext } from "#player/words.js";
import { alertLine, call, form, labelled, nicknameForm, qrCode } from "./api.js";
import { playRace } from "./race-game.js";
import { hostControls, listHosted, readmitButtons, removeRacer } from "./race-host.js";
import { RaceLink } from "./race-link.js";
import { choiceForm, lane, podium } from "./race-parts.js";

/** @import { Race, Racer } from "./race-link.js" */

const TICK_MS = 100;

/** @type {RaceLink | undefined} */
let current;

/** @param {string} typed A code, or any link to the race. */
function codeIn(typed) {
  const text = typed.trim().toLowerCase();
  return /\/r(?:ace)?\/(\w+)/.exec(text)?.[1] ?? text.replace(/\W/g, "");
}

/** @param {string} [puzzle] */
function showRaces(puzzle) {
  const code = el("input", { class: "field", required: "", autocapitalize: "none" });
  const join = async () => {
    const race = await call("GET", `races/${codeIn(code.value) || "-"}`);
    go(`/race/${race.code}`);
  };
  const host = async (/** @type {object} */ choice) =>
    go(`/race/${(await call("POST", "races", choice)).code}`);
  const { main, signal } = screen(
    { title: gettext("Races") },
    choiceForm(gettext("Host a race"), { puzzle }, host),
    form(gettext("Join a race"), join, labelled(gettext("The race's code"), code)),
  );
  listHosted(main, signal);
}

/** @param {RaceLink} link */
function invitation({ code, site }) {
  const address = `${site}/r/${code}`;
  return el(
    "section",
    { class: "panel" },
    qrCode(`/r/${code}`),
    el("p", { class: "address" }, address),
    el(
      "div",
      { class: "row" },
      copyButton(gettext("Copy link"), () => address),
    ),
  );
}

/**
 * Every screen but the game itself.
 * @param {RaceLink} link
 * @param {Race} race
 * @param {boolean} projector
 */
function showRoom(link, race, projector) {
  const { code, isHost } = link;
  const { phase } = race;
  const alert = alertLine();
  const headline = el("p", {
    class: phase === "countdown" ? "countdown" : "address",
    role: "timer",
  });
  const top = el("div");
  const lanes = el("ol", { class: "lanes", "aria-label": gettext("Players") });
  const removed = el("div", { class: "row" });
  const join = async (/** @type {string} */ name) => {
    await call("POST", `races/${code}/racers`, { name });
    refresh();
  };
  const choose = (/** @type {object} */ choice) => call("POST", `races/${code}/rounds`, choice);
  const atRest = phase === "lobby" || phase === "over";
  const joining =
    !link.you &&
    !link.removed &&
    !projector &&
    nicknameForm(isHost ? gettext("Play too") : gettext("Join"), join);
  const { signal } = screen(
    {
      title: gettext("Race"),
      caption: gettext("Code {code}", { code }),
      up: () => go("/"),
      style: projector ? "sheet projector" : "sheet",
    },
    !isHost && joining,
    headline,
    top,
    phase === "lobby" && (isHost || projector) && invitation(link),
    isHost && hostControls(race, alert),
    alert,
    lanes,
    isHost && !projector && removed,
    phase !== "lobby" && (isHost || projector) && invitation(link),
    isHost && atRest && joining,
    isHost && atRest && !projector && choiceForm(gettext("Use another puzzle"), race, choose),
  );

  const remove = (/** @type {Racer} */ racer) => removeRacer(code, racer, alert);
  const showStandings = () => {
    const removable = isHost && !projector ? remove : null;
    lanes.replaceChildren(
      ...link.standings.map((racer, index) => lane(link, racer, index, removable)),
    );
    if (phase === "over") top.replaceChildren(...podium(link));
  };
  const showRoster = () => {
    // Whatever was refused, it was refused for a race that has since changed.
    alert.textContent = "";
    removed.replaceChildren(...readmitButtons(link.race ?? race, alert));
    showStandings();
  };
  const tick = () => {
    const { kind, level, round, racers } = link.race ?? race;
    const puzzle = `${page.kinds[kind]?.title} · ${LEVEL_NAMES[level]}`;
    const waiting = ngettext(
      "{count:,} player waiting",
      "{count:,} players waiting",
      racers.length,
    );
    const words = {
      lobby: `${puzzle} · ${waiting}`,
      countdown: String(Math.max(1, Math.ceil(-link.seconds))),
      running: `${puzzle} · ${clock(link.seconds)}`,
      over: gettext("Round {round} is over", { round }),
    };
    const text = link.isOnline ? words[phase] : "…";
    if (headline.textContent !== text) headline.textContent = text;
  };
  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  link.addEventListener("race", showRoster, { signal });
  link.addEventListener("progress", showStandings, { signal });
  tick();
  showRoster();
}

/**
 * @param {string} code
 * @param {string} [view]
 */
function showRace(code = "", view) {
  if (!code) return showRaces();
  current?.close();
  const link = (current = new RaceLink(code.toLowerCase(), view === "projector"));
  let shown = "";
  screen({ title: gettext("Race") }, el("p", { class: "panel" }, gettext("Connecting…")));
  link.addEventListener("farewell", (event) => {
    notice(gettext("Race"), /** @type {CustomEvent} */ (event).detail);
  });
  link.addEventListener("race", () => {
    const race = /** @type {Race} */ (link.race);
    if (link.removed && !race.removed.some(({ id }) => id === link.removed)) return refresh();
    const you = race.racers.find(({ id }) => id === link.you);
    const playing = race.phase === "running" && you?.seconds === null && !view;
    const wanted = `${race.round} ${race.phase} ${playing} ${link.removed}`;
    if (wanted === shown) return;
    shown = wanted;
    if (playing) playRace(link, race);
    else if (link.removed && !link.isHost)
      notice(gettext("Race"), gettext("The host removed you from this race."));
    else showRoom(link, race, view === "projector");
  });
}

features.push(() => {
  // Features are installed before the router listens, so this runs before the next screen opens.
  addEventListener("hashchange", () => current?.close());
  routes.set("races", showRaces).set("race", showRace);
  additions.links.unshift(() =>
    door("/races", "flag", gettext("Race your friends"), gettext("One puzzle, everyone at once")),
  );
});
