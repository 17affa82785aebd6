// A nonogram on the page: a sheet, a pen, and a choice of brushes.

import { button, el, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { Reasoner } from "./logic.js";
import { attachPen } from "./pen.js";
import {
  BLANK,
  describe,
  OPEN,
  parse,
  play,
  readMove,
  solved,
  spell,
  start,
  tally,
} from "./rules.js";
import { inked, Sheet } from "./sheet.js";
import { advise } from "./solve.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

const LARGEST_WITHOUT_ZOOM = 8;
const LARGEST_SHOWN_WHOLE = 100;

/**
 * For the home screen: a game that has just begun, with what its rows give away at once.
 * @param {Board} board
 */
function opening(board) {
  const reasoner = new Reasoner(board);
  const grid = reasoner.gridOf(start(board));
  return start(board).map((_, y) =>
    reasoner.narrowed(grid, y).map((cell) => (cell === 2 ? 1 : OPEN)),
  );
}

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const sheet = new Sheet(host, board);
  const target = el("div", { class: "spot target", hidden: "" });
  sheet.well.append(target);

  let brush = 1;
  const names = board.palette.map(({ letter }) => letter);
  const brushes = [gettext("Cross"), ...(names.length ? names : [gettext("Fill")])].map(
    (name, value) =>
      inked(
        button(name, () => choose(value), "nonogram-brush"),
        board,
        value,
      ),
  );
  /** @param {number} value */
  function choose(value) {
    brush = value;
    brushes.forEach((node, own) => node.setAttribute("aria-pressed", String(own === value)));
  }
  choose(brush);
  const zoom = button(gettext("Zoom"), () => {
    zoom.setAttribute("aria-pressed", String(host.classList.toggle("zoomed")));
    table.say(host.matches(".zoomed") ? gettext("Drag the clues, or scroll, to move around.") : "");
  });
  const side = Math.max(board.width, board.height);
  const zoomed = host.classList.toggle("zoomed", side > LARGEST_SHOWN_WHOLE && !table.preview);
  zoom.setAttribute("aria-pressed", String(zoomed));
  zoom.hidden = side <= LARGEST_WITHOUT_ZOOM;
  table.tools.append(...brushes.slice(1), brushes[BLANK], zoom);

  const penKey = attachPen(sheet, {
    board: () => board,
    state: table.state,
    brush: () => (table.solved() ? null : brush),
    mark: (points, value) => {
      const played = table.play(...points.map((point) => spell(board, point, value)));
      if (played) table.sound(value > BLANK ? "place" : "lift");
    },
  });

  return {
    show: (state) => {
      sheet.show(table.preview ? opening(board) : state);
      sheet.tickOff(state);
      host.classList.toggle("won", table.solved());
    },
    showHint: (move) => {
      const mark = readMove(board, move ?? "");
      target.hidden = !mark;
      if (!mark) return;
      sheet.highlight(mark);
      vars(target, mark).textContent = mark.value === BLANK ? "×" : (names[mark.value - 1] ?? "");
      if (host.matches(".zoomed")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
    },
    key: (event) => {
      const numbered = /^[1-9]$/.test(event.key) && brushes[Number(event.key)];
      if (numbered) numbered.click();
      return Boolean(numbered) || penKey(event);
    },
  };
}

register({
  name: "nonogram",
  controls: gettext(
    "Click or tap a cell to fill it, or drag along a line. Right click or long press to " +
      "cross it out. By keyboard, arrows move, Space fills, X crosses out, Shift with an " +
      "arrow carries on, and digits choose a colour.",
  ),
  parse,
  start,
  play,
  solved,
  describe,
  advise,
  tally,
  mount,
});
