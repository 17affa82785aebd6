// A maze on the page: use the arrow keys, draw the path from the marble, swipe, or tap.

import { onDrag, pointOn, tray } from "#player/board.js";
import { el, svg, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { expand } from "./abridge.js";
import { Camera } from "./camera.js";
import { NoteCard } from "./note.js";
import { describe, parse, play, surroundings } from "./rules.js";
import { apart, outline, threadPath } from "./shapes.js";
import { advise } from "./solve.js";
import { angleOf, keyed, towards } from "./steer.js";
import { corridor, inSight, pulled, retrace, tapped } from "./walk.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, State, Step } from "./rules.js" */

const GRAB_PIXELS = 28;
const SWIPE_DEGREES = 50;

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const { centre, extent: size } = board.grid;
  /** @type {{fog?: boolean, notes?: Record<number, string>}} */
  const { fog, notes = {} } = table.entry.extras ?? {};
  const { frame, well } = tray(host, size, gettext("Maze"));
  const pane = el("div", { class: "window", role: "application", tabindex: 0 }, well);
  const note = new NoteCard(table.preview ? {} : notes, pane);
  const layers = ["floor", "shade", "walls", "thread"].map((name) => svg("path", { class: name }));
  const [floor, shade, walls, thread] = layers;
  const mark = (/** @type {string} */ name, cell = board.start) =>
    vars(el("div", { class: `mark ${name}` }), centre(cell));
  const envelopes = Object.keys(notes).map((cell) => mark("envelope", Number(cell)));
  const marble = mark("marble");
  const pointer = mark("pointer");
  const viewBox = `0 0 ${size.width} ${size.height}`;
  pointer.hidden = true;
  well.append(svg("svg", { viewBox, "aria-hidden": true }, ...layers));
  well.append(...board.goals.map((goal) => mark("goal", goal)), ...envelopes, pointer, marble);
  frame.append(pane);
  host.append(note.card);
  host.classList.toggle("disc", Boolean(board.grid.isDisc));

  const camera = new Camera(host, table, () => show(table.state()));
  /** The bounds of the cells that are drawn, so that most moves leave the walls alone. */
  let drawn = "";

  /** @param {number[]} cells */
  function drawCells(cells) {
    const paths = outline(board, cells);
    floor.setAttribute("d", paths.floor);
    for (const layer of [shade, walls]) layer.setAttribute("d", paths.walls);
  }

  /** @param {State} state */
  function show(state) {
    const walked = retrace(board, table.moves());
    camera.aim(state);
    const inView = fog && !table.solved() ? "" : camera.bounds().join();
    if (!inView) drawCells(inSight(board, walked.visited));
    else if (inView !== drawn) drawCells(camera.cellsInView());
    drawn = inView;
    // WebKit paints a line of no length, with a stroke that doesn't scale, over the whole page.
    thread.setAttribute("d", walked.thread.length > 1 ? threadPath(board.grid, walked.thread) : "");
    vars(marble, centre(state));
    pane.setAttribute("aria-label", surroundings(board, state));
    note.visit(state, centre(state).y > size.height / 2);
  }

  /**
   * Takes these steps, but stops at a goal, and at a note so that none goes unread.
   * @param {Step[]} steps
   */
  function run(steps) {
    const stop = steps.findIndex(({ cell }) => notes[cell] || board.goals.includes(cell));
    const moves = steps.slice(0, stop + 1 || steps.length).map(({ move }) => move);
    table.sound(table.play(...moves) ? "move" : "bump");
  }

  /** @param {boolean} onMarble */
  function tapInVain(onMarble) {
    if (note.isOpen) note.close();
    else if (onMarble) note.open();
    else table.sound("bump");
  }

  onDrag(pane, (down) => {
    if (table.solved()) return null;
    const at = (/** @type {PointerEvent} */ event) => pointOn(well, size, event);
    const grab = Math.max(0.8, (GRAB_PIXELS * size.width) / well.clientWidth);
    const drawing = apart(at(down), centre(table.state())) < grab;
    let halted = false;
    const draw = (/** @type {PointerEvent} */ event) => {
      const steps = drawing && !halted ? pulled(board, table.state(), at(event)) : [];
      if (!steps.length) return;
      run(steps);
      halted = note.isOpen;
    };
    const swipe = (/** @type {PointerEvent} */ event) => {
      const angle = angleOf(event.clientX - down.clientX, event.clientY - down.clientY);
      const [first] = towards(board, table.state(), angle, SWIPE_DEGREES);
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
        const steps = moved ? [] : tapped(board, table.state(), at(event));
        if (steps.length) run(steps);
        else if (!moved) tapInVain(drawing);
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
      const [from, to] = [state, play(board, state, move) ?? 0].map((cell) => centre(cell));
      vars(pointer, { ...to, angle: Math.atan2(to.y - from.y, to.x - from.x) });
    },
    key(event) {
      if (event.key === "Escape" && note.isOpen) {
        note.close();
        return true;
      }
      const step = keyed(board, retrace(board, table.moves()).visited, event);
      // A key that is held down waits at a note.
      if (step !== undefined && !(event.repeat && note.isOpen)) run(step ? [step] : []);
      return step !== undefined;
    },
  };
}

register({
  name: "maze",
  controls: gettext(
    "Drag the marble to draw its path, swipe anywhere else to roll it to the next fork, " +
      "or tap a cell along its corridor. An arrow key takes one step. " +
      "Among hexagons and rings, Q, E, Z and C take a slanting one.",
  ),
  start: (/** @type {Board} */ board) => board.start,
  solved: (/** @type {Board} */ board, /** @type {State} */ state) => board.goals.includes(state),
  parse,
  expand,
  play,
  describe,
  advise,
  mount,
});
