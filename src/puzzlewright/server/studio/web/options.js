// Fields for a kind and its own options. They come from its `option` fields, so any kind has them.

import { el } from "#player/dom.js";
import { LEVEL_NAMES, gettext } from "#player/words.js";
import { choose, menu, number, text, toggle, upload, when } from "./fields.js";
import { image, onceSeen } from "./parts.js";
import { kindNamed } from "./setup.js";
import { ask } from "./tasks.js";
import { thingField } from "./things.js";

/** @typedef {import("./work.js").Work} Work */
/** @typedef {import("./work.js").Path} Path */
/** @typedef {import("./setup.js").Kind} Kind */
/** @typedef {import("./setup.js").Option} Option */

export const LEVELS = Object.entries(LEVEL_NAMES).map(([value, label]) => ({ value, label }));

/** @type {Map<string, Promise<File>>} */
const samples = new Map();

/** @param {Kind[]} kinds */
export function kindChoices(kinds) {
  return kinds.map(({ name, title, picture }) => ({
    value: name,
    label: title,
    picture: image(picture),
  }));
}

/**
 * Takes out of a table what another kind would refuse.
 * @param {import("./shelf.js").Tables} table
 * @param {unknown} kind The name of the kind that it had.
 */
export function forgetOptions(table, kind) {
  for (const { name } of kindNamed(kind)?.options ?? []) delete table[name];
  for (const name of ["size", "image"]) delete table[name];
}

/**
 * The fields for making a puzzle of a kind: those to show at once, and those to fold away.
 * @param {Work} work
 * @param {Path} table
 * @param {Kind} kind
 */
export function makingFields(work, table, kind) {
  /** @param {(option: Option) => boolean} wanted */
  const fields = (wanted) =>
    kind.options.filter(wanted).map((one) => optionField(work, table, kind, one));
  /** @param {import("./shelf.js").Tables} tables */
  const then = (tables) => {
    const own = table.reduce((outer, key) => outer[key], tables);
    const tracing = kind.options.filter(({ needsPicture }) => needsPicture);
    if (!own.image) for (const { name } of tracing) delete own[name];
    // A picture has only one trace.
    else if (tracing.length && own.count) own.count = 1;
  };
  const size = text(work, [...table, "size"], gettext("Size"), {
    placeholder: gettext("Automatic"),
    hint: gettext("Columns by rows, such as 12x10."),
  });
  const picture = kind.takesPicture && [
    upload(work, [...table, "image"], gettext("Your own picture"), { then }),
    when(
      work,
      () => Boolean(work.get([...table, "image"])),
      (has) => fields(({ needsPicture }) => has && needsPicture),
    ),
  ];
  return {
    common: fields(({ common, needsPicture }) => common && !needsPicture),
    rare: [
      size,
      ...fields(({ common, needsPicture }) => !common && !needsPicture),
      ...(picture || []),
    ],
  };
}

/**
 * @param {Work} work
 * @param {Path} table
 * @param {Kind} kind
 * @param {Option} option
 */
export function optionField(work, table, kind, option) {
  const { label, hint, type, takes } = option;
  const path = [...table, option.name];
  const manner = { hint, usual: option.default ?? undefined };
  if (type === "bool") return toggle(work, path, label, manner);
  if (takes === "shape" || takes === "subject") return thingField(work, path, option);
  if (takes === "sample") {
    const choices = option.choices.map((one) => ({
      ...one,
      picture: sample(kind, option, one.value),
    }));
    return choose(work, path, label, choices, manner);
  }
  if (option.choices.length) {
    const unset = option.default ? [] : [{ value: undefined, label: gettext("Automatic") }];
    return menu(work, path, label, [...unset, ...option.choices], manner);
  }
  if (type === "int") return number(work, path, label, manner);
  if (type === "float") return number(work, path, label, { ...manner, step: "any" });
  return text(work, path, label, type === "tuple" ? { hint, lines: 2, list: true } : manner);
}

/**
 * @param {Kind} kind
 * @param {Option} option
 * @param {string} value
 */
function sample(kind, option, value) {
  const given = { kind: kind.name, option: option.name, value };
  const key = JSON.stringify(given);
  const node = el("span", { class: "sample" });
  return onceSeen(node, () => {
    const drawn =
      samples.get(key) ?? ask("pictures.sample", { given }).then(({ result }) => result);
    samples.set(key, drawn);
    // The choice has its label, and does without a picture.
    drawn.then(
      (file) => node.append(image(file)),
      () => samples.delete(key),
    );
  });
}
