// Handing a puzzle or a result to someone else.

import { button, el } from "#player/dom.js";
import { gettext } from "#player/words.js";

/** @import { Entry } from "#player/types.js" */

/**
 * Buttons that other features offer wherever a puzzle has been made. The site adds Publish.
 * @type {((made: () => (Entry & {message?: string}) | null) => HTMLElement)[]}
 */
export const shareButtons = [];

/**
 * A button that copies a text. Where the clipboard is out of reach, it shows the text selected.
 * @param {string} label
 * @param {() => string | null} text
 * @param {string} [style]
 */
export function copyButton(label, text, style) {
  const field = el("textarea", {
    class: "copied",
    readonly: "",
    "aria-label": gettext("Text to copy"),
  });
  const copy = async () => {
    const value = text();
    if (!value) return;
    try {
      await navigator.clipboard.writeText(value);
      copier.textContent = gettext("Copied");
      setTimeout(() => (copier.textContent = label), 1500);
    } catch {
      field.value = value;
      copier.after(field);
      field.select();
    }
  };
  const copier = button(label, copy, style);
  copier.setAttribute("aria-live", "polite");
  return copier;
}

/**
 * Copies a link to a puzzle. A file's address means nothing to anyone else, so there it is the text.
 * @param {() => string | null} puzzle
 */
export function copyPuzzleButton(puzzle) {
  if (!location.protocol.startsWith("http")) return copyButton(gettext("Copy text"), puzzle);
  const address = location.href.split("#")[0];
  return copyButton(gettext("Copy link"), () => puzzle() && `${address}#${puzzle()}`);
}
