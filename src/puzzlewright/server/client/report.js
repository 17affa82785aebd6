// Telling the site how a game went, for its author's insight. A report names no player.

import { features, page } from "#player/app.js";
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

/** @param {Session} session */
function watch(session) {
  const { game, signal } = session;
  const { board } = session.setting;
  const key = `play:${board}`;
  if (!board) return;
  // A daily is another puzzle once the site has another seed.
  const isOther = (recall(key).text ?? game.text) !== game.text;
  if (isOther)
    remember(key, { text: game.text, id: null, events: null, reported: 0, finished: false });
  const saved = recall(key);
  const id = String(saved.id ?? randomId());
  const events = typeof saved.events === "string" ? saved.events.split(" ") : [];
  /** @type {string[]} The moves that the events add up to. */
  let moves = [];
  for (const event of events) {
    if (event === "-") moves.pop();
    else if (event !== "?") moves.push(event);
  }
  let reported = asCount(saved.reported);
  let finished = saved.finished === true;

  const send = () => {
    if (reported >= events.length || events.length > MOST_EVENTS) return;
    const count = events.length;
    remember(key, { id, text: game.text, events: events.join(" "), finished });
    const body = JSON.stringify({ events, seconds: game.seconds });
    const headers = { "Content-Type": "application/json" };
    const init = { method: "PUT", headers, body, keepalive: body.length < KEEPALIVE_BYTES };
    fetch(`/api/insight/${board}/plays/${id}`, init).then(
      (response) => {
        // Only a lost connection or a busy site is worth another try.
        if (response.status === 429 || response.status >= 500) return;
        reported = Math.max(reported, count);
        remember(key, { reported });
      },
      () => {},
    );
  };
  /** @param {string[]} more */
  const record = (more) => {
    if (finished) return;
    events.push(...more);
    finished = game.solved;
    if (finished || events.length === more.length) send();
  };
  session.addEventListener("change", () => {
    const kept = commonStart(moves, game.moves);
    record([...moves.slice(kept).map(() => "-"), ...game.moves.slice(kept)]);
    moves = [...game.moves];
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
