// What the server tells the page about itself. `page.py` writes it.

/**
 * One `option` field of a kind. `core/options.py` explains the parts.
 * @typedef {object} Option
 * @property {string} name
 * @property {"bool" | "int" | "float" | "str" | "tuple"} type
 * @property {any} default
 * @property {string} label
 * @property {string} hint
 * @property {{value: string, label: string}[]} choices
 * @property {"" | "sample" | "shape" | "subject"} takes
 * @property {boolean} common
 * @property {boolean} needsPicture
 */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} title
 * @property {string} rules
 * @property {string} picture The source of an SVG.
 * @property {"pencil" | "pieces" | "screen"} playedWith
 * @property {boolean} playable
 * @property {number} edition The newest of its dailies.
 * @property {boolean} takesPicture
 * @property {boolean} showsPicture As it is, rather than as a source for the puzzle.
 * @property {Record<string, string[]>} stageChoices The values that suit a box, where not all do.
 * @property {Option[]} readingOptions
 * @property {Option[]} options
 * @property {Option[]} pageOptions
 */

/**
 * @typedef {object} Languages
 * @property {string[]} shipped
 * @property {boolean} isFixed The operator has chosen the studio's.
 * @property {boolean} isOwn It comes from the operator's own catalogue.
 */

/** @type {{kinds: Kind[], languages: Languages, limits: {upload: number, work: number}}} */
export const setup = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** What the maker's printer probably holds. */
export const LOCAL_PAPER = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

/** @param {unknown} name What a file gives as its puzzles, which may be anything. */
export function kindNamed(name) {
  return setup.kinds.find((kind) => kind.name === String(name).toLowerCase());
}

/** Letters and digits that no other work or tab has. */
export function randomName() {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(numbers, (number) => number.toString(36)).join("");
}
