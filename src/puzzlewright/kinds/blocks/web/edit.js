// Laying out a blocks board in the editor.

import { registerEditor } from "#features/editor.js";
import { Strokes } from "#features/strokes.js";
import { tray } from "#player/board.js";
import { button, el } from "#player/dom.js";
import { parse as parseText } from "#player/registry.js";
import { gettext, ngettext } from "#player/words.js";
import { blockPiece, furnish, place } from "./pieces.js";
import { LABELS, resized } from "./resize.js";
import { cellAt } from "./rules.js";
import { search } from "./solve.js";

/** @import { Point } from "#player/cells.js" */
/** @import { Assessment, Workbench } from "#player/types.js" */
/** @import { Board } from "./rules.js" */

const POSITIONS_SEARCHED = 1_000_000;

/** @param {number} side */
function emptyBoard(side) {
  const red = side * Math.floor((side - 1) / 2);
  return `blocks:${side}x${side}:${"o".repeat(red)}AA${"o".repeat(side * side - red - 2)}`;
}

/**
 * The straight run of cells from one point towards another.
 * @param {Board} board
 * @param {Point} from
 * @param {Point} to
 */
function runBetween(board, from, to) {
  const across = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const [start, end] = across ? [from.x, to.x] : [from.y, to.y];
  const block = {
    label: "",
    across,
    lane: across ? from.y : from.x,
    length: Math.abs(end - start) + 1,
  };
  const offset = Math.min(start, end);
  const cells = Array.from({ length: block.length }, (_, step) =>
    cellAt(board, block, offset + step),
  );
  return { block, offset, cells };
}

/**
 * The letters after a stroke. One cell toggles a wall or removes a block; more make a block.
 * @param {string} letters
 * @param {ReturnType<typeof runBetween>} run
 * @param {boolean} red
 */
function stroked(letters, { block, cells }, red) {
  const under = cells.map((cell) => letters[cell]);
  const single = cells.length === 1;
  const label = red ? "A" : [...LABELS].find((letter) => !letters.includes(letter));
  if (!label || (red ? single || !block.across : under.includes("A"))) return letters;
  const painted = single ? (under[0] === "o" ? "x" : "o") : label;
  const gone = (/** @type {string} */ letter) =>
    letter === label || (letter !== "x" && under.includes(letter));
  return [...letters]
    .map((letter, cell) => (cells.includes(cell) ? painted : gone(letter) ? "o" : letter))
    .join("");
}

/**
 * @param {HTMLElement} host
 * @param {Workbench} bench
 */
function mount(host, bench) {
  const redTool = button(gettext("Red block"), () => setRed(!red));
  const strokes = new Strokes();
  let shown = "";
  let red = false;
  /** @param {boolean} on */
  const setRed = (on) => redTool.setAttribute("aria-pressed", String((red = on)));

  /** @param {string} draft A puzzle's text, and then whatever a resize has cropped from it. */
  function load(draft) {
    const [text, ...cropped] = draft.split(" ");
    const board = /** @type {Board} */ (parseText(text).board);
    const [, size, letters] = text.split(":");
    const hadFocus = host.contains(document.activeElement);
    host.replaceChildren();
    const { well } = tray(
      host,
      board,
      gettext("Board. Arrows move; Enter starts and ends a stroke."),
    );
    furnish(well, board);
    board.blocks.forEach((block, index) => {
      well.append(place(blockPiece("div", block, index), block, board.start[index]));
    });
    strokes.follow(well, board, {
      outline(ghost, from, to) {
        const { block, offset } = runBetween(board, from, to);
        place(ghost, block, offset);
      },
      finish(from, to) {
        const edited = stroked(letters, runBetween(board, from, to), red);
        const kept = cropped.filter((piece) => !red || !piece.startsWith("A"));
        setRed(false);
        load([`blocks:${size}:${edited}`, ...kept].join(" "));
      },
      cancel: () => load(draft),
    });
    if (hadFocus) well.focus();
    sizes.value = String(board.width);
    shown = draft;
    bench.changed(text, draft);
  }

  const clear = () => load(emptyBoard(Number(sizes.value)));
  const resize = () => load(resized(shown, Number(sizes.value)));
  const sizes = el(
    "select",
    { class: "field", "aria-label": gettext("Size"), change: resize },
    ...[4, 5, 6, 7, 8].map((side) => el("option", { value: side }, `${side}×${side}`)),
  );
  bench.tools.append(sizes, redTool, button(gettext("Clear"), clear));
  setRed(false);
  load(bench.draft ?? emptyBoard(6));
  return { restore: load };
}

/**
 * @param {Board} board
 * @returns {Assessment}
 */
function assess(board) {
  const { moves, gaveUp } = search(board, board.start, POSITIONS_SEARCHED);
  if (gaveUp)
    return { status: "unknown", summary: gettext("Too many positions to tell. Add blocks.") };
  if (!moves) return { status: "unsolvable", summary: gettext("The red block can't get out.") };
  return {
    status: "solvable",
    summary: ngettext(
      "Solvable: par is {count:,} move.",
      "Solvable: par is {count:,} moves.",
      moves.length,
    ),
  };
}

registerEditor("blocks", {
  guide: gettext(
    "Drag along cells to add a block. Tap a block to remove it, or a cell for a wall.",
  ),
  mount,
  assess,
});
