// Sentences for people, marked for translation as `core/words.py` describes.

/**
 * A page in another language than English sets this ahead of its modules.
 * @type {{language: string, forms: Record<string, number>, sentences: Record<string, string[]>}}
 */
const catalogue = Reflect.get(globalThis, "catalogue") ?? {
  language: "en",
  forms: {},
  sentences: {},
};

export const language = catalogue.language;

const sentences = new Map(Object.entries(catalogue.sentences));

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
  return filled(sentences.get(sentence)?.[0] ?? sentence, values);
}

/**
 * For a word that English has in two senses, which other languages may tell apart.
 * @param {string} context
 * @param {string} sentence
 */
export function pgettext(context, sentence) {
  return sentences.get(`${context}\x04${sentence}`)?.[0] ?? sentence;
}

/**
 * The form of a sentence that suits a number, which it knows as `count`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const forms = sentences.get(one);
  const index = catalogue.forms;
  const form =
    forms?.[index[count] ?? index[(plurals ??= new Intl.PluralRules(language)).select(count)]];
  return filled(form ?? (count === 1 ? one : many), { count, ...values });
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
