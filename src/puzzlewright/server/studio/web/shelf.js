// Where work is kept: in this browser, so that it is the maker's alone and outlasts the server.

/** The version of the format of all that is stored. */
const VERSION = 1;

/** @typedef {Record<string, any>} Tables A pack or box file, as plain values. */

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} maker
 * @property {Tables} tables
 * @property {Tables[]} past
 * @property {Tables[]} future
 * @property {string[]} files The names of all that were ever attached, since undo may want them.
 * @property {number} changed
 */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function opened() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("puzzlewright-studio", VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("works", { keyPath: "id" });
      request.result.createObjectStore("files");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {"works" | "files"} store
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<any>}
 */
async function transact(store, mode, act) {
  const transaction = (await (database ??= opened())).transaction(store, mode);
  const request = act(transaction.objectStore(store));
  // Or a reload in the next moment could undo it.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Saved[]>} The latest first; none where storage is blocked. */
export async function allWork() {
  /** @type {Saved[]} */
  const works = await transact("works", "readonly", (store) => store.getAll()).catch(() => []);
  return works.sort((one, other) => other.changed - one.changed);
}

/** @param {Saved} saved */
export function keepWork(saved) {
  return transact("works", "readwrite", (store) => store.put(saved));
}

/** @param {string} id */
export async function discardWork(id) {
  await transact("works", "readwrite", (store) => store.delete(id));
  await transact("files", "readwrite", (store) => store.delete(IDBKeyRange.bound([id], [id, []])));
}

/**
 * As bytes, because a private window may refuse a Blob.
 * @param {string} id
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
export function keepFile(id, name, bytes) {
  return transact("files", "readwrite", (store) => store.put(bytes, [id, name]));
}

/**
 * @param {string} id
 * @param {string} name
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export function fileOf(id, name) {
  return transact("files", "readonly", (store) => store.get([id, name]));
}
