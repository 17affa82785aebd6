// The card that shows a note. It is open only while the marble stands there, until it is closed.

import { el } from "#player/dom.js";
import { gettext } from "#player/words.js";

export class NoteCard {
  /**
   * @param {Record<number, string>} notes By their cells.
   * @param {HTMLElement} maze Takes the focus back from the card's button.
   */
  constructor(notes, maze) {
    this.notes = notes;
    this.cell = -1;
    this.isOpen = false;
    this.text = el("p", { role: "status" });
    const click = () => {
      maze.focus();
      this.close();
    };
    const button = el("button", { class: "button", "aria-label": gettext("Close"), click }, "×");
    this.card = el("div", { class: "panel note" }, this.text, button);
  }

  /**
   * @param {number} cell The marble's.
   * @param {boolean} isLow Whether that is in the lower half, so that the card must go above.
   */
  visit(cell, isLow) {
    if (cell === this.cell) return;
    this.cell = cell;
    this.card.classList.toggle("above", isLow);
    this.open();
  }

  open() {
    this.show(this.notes[this.cell] ?? "");
  }

  close() {
    this.show("");
  }

  /** @param {string} text */
  show(text) {
    this.isOpen = Boolean(text);
    this.text.textContent = text;
    this.card.classList.toggle("open", this.isOpen);
  }
}
