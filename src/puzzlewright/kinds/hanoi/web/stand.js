// A stand of pegs and discs. Places are in pegs across and discs down, from the top left.

import { el, vars } from "#player/dom.js";
import { gettext, marked } from "#player/words.js";
import { PEGS } from "./rules.js";

/** @import { Board, State } from "./rules.js" */

/** @typedef {{x: number, y: number}} Place */

/** Where a disc is clear of the pegs. */
export const ALOFT = -1.9;

const COLOURS = ["#f2917f", "#f6b26b", "#f5d76e", "#a7cf7b", "#7fcfc4", "#8db8ea", "#c5a3e0"];

/**
 * Where a disc rests on a peg, above all the larger ones there.
 * @param {State} state
 * @param {number} disc
 */
export function restingPlace(state, disc, peg = state[disc]) {
  const beneath = state.filter((other, larger) => larger > disc && other === peg);
  return { x: peg, y: state.length - 1 - beneath.length };
}

/**
 * @param {State} state
 * @param {number} peg
 */
export function pegLabel(state, peg) {
  const discs = state.flatMap((other, disc) => (other === peg ? disc + 1 : []));
  const label = discs.length ? marked("Peg {peg}: {discs}") : marked("Peg {peg}: empty");
  return gettext(label, { peg: PEGS[peg], discs: discs.join(", ") });
}

/**
 * @param {Board} board
 * @param {State} state
 * @param {"button" | "div"} pegTag
 */
export function stand(board, state, pegTag) {
  /** @type {HTMLElement[]} */
  const pegs = [...PEGS.slice(0, board.pegs)].map((name, x) =>
    vars(el(pegTag, { class: "peg" }, el("b", {}, name)), { x }),
  );
  const discs = state.map((_, disc) =>
    vars(el("div", { class: "disc", "aria-hidden": true }, el("b", {}, `${disc + 1}`)), {
      ...restingPlace(state, disc),
      size: (disc + 1) / state.length,
      face: COLOURS[disc % COLOURS.length],
    }),
  );
  return { pegs, discs, root: el("div", { class: "stand" }, ...pegs, ...discs) };
}

/**
 * A state as each peg's letter and then its discs from the bottom up, for where a stand won't fit.
 * @param {Board} board
 * @param {State} state
 */
export function listing(board, state) {
  const discs = state.map((_, disc) =>
    vars(el("b", {}, `${disc + 1}`), { face: COLOURS[disc % COLOURS.length] }),
  );
  return [...PEGS.slice(0, board.pegs)].flatMap((name, peg) => {
    const pile = discs.filter((_, disc) => state[disc] === peg).reverse();
    return pile.length ? el("span", { class: "pile" }, name, ...pile) : [];
  });
}

/**
 * Takes a disc up its peg, across and down, or straight there if it stays on one peg.
 * @param {HTMLElement} disc
 * @param {Place} to
 */
export function fly(disc, to) {
  const [x, y] = ["--x", "--y"].map((name) => Number(disc.style.getPropertyValue(name)));
  vars(disc, to);
  if ((x === to.x && y === to.y) || matchMedia("(prefers-reduced-motion)").matches) return;
  const way = [{ x, y }, to];
  if (x !== to.x) way.splice(1, 0, { x: to.x, y: ALOFT });
  if (x !== to.x && y > ALOFT && Number.isInteger(x)) way.splice(1, 0, { x, y: ALOFT });
  const frames = way.map((place) => ({
    transform: `translate(${place.x * 100}%,${place.y * 100}%)`,
    easing: "ease-in-out",
  }));
  disc.animate(frames, 150 * (way.length - 1));
}
