// Codes, clues and notes. A file gives each as one text, or as a list with one for each code.

import { el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { labelled, when } from "../web/fields.js";
import { action, tool } from "../web/parts.js";
import { listed, mendWaits } from "./box-chain.js";

/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/shelf.js").Tables} Tables */
/** @typedef {[string, number]} Place */

const MOST_CODES = 6;

/**
 * @param {Tables} stage
 * @param {string} key
 * @param {string[]} texts
 */
function store(stage, key, texts) {
  stage[key] = texts.length > 1 ? texts : (texts[0] ?? "");
  if (key === "reveals" && !texts.some(Boolean)) delete stage.reveals;
}

/**
 * @param {Work} work
 * @param {Place} path
 * @param {string} key
 * @param {number} place Which of its texts.
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 */
function bound(work, path, key, place, control) {
  /** @param {Tables} tables */
  const alter = (tables) => {
    const stage = tables.stage[path[1]];
    const texts = listed(stage[key]);
    texts[place] = control.value;
    store(
      stage,
      key,
      Array.from(texts, (one) => one ?? ""),
    );
    if (key === "lock") mendWaits(work.tables, tables);
  };
  control.addEventListener("input", () => work.change(alter, [...path, key], true));
  return work.watch(control, () => {
    const value = listed(work.get([...path, key]))[place] ?? "";
    if (control.value !== value) control.value = value;
  });
}

const lines = () => el("textarea", { class: "field", rows: 2 });

/**
 * @param {Work} work
 * @param {Place} path
 */
export function clueField(work, path, place = 0, label = gettext("Clue that it gives")) {
  return labelled([...path, "reveals"], label, bound(work, path, "reveals", place, lines()));
}

/**
 * @param {Work} work
 * @param {Place} path
 */
export function noteField(work, path) {
  const control = bound(work, path, "drawer", 0, lines());
  return labelled([...path, "drawer"], gettext("The note inside"), control);
}

/**
 * @param {Work} work
 * @param {Place} path
 */
export function codeFields(work, path) {
  const codes = () => listed(work.get([...path, "lock"]));
  function add() {
    const [first = ""] = codes();
    const repeats = [..."1234567"].map((digit) => digit.repeat(first.replace(/\s/g, "").length));
    const unused = repeats.find((code) => !codes().includes(code)) ?? "";
    work.set([...path, "lock"], [...codes(), unused]);
  }
  /** @param {number} place */
  function remove(place) {
    work.change((tables) => {
      const stage = tables.stage[path[1]];
      for (const key of ["lock", "reveals"]) {
        const others = listed(stage[key]).filter((_, index) => index !== place);
        store(stage, key, others);
      }
      mendWaits(work.tables, tables, undefined, ({ stage, code }) => {
        if (stage !== path[1] || code < place) return code;
        return code === place ? -1 : code - 1;
      });
    });
  }
  /** @type {(place: number, label: string, hint?: string) => HTMLElement} */
  const codeField = (place, label, hint) => {
    const input = el("input", {
      class: "field box-code",
      autocomplete: "off",
      spellcheck: "false",
    });
    // A mistake in the codes is shown at the newest.
    const at = [...path, "lock", ...(place < codes().length - 1 ? [place] : [])];
    return labelled(at, label, bound(work, path, "lock", place, input), hint);
  };
  const single = () => [
    codeField(0, gettext("Code"), gettext("Digits or a word. Hint at it in an earlier clue.")),
    clueField(work, path),
  ];
  /** @param {number} place */
  const oneOfSeveral = (place) => {
    const number = { number: place + 1 };
    return [
      el(
        "div",
        { class: "box-removable" },
        codeField(place, gettext("Code {number}", number)),
        tool("remove", gettext("Remove code {number}", number), () => remove(place)),
      ),
      clueField(work, path, place, gettext("Clue that code {number} gives", number)),
    ];
  };
  const fields = when(
    work,
    () => codes().length,
    (count) => [
      ...(count > 1 ? [...codes().keys()].flatMap(oneOfSeveral) : single()),
      count < MOST_CODES &&
        el("div", { class: "buttons" }, action("add", gettext("Add another code"), add)),
    ],
  );
  return [fields];
}
