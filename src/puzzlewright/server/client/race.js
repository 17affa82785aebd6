// A race's screens: setting one up, the lobby, the countdown, watching, and the podium.

import { additions } from "#features/browse.js";
import { download } from "#features/export.js";
import { copyButton } from "#features/share.js";
import {
  features,
  go,
  link as linkTo,
  notice,
  page,
  refresh,
  routes,
  screen,
} from "#player/app.js";
import { button, clock, el } from "#player/dom.js";
import { LEVEL_NAMES, gettext, ngettext } from "#player/words.js";
import { alertLine, attempt, call, form, labelled, nicknameForm, qrCode, request } from "./api.js";
import { playRace } from "./race-game.js";
import { RaceLink } from "./race-link.js";
import { choiceForm, lane, podium } from "./race-parts.js";

/** @import { Race, Racer } from "./race-link.js" */

const TICK_MS = 100;

/** @type {RaceLink | undefined} */
let current;

/** @param {string} [puzzle] */
function showRaces(puzzle) {
  const code = el("input", { class: "field", required: "", autocapitalize: "none" });
  const join = async () => go(`/race/${code.value.trim().toLowerCase().split("/").at(-1)}`);
  const host = async (/** @type {object} */ choice) =>
    go(`/race/${(await call("POST", "races", choice)).code}`);
  screen(
    { title: gettext("Races") },
    choiceForm(gettext("Host a race"), { puzzle }, host),
    form(gettext("Join a race"), join, labelled(gettext("The race's code"), code)),
  );
}

/**
 * @param {RaceLink} link
 * @param {Race} race
 * @param {HTMLElement} alert
 */
function hostControls({ code }, { phase, round }, alert) {
  /**
   * @param {string} label
   * @param {string} path
   * @param {string} [style]
   */
  const command = (label, path, style) =>
    button(label, () => attempt(alert, () => call("POST", `races/${code}/${path}`)), style);
  const save = async () => {
    const response = await request("GET", `races/${code}/results.csv`);
    download(`race-${code}.csv`, await response.blob());
  };
  const over = phase === "over";
  const insight = `/insight/race:${code}:${round}`;
  return el(
    "div",
    { class: "row" },
    phase === "lobby" && command(gettext("Start"), "start", "primary"),
    phase === "running" && command(gettext("End the race"), "end"),
    over && command(gettext("Rematch"), "rounds", "primary"),
    over && button(gettext("Export results"), () => attempt(alert, save)),
    over && page.features.site.insight && linkTo(insight, { class: "button" }, gettext("Heatmap")),
    linkTo(`/race/${code}/projector`, { class: "button" }, gettext("Projector view")),
  );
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
  const join = async (/** @type {string} */ name) => {
    await call("POST", `races/${code}/racers`, { name });
    refresh();
  };
  const choose = (/** @type {object} */ choice) => call("POST", `races/${code}/rounds`, choice);
  const atRest = phase === "lobby" || phase === "over";
  const joining =
    !link.you && !projector && nicknameForm(isHost ? gettext("Play too") : gettext("Join"), join);
  const { signal } = screen(
    { title: gettext("Race"), up: () => go("/"), style: projector ? "sheet projector" : "sheet" },
    !isHost && joining,
    headline,
    top,
    phase === "lobby" && (isHost || projector) && invitation(link),
    isHost && hostControls(link, race, alert),
    alert,
    lanes,
    isHost && atRest && joining,
    isHost && atRest && !projector && choiceForm(gettext("Use another puzzle"), race, choose),
  );

  const remove = (/** @type {Racer} */ { id }) =>
    attempt(alert, () => call("DELETE", `races/${code}/racers/${id}`));
  const showStandings = () => {
    const removable = isHost && !projector ? remove : null;
    lanes.replaceChildren(
      ...link.standings.map((racer, index) => lane(link, racer, index, removable)),
    );
    if (phase === "over") top.replaceChildren(podium(link));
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
  for (const type of ["race", "progress"]) link.addEventListener(type, showStandings, { signal });
  tick();
  showStandings();
}

/**
 * @param {string} code
 * @param {string} [view]
 */
function showRace(code = "", view) {
  current?.close();
  const link = (current = new RaceLink(code.toLowerCase(), view === "projector"));
  let shown = "";
  screen({ title: gettext("Race") }, el("p", { class: "panel" }, gettext("Connecting…")));
  link.addEventListener("farewell", (event) => {
    notice(gettext("Race"), /** @type {CustomEvent} */ (event).detail);
  });
  link.addEventListener("race", () => {
    const race = /** @type {Race} */ (link.race);
    const you = race.racers.find(({ id }) => id === link.you);
    const playing = race.phase === "running" && you?.seconds === null && !view;
    const wanted = `${race.round} ${race.phase} ${playing}`;
    if (wanted === shown) return;
    shown = wanted;
    if (playing) playRace(link, race);
    else showRoom(link, race, view === "projector");
  });
}

features.push(() => {
  // Features are installed before the router listens, so this runs before the next screen opens.
  addEventListener("hashchange", () => current?.close());
  routes.set("races", showRaces).set("race", showRace);
  additions.links.unshift(() =>
    linkTo("/races", { class: "button primary" }, gettext("Race your friends")),
  );
});
