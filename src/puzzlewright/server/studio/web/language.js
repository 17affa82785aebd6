// The language of the studio itself, and that of what it makes.

import { chooseLanguage, languageName } from "#features/choosing.js";
import { el } from "#player/dom.js";
import { chosenLanguage, gettext, language } from "#player/words.js";
import { menu } from "./fields.js";
import { setup } from "./setup.js";

const { shipped, isFixed, isOwn } = setup.languages;
const chosen = !isFixed && shipped.includes(chosenLanguage()) ? chosenLanguage() : "";

/** The server knows the browser's language, but not one that was chosen here. */
export function followChoice() {
  if (!chosen || chosen === language) return false;
  location.replace(`?lang=${chosen}${location.hash}`);
  return true;
}

export function languageChooser() {
  if (isFixed) return null;
  const change = () => chooseLanguage(select.value);
  const select = el(
    "select",
    { class: "field language", "aria-label": gettext("Language"), change },
    ...shipped.map((value) => el("option", { value, lang: value }, languageName(value))),
  );
  select.value = language;
  return select;
}

/**
 * Work that names no language would be made in the maker's, and by a command in English.
 * @param {import("./shelf.js").Tables} tables
 * @param {string} lang
 */
export function withLanguage(tables, lang) {
  return language === "en" || isOwn ? tables : { ...tables, lang: tables.lang ?? lang };
}

/** @param {import("./work.js").Work} work */
export function languageField(work) {
  const choices = [
    ...(isOwn ? [{ value: undefined, label: gettext("Automatic") }] : []),
    ...shipped.map((value) => ({ value, label: languageName(value) })),
  ];
  return menu(work, ["lang"], gettext("Language"), choices, isOwn ? {} : { usual: "en" });
}
