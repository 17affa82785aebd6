// Playing in a race: the usual game screen, with rivals' progress and their ghosts.

import { button, el } from "#player/dom.js";
import { Session } from "#player/session.js";
import { asCount, recall, remember } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { photoIndex } from "./api.js";
import { cover, overlay } from "./overlay.js";
import { endButton } from "./race-host.js";
import { inColourOf, lane } from "./race-parts.js";

/** @import { Race, RaceLink } from "./race-link.js" */

const LANES_SHOWN = 4;

/**
 * The race's puzzle, as the player wants it.
 * @param {Race} race
 */
function entryOf({ entry }) {
  return { text: "", ...entry, photo: photoIndex(entry?.photo) };
}

/**
 * @param {RaceLink} link
 * @param {Race} race
 */
export function playRace(link, race) {
  const board = `race:${race.code}:${race.round}`;
  const setting = {
    title: gettext("Race"),
    note: gettext("Round {round} · code {code}", { round: race.round, code: race.code }),
    key: board,
    board,
    contest: true,
    elapsed: () => link.seconds,
  };
  const session = new Session(entryOf(race), setting);
  const { game, signal } = session;
  const grid = /** @type {HTMLElement} */ (session.host.querySelector("[data-board]"));
  const ghosts = overlay(grid, game.size);
  const lanes = el("ol", { class: "lanes", "aria-label": gettext("Standings") });
  const toggle = button(gettext("Show rivals"), () => {
    remember("site", { noGhosts: !ghosts.hidden });
    showRivals();
  });
  session.banner.append(lanes);
  const ender = link.isHost
    ? endButton(race.code, (end) => end().catch((error) => session.say(error.message)))
    : "";
  session.root.querySelector(".tools")?.append(toggle);
  session.root.querySelector(".actions")?.append(ender);
  // Not in the status line, which every move clears.
  const connection = el("span", { class: "connection", role: "status" });
  session.timer.after(connection);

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
      if (!box) return [];
      const mark = el("div", { class: "rival" }, el("span", {}, racer.name));
      mark.classList.toggle("rightward", box[0] * 2 >= game.size.width);
      mark.classList.toggle("topmost", box[1] === 0);
      return cover(inColourOf(mark, racer), box);
    });
    ghosts.replaceChildren(...marks);
  }

  function takeServersMoves() {
    game.replay(link.moves);
    game.save();
    session.render();
  }

  function lost() {
    connection.textContent = gettext("Reconnecting…");
  }

  function send() {
    link.send(game.moves, asCount(recall(board).movedAt) || undefined);
  }

  function resume() {
    connection.textContent = "";
    send();
    showRivals();
  }

  // This device is ahead of the server or level with it, unless it has lost its save.
  if (!game.moves.length) takeServersMoves();
  resume();
  session.addEventListener("change", () => {
    // Saved, since a finish while the site is down may be sent only after a reload.
    remember(board, { movedAt: link.seconds });
    send();
  });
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
