// Talking to the site. There are no accounts: a device is a random token and a nickname.

import { page } from "#player/app.js";
import { el } from "#player/dom.js";
import { recall, remember } from "#player/storage.js";
import { gettext, language } from "#player/words.js";

const RETRY_MS = 3000;

/** `randomUUID` is missing over plain HTTP, which a classroom uses. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {string} */
export function token() {
  if (typeof recall("site").token !== "string") remember("site", { token: randomId() });
  return recall("site").token;
}

export function nickname() {
  return String(recall("site").name ?? "");
}

export class Refusal extends Error {
  /**
   * @param {number} status 0 where the site gave no answer.
   * @param {string} [reason]
   */
  constructor(status, reason) {
    super(reason ?? gettext("The site can't be reached. Try again when you are online."));
    this.status = status;
  }
}

/** @param {unknown} error */
export function isGone(error) {
  return error instanceof Refusal && error.status === 404;
}

/** @param {unknown} error */
function mayPass(error) {
  return error instanceof Refusal && (!error.status || error.status === 429 || error.status >= 500);
}

/**
 * Throws a `Refusal` with the site's own reason.
 * @param {string} method
 * @param {string} path After `/api/`.
 * @param {unknown} [body]
 * @param {RequestInit} [more]
 */
export async function request(method, path, body, more) {
  const send = (/** @type {unknown} */ bearer) => {
    const headers = {
      Authorization: `Bearer ${bearer}`,
      "Content-Type": "application/json",
      "Accept-Language": language,
    };
    const init = { method, headers, body: JSON.stringify(body), ...more };
    return fetch(`/api/${path}`, init).catch(() => null);
  };
  let response = await send(token());
  // What this device made before it merged another's progress belongs to a former token.
  // Joining a race is no matter of ownership, so a refusal there stands.
  const formerTokens = path.endsWith("/racers") ? [] : [recall("site").formerTokens ?? []].flat();
  for (const former of formerTokens) if (response?.status === 403) response = await send(former);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Refusal(response?.status ?? 0, refusal?.detail);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function call(method, path, body) {
  const response = await request(method, path, body);
  return response.status === 204 ? null : response.json();
}

/**
 * Runs some work. If it fails, shows its error and returns that.
 * @param {HTMLElement} alert
 * @param {() => Promise<unknown>} work
 */
export async function attempt(alert, work) {
  alert.textContent = "";
  try {
    await work();
    return null;
  } catch (error) {
    alert.textContent = error instanceof Error ? error.message : String(error);
    if (error instanceof Refusal && !error.status)
      addEventListener("online", () => (alert.textContent = ""), { once: true });
    return error;
  }
}

/**
 * Loads what a screen shows, and tries again for as long as the site is away.
 * @param {HTMLElement} alert
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} work
 */
export async function load(alert, signal, work) {
  if (signal.aborted || !mayPass(await attempt(alert, work))) return;
  setTimeout(() => load(alert, signal, work), RETRY_MS);
}

export function alertLine() {
  return el("p", { role: "alert", class: "alert" });
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return el("label", { class: "labelled" }, label, control);
}

/**
 * A form whose button waits for its work, and which shows that work's error until it is edited.
 * @param {string} action
 * @param {() => Promise<unknown>} work
 * @param {...(HTMLElement | false)} children
 */
export function form(action, work, ...children) {
  const alert = alertLine();
  const send = el("button", { class: "button primary" }, action);
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    await attempt(alert, work);
    send.disabled = false;
  };
  const input = () => (alert.textContent = "");
  return el("form", { class: "panel", submit, input }, ...children, send, alert);
}

/**
 * @param {string} action
 * @param {(name: string) => Promise<unknown>} work
 */
export function nicknameForm(action, work) {
  const field = el("input", { class: "field", required: "", maxlength: 40, value: nickname() });
  const submit = () => {
    remember("site", { name: field.value });
    return work(field.value);
  };
  return form(action, submit, labelled(gettext("Your nickname"), field));
}

/**
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
export function table(headings, rows) {
  /**
   * @param {"th" | "td"} tag
   * @param {(string | number)[]} cells
   */
  const row = (tag, cells) => el("tr", {}, ...cells.map((cell) => el(tag, {}, String(cell))));
  return el("table", {}, row("th", headings), ...rows.map((cells) => row("td", cells)));
}

/** @param {string | null | undefined} address Of a photo on the site. */
export function photoIndex(address) {
  return address ? page.photos.push(address) - 1 : undefined;
}

/** @param {string} path The short link, such as `/p/abc`. */
export function qrCode(path) {
  return el("img", { class: "qr", src: `${path}/qr.svg`, alt: gettext("A QR code of the link") });
}
