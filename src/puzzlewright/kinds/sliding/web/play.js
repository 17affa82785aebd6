// Sliding tiles on the page: click or swipe a tile in line with the gap, or use the arrow keys.

import { ARROWS, onDrag, pointOn, tray, under } from "#player/board.js";
import { pointOf } from "#player/cells.js";
import { el, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { cellName, gettext } from "#player/words.js";
import { describe, hasUsualGoal, parse, play, shuffle, solved } from "./rules.js";
import { advise } from "./solve.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/**
 * The tiles that pushing this one would move, nearest the gap first.
 * @param {Board} board
 * @param {State} state
 * @param {number} tile
 */
function runOf(board, state, tile) {
  const [gap, cell] = [state.indexOf(0), state.indexOf(tile)];
  const [from, to] = [pointOf(board, gap), pointOf(board, cell)];
  if (from.x !== to.x && from.y !== to.y) return [];
  const step = Math.sign(cell - gap) * (from.x === to.x ? board.width : 1);
  const length = step && (cell - gap) / step;
  return Array.from({ length }, (_, index) => String(state[gap + step * (index + 1)]));
}

/** @param {Board} board */
function goalPicture({ width, height, goal }) {
  const rows = Array.from({ length: height }, (_, y) => goal.slice(y * width, (y + 1) * width));
  const cell = (/** @type {number} */ tile) => el("td", {}, tile ? `${tile}` : "");
  const name = gettext("Goal");
  const grid = el(
    "table",
    { "aria-label": name },
    ...rows.map((row) => el("tr", {}, ...row.map(cell))),
  );
  return el("div", { class: "sliding-goal" }, el("strong", {}, name), grid);
}

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const { well } = tray(host, board, gettext("Sliding tiles"));
  if (table.photo) vars(well, { photo: `url(${table.photo})` }).classList.add("pictured");
  if (!hasUsualGoal(board)) table.tools.append(goalPicture(board));

  /** @param {number} tile */
  const push = (tile) => {
    table.sound(table.play(...runOf(board, table.state(), tile)) ? "move" : "bump");
  };

  const pieces = board.start.slice(1).map((_, index) => {
    const tile = index + 1;
    const { x, y } = pointOf(board, board.goal.indexOf(tile));
    // A pointer is handled below, so this is a click from a key or a screen reader.
    const click = (/** @type {MouseEvent} */ event) => event.detail === 0 && push(tile);
    const attributes = { class: "piece", "data-piece": tile, click };
    return vars(el("button", attributes, el("span", {}, `${tile}`)), { "home-x": x, "home-y": y });
  });
  well.append(...pieces);

  onDrag(well, (down) => {
    const pressed = under(down);
    const tile = pieces.findIndex((piece) => piece.contains(pressed)) + 1;
    if (!tile) return null;
    const from = pointOn(well, board, down);
    const drop = (/** @type {PointerEvent} */ event, /** @type {boolean} */ moved) => {
      const to = pointOn(well, board, event);
      const [gap, cell] = [0, tile].map((which) => pointOf(board, table.state().indexOf(which)));
      const towardsGap = (to.x - from.x) * (gap.x - cell.x) + (to.y - from.y) * (gap.y - cell.y);
      if (!moved || towardsGap > 0) push(tile);
    };
    return { drop };
  });

  return {
    show(state) {
      pieces.forEach((piece, index) => {
        const tile = index + 1;
        const cell = state.indexOf(tile);
        const { x, y } = pointOf(board, cell);
        vars(piece, { x, y }).classList.toggle("home", board.goal[cell] === tile);
        piece.tabIndex = runOf(board, state, tile).length ? 0 : -1;
        piece.setAttribute("aria-label", `${tile}, ${cellName({ x, y })}`);
      });
    },
    showHint(move) {
      pieces.forEach((piece, index) => piece.classList.toggle("hinted", move === `${index + 1}`));
    },
    key(event) {
      const arrow = ARROWS[event.key];
      if (!arrow) return false;
      const state = table.state();
      const tile = state[state.indexOf(0) - arrow[0] - arrow[1] * board.width];
      table.sound(table.play(String(tile)) ? "move" : "bump");
      return true;
    },
  };
}

register({
  name: "sliding",
  controls: gettext(
    "Tap or swipe a tile in line with the gap to push its whole run. An arrow key slides " +
      "the next tile that way.",
  ),
  start: (/** @type {Board} */ board) => board.start,
  parse,
  play,
  solved,
  describe,
  advise,
  shuffle,
  mount,
});
