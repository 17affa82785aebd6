// The buttons that the game and the editor share.

import { button } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { inked } from "./sheet.js";

/** @import { Colour } from "./rules.js" */

export class Brushes {
  /**
   * @param {Colour[]} palette
   * @param {[number, string][]} choices Each value with its name. The first is chosen.
   */
  constructor(palette, choices) {
    this.values = choices.map(([value]) => value);
    this.buttons = choices.map(([value, name]) =>
      inked(
        button(name, () => this.choose(value), "nonogram-brush"),
        { palette },
        value,
      ),
    );
    this.value = this.values[0];
    this.choose(this.value);
  }

  /** @param {number} value */
  choose(value) {
    this.value = value;
    this.buttons.forEach((node, index) =>
      node.setAttribute("aria-pressed", String(this.values[index] === value)),
    );
  }

  /**
   * A digit chooses an ink. Returns whether the key was used.
   * @param {KeyboardEvent} event
   */
  key({ key }) {
    const known = /^[1-9]$/.test(key) && this.values.includes(Number(key));
    if (known) this.choose(Number(key));
    return known;
  }
}

/**
 * @param {HTMLElement} host
 * @param {boolean} zoomed At first.
 * @param {(advice: string) => void} say
 */
export function zoomButton(host, zoomed, say) {
  const set = (/** @type {boolean} */ on) =>
    zoom.setAttribute("aria-pressed", String(host.classList.toggle("zoomed", on)));
  const zoom = button(gettext("Zoom"), () => {
    set(!host.matches(".zoomed"));
    say(host.matches(".zoomed") ? gettext("Drag the clues, or scroll, to move around.") : "");
  });
  set(zoomed);
  return zoom;
}
