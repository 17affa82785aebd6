// Saves. Storage may be blocked, full or damaged, and the game plays on regardless.

/** The number is the version of the format of everything stored. */
const PREFIX = "puzzlewright:1:";

/** @type {Map<string, Record<string, any>>} */
const unsaved = new Map();

/**
 * Always an object, but trust nothing in it.
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function recall(key) {
  try {
    return unsaved.get(key) ?? { ...JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Merges fields into what is stored, keeping any that another page or release put there.
 * @param {string} key
 * @param {Record<string, unknown>} fields
 */
export function remember(key, fields) {
  const merged = { ...recall(key), ...fields };
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(merged));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, merged);
  }
}

/**
 * A stored count, or 0 if it is anything else.
 * @param {unknown} value
 */
export function asCount(value) {
  return typeof value === "number" && value > 0 && value < 1e9 ? value : 0;
}
