// A jigsaw on the page: the table, its picture, and its tools.

import { onResize } from "#player/board.js";
import { button, el } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { parse } from "./board.js";
import { drawing } from "./gallery.js";
import { Handling, NONE } from "./handling.js";
import { followKeys } from "./keys.js";
import { posesIn } from "./memo.js";
import { Painter } from "./painter.js";
import { followPointers } from "./pointers.js";
import { describe, play, readMove, solved, start, tally } from "./rules.js";
import { advise } from "./solve.js";
import { Spread, within } from "./spread.js";
import { Surface } from "./surface.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board } from "./board.js" */
/** @import { State } from "./rules.js" */

/**
 * @param {Table<Board, State>} table
 * @param {Surface} surface
 */
function findPicture({ board, photo, preview, say }, surface) {
  const { painter } = surface;
  if (board.shapes) {
    painter.face = getComputedStyle(surface.host).getPropertyValue("--tile");
    return null;
  }
  if (photo) {
    const load = () => {
      painter.picture = image;
      surface.paint();
    };
    const image = el("img", { src: photo, alt: gettext("The finished picture"), load });
    return image.cloneNode();
  }
  if (!board.drawn) setTimeout(say, 0, gettext("Its photo is missing, so this is a drawing."));
  return (painter.picture = drawing(board.seed, preview ? 3 : 12));
}

/**
 * @param {string} label
 * @param {(on: boolean) => void} change
 */
function toggle(label, change) {
  const control = button(label, () => {
    const on = control.getAttribute("aria-pressed") === "false";
    control.setAttribute("aria-pressed", `${on}`);
    change(on);
  });
  control.setAttribute("aria-pressed", "false");
  return control;
}

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const spread = new Spread(board);
  const surface = new Surface(host, new Painter(spread));
  const picture = findPicture(table, surface);
  onResize(host, table.signal, () => {
    surface.isLaidOut = true;
    surface.resize();
  });
  if (table.preview) {
    spread.poses = board.pieces.map((piece) => spread.poseOn(piece));
    return { show() {}, showHint() {} };
  }

  const handling = new Handling(table, surface);
  const tidy = (/** @type {boolean} */ edgesFirst) =>
    spread.tidy(host.clientWidth / host.clientHeight || 1, edgesFirst);
  const lid = el("div", { class: "lid", hidden: "" }, picture);
  const edges = toggle(gettext("Edges"), (on) => {
    surface.edgesOnly = on;
    handling.choose(NONE);
    surface.paint();
  });
  const tools = [
    picture && toggle(gettext("Picture"), (on) => (lid.hidden = !on)),
    picture &&
      toggle(gettext("Ghost"), (on) => {
        surface.ghost = on;
        surface.paint();
      }),
    edges,
    button(gettext("Tidy"), () => {
      tidy(true);
      surface.fit();
      handling.settle();
    }),
    board.rotate && button(gettext("Turn"), () => handling.turn()),
    !picture && button(gettext("Take out"), () => handling.takeOut()),
  ];
  table.tools.append(el("div", { class: "jigsaw-tools row" }, ...tools));

  host.append(lid);
  followPointers(handling);

  /**
   * Lays the table as the game has it, or afresh where it has none.
   * @param {State} state
   * @returns {boolean} Whether it is so changed that the whole should be shown.
   */
  function layTable(state) {
    const { shown } = handling;
    const poses = posesIn(board, table.recall());
    if (!poses || !shown.length) {
      spread.state = start(board);
      tidy(false);
    }
    spread.state = state;
    if (!poses) return true;
    spread.poses = poses;
    const moved = poses.filter(([x, y], piece) => !within([x, y, x, y], shown[piece] ?? [], 0.1));
    return moved.length > poses.length / 2;
  }

  /** @param {State} state */
  function show(state) {
    const wasSolved = solved(board, spread.state);
    const carried = [...surface.held];
    surface.emptyHand();
    handling.chosen = NONE;
    // Restart, Undo, Redo and other tabs each bring a table of their own.
    const isNewTable = table.recall() !== handling.memo && layTable(state);
    spread.follow(state);
    if (!isNewTable && wasSolved === solved(board, state)) return handling.refresh(carried);
    surface.fit();
    handling.settle();
  }

  /** @param {string | null} move */
  function showHint(move) {
    handling.hint = move;
    if (!move) return;
    const { piece, cell } = readMove(move);
    if (!surface.layers().flat().includes(piece)) edges.click();
    handling.putBack();
    surface.reveal(spread.poses[piece], spread.poseOn(piece, cell ?? [0, 0]));
    handling.choose(piece);
  }

  return { show, showHint, key: followKeys(handling) };
}

register({
  name: "jigsaw",
  controls: gettext(
    "Drag a piece, or tap it and then its place. Drag, pinch or scroll the table. By " +
      "keyboard, arrows choose and move a piece, Enter picks up and drops, R turns, and + " +
      "and - zoom.",
  ),
  parse,
  start,
  play,
  solved,
  describe,
  tally,
  advise,
  mount,
});
