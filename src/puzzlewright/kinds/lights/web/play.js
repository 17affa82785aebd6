// Lights on the page: click a lamp, or move among them with the arrow keys.

import { ARROWS, clamp, onDrag, pointOn, tray } from "#player/board.js";
import { pointOf } from "#player/cells.js";
import { el, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { describe, parse, placeOf, play, readMove, solved, spell } from "./rules.js";
import { advise } from "./solve.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/** Beyond this many lamps, their carving is too small to see and too slow to draw. */
const MOST_CARVED = 100;

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const { well } = tray(host, board, gettext("Lights"));
  const target = el("div", { class: "spot target", hidden: "" });
  const crowded = board.start.length > MOST_CARVED;
  /** The one lamp that Tab stops at. */
  let cursor = 0;
  let shown = "";

  const press = (/** @type {number} */ cell) =>
    table.play(spell(board, cell)) && table.sound("move");

  const lamps = [...board.start].map((_, cell) => {
    const lamp = el("button", {
      class: crowded ? "bulb" : "piece",
      tabindex: cell ? -1 : 0,
      "aria-label": gettext("Light at {cell}", { cell: placeOf(board, cell) }),
      // A pointer is handled below, so this is a click from a key or a screen reader.
      click: (/** @type {MouseEvent} */ event) => event.detail || press(cell),
      focus: () => moveCursor(cell),
    });
    return crowded ? lamp : vars(lamp, pointOf(board, cell));
  });
  well.classList.toggle("crowded", crowded);
  well.append(...lamps, target);
  if (board.goal === "0") table.tools.append(el("strong", {}, gettext("Goal: all dark")));

  /** @param {PointerEvent} event */
  function cellUnder(event) {
    const { x, y } = pointOn(well, board, event);
    const inside = x >= 0 && y >= 0 && x < board.width && y < board.height;
    return inside ? Math.floor(y) * board.width + Math.floor(x) : -1;
  }

  onDrag(well, (down) => {
    const cell = cellUnder(down);
    if (cell < 0) return null;
    return { drop: (event, moved) => (!moved || cellUnder(event) === cell) && press(cell) };
  });

  /** @param {number} cell */
  function moveCursor(cell) {
    lamps[cursor].tabIndex = -1;
    lamps[cell].tabIndex = 0;
    cursor = cell;
  }

  return {
    show(state) {
      lamps.forEach((lamp, cell) => {
        if (state[cell] !== shown[cell])
          lamp.setAttribute("aria-pressed", `${state[cell] === "1"}`);
      });
      shown = state;
    },
    showHint(move) {
      target.hidden = !move;
      if (move) vars(target, pointOf(board, readMove(board, move)));
    },
    key(event) {
      const arrow = ARROWS[event.key];
      if (!arrow) return false;
      const [across, down] = lamps[cursor] === document.activeElement ? arrow : [0, 0];
      const { x, y } = pointOf(board, cursor);
      const row = clamp(y + down, 0, board.height - 1);
      lamps[row * board.width + clamp(x + across, 0, board.width - 1)].focus();
      return true;
    },
  };
}

register({
  name: "lights",
  controls: gettext(
    "Tap a light to press it. By keyboard, move with the arrow keys and press with Space.",
  ),
  start: (/** @type {Board} */ board) => board.start,
  parse,
  play,
  solved,
  describe,
  advise,
  mount,
});
