// Telling the site how a game went, for its author's insight. A report names no player.

import { features, page } from "#player/app.js";
import { movesIn } from "#player/history.js";
import { watchers } from "#player/session.js";
import { asCount, recall, remember } from "#player/storage.js";
import { randomId } from "./api.js";

/** @import { Session } from "#player/session.js" */

const MOST_EVENTS = 20_000;
const REPORT_EVERY_MS = 20_000;
const KEEPALIVE_BYTES = 60_000;

/**
 * How many moves two lists start with in common.
 * @param {readonly string[]} some
 * @param {readonly string[]} others
 */
export function commonStart(some, others) {
  const differing = some.findIndex((move, index) => move !== others[index]);
  return differing < 0 ? some.length : differing;
}

/**
 * The moves that a play's events add up to.
 * @param {string[]} events
 */
function movesOf(events) {
  const moves = [];
  for (const event of events) {
    if (event === "-") moves.pop();
    else if (event !== "?") moves.push(event);
  }
  return moves;
}

/**
 * The play is read from the store at each step, so that two tabs add to one report.
 * @param {Session} session
 */
function watch(session) {
  const { game, signal } = session;
  const { board } = session.setting;
  const key = `play:${board}`;
  if (!board) return;
  // A daily is another puzzle once the site has another seed.
  const isOther = (recall(key).text ?? game.text) !== game.text;
  if (isOther)
    remember(key, { text: game.text, id: null, events: null, reported: 0, finished: false });
  const soFar = () => movesIn(recall(key).events);

  const send = () => {
    const { id, reported } = recall(key);
    const events = soFar();
    if (asCount(reported) >= events.length || events.length > MOST_EVENTS) return;
    const body = JSON.stringify({ events, seconds: game.seconds });
    const headers = { "Content-Type": "application/json" };
    const init = { method: "PUT", headers, body, keepalive: body.length < KEEPALIVE_BYTES };
    fetch(`/api/insight/${board}/plays/${id}`, init).then(
      (response) => {
        // Only a lost connection or a busy site is worth another try.
        if (response.status === 429 || response.status >= 500) return;
        remember(key, { reported: Math.max(asCount(recall(key).reported), events.length) });
      },
      () => {},
    );
  };
  /** @param {string[]} more */
  const record = (more) => {
    const { id, finished } = recall(key);
    const earlier = soFar();
    if (finished === true || earlier.length > MOST_EVENTS) return;
    const events = [...earlier, ...more].join(" ");
    remember(key, { id: id ?? randomId(), text: game.text, events, finished: game.solved });
    if (game.solved || !earlier.length) send();
  };
  session.addEventListener("change", () => {
    const moves = movesOf(soFar());
    const kept = commonStart(moves, game.moves);
    record([...moves.slice(kept).map(() => "-"), ...game.moves.slice(kept)]);
  });
  session.addEventListener("hint", () => record(["?"]));
  send();
  const timer = setInterval(send, REPORT_EVERY_MS);
  document.addEventListener("visibilitychange", send, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    send();
  });
}

features.push(() => {
  const optedOut = "globalPrivacyControl" in navigator && navigator.globalPrivacyControl;
  if (page.features.site.insight && !optedOut) watchers.push(watch);
});
