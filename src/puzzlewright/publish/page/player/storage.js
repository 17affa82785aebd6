// The store: records by key, which every tab shares. Storage may be blocked, full or damaged, and
// the game plays on regardless. docs/formats.md lists the records.

/** Every release uses this prefix, since old and new pages may share one browser. */
const PREFIX = "puzzlewright:1:";

/** @type {Map<string, string>} What storage refused, kept for as long as the page is open. */
const unsaved = new Map();

// What another tab has since managed to store is newer.
addEventListener("storage", ({ key }) => unsaved.delete(key?.replace(PREFIX, "") ?? ""));

/**
 * Always an object, but trust nothing in it.
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function recall(key) {
  try {
    return { ...JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {string} json
 */
function write(key, json) {
  try {
    localStorage.setItem(PREFIX + key, json);
    return true;
  } catch {
    return false;
  }
}

/**
 * Merges fields into what is stored, keeping any that another page or release put there.
 * @param {string} key
 * @param {Record<string, unknown>} fields One that is undefined is taken out.
 * @param {Record<string, unknown>} [lean] What to store in place of some, if there is no room.
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(key, fields, lean) {
  const merged = { ...recall(key), ...fields };
  const json = JSON.stringify(merged);
  unsaved.delete(key);
  if (write(key, json)) return true;
  unsaved.set(key, json);
  return !!lean && write(key, JSON.stringify({ ...merged, ...lean }));
}

/** The keys of the records, or of those that start so. */
export function storedKeys(start = "") {
  const keys = new Set(unsaved.keys());
  try {
    for (const name of Object.keys(localStorage))
      if (name.startsWith(PREFIX)) keys.add(name.slice(PREFIX.length));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * Calls back when another tab writes a record that starts so. A sleeping tab hears nothing, so it
 * also calls back whenever this one wakes.
 * @param {string} start
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function follow(start, changed, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && changed(), {
    signal,
  });
  document.addEventListener("visibilitychange", () => document.hidden || changed(), { signal });
}

/**
 * A stored count, or 0 if it is anything else.
 * @param {unknown} value
 */
export function asCount(value) {
  return typeof value === "number" && value > 0 && value < 1e9 ? value : 0;
}
