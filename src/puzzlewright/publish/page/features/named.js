// A page with several languages holds its data once, in English. This says it in the one on show.

import { phrasebook, spoken } from "#player/words.js";

/**
 * @param {string} text
 * @returns {string}
 */
export function named(text, context = "") {
  return spoken.sentences[phrasebook?.named.indexOf(context + text) ?? -1] || text;
}

/** @param {string | undefined} title Of a picture or a level that ships. */
export function titled(title) {
  return title && named(title, "title\x04");
}
