// The fields of a form. Each is bound to one place in a work's tables, and follows undo.

import { button, el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { blame } from "./faults.js";
import { action, chooseFiles, image, refill, takingDrops } from "./parts.js";
import { ask } from "./tasks.js";
import { put } from "./work.js";

/** @typedef {import("./work.js").Work} Work */
/** @typedef {import("./work.js").Path} Path */
/** @typedef {import("#player/dom.js").Child} Child */

/**
 * @typedef {object} Manner
 * @property {string} [hint] A line under the field.
 * @property {any} [usual] What the library takes when the key is absent.
 * @property {(tables: import("./shelf.js").Tables, value: any) => void} [then] More to change, in
 *   the same step.
 */

/** @typedef {{value: any, label: string, picture?: Node}} Choice */

let fieldsMade = 0;

/**
 * A control with its label and hint, and the place where a mistake in it is shown.
 * @param {Path} path
 * @param {string} label
 * @param {HTMLElement} control An input, or else a group of controls.
 * @param {string} [hint]
 */
export function labelled(path, label, control, hint = "") {
  const id = `field-${++fieldsMade}`;
  const isInput = control.matches("input, select, textarea");
  const caption = isInput
    ? el("label", { class: "caption", for: (control.id = id) }, label)
    : el("span", { class: "caption", id }, label);
  if (!isInput) {
    control.setAttribute("role", control.getAttribute("role") ?? "group");
    control.setAttribute("aria-labelledby", id);
  }
  control.setAttribute("aria-describedby", `${id}-fault ${id}-hint`);
  return el(
    "div",
    { class: "setting", "data-path": path.join(".") },
    caption,
    control,
    el("p", { class: "mistake", id: `${id}-fault`, "aria-live": "polite" }),
    el("p", { class: "aside", id: `${id}-hint` }, hint),
  );
}

/**
 * @param {Work} work
 * @param {Path} path
 * @param {unknown} value
 * @param {Manner} manner
 */
function write(work, path, value, { then }, merge = false) {
  /** @param {import("./shelf.js").Tables} tables */
  const alter = (tables) => {
    put(tables, path, value);
    then?.(tables, value);
  };
  work.change(alter, path, merge);
}

/**
 * An input whose text stands for a value. What is being typed is left as it is.
 * @param {Work} work
 * @param {Path} path
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Manner} manner
 * @param {(typed: string) => unknown} read
 */
function bound(work, path, input, manner, read) {
  const meant = () => (input.value.trim() ? read(input.value) : undefined);
  input.addEventListener("input", () => write(work, path, meant(), manner, true));
  return work.watch(input, () => {
    const value = work.get(path);
    if (JSON.stringify(meant()) === JSON.stringify(value)) return;
    input.value = [value ?? manner.usual ?? []].flat().join("\n");
  });
}

/**
 * With `lines` it is a larger box, and with `list` each line of that is one value.
 * @param {Work} work
 * @param {Path} path
 * @param {string} label
 * @param {Manner & {lines?: number, list?: boolean, placeholder?: string, type?: string}} [manner]
 */
export function text(work, path, label, manner = {}) {
  const { lines, list, placeholder, type = "text" } = manner;
  const input = lines
    ? el("textarea", { class: "field", rows: lines, placeholder })
    : el("input", { class: "field", type, placeholder, autocomplete: "off" });
  /** @param {string} typed */
  const read = (typed) => (list ? typed.split("\n").filter((line) => line.trim()) : typed);
  return labelled(path, label, bound(work, path, input, manner, read), manner.hint);
}

/**
 * @param {Work} work
 * @param {Path} path
 * @param {string} label
 * @param {Manner & {min?: number, max?: number, step?: number | "any"}} [manner]
 */
export function number(work, path, label, manner = {}) {
  const { min, max, step, usual } = manner;
  const input = el("input", { class: "field", type: "number", min, max, step, placeholder: usual });
  return labelled(path, label, bound(work, path, input, manner, Number), manner.hint);
}

/**
 * @param {Work} work
 * @param {Path} path
 * @param {string} label
 * @param {Manner & {min: number, max: number, step?: number, usual: number}} manner
 */
export function slider(work, path, label, manner) {
  const { min, max, step } = manner;
  const input = el("input", { type: "range", min, max, step });
  const node = labelled(path, label, bound(work, path, input, manner, Number), manner.hint);
  const shown = el("span", { class: "reading", "aria-hidden": true });
  input.before(work.watch(shown, () => (shown.textContent = input.value)));
  return node;
}

/**
 * @param {Work} work
 * @param {Path} path
 * @param {string} label
 * @param {Manner} [manner]
 */
export function toggle(work, path, label, manner = {}) {
  const usual = Boolean(manner.usual);
  const change = () => write(work, path, input.checked === usual ? undefined : !usual, manner);
  const input = el("input", { type: "checkbox", change });
  work.watch(input, () => (input.checked = Boolean(work.get(path) ?? usual)));
  const node = labelled(path, label, input, manner.hint);
  node.classList.add("toggle");
  return node;
}

/**
 * @param {Choice[]} choices
 * @param {unknown} value A file may spell it in capitals, or a number as text.
 */
function indexIn(choices, value) {
  /** @param {unknown} one */
  const spelled = (one) => String(one ?? "").toLowerCase();
  return choices.findIndex((choice) => spelled(choice.value) === spelled(value));
}

/**
 * A few choices, all in view: as tiles where they have pictures.
 * @param {Work} work
 * @param {Path} path
 * @param {string} label
 * @param {Choice[]} choices
 * @param {Manner} [manner]
 */
export function choose(work, path, label, choices, manner = {}) {
  const name = `choice-${++fieldsMade}`;
  const inputs = choices.map(({ value }) =>
    el("input", { type: "radio", name, change: () => write(work, path, value, manner) }),
  );
  const options = choices.map(({ label, picture }, index) =>
    el(
      "label",
      {},
      inputs[index],
      picture && el("span", { class: "thumb", "aria-hidden": true }, picture),
      el("span", {}, label),
    ),
  );
  const style = choices.some((choice) => choice.picture) ? "picks pictured" : "picks";
  const group = el("div", { class: style, role: "radiogroup" }, ...options);
  work.watch(group, () => {
    const chosen = indexIn(choices, work.get(path) ?? manner.usual);
    inputs.forEach((input, index) => (input.checked = index === chosen));
  });
  return labelled(path, label, group, manner.hint);
}

/**
 * Many choices, in a menu. A value that a file has brought is offered too.
 * @param {Work} work
 * @param {Path} path
 * @param {string} label
 * @param {Choice[]} choices
 * @param {Manner} [manner]
 */
export function menu(work, path, label, choices, manner = {}) {
  const offered = [...choices];
  const change = () => write(work, path, offered[select.selectedIndex].value, manner);
  const select = el("select", { class: "field", change });
  work.watch(select, () => {
    const value = work.get(path) ?? manner.usual;
    if (indexIn(offered, value) < 0) offered.push({ value, label: String(value ?? "") });
    select.append(...offered.slice(select.length).map(({ label }) => el("option", {}, label)));
    select.selectedIndex = indexIn(offered, value);
  });
  return labelled(path, label, select, manner.hint);
}

/**
 * A picture of the maker's own, chosen or dropped.
 * @param {Work} work
 * @param {Path} path
 * @param {string} label
 * @param {Manner} [manner]
 */
export function upload(work, path, label, manner = {}) {
  /** @param {File[]} files */
  async function take([file]) {
    try {
      if (file) write(work, path, await work.attach(file), manner);
    } catch (error) {
      blame(node, /** @type {Error} */ (error).message);
    }
  }
  const browse = () => chooseFiles(take, { accept: "image/*,.heic,.heif" });
  const well = when(
    work,
    () => work.get(path),
    (name) => [
      name && thumbnail(work, name),
      action("picture", name ? gettext("Change picture") : gettext("Choose a picture"), browse),
      name
        ? button(gettext("Remove"), () => write(work, path, undefined, manner))
        : el("span", { class: "aside" }, gettext("or drop one here")),
    ],
  );
  well.className = "well";
  const node = labelled(path, label, takingDrops(well, take), manner.hint);
  return node;
}

/**
 * @param {Work} work
 * @param {string} name
 */
function thumbnail(work, name) {
  const node = el("span", { class: "thumb" });
  // The preview says what is wrong with a picture that can't be read.
  ask("pictures.thumbnail", { work, given: { name } }).then(
    ({ result }) => node.append(image(result, name)),
    () => node.remove(),
  );
  return node;
}

/**
 * A part of a form that is built afresh whenever some value changes.
 * @template V
 * @param {Work} work
 * @param {() => V} value
 * @param {(value: V) => Child[]} build
 */
export function when(work, value, build) {
  const node = el("div", { class: "part" });
  /** @type {string | undefined} */
  let built;
  return work.watch(node, () => {
    const now = value();
    if (built !== (built = JSON.stringify([now]))) refill(node, build(now));
  });
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function section(title, ...children) {
  return el("section", { class: "panel stack" }, el("h2", {}, title), ...children);
}

/**
 * Choices that few will want.
 * @param {string} title
 * @param {...Child} children
 */
export function folded(title, ...children) {
  const body = el("div", { class: "stack" }, ...children);
  return el("details", { class: "fold" }, el("summary", {}, title), body);
}

/** @param {...Child} children */
export function sideBySide(...children) {
  return el("div", { class: "beside" }, ...children);
}
