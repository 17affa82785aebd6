// A bounded search that always fills the narrowest gap, and the hints that come from it.

import { pointOf } from "#player/cells.js";
import { cellName, gettext, marked, ngettext } from "#player/words.js";
import { describe, fits, rackOf, spareCells, spell, walls } from "./rules.js";

/** @import { Advice } from "#player/types.js" */
/** @import { Board, Piece, State } from "./rules.js" */

// Work is counted in columns looked at, so that a wide tray takes no longer than a narrow one.
const MOST_WORK = 6e7;
const WORK_A_TRY = 2e6;
const WORK_A_STEP = 20;
const DEEPEST = 2000;
const MOST_SCANNED = 2500;

/** @type {WeakMap<Board, Piece[]>} The last picture found, so that following hints always ends. */
const pictures = new WeakMap();

/**
 * For each free cell, the largest square that can have its corner there.
 * @param {Board} board
 * @param {State} state
 */
function roomsOf({ width, height, mask }, state) {
  const rooms = Array.from({ length: height + 1 }, () => new Uint16Array(width + 1).fill(1));
  for (const { side, x, y } of state) {
    for (let row = y; row < y + side; row++) rooms[row].fill(0, x, x + side);
  }
  for (let y = height; y >= 0; y--) {
    for (let x = width; x >= 0; x--) {
      const [row, below] = [rooms[y], rooms[y + 1]];
      const free = below && x < width && row[x] && mask[y * width + x] !== "x";
      row[x] = free ? 1 + Math.min(row[x + 1], below[x], below[x + 1]) : 0;
    }
  }
  return rooms;
}

/**
 * Looks for a whole picture with these pieces in it. The areas must agree.
 * @param {Board} board
 * @param {State} state
 */
export function search(board, state, limit = MOST_WORK) {
  const { width, height } = board;
  const rooms = roomsOf(board, state);
  const rack = rackOf(board, state);
  const sides = [...new Set(rack)];
  const counts = sides.map((side) => rack.lastIndexOf(side) - rack.indexOf(side) + 1);
  const picture = [...state];
  const deadEnds = new Set();
  let [steps, work] = [0, width * height];

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number} The first free row of a column, from this one down.
   */
  const drop = (x, y) => (y < height && !rooms[y][x] ? drop(x, y + 1) : y);

  /** @param {number[]} tops The first row that each column has still to cover. */
  function narrowestGap(tops) {
    let gap = { x: -1, span: width + 1 };
    for (let x = 0, end = 1; x < width; x = end++) {
      while (tops[end] === tops[x]) end++;
      const depth = Math.min(tops[x - 1] ?? height, tops[end] ?? height) - tops[x];
      if (depth > 0 && end - x < gap.span) gap = { x, span: end - x };
    }
    return gap;
  }

  /**
   * @param {number[]} tops
   * @returns {boolean}
   */
  function extend(tops) {
    const largest = sides[counts.findIndex(Boolean)];
    if (!(largest > 1)) {
      tops.forEach((top, x) => {
        for (let y = top; y < height; y++) if (rooms[y][x]) picture.push({ side: 1, x, y });
      });
      return true;
    }
    if (picture.length > state.length + DEEPEST) work = Infinity;
    work += width + WORK_A_STEP;
    const key = String.fromCharCode(...tops, ...counts);
    if (work > limit || deadEnds.has(key)) return false;
    const { x, span } = narrowestGap(tops);
    const [y, before] = [tops[x], steps];
    const found = sides.some((side, index) => {
      if (!counts[index] || side > span || side > rooms[y][x]) return false;
      const lowered = [...tops];
      for (let column = x; column < x + side; column++) lowered[column] = drop(column, y + side);
      steps++;
      counts[index]--;
      picture.push({ side, x, y });
      if (extend(lowered)) return true;
      counts[index]++;
      picture.pop();
      return false;
    });
    if (steps > before + 8) deadEnds.add(key);
    return found;
  }

  const found = extend(Array.from({ length: width }, (_, x) => drop(x, 0)));
  return { picture: found ? picture : null, gaveUp: work > limit, steps, work };
}

/**
 * Why a board can't be solved, where that needs no search.
 * @param {Board} board
 */
export function fault(board) {
  const [spare, [largest]] = [spareCells(board), board.sides];
  if (spare > 0)
    return ngettext(
      "The pieces' area is {count:,} cell less than the tray's.",
      "The pieces' area is {count:,} cells less than the tray's.",
      spare,
    );
  if (spare < 0)
    return ngettext(
      "The pieces' area is {count:,} cell more than the tray's.",
      "The pieces' area is {count:,} cells more than the tray's.",
      -spare,
    );
  const hasRoom = roomsOf(board, []).some((row) => row.some((room) => room >= largest));
  return hasRoom ? "" : gettext("The {largest} can't fit anywhere in the tray.", { largest });
}

/**
 * The pieces of one list that are not in another.
 * @param {Piece[]} pieces
 * @param {Piece[]} others
 */
function without(pieces, others) {
  const known = new Set(others.map(spell));
  return pieces.filter((piece) => !known.has(spell(piece)));
}

/**
 * A picture that keeps as many of the player's pieces as short searches can: branch and bound.
 * @param {Board} board
 * @param {State} state
 */
function closestPicture(board, state) {
  let work = 0;
  /** @param {State} kept */
  const finish = (kept) => {
    if (work > MOST_WORK) return null;
    const result = search(board, kept, WORK_A_TRY);
    work += result.work + WORK_A_STEP * state.length;
    return result.picture;
  };
  for (const last of [...state].reverse()) {
    const found = finish(without(state, [last]));
    if (found) return found;
  }
  let best = pictures.get(board) ?? search(board, []).picture;
  /**
   * @param {State} kept
   * @param {State} undecided
   * @param {Piece[] | null} picture One with all that are kept.
   */
  const branch = (kept, [next, ...later], picture) => {
    if (!picture || !best || work > MOST_WORK) return;
    const lost = without(state, best).length;
    if (without(state, picture).length < lost) best = picture;
    if (!next || kept.length + later.length < state.length - lost) return;
    const more = [...kept, next];
    branch(more, later, without([next], picture).length ? finish(more) : picture);
    branch(kept, later, picture);
  };
  branch([], state, best);
  return best;
}

/**
 * The largest piece, in a corner or against an edge if a short search shows that to be safe.
 * @param {Board} board
 * @param {State} state
 * @param {Piece[]} picture
 */
function bestSafe(board, state, picture) {
  const rank = (/** @type {Piece} */ piece) => 3 * piece.side + walls(board, [], piece);
  const byRank = (/** @type {Piece[]} */ pieces) => pieces.sort((a, b) => rank(b) - rank(a));
  const [known] = byRank(without(picture, state));
  const { width, height } = board;
  const everywhere = Array.from({ length: Math.min(width * height, MOST_SCANNED) }, (_, cell) => ({
    side: known.side,
    ...pointOf(board, cell),
  }));
  const better = everywhere.filter((at) => fits(board, state, at) && rank(at) > rank(known));
  for (const piece of byRank(better).slice(0, 12)) {
    const found = search(board, [...state, piece], WORK_A_TRY).picture;
    if (!found) continue;
    pictures.set(board, found);
    return piece;
  }
  return known;
}

/**
 * @param {Board} board
 * @param {State} state
 * @returns {Advice}
 */
export function advise(board, state) {
  if (fault(board)) return { move: null, reason: fault(board) };
  const last = pictures.get(board);
  const onTrack = last && !without(state, last).length;
  const result = onTrack ? { picture: last, gaveUp: false } : search(board, state);
  const picture = result.picture ?? (state.length ? closestPicture(board, state) : null);
  if (!picture) {
    const reason = result.gaveUp
      ? gettext("This is too large to search.")
      : gettext("This can't be solved.");
    return { move: null, reason };
  }
  pictures.set(board, picture);
  const wrong = without(state, picture);
  if (wrong.length) {
    const move = `lift@${wrong[0].x},${wrong[0].y}`;
    const why = result.gaveUp
      ? marked("{step}: no way on was found with it there.")
      : marked("{step}: the rest can't fit around these.");
    const reason = gettext(why, { step: describe(board, state, move) });
    const kept = state.length - wrong.length;
    const stay = ngettext("{count:,} piece can stay.", "{count:,} pieces can stay.", kept);
    return { move, mistake: true, reason: kept ? `${reason} ${stay}` : reason };
  }
  const piece = bestSafe(board, state, picture);
  const byWalls = [
    marked("Put the {side} at {cell}"),
    marked("Put the {side} against an edge at {cell}"),
    marked("Put the {side} in a corner at {cell}"),
  ];
  const step = gettext(byWalls[walls(board, [], piece)], {
    side: piece.side,
    cell: cellName(piece),
  });
  const why =
    piece.side > 1
      ? marked("{step}: large pieces have the fewest places, and the rest still fit.")
      : marked("{step}: only unit squares are left.");
  return { move: spell(piece), reason: gettext(why, { step }) };
}
