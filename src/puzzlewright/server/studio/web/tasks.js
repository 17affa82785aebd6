// Asking the server to carry out a task. `tasks.py` is the other end.
// Each request repeats the query of the page, so that it is answered in the same language.

import { gettext } from "#player/words.js";
import { randomName } from "./setup.js";

/** @typedef {{doing: string, done: number, total: number}} Progress */

/**
 * @typedef {object} Asking
 * @property {import("./work.js").Work} [work] Its tables go along, with the files that are named.
 * @property {Record<string, unknown>} [given] The task's further arguments.
 * @property {Record<string, Blob>} [files] Files that are no part of a work.
 * @property {AbortSignal} [signal] Stops the job.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {"preview" | "download"} [purpose] Each has its own workers.
 */

const EXPIRED = 410;
const THIS_TAB = randomName();

/** What the library refused. Its message names settings in backticks. */
export class Fault extends Error {
  /** @param {{message: string, setting?: string, table?: [string, number]}} fault */
  constructor({ message, setting, table }) {
    super(message);
    this.setting = setting;
    this.table = table ?? [];
  }
}

/** No answer came, so nothing is known to be wrong with the work. */
export class Unreachable extends Error {
  message = gettext("The studio isn't answering. Start it again: your work is safe here.");
}

/** @type {WeakMap<Blob, Promise<string>>} */
let tickets = new WeakMap();

/**
 * @param {string} task Such as `book.preview`.
 * @param {Asking} asking
 * @returns {Promise<{result: any, notes: string[]}>} Each `File` of Python's is one here too.
 */
export async function ask(task, asking) {
  try {
    let response = await sent(task, asking);
    if (response.status === EXPIRED) {
      tickets = new WeakMap();
      response = await sent(task, asking);
    }
    for await (const event of eventsOf(await accepted(response))) {
      if (event.progress) asking.onProgress?.(event.progress);
      else if (event.fault) throw new Fault(event.fault);
      else return event;
    }
  } catch (error) {
    // That is how `fetch` tells of a lost connection.
    if (!(error instanceof TypeError)) throw error;
  }
  throw new Unreachable();
}

/**
 * @param {string} task
 * @param {Asking} asking
 */
async function sent(task, { work, given = {}, files = {}, signal, purpose }) {
  const tables = work?.tables ?? {};
  /** @type {Record<string, string>} */
  const held = {};
  for (const [name, blob] of Object.entries(files)) held[name] = await ticketFor(blob);
  for (const name of work?.filesIn([tables, given]) ?? []) {
    held[name] = await ticketFor(await /** @type {NonNullable<typeof work>} */ (work).file(name));
  }
  const patron = purpose ? THIS_TAB : "";
  return fetch(`/api/studio/tasks/${task}${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ tables, given, files: held, patron, download: purpose === "download" }),
    signal,
  });
}

/** @param {Blob} blob */
function ticketFor(blob) {
  const ticket = tickets.get(blob) ?? uploaded(blob);
  tickets.set(blob, ticket);
  ticket.catch(() => tickets.delete(blob));
  return ticket;
}

/**
 * @param {Blob} body
 * @returns {Promise<string>}
 */
async function uploaded(body) {
  const response = await fetch(`/api/studio/files${location.search}`, { method: "POST", body });
  return (await (await accepted(response)).json()).ticket;
}

/** @param {Response} response */
async function accepted(response) {
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw detail ? new Fault({ message: detail }) : new Unreachable();
}

/** @param {Response} response */
async function* eventsOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part; (part = await reader?.read()) && !part.done;) {
    const lines = part.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) yield JSON.parse(line.slice("data:".length), revived);
  }
}

/**
 * @param {string} _key
 * @param {any} value
 */
function revived(_key, value) {
  if (typeof value?.base64 !== "string") return value;
  const text = atob(value.base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new File([bytes], value.name, { type: value.type });
}
