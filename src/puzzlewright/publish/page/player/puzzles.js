// Opening a puzzle by its text, whether the page holds it or a link brings it.

import { features, go, notice, page, routes } from "./app.js";
import { button } from "./dom.js";
import { kindOf } from "./registry.js";
import { Session } from "./session.js";
import { gettext } from "./words.js";

/** @import { Entry } from "./types.js" */

/** @type {Map<string, Entry>} Puzzles made on this device, such as a jigsaw of a dropped photo. */
export const visitors = new Map();

/**
 * The levels that one picker lists: a kind's, or all of a pack that has chapters.
 * @param {string} name
 */
export function levelsOf(name) {
  return page.puzzles.filter(({ text }) => page.chapters.length || kindOf(text) === name);
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
export function levelName(entry, index) {
  return entry.title || `${page.kinds[kindOf(entry.text)].title} ${index + 1}`;
}

/**
 * The next level. A repeat is passed over, since its text would lead back to the first of them.
 * @param {Entry} entry
 */
function following(entry) {
  const done = page.puzzles.indexOf(entry) + 1;
  const earlier = new Set(page.puzzles.slice(0, done).map(({ text }) => text));
  return page.puzzles.slice(done).find(({ text }) => !earlier.has(text));
}

/** @param {string} text */
function open(text) {
  const name = kindOf(text);
  const levels = levelsOf(name);
  const index = levels.findIndex((level) => level.text === text);
  const browsing = routes.has("levels");
  // A new shuffle on a page with one picture keeps the picture.
  const samePhoto = levels.every(({ photo }) => photo === levels[0].photo);
  const stranger = { text, photo: samePhoto ? levels[0]?.photo : undefined };
  const entry = visitors.get(text) ?? levels[index] ?? stranger;
  const next = index >= 0 && following(entry);
  const numbered = index >= 0 && levels.length > 1 ? levelName(entry, index) : "";
  try {
    new Session(entry, {
      title: browsing ? numbered : page.title,
      up: browsing ? () => go(`/levels/${name}`) : null,
      actions: () => (next ? [button(gettext("Next level"), () => go(next.text), "primary")] : []),
    });
  } catch (error) {
    notice(
      gettext("That puzzle won't open"),
      error instanceof Error ? error.message : String(error),
    );
  }
}

features.push(() => routes.set("puzzle", open).set("", () => open(page.puzzles[0].text)));
