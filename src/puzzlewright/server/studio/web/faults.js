// Showing a mistake beside the field that made it, in the words of the form.

import { gettext } from "#player/words.js";

/** @typedef {import("./work.js").Path} Path */

/**
 * @param {Element} field One that `labelled` made.
 * @param {string} message None takes the blame away.
 */
export function blame(field, message) {
  const place = field.querySelector(":scope > .mistake");
  if (place) place.textContent = message;
  const control = field.querySelector(":scope > :is(input, select, textarea)");
  control?.setAttribute("aria-invalid", String(Boolean(message)));
  field.classList.toggle("mistaken", Boolean(message));
}

/** @param {Element} form */
export function clearFaults(form) {
  for (const field of form.querySelectorAll(".mistaken")) blame(field, "");
}

/**
 * Blames the field that the fault names, or else the one whose change brought it on.
 * @param {Element} form
 * @param {import("./tasks.js").Fault} fault
 * @param {Path} suspect
 * @returns {{message: string, field?: Element}}
 */
export function showFault(form, fault, suspect) {
  // Of several settings that it names, the one that was just changed is the likeliest cause.
  const changed = String(suspect.at(-1));
  const namesIt = [`\`${changed}\``, `\`${changed}=`].some((one) => fault.message.includes(one));
  const setting = namesIt ? changed : fault.setting;
  const named = setting && fieldFor(form, setting, fault.table);
  const isElsewhere =
    fault.table.some((key, index) => key !== suspect[index]) && suspect.length > 1;
  const field = named || (!isElsewhere && fieldAt(form, suspect)) || fieldAt(form, fault.table);
  const message = inFormWords(form, fault.message, fault.table);
  clearFaults(form);
  if (field) blame(field, message);
  return { message, field };
}

/**
 * Unfolds a field, and takes the keyboard to it.
 * @param {Element} field
 */
export function reveal(field) {
  for (
    let fold = field.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
  field.scrollIntoView({ block: "center" });
  /** @type {HTMLElement | null} */ (
    field.querySelector("input, select, textarea, button")
  )?.focus();
}

/**
 * A sentence of the library's, with a field's label for each setting that it names.
 * @param {Element} form
 * @param {string} sentence
 * @param {Path} [table]
 */
export function inFormWords(form, sentence, table = []) {
  return sentence.replace(/`([a-z][a-z0-9_]*)(?:=([^`]*))?`/g, (_, setting, value) => {
    const label = fieldFor(form, setting, table)?.querySelector(".caption")?.textContent;
    const name = label ?? setting.replaceAll("_", " ");
    return value ? gettext("“{name}: {value}”", { name, value }) : gettext("“{name}”", { name });
  });
}

/**
 * @param {Element} form
 * @param {string} setting
 * @param {Path} table
 */
function fieldFor(form, setting, table) {
  const anywhere = table.length ? undefined : fieldMatching(form, `[data-path$=".${setting}"]`);
  return fieldAt(form, [...table, setting]) ?? fieldAt(form, [setting]) ?? anywhere;
}

/**
 * @param {Element} form
 * @param {Path} path
 */
function fieldAt(form, path) {
  return fieldMatching(form, `[data-path="${CSS.escape(path.join("."))}"]`);
}

/**
 * A setting may have a few usual choices, and a second field for any other value.
 * @param {Element} form
 * @param {string} selector
 */
function fieldMatching(form, selector) {
  const fields = [...form.querySelectorAll(selector)];
  /** @param {Element} field */
  const showsValue = (field) =>
    !field.querySelector("[type=radio]") || field.querySelector(":checked");
  return fields.find(showsValue) ?? fields.at(0);
}
