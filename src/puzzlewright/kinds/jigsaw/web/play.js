// A jigsaw on the page: the table, its picture, and its tools.

import { onResize } from "#player/board.js";
import { button, el } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { parse } from "./board.js";
import { drawing } from "./gallery.js";
import { Handling, NONE } from "./handling.js";
import { followKeys } from "./keys.js";
import { Painter } from "./painter.js";
import { followPointers } from "./pointers.js";
import { describe, play, readMove, solved, start, tally } from "./rules.js";
import { advise } from "./solve.js";
import { Spread } from "./spread.js";
import { Surface } from "./surface.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board } from "./board.js" */
/** @import { State } from "./rules.js" */

const FARTHEST_HUNDREDTHS = 1e6;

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
  onResize(host, table.signal, () => surface.resize());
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
   * Lays the table as it was left, or afresh if the save can't be trusted.
   * @param {State} state
   */
  function layTable(state) {
    const saved = table.recall();
    const sane = (/** @type {any} */ value) => Math.abs(value) < FARTHEST_HUNDREDTHS;
    tidy(false);
    spread.state = state;
    if (Array.isArray(saved) && saved.length === 3 * board.pieces.length && saved.every(sane)) {
      spread.poses = board.pieces.map((piece) => {
        const [x, y, turns] = saved.slice(3 * piece, 3 * piece + 3).map((value) => value / 100);
        return [x, y, board.rotate ? turns & 3 : 0];
      });
    }
    spread.follow(state);
    handling.shown = [...spread.poses];
    surface.fit();
  }

  /** @param {State} state */
  function show(state) {
    if (!handling.shown.length) return layTable(state);
    const wasSolved = solved(board, spread.state);
    const restarted = !table.moves().length && spread.layers().length < board.pieces.length;
    if (surface.held.size) handling.putBack();
    handling.chosen = NONE;
    spread.follow(state);
    if (restarted) tidy(false);
    else if (wasSolved === solved(board, state)) return handling.refresh();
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
