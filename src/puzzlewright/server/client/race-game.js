// Playing in a race: the usual game screen, with rivals' progress and their ghosts.

import { page } from "#player/app.js";
import { button, el } from "#player/dom.js";
import { Session } from "#player/session.js";
import { recall, remember } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { cover, overlay } from "./overlay.js";
import { inColourOf, lane } from "./race-parts.js";

/** @import { Race, RaceLink } from "./race-link.js" */

const LANES_SHOWN = 4;

/**
 * The race's puzzle, as the player wants it.
 * @param {Race} race
 */
function entryOf({ entry }) {
  const photo = entry?.photo ? page.photos.push(entry.photo) - 1 : undefined;
  return { text: "", ...entry, photo };
}

/**
 * @param {RaceLink} link
 * @param {Race} race
 */
export function playRace(link, race) {
  const board = `race:${race.code}:${race.round}`;
  const setting = {
    title: gettext("Race"),
    note: gettext("Round {round}", { round: race.round }),
    key: board,
    board,
    contest: true,
  };
  const session = new Session(entryOf(race), setting);
  const { game, signal } = session;
  const grid = /** @type {HTMLElement} */ (session.host.querySelector("[data-board]"));
  const ghosts = overlay(grid, game.size);
  const lanes = el("ol", { class: "lanes", "aria-label": gettext("Standings") });
  const toggle = button(gettext("Ghosts"), () => {
    remember("site", { noGhosts: !ghosts.hidden });
    showRivals();
  });
  session.banner.append(lanes);
  session.root.querySelector(".tools")?.append(toggle);

  function showRivals() {
    const { standings } = link;
    const place = standings.findIndex(({ id }) => id === link.you);
    const shown = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      index === place || index < LANES_SHOWN - Number(place >= LANES_SHOWN);
    lanes.replaceChildren(
      ...standings.map((racer, index) => lane(link, racer, index)).filter(shown),
    );
    ghosts.hidden = recall("site").noGhosts === true;
    toggle.setAttribute("aria-pressed", String(!ghosts.hidden));
    const marks = standings.flatMap((racer) => {
      const box = racer.id !== link.you && link.ghosts.get(racer.id);
      return box ? cover(inColourOf(el("div", { class: "rival" }, racer.name), racer), box) : [];
    });
    ghosts.replaceChildren(...marks);
  }

  function takeServersMoves() {
    game.replay(link.moves);
    game.save();
    session.render();
  }

  let isReconnecting = false;

  function lost() {
    isReconnecting = true;
    session.say(gettext("Reconnecting…"));
  }

  function resume() {
    if (!game.solved) game.seconds = Math.floor(link.seconds);
    if (isReconnecting) session.say("");
    isReconnecting = false;
    link.send(game.moves);
    showRivals();
  }

  // This device is ahead of the server or level with it, unless it has lost its save.
  if (!game.moves.length) takeServersMoves();
  resume();
  session.addEventListener("change", () => link.send(game.moves));
  link.addEventListener("race", resume, { signal });
  link.addEventListener("progress", showRivals, { signal });
  link.addEventListener("link", lost, { signal });
  /** @param {Event} event */
  const refused = (event) => {
    takeServersMoves();
    session.say(/** @type {CustomEvent} */ (event).detail);
  };
  link.addEventListener("refused", refused, { signal });
}
