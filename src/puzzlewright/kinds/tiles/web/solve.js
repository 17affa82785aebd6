// Hints: aim at the finished picture that keeps the most of the player's tiles.

import { gettext, marked } from "#player/words.js";
import { SIDES, cellOf, clashes, describe, lay, pictureOf, spell } from "./rules.js";
import { search } from "./search.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, Picture, State } from "./rules.js" */

const MOST_TRIES = 3e8;
const TRIES_TO_SAVE_A_TILE = 20000;
const PICTURES_COMPARED = 64;

/** @type {WeakMap<Board, ReturnType<typeof search> & {sampled?: boolean}>} Pictures found so far. */
const findings = new WeakMap();

/**
 * @param {Picture} shown
 * @param {Picture} target
 */
function wrongCells(shown, target) {
  return shown.flatMap((face, cell) => (face && face !== target[cell] ? cell : []));
}

/**
 * @param {Board} board
 * @param {Picture} shown
 * @param {number} tries
 */
function complete(board, shown, tries) {
  const clash = shown.some((_, cell) => clashes(board, shown, cell).length);
  return clash ? { pictures: [], exhausted: true } : search(board, shown, 1, tries);
}

/**
 * Betters a picture by brief searches, where there are too many pictures to compare.
 * @param {Board} board
 * @param {Picture} shown
 * @param {Picture} best
 */
function salvage(board, shown, best) {
  /** @param {number[]} cells */
  const without = (cells) => {
    const kept = shown.map((face, cell) => (cells.includes(cell) ? undefined : face));
    const [found] = complete(board, kept, TRIES_TO_SAVE_A_TILE).pictures;
    best = found ?? best;
    return found;
  };
  // Give up any one tile, or else more and more, those that clash first.
  const faults = (/** @type {number} */ cell) => clashes(board, shown, cell).length;
  const suspects = wrongCells(shown, []).sort((one, other) => faults(other) - faults(one));
  const more = wrongCells(shown, best).map((_, count) => suspects.slice(0, count + 1));
  [...suspects.map((cell) => [cell]), ...more].some(without);
  // Then win back those that can stay after all.
  for (const saved of wrongCells(shown, best)) {
    without(wrongCells(shown, best).filter((cell) => cell !== saved));
  }
  return best;
}

/**
 * The picture to aim at, if any is found. It is `sure` unless a search was cut short.
 * @param {Board} board
 * @param {Picture} shown
 * @returns {{target?: Picture, sure: boolean}}
 */
function aim(board, shown) {
  const known = findings.get(board) ?? { pictures: [], exhausted: false };
  findings.set(board, known);
  const cost = (/** @type {Picture} */ picture) => wrongCells(shown, picture).length;
  const nearest = () => known.pictures.sort((one, other) => cost(one) - cost(other))[0];
  if (known.exhausted || (nearest() && !cost(nearest()))) return { target: nearest(), sure: true };

  const { pictures, exhausted: sure } = complete(board, shown, MOST_TRIES);
  known.pictures.push(...pictures);
  if (pictures.length || !shown.some(Boolean)) return { target: pictures[0], sure };
  if (!known.sampled) {
    const empty = shown.map(() => undefined);
    const sample = search(board, empty, PICTURES_COMPARED, MOST_TRIES);
    known.pictures.push(...sample.pictures);
    Object.assign(known, { sampled: true, exhausted: sample.exhausted });
  }
  if (known.exhausted || !nearest()) return { target: nearest(), sure: known.exhausted };
  known.pictures.push(salvage(board, shown, nearest()));
  return { target: nearest(), sure };
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Advice}
 */
export function advise(board, state) {
  const shown = pictureOf(state);
  const { target, sure } = aim(board, shown);
  if (!target) {
    const reason = sure
      ? gettext("This can't be solved.")
      : gettext("There are too many arrangements to search.");
    return { move: null, reason };
  }
  /** @type {(move: string, why: string, mistake: boolean, ways?: number) => Advice} */
  const advice = (move, why, mistake, ways = 0) => {
    const step = describe(
      board,
      state,
      move,
      marked("Put tile {tile}, turned as shown, in {cell}"),
    );
    return { move, reason: gettext(why, { step, ways }), mistake };
  };

  const wrong = wrongCells(shown, target);
  const clash = wrong.find((cell) => clashes(board, shown, cell).length);
  if (clash !== undefined)
    return advice(spell(board, clash), marked("{step}: it doesn't match a neighbour."), true);
  if (wrong.length) {
    const why = sure
      ? marked("{step}: the tiles so far lead to a dead end.")
      : marked("{step}: no solution was found with it there.");
    return advice(spell(board, wrong[0]), why, sure);
  }

  const loose = board.tiles.flatMap((_, tile) =>
    cellOf(state, tile) < 0 ? SIDES.map((turn) => lay(board, tile, turn)) : [],
  );
  const faces = [...new Set(pictureOf(loose))];
  const ways = shown.map((present, cell) =>
    present ? Infinity : faces.filter((face) => !clashes(board, shown, cell, face).length).length,
  );
  const fewest = Math.min(...ways);
  const cell = ways.indexOf(fewest);
  const laid = loose.find(({ face }) => face === target[cell]);
  let why = marked("{step}: of the {ways} ways to fill that cell, this one leads to a solution.");
  if (!shown.some(Boolean)) why = marked("{step}: a solution starts that way.");
  else if (fewest === 1) why = marked("{step}: nothing else fits there.");
  return advice(spell(board, cell, laid), why, false, fewest);
}
