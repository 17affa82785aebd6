// Blocks on the page: drag a block, tap it and then its place, or use the keys.

import { ARROWS, clamp, onDrag, pointOn, tray, under } from "#player/board.js";
import { el } from "#player/dom.js";
import { register } from "#player/registry.js";
import { cellName, gettext, marked } from "#player/words.js";
import { blockPiece, furnish, place } from "./pieces.js";
import { describe, freeRun, parse, play, readMove, solved, spell } from "./rules.js";
import { advise } from "./solve.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const { blocks } = board;
  const { well } = tray(host, board, gettext("Blocks"));
  const pieces = blocks.map((block, index) => blockPiece("button", block, index));
  const run = el("div", { class: "spot run", hidden: "" });
  const target = el("div", { class: "spot target", hidden: "" });
  furnish(well, board);
  well.append(run, ...pieces, target);

  let chosen = -1;
  /** The state that the last key press led to. Further presses lengthen that one move. */
  let keyed = /** @type {State | null} */ (null);

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    pieces.forEach((piece, other) => piece.classList.toggle("chosen", other === index));
    run.hidden = index < 0;
    if (index < 0) return;
    const [low, high] = freeRun(board, table.state(), index);
    place(run, { ...blocks[index], length: blocks[index].length + high - low }, low);
  }

  /** @param {State} state */
  function show(state) {
    choose(-1);
    blocks.forEach((block, index) => {
      const [row, column] = block.across ? [block.lane, state[index]] : [state[index], block.lane];
      const lying = index
        ? marked("Block {block}, {length} across from {cell}")
        : marked("Red block {block}, {length} across from {cell}");
      const lie = block.across ? lying : marked("Block {block}, {length} down from {cell}");
      const cell = cellName({ x: column, y: row });
      const label = gettext(lie, { block: block.label, length: block.length, cell });
      place(pieces[index], block, state[index]).setAttribute("aria-label", label);
    });
  }

  /**
   * @param {number} index
   * @param {number} offset
   */
  function slideTo(index, offset) {
    const distance = offset - table.state()[index];
    if (table.play(spell(blocks[index], distance))) return table.sound("move");
    if (distance) table.sound("bump");
    show(table.state());
  }

  /**
   * @param {number} index
   * @param {PointerEvent} down
   */
  function grab(index, down) {
    const block = blocks[index];
    const from = table.state()[index];
    const [low, high] = freeRun(board, table.state(), index);
    const along = (/** @type {PointerEvent} */ event) =>
      pointOn(well, board, event)[block.across ? "x" : "y"];
    const grip = along(down) - from;
    const offset = (/** @type {PointerEvent} */ event) => clamp(along(event) - grip, low, high);
    const release = () => pieces[index].classList.remove("held");
    return {
      move: (/** @type {PointerEvent} */ event) =>
        place(pieces[index], block, offset(event)).classList.add("held"),
      drop: (/** @type {PointerEvent} */ event, /** @type {boolean} */ moved) => {
        release();
        if (moved) slideTo(index, Math.round(offset(event)));
        else choose(chosen === index ? -1 : index);
      },
      cancel: () => {
        release();
        show(table.state());
      },
    };
  }

  /**
   * Slides the chosen block just far enough to cover the tapped cell.
   * @param {PointerEvent} event
   */
  function sendChosen(event) {
    if (chosen < 0) return;
    const { across, lane, length } = blocks[chosen];
    const { x, y } = pointOn(well, board, event);
    const [cell, tappedLane] = (across ? [x, y] : [y, x]).map(Math.floor);
    if (tappedLane !== lane) choose(-1);
    else slideTo(chosen, clamp(table.state()[chosen], cell - length + 1, cell));
  }

  onDrag(well, (down) => {
    if (table.solved()) return null;
    const pressed = under(down);
    const index = pieces.findIndex((piece) => piece.contains(pressed));
    return index < 0 ? { drop: sendChosen } : grab(index, down);
  });

  /** @param {KeyboardEvent} event */
  function key(event) {
    const named = blocks.findIndex(({ label }) => label === event.key.toUpperCase());
    pieces[named]?.focus();
    const focused = pieces.findIndex((piece) => piece === document.activeElement);
    const index = focused < 0 ? chosen : focused;
    const arrow = ARROWS[event.key];
    if (!arrow || index < 0 || table.solved()) return named >= 0;
    const block = blocks[index];
    const step = arrow[block.across ? 0 : 1];
    const last = readMove(board, table.moves().at(-1) ?? "");
    const legal = play(board, table.state(), spell(block, step));
    table.sound(legal ? "move" : "bump");
    if (!legal) return true;
    if (keyed === table.state() && last.index === index) {
      table.amend(last.distance + step ? spell(block, last.distance + step) : null);
    } else table.play(spell(block, step));
    keyed = table.state();
    pieces[index].focus();
    return true;
  }

  /** @param {string | null} move */
  function showHint(move) {
    const { index, distance } = readMove(board, move ?? "");
    pieces.forEach((piece, other) => piece.classList.toggle("hinted", other === index));
    target.hidden = !move;
    if (move) place(target, blocks[index], table.state()[index] + distance);
  }

  return { show, showHint, key };
}

register({
  name: "blocks",
  controls: gettext(
    "Drag a block, or tap it and then the cell it should reach. By keyboard, type a " +
      "block's letter or Tab to it, then use the arrow keys.",
  ),
  start: (/** @type {Board} */ board) => /** @type {State} */ (board.start),
  parse,
  play,
  solved,
  describe,
  advise,
  mount,
});
