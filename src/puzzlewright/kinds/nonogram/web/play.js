// A nonogram on the page: a sheet, a pen, and a choice of brushes.

import { button, el, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { expand } from "./abridge.js";
import { Reasoner } from "./logic.js";
import { attachPen } from "./pen.js";
import {
  BLANK,
  cellsOf,
  describe,
  meets,
  OPEN,
  parse,
  play,
  readMove,
  solved,
  spell,
  start,
  tally,
} from "./rules.js";
import { Sheet } from "./sheet.js";
import { advise } from "./solve.js";
import { thumbnail } from "./thumbnail.js";
import { Brushes, zoomButton } from "./tools.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, Point, State } from "./rules.js" */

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
 * The open cells in those of these lines that meet their clues.
 * @param {Board} board
 * @param {State} state
 * @param {number[]} lines
 */
function leftOver({ clues, height }, state, lines) {
  const done = new Set(lines.filter((line) => meets(clues[line], cellsOf(state, line))));
  return state.flatMap((row, y) =>
    row.flatMap((mark, x) =>
      mark === OPEN && (done.has(y) || done.has(height + x)) ? { x, y } : [],
    ),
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

  const names = board.palette.map(({ letter }) => letter);
  const inks = names.length ? names : [gettext("Fill")];
  const brushes = new Brushes(board.palette, [
    ...inks.map((name, index) => /** @type {[number, string]} */ ([index + 1, name])),
    [BLANK, gettext("Cross")],
  ]);
  const side = Math.max(board.width, board.height);
  const zoom = zoomButton(host, side > LARGEST_SHOWN_WHOLE && !table.preview, table.say);
  zoom.hidden = side <= LARGEST_WITHOUT_ZOOM;

  /** @param {number[]} lines */
  function crossOut(lines) {
    const moves = leftOver(board, table.state(), lines).map((point) => spell(board, point, BLANK));
    if (table.play(...moves)) table.sound("lift");
    return moves.length > 0;
  }
  const everyLine = [...board.clues.keys()];
  const tidy = button(gettext("× the rest"), () => {
    if (!crossOut(everyLine)) table.say(gettext("No finished line has empty cells to cross out."));
  });
  sheet.clues.forEach((clue, line) => clue.addEventListener("click", () => crossOut([line])));
  table.tools.append(...brushes.buttons, tidy, zoom);

  let hasOffered = false;
  /** @param {Point} last Where the pen just inked. */
  function offerCrosses({ x, y }) {
    if (hasOffered || table.solved()) return;
    hasOffered = leftOver(board, table.state(), [y, board.height + x]).length > 0;
    if (hasOffered)
      table.say(gettext("That line is finished. Tap its clue to cross out the rest."));
  }

  const penKey = attachPen(sheet, {
    board: () => board,
    state: table.state,
    brush: () => (table.solved() ? null : brushes.value),
    mark: (points, value) => {
      const played = table.play(...points.map((point) => spell(board, point, value)));
      if (played) table.sound(value > BLANK ? "place" : "lift");
      if (played && value > BLANK) offerCrosses(points[points.length - 1]);
    },
  });

  return {
    show: (state) => {
      sheet.show(table.preview && !table.moves().length ? opening(board) : state);
      sheet.tickOff(state);
      host.classList.toggle("won", table.solved());
    },
    showHint: (move, line) => {
      const mark = readMove(board, move ?? "");
      target.hidden = !mark;
      sheet.name(line);
      sheet.highlight(mark);
      if (!mark) return;
      vars(target, mark).textContent = mark.value === BLANK ? "×" : (names[mark.value - 1] ?? "");
      if (host.matches(".zoomed")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
    },
    key: (event) => brushes.key(event) || penKey(event),
  };
}

register({
  name: "nonogram",
  controls: gettext(
    "Click or tap a cell to fill it, or drag along a line. Right click or long press to " +
      "cross it out. Tap a finished clue to cross out the rest of its line. By keyboard, " +
      "arrows move, Space fills, X crosses out, Shift with an " +
      "arrow carries on, and digits choose a colour.",
  ),
  parse,
  expand,
  start,
  play,
  solved,
  describe,
  advise,
  tally,
  thumbnail,
  mount,
});
