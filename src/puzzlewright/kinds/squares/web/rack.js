// The pieces of a game, each either in its own slot of the rack or in the tray.

import { el, icon, vars } from "#player/dom.js";
import { cellName, gettext } from "#player/words.js";
import { arrange } from "./layout.js";
import { place, squarePiece } from "./pieces.js";
import { spell } from "./rules.js";

/** @import { Board, Piece, State } from "./rules.js" */

/** @typedef {{side: number, node: HTMLElement, slot: HTMLElement, at?: Piece}} Square */

export class Rack {
  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} well
   * @param {Board} board
   */
  constructor(host, well, board) {
    this.host = host;
    this.well = well;
    this.board = board;
    /** @type {Square[]} */
    this.squares = board.sides.map((side) => ({
      side,
      node: squarePiece("button", side),
      slot: el("div", { class: "slot" }),
    }));
    this.node = el("div", { class: "rack", role: "group", "aria-label": gettext("Rack") });
    const click = () => this.shuffle();
    const shuffler = {
      class: "button shuffle",
      "aria-label": gettext("Shuffle"),
      title: gettext("Shuffle"),
      click,
    };
    this.node.append(
      ...this.squares.map(({ slot }) => slot),
      el("button", shuffler, icon("shuffle")),
    );
    host.append(this.node);
  }

  resize() {
    const order = this.squares.map(({ side }) => side);
    arrange(this.host, this.board, order).forEach((size, index) => {
      vars(this.squares[index].slot, { size: `${size}px` });
    });
  }

  shuffle() {
    const pile = this.squares.splice(0);
    while (pile.length) this.squares.push(...pile.splice(Math.random() * pile.length, 1));
    this.node.prepend(...this.squares.map(({ slot }) => slot));
    this.resize();
  }

  /** @param {number} [side] Any side will do without it. */
  waiting(side) {
    return this.squares.find((square) => !square.at && square.side === (side ?? square.side));
  }

  /**
   * @param {State} state
   * @param {Square} [handled] Of equal pieces, the one that the player has just moved.
   */
  show(state, handled) {
    const unclaimed = new Map(state.map((piece) => [spell(piece), piece]));
    for (const square of this.squares) {
      const key = square.at ? spell(square.at) : "";
      square.at = unclaimed.get(key);
      unclaimed.delete(key);
    }
    for (const piece of unclaimed.values()) {
      const square =
        handled?.side === piece.side && !handled.at ? handled : this.waiting(piece.side);
      if (square) square.at = piece;
    }
    for (const { side, node, slot, at } of this.squares) {
      const parent = at ? this.well : slot;
      node.classList.remove("held");
      node.toggleAttribute("data-rack", !at);
      node.setAttribute(
        "aria-label",
        at
          ? gettext("Square {side}, at {cell}", { side, cell: cellName(at) })
          : gettext("Square {side}, in the rack", { side }),
      );
      place(node, at ?? { side, x: 0, y: 0 });
      if (node.parentNode !== parent) parent.append(node);
    }
  }
}
