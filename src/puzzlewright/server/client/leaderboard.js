// Leaderboards, for dailies and shared puzzles.

import { features, go, routes, screen } from "#player/app.js";
import { button, clock, el } from "#player/dom.js";
import { firstSolve } from "#player/game.js";
import { watchers, winActions } from "#player/session.js";
import { recall, remember } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { alertLine, call, load, nicknameForm, table } from "./api.js";

/** @import { Session } from "#player/session.js" */

/**
 * @typedef {object} Standing
 * @property {number} place
 * @property {string} name
 * @property {number} moves
 * @property {number | null} seconds
 * @property {number} hints
 * @property {boolean} doubtful
 * @property {boolean} you
 */

/** @param {string} board */
function resultsPath(board) {
  const [what, name, date, level, edition = 1] = board.split(":").map(encodeURIComponent);
  if (what === "puzzle") return `puzzles/${name}/results`;
  return `daily/${name}/results?date=${date}&level=${level}&edition=${edition}`;
}

/** @param {Standing[]} leaders */
function standings(leaders) {
  if (!leaders.length) return [gettext("Nobody is on it yet.")];
  const rows = leaders.map(({ place, name, moves, seconds, hints, doubtful, you }) => {
    const time = seconds === null ? "–" : clock(seconds);
    const who = you ? gettext("{name} (you)", { name }) : name;
    return [place, who, moves, doubtful ? `${time}*` : time, hints];
  });
  const headings = [
    gettext("Place"),
    gettext("Name"),
    gettext("Moves"),
    gettext("Time"),
    gettext("Hints"),
  ];
  const note = el("p", {}, gettext("* Too quick for any hand, so it ranks last."));
  return [table(headings, rows), leaders.some(({ doubtful }) => doubtful) ? note : ""];
}

/** @param {string} board */
function showLeaders(board = "") {
  const alert = alertLine();
  const list = el("section", { class: "panel standings", hidden: "" });
  const solve = firstSolve(String(recall(`board:${board}`).game));
  const entry = nicknameForm(gettext("Add my result"), async (name) => {
    // The clock counts whole seconds, and a solve that it missed still took some time.
    const seconds = Math.max(1, solve?.seconds ?? 0);
    await call("POST", resultsPath(board), { name, ...solve, seconds });
    await show();
  });
  entry.prepend(el("p", {}, gettext("Your first solve is the one that counts.")));
  const show = async () => {
    /** @type {Standing[]} */
    const leaders = await call("GET", resultsPath(board));
    list.replaceChildren(...standings(leaders));
    list.hidden = false;
    if (solve && !leaders.some(({ you }) => you)) list.before(entry);
    else entry.remove();
  };
  const { signal } = screen({ title: gettext("Leaderboard") }, list, alert);
  load(alert, signal, show);
}

/** @param {Session} session */
function leaderboardButton({ setting: { board, contest } }) {
  return !!board && !contest && button(gettext("Leaderboard"), () => go(`/leaders/${board}`));
}

/** @param {Session} session */
function offerInPlay(session) {
  const offer = leaderboardButton(session);
  if (!offer) return;
  remember(`board:${session.setting.board}`, { game: session.game.key });
  // After a win, the result's card has the button.
  const place = () => {
    if (session.game.solved) offer.remove();
    else if (!offer.isConnected) session.root.querySelector(".tools")?.append(offer);
  };
  session.addEventListener("change", place);
  session.addEventListener("follow", place);
  place();
}

features.push(() => {
  routes.set("leaders", showLeaders);
  winActions.push(leaderboardButton);
  watchers.push(offerInPlay);
});
