// Sentences for people, marked for translation as `core/words.py` describes. In a translated page,
// `phrasebook.py` has put a number in place of each.

import { recall } from "./storage.js";

/**
 * @typedef {object} Phrasebook
 * @property {string[]} named The English of the first sentences, which are in the page's data.
 * @property {Record<string, {forms: Record<string, number>, sentences: any[]}>} languages
 */

/** @type {Phrasebook | undefined} A worker is handed that of its page's language. */
export const phrasebook = globalThis.document
  ? JSON.parse(document.getElementById("phrasebook")?.textContent ?? "null")
  : Reflect.get(globalThis, "phrasebook");

export const languages = Object.keys(phrasebook?.languages ?? { en: 0 });

/** @returns {string} */
export function chosenLanguage() {
  return new URLSearchParams(location.search).get("lang") ?? recall("language").code;
}

function suitedLanguage() {
  const wanted = [chosenLanguage(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => languages.includes(code));
}

export const language = (languages[1] && suitedLanguage()) || languages[0];

export const spoken = phrasebook?.languages[language] ?? { forms: {}, sentences: [] };

/** @param {string | number} sentence */
const entry = (sentence) => (typeof sentence === "number" ? spoken.sentences[sentence] : sentence);

/** @type {Intl.PluralRules | undefined} */
let plurals;

/** @typedef {Record<string, string | number>} Values */

/**
 * @param {string} sentence
 * @param {Values} values
 */
function filled(sentence, values) {
  return sentence.replace(/\{(\w+)(:,)?\}/g, (placeholder, name, grouped) => {
    const value = Object.hasOwn(values, name) ? values[name] : placeholder;
    return grouped ? value.toLocaleString(language) : String(value);
  });
}

/**
 * @param {string} sentence
 * @param {Values} [values]
 */
export function gettext(sentence, values = {}) {
  return filled(entry(sentence), values);
}

/**
 * For a word that English has in two senses, which other languages may tell apart.
 * @param {string} context
 * @param {string} sentence
 */
export function pgettext(context, sentence) {
  return sentence || entry(context);
}

/**
 * The form of a sentence that suits a number, which it knows as `count`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const index = () =>
    spoken.forms[count] ?? spoken.forms[(plurals ??= new Intl.PluralRules(language)).select(count)];
  const form = many ? (count === 1 ? one : many) : entry(one)[index()];
  return filled(form, { count, ...values });
}

/**
 * Marks a sentence for `gettext` to say later, once its values are known.
 * @param {string} sentence
 */
export function marked(sentence) {
  return sentence;
}

/** @param {{x: number, y: number}} cell */
export function cellName({ x, y }) {
  return gettext("row {row}, column {column}", { row: y + 1, column: x + 1 });
}

/** @type {Record<string, string>} */
export const LEVEL_NAMES = {
  easy: gettext("Easy"),
  medium: gettext("Medium"),
  hard: gettext("Hard"),
  expert: gettext("Expert"),
};
