// Leaderboards, for dailies and shared puzzles.

import { features, go, routes, screen } from "#player/app.js";
import { button, clock, el } from "#player/dom.js";
import { winActions } from "#player/session.js";
import { recall, remember } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { alertLine, attempt, call, nicknameForm, table } from "./api.js";

/** @type {Map<string, {moves: string[], seconds: number, hints: number}>} Wins, by their boards. */
const wins = new Map();

/** @param {string} board */
function resultsPath(board) {
  const [what, name, date, level, edition = 1] = board.split(":").map(encodeURIComponent);
  if (what === "puzzle") return `puzzles/${name}/results`;
  return `daily/${name}/results?date=${date}&level=${level}&edition=${edition}`;
}

/** @param {string} board */
function showLeaders(board = "") {
  const alert = alertLine();
  const list = el("section", { class: "panel" });
  const load = async () => {
    /** @type {{name: string, moves: number, seconds: number | null, hints: number, you: boolean}[]} */
    const leaders = await call("GET", resultsPath(board));
    const rows = leaders.map(({ name, moves, seconds, hints, you }, index) => {
      const time = seconds === null ? "–" : clock(seconds);
      return [index + 1, you ? gettext("{name} (you)", { name }) : name, moves, time, hints];
    });
    const headings = [
      gettext("Place"),
      gettext("Name"),
      gettext("Moves"),
      gettext("Time"),
      gettext("Hints"),
    ];
    list.replaceChildren(rows.length ? table(headings, rows) : gettext("Nobody is on it yet."));
  };
  const win = wins.get(board);
  const mark = `${win?.moves.length} ${win?.seconds}`;
  const entry = nicknameForm(gettext("Add my result"), async (name) => {
    await call("POST", resultsPath(board), { name, ...win });
    remember(`sent:${board}`, { mark });
    entry.remove();
    await load();
  });
  const isNew = win && recall(`sent:${board}`).mark !== mark;
  screen({ title: gettext("Leaderboard") }, isNew && entry, list, alert);
  attempt(alert, load);
}

features.push(() => {
  routes.set("leaders", showLeaders);
  winActions.push(({ game, setting: { board, contest } }) => {
    if (!board || contest) return false;
    wins.set(board, { moves: [...game.moves], seconds: game.seconds, hints: game.hints });
    return button(gettext("Leaderboard"), () => go(`/leaders/${board}`));
  });
});
