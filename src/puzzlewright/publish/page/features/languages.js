// For a page that carries several languages: its data in the one on show, and the chooser.

import { features, page } from "#player/app.js";
import { el } from "#player/dom.js";
import { settingsPanels } from "#player/info.js";
import { chosenLanguage, gettext, language, languages } from "#player/words.js";
import { chooseLanguage, languageName } from "./choosing.js";
import { named, titled } from "./named.js";

function translateData() {
  document.documentElement.lang = page.lang = language;
  page.title = named(page.title);
  for (const kind of Object.values(page.kinds))
    Object.assign(kind, { title: named(kind.title), rules: named(kind.rules) });
  for (const entry of page.puzzles)
    Object.assign(entry, { title: titled(entry.title), prize: titled(entry.prize) });
}

/** @param {string} code Empty for the browser's. */
function choice(code) {
  const change = () => chooseLanguage(code);
  const checked = code === (languages.includes(chosenLanguage()) ? chosenLanguage() : "");
  return el(
    "label",
    { class: "choice", lang: code || language },
    el("input", { type: "radio", name: "language", value: code, checked, change }),
    code ? languageName(code) : gettext("Automatic"),
  );
}

function chooser() {
  const legend = el("legend", {}, gettext("Language"));
  return el("fieldset", { class: "panel" }, legend, ...["", ...languages].map(choice));
}

// Every other feature reads the data.
features.unshift(translateData);
settingsPanels.unshift(chooser);
