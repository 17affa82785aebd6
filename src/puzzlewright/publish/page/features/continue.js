// The games in progress, at the top of the home screen.

import { iconButton } from "#player/app.js";
import { el } from "#player/dom.js";
import { follow } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { card, shelf } from "./cards.js";
import { deletePhoto } from "./photos.js";
import { gamesInProgress } from "./progress.js";

/** @import { Unfinished } from "./progress.js" */

const MOST_SHOWN = 30;

/**
 * Only this list leads to the game of a player's own photo, so to take it off is to delete it.
 * @param {Unfinished} unfinished
 * @param {() => void} dismissed
 */
function closeButton({ title, photo, dismiss }, dismissed) {
  return iconButton("close", gettext("Take {title} off this list", { title }), async () => {
    if (!photo) dismiss();
    else if (confirm(gettext("Delete this photo and its games from this device?")))
      await deletePhoto(photo);
    else return;
    dismissed();
  });
}

/**
 * @param {Unfinished} unfinished
 * @param {AbortSignal} signal
 * @param {() => void} dismissed
 */
function slip(unfinished, signal, dismissed) {
  const { path, title, caption, tally, game, entry } = unfinished;
  const about = {
    entry: { text: game.text },
    fetch: entry,
    moves: game.moves,
    title,
    note: caption,
  };
  const close = closeButton(unfinished, dismissed);
  return el("div", { class: "slip" }, card(path, about, signal, el("p", {}, tally)), close);
}

/** @param {AbortSignal} signal */
export function continueShelf(signal) {
  const section = shelf({ title: gettext("Continue"), style: "slips" });
  const row = /** @type {HTMLElement} */ (section.lastChild);
  const fill = () => {
    const games = gamesInProgress(MOST_SHOWN);
    section.hidden = !games.length;
    row.replaceChildren(...games.map((one) => slip(one, signal, dismissed)));
  };
  const dismissed = () => {
    fill();
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  fill();
  follow("game:", fill, signal);
  return section;
}
