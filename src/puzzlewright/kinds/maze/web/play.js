// A maze on the page: use the arrow keys, draw the path from the marble, swipe, or tap.

import { ARROWS, onDrag, pointOn, tray } from "#player/board.js";
import { el, svg, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { Camera } from "./camera.js";
import { describe, exits, parse, play, surroundings } from "./rules.js";
import { apart, centre, extent, floorPath, threadPath, wallPath } from "./shapes.js";
import { advise } from "./solve.js";
import { corridor, inSight, pulled, retrace, tapped } from "./walk.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, State, Step } from "./rules.js" */

const GRAB_PIXELS = 28;
const NOTE_LINGERS_STEPS = 6;

/**
 * @param {number} across
 * @param {number} down
 */
function heading(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "E" : "W";
  return down > 0 ? "S" : "N";
}

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  /** @type {{fog?: boolean, notes?: Record<number, string>}} */
  const { fog, notes = {} } = table.entry.extras ?? {};
  const size = extent(board);
  const { frame, well } = tray(host, size, gettext("Maze"));
  const pane = el("div", { class: "window", role: "application", tabindex: 0 }, well);
  const note = el("p", { class: "panel note", role: "status" });
  const layers = ["floor", "shade", "walls", "thread"].map((name) => svg("path", { class: name }));
  const [floor, shade, walls, thread] = layers;
  const mark = (/** @type {string} */ name, cell = 0) =>
    vars(el("div", { class: `mark ${name}` }), centre(board, cell));
  const envelopes = Object.keys(notes).map((cell) => mark("envelope", Number(cell)));
  const marble = mark("marble");
  const pointer = mark("pointer");
  const viewBox = `0 0 ${size.width} ${size.height}`;
  pointer.hidden = true;
  well.append(svg("svg", { viewBox, "aria-hidden": true }, ...layers));
  well.append(mark("goal", board.goal), ...envelopes, pointer, marble);
  frame.append(pane, note);

  const camera = new Camera(host, table, () => show(table.state()));
  /** The bounds of the cells that are drawn, so that most moves leave the walls alone. */
  let drawn = "";

  /** @param {number[]} cells */
  function drawCells(cells) {
    const outline = wallPath(board, cells);
    floor.setAttribute("d", floorPath(board, cells));
    for (const layer of [shade, walls]) layer.setAttribute("d", outline);
  }

  /** @param {State} state */
  function show(state) {
    const walked = retrace(board, table.moves());
    camera.aim(state);
    const inView = fog && !table.solved() ? "" : camera.bounds().join();
    if (!inView) drawCells(inSight(board, walked.visited));
    else if (inView !== drawn) drawCells(camera.cellsInView());
    drawn = inView;
    thread.setAttribute("d", threadPath(board, walked.thread));
    vars(marble, centre(board, state));
    pane.setAttribute("aria-label", surroundings(board, state));
    const recent = walked.thread.slice(-NOTE_LINGERS_STEPS).reverse();
    const text = table.preview ? "" : (recent.map((cell) => notes[cell]).find(Boolean) ?? "");
    if (text !== note.textContent) note.textContent = text;
    note.classList.toggle("above", centre(board, state).y > size.height / 2);
  }

  /**
   * Takes these steps, but stops at a note, so that none goes unread.
   * @param {Step[]} steps
   */
  function run(steps) {
    const length = steps.findIndex(({ cell }) => notes[cell]) + 1 || steps.length;
    const moves = steps.slice(0, length).map(({ move }) => move);
    table.sound(table.play(...moves) ? "move" : "bump");
  }

  onDrag(pane, (down) => {
    if (table.solved()) return null;
    const at = (/** @type {PointerEvent} */ event) => pointOn(well, size, event);
    const grab = Math.max(0.8, (GRAB_PIXELS * size.width) / well.clientWidth);
    const drawing = apart(at(down), centre(board, table.state())) < grab;
    const draw = (/** @type {PointerEvent} */ event) => {
      const steps = drawing ? pulled(board, table.state(), at(event)) : [];
      if (steps.length) run(steps);
    };
    const swipe = (/** @type {PointerEvent} */ event) => {
      const way = heading(event.clientX - down.clientX, event.clientY - down.clientY);
      const first = exits(board, table.state()).find(({ move }) => move === way);
      run(first ? corridor(board, table.state(), first) : []);
    };
    const release = () => {
      camera.held = false;
      show(table.state());
    };
    camera.held = drawing;
    return {
      move: draw,
      drop(event, moved) {
        if (!moved) run(tapped(board, table.state(), at(event)));
        else if (!drawing) swipe(event);
        release();
      },
      cancel: release,
    };
  });

  return {
    show,
    showHint(move) {
      pointer.hidden = !move;
      if (!move) return;
      const state = table.state();
      const [from, to] = [state, play(board, state, move) ?? 0].map((cell) => centre(board, cell));
      vars(pointer, { ...to, angle: Math.atan2(to.y - from.y, to.x - from.x) });
    },
    key(event) {
      const arrow = ARROWS[event.key];
      if (arrow) table.sound(table.play(heading(...arrow)) ? "move" : "bump");
      return Boolean(arrow);
    },
  };
}

register({
  name: "maze",
  controls: gettext(
    "Drag the marble to draw its path, swipe anywhere else to roll it to the next fork, " +
      "or tap a cell along its corridor. An arrow key takes one step.",
  ),
  start: () => 0,
  solved: (/** @type {Board} */ board, /** @type {State} */ state) => state === board.goal,
  parse,
  play,
  describe,
  advise,
  mount,
});
