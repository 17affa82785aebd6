// A race's socket. It comes back by itself, and keeps the server's moves in step with the game's.

import { gettext, language } from "#player/words.js";
import { token } from "./api.js";
import { commonStart } from "./report.js";

/** @import { Entry } from "#player/types.js" */

/**
 * @typedef {object} Racer
 * @property {number} id
 * @property {string} name
 * @property {number} count
 * @property {number} progress
 * @property {number | null} seconds
 * @property {boolean} uncertain They finished while the site was down.
 */

/**
 * @typedef {object} Race
 * @property {string} code
 * @property {number} round
 * @property {"lobby" | "countdown" | "running" | "over"} phase
 * @property {string} kind
 * @property {string} level
 * @property {(Omit<Entry, "photo"> & {photo: string | null}) | null} entry
 * @property {number | null} elapsed Seconds since the start, by the server's clock.
 * @property {Racer[]} racers
 * @property {{id: number, name: string}[]} removed
 */

/** @type {Record<number, string | undefined>} The close codes after which it stays closed. */
const FAREWELLS = {
  4001: gettext("This race is now open in another tab."),
  4404: gettext("No race has that code."),
};

const RETRY_MS = 700;
const REMOVED = 4003;

/** Dispatches "race", "progress", "refused", "link" and "farewell", with `detail` where there is one. */
export class RaceLink extends EventTarget {
  /**
   * @param {string} code
   * @param {boolean} watch Leaves this device's seat, if it has one, to another tab.
   */
  constructor(code, watch) {
    super();
    this.watch = watch;
    this.code = code;
    /** @type {Race | null} */
    this.race = null;
    /** @type {number | null} */
    this.you = null;
    /** @type {number | null} This device's id, if the host has removed it. */
    this.removed = null;
    this.isHost = false;
    this.site = location.origin;
    this.isOnline = false;
    this.isClosed = false;
    /** @type {string[]} What the server has, once it has read all that was sent. */
    this.moves = [];
    this.sequence = 0;
    /** When the race started, by `performance.now`. */
    this.started = 0;
    /** @type {Map<number, number[] | null>} */
    this.ghosts = new Map();
    this.socket = this.connect();
  }

  connect() {
    const origin = location.origin.replace("http", "ws");
    const path = `/api/races/${encodeURIComponent(this.code)}/socket`;
    const socket = new WebSocket(`${origin}${path}?lang=${language}`);
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", token: token(), watch: this.watch }));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      this.isOnline = false;
      if (this.isClosed) return;
      if (FAREWELLS[code]) return this.tell("farewell", FAREWELLS[code]);
      // One who is removed comes back to watch for being readmitted.
      if (code === REMOVED) return void (this.socket = this.connect());
      this.tell("link");
      const retry = () => this.isClosed || (this.socket = this.connect());
      setTimeout(retry, RETRY_MS * (1 + Math.random()));
    };
    return socket;
  }

  close() {
    this.isClosed = true;
    this.socket.close();
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {any} message */
  receive(message) {
    if (message.type === "welcome") {
      const { you, removed, host, moves } = message;
      Object.assign(this, { you, removed, isHost: host, moves });
      this.site = message.site?.replace(/\/$/, "") ?? location.origin;
    } else if (message.type === "race") {
      if (this.isOnline && this.race?.round !== message.round) this.moves = [];
      if (this.race?.round !== message.round) this.ghosts.clear();
      this.race = message;
      this.started = performance.now() - (message.elapsed ?? 0) * 1000;
      this.isOnline = true;
      this.tell("race");
    } else if (message.type === "progress") {
      for (const [id, progress, count, ghost] of message.racers) {
        Object.assign(this.race?.racers.find((racer) => racer.id === id) ?? {}, {
          progress,
          count,
        });
        this.ghosts.set(id, ghost);
      }
      this.tell("progress");
    } else if (message.type === "refused") {
      this.moves = message.moves;
      this.tell("refused", message.reason);
    }
  }

  /**
   * @param {readonly string[]} moves All of the game's moves.
   * @param {number} [at] The race's time at the last of them.
   */
  send(moves, at) {
    const keep = commonStart(this.moves, moves);
    if (!this.isOnline || (keep === moves.length && keep === this.moves.length)) return;
    const change = {
      round: this.race?.round,
      sequence: ++this.sequence,
      keep,
      add: moves.slice(keep),
      at,
    };
    this.socket.send(JSON.stringify({ type: "moves", ...change }));
    this.moves = [...moves];
  }

  get seconds() {
    return (performance.now() - this.started) / 1000;
  }

  /** Finishers by their times, and then the rest by their progress. */
  get standings() {
    const time = (/** @type {Racer} */ racer) => racer.seconds ?? Number.MAX_VALUE;
    const racers = [...(this.race?.racers ?? [])];
    return racers.sort((a, b) => time(a) - time(b) || b.progress - a.progress || a.id - b.id);
  }
}
