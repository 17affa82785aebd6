// Drawing a tray and its pieces in the editor.

import { registerEditor } from "#features/editor.js";
import { Strokes } from "#features/strokes.js";
import { pointOf } from "#player/cells.js";
import { button, el } from "#player/dom.js";
import { gettext, ngettext } from "#player/words.js";
import { carvedTray, place, squarePiece } from "./pieces.js";
import { fits, overlap, parse, rackOf } from "./rules.js";
import { fault, search } from "./solve.js";

/** @import { Point } from "#player/cells.js" */
/** @import { Assessment, Workbench } from "#player/types.js" */
/** @import { Board, Piece } from "./rules.js" */

/**
 * Some of a draft's sides are drawn in the tray. What a resize cropped waits for a larger one.
 * @typedef {Board & {drawn: Piece[], cropped?: {pieces: Piece[], closed: Point[]}}} Draft
 */

const LONGEST_SIDE = 40;

/** @type {Draft} */
const BLANK = { width: 0, height: 0, mask: "", sides: [], drawn: [] };

/** @returns {Draft} A finished tray to start from. */
function example() {
  const board = parse({ width: 8, height: 7 }, ["4,4,3,3,2,1,1", "o".repeat(56)]);
  return { ...board, drawn: search(board, []).picture ?? [] };
}

/**
 * The square that a stroke from one cell towards another draws.
 * @param {Point} from
 * @param {Point} to
 */
function squareBetween(from, to) {
  const reach = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const [x, y] = [from.x - (to.x < from.x ? reach : 0), from.y - (to.y < from.y ? reach : 0)];
  return { side: reach + 1, x, y };
}

/**
 * The draft after a stroke, which first removes the pieces under it.
 * @param {Draft} draft
 * @param {Piece} square
 * @param {boolean} carving Whether it closes or opens cells, rather than adding a piece.
 * @returns {Draft}
 */
function stroked(draft, square, carving) {
  const { mask } = draft;
  const under = draft.drawn.filter((piece) => overlap(piece, square));
  const drawn = draft.drawn.filter((piece) => !under.includes(piece));
  const cleared = { ...draft, drawn, sides: rackOf(draft, under) };
  if (carving) {
    const mark = fits(draft, [], square) ? "x" : "o";
    const isUnder = (/** @type {number} */ cell) =>
      overlap(square, { side: 1, ...pointOf(draft, cell) });
    return { ...cleared, mask: mask.replace(/./g, (old, cell) => (isUnder(cell) ? mark : old)) };
  }
  if (!fits(draft, [], square)) return draft;
  if (under.length && square.side === 1) return cleared;
  return { ...cleared, drawn: [...drawn, square], sides: [...cleared.sides, square.side] };
}

/**
 * @param {Draft} draft
 * @param {number} width
 * @param {number} height
 * @returns {Draft}
 */
function resized(draft, width, height) {
  const closed = [...draft.mask]
    .flatMap((mark, cell) => (mark === "x" ? pointOf(draft, cell) : []))
    .concat(draft.cropped?.closed ?? []);
  const isInside = (/** @type {Point} */ { x, y }) => x < width && y < height;
  const mask = Array(width * height).fill("o");
  for (const { x, y } of closed.filter(isInside)) mask[y * width + x] = "x";
  const tray = { width, height, mask: mask.join(""), sides: rackOf(draft, draft.drawn) };
  /** @type {Piece[][]} */
  const [drawn, pieces] = [[], []];
  for (const piece of [...draft.drawn, ...(draft.cropped?.pieces ?? [])])
    (fits(tray, drawn, piece) ? drawn : pieces).push(piece);
  const sides = [...tray.sides, ...drawn.map(({ side }) => side)];
  const cropped = { pieces, closed: closed.filter((cell) => !isInside(cell)) };
  return { ...tray, sides, drawn, cropped };
}

/**
 * The draft with the sides that were typed. A drawn piece stays while its side is among them.
 * @param {Draft} draft
 * @param {string} typed
 * @returns {Draft}
 */
function withSides(draft, typed) {
  const sides = typed.match(/\d+/g)?.map(Number) ?? [];
  const unclaimed = [...sides];
  const claim = (/** @type {Piece} */ { side }) =>
    unclaimed.includes(side) && unclaimed.splice(unclaimed.indexOf(side), 1);
  return { ...draft, sides, drawn: draft.drawn.filter(claim) };
}

/**
 * @param {HTMLElement} host
 * @param {Workbench} bench
 */
function mount(host, bench) {
  let draft = /** @type {Draft} */ (bench.draft ? JSON.parse(bench.draft) : example());
  let carving = false;
  const strokes = new Strokes();

  /** @param {Draft} edited */
  function load(edited) {
    draft = { ...edited, sides: [...edited.sides].sort((a, b) => b - a) };
    const { width, height, mask, drawn } = draft;
    const hadFocus = host.contains(document.activeElement);
    host.replaceChildren();
    const well = carvedTray(
      host,
      draft,
      gettext("Tray. Arrows move; Enter starts and ends a stroke."),
    );
    well.append(...drawn.map((piece) => place(squarePiece("div", piece.side), piece)));
    strokes.follow(well, draft, {
      outline: (ghost, from, to) => place(ghost, squareBetween(from, to)),
      finish: (from, to) => load(stroked(draft, squareBetween(from, to), carving)),
      cancel: () => load(draft),
    });
    if (hadFocus) well.focus();
    [across.value, down.value] = [`${width}`, `${height}`];
    const sides = draft.sides.join();
    if (document.activeElement !== list) list.value = sides;
    const fields = mask.includes("x") ? [sides, mask] : [sides];
    try {
      parse(draft, fields);
      bench.changed(`squares:${width}x${height}:${fields.join(":")}`, JSON.stringify(draft));
    } catch {
      bench.changed(
        null,
        JSON.stringify(draft),
        gettext("It needs an open cell, and some pieces."),
      );
    }
  }

  const [across, down] = [gettext("Columns"), gettext("Rows")].map((label) => {
    const change = () => load(resized(draft, Number(across.value), Number(down.value)));
    const options = Array.from({ length: LONGEST_SIDE }, (_, n) => el("option", {}, `${n + 1}`));
    return el("select", { class: "field", "aria-label": label, change }, ...options);
  });
  const list = el("input", {
    class: "field",
    "aria-label": gettext("Sides"),
    placeholder: gettext("Sides, such as 3,2,2"),
    input: () => load(withSides(draft, list.value)),
  });
  const carve = button(gettext("Carve"), () => {
    carving = !carving;
    carve.setAttribute("aria-pressed", `${carving}`);
  });
  carve.setAttribute("aria-pressed", "false");
  const clear = button(gettext("Clear"), () => load(resized(BLANK, draft.width, draft.height)));
  bench.tools.append(across, "×", down, carve, clear, list);
  load(draft);
  return {
    restore(/** @type {string} */ saved) {
      load(JSON.parse(saved));
      list.value = draft.sides.join();
    },
  };
}

/**
 * @param {Board} board
 * @returns {Assessment}
 */
function assess(board) {
  if (fault(board)) return { status: "unsolvable", summary: fault(board) };
  const { picture, gaveUp, steps } = search(board, []);
  if (picture)
    return {
      status: "solvable",
      summary: ngettext(
        "Solvable, by a search of {count:,} step.",
        "Solvable, by a search of {count:,} steps.",
        steps,
      ),
    };
  if (gaveUp)
    return {
      status: "unknown",
      summary: ngettext(
        "Still unknown after a search of {count:,} step.",
        "Still unknown after a search of {count:,} steps.",
        steps,
      ),
    };
  return {
    status: "unsolvable",
    summary: gettext("The areas agree, but the pieces can't fill the tray."),
  };
}

registerEditor("squares", {
  guide: gettext(
    "Drag to draw a square, and tap to remove it. Carve closes or opens cells of the tray.",
  ),
  mount,
  assess,
});
