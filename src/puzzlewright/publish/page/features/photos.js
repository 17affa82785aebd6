// The player's own photos. They are too large for the store's records, so they go in IndexedDB.

import { features, page, routes } from "#player/app.js";
import { visitors } from "#player/puzzles.js";
import { recall, remember, storedKeys } from "#player/storage.js";

/** @import { Entry } from "#player/types.js" */

const SHELF = "photos";
/** Some browsers never answer where storage is blocked. */
const PATIENCE_MS = 5000;

/** @type {Map<string, string>} Those met since the page opened, which play even if not kept. */
const atHand = new Map();

/**
 * One request, in a transaction of its own. Rejects where storage is blocked or full.
 * @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
async function transact(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open("puzzlewright", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
    setTimeout(reject, PATIENCE_MS);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(SHELF, mode);
    const request = ask(transaction.objectStore(SHELF));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  }).finally(() => database.close());
}

/**
 * @param {unknown} url
 * @returns {url is string}
 */
export function isPhoto(url) {
  return typeof url === "string" && url.startsWith("data:image/");
}

/**
 * @param {string} id
 * @param {string} url
 * @returns {Promise<boolean>} Whether it will outlast the page.
 */
export function keepPhoto(id, url) {
  atHand.set(id, url);
  return transact("readwrite", (shelf) => shelf.put(url, id)).then(
    () => true,
    () => false,
  );
}

/** @param {string} id */
export async function findPhoto(id) {
  const url =
    atHand.get(id) ?? (await transact("readonly", (shelf) => shelf.get(id)).catch(() => null));
  return isPhoto(url) ? url : null;
}

/**
 * Lets the page play this text with this picture.
 * @param {string} text
 * @param {string} url
 * @param {string} [title]
 * @returns {Entry}
 */
export function admit(text, url, title) {
  if (!page.photos.includes(url)) page.photos.push(url);
  const entry = { text, title, photo: page.photos.indexOf(url) };
  visitors.set(text, entry);
  return entry;
}

/**
 * Keeps a photo with its game, which is in progress from now on.
 * @param {{text: string, title?: string}} entry
 * @param {string} id The same for every game of one photo.
 * @param {string} url
 */
export function keepWithGame({ text, title }, id, url) {
  remember(`game:${text}`, { photo: { id, title }, played: Date.now() });
  return keepPhoto(id, url);
}

/**
 * Erases a photo from this device, with every game of it.
 * @param {string} id
 */
export async function deletePhoto(id) {
  const url = await findPhoto(id);
  atHand.delete(id);
  await transact("readwrite", (shelf) => shelf.delete(id)).catch(() => {});
  for (const key of storedKeys()) {
    const saved = recall(key);
    // Without IndexedDB, a record holds the photo itself.
    if (saved.photo?.id !== id && saved.url !== url) continue;
    visitors.delete(key.slice("game:".length));
    remember(key, Object.fromEntries(Object.keys(saved).map((field) => [field, undefined])));
  }
}

/**
 * A saved game's puzzle with the player's own photo, if this device has it.
 * @param {string} text
 */
export async function withOwnPhoto(text) {
  const { id, title } = recall(`game:${text}`).photo ?? {};
  const url = typeof id === "string" && (await findPhoto(id));
  return url ? admit(text, url, typeof title === "string" ? title : undefined) : null;
}

features.push(() => {
  const open = routes.get("puzzle");
  routes.set("puzzle", async (text) => {
    const { hash } = location;
    if (!visitors.has(text) && recall(`game:${text}`).photo) await withOwnPhoto(text);
    if (location.hash === hash) open?.(text);
  });
});
