// Tiles on the page: drag a tile or tap it and then its cell, and tap it again to turn it.

import { ARROWS, onDrag, onResize, pointOn, tray, under } from "#player/board.js";
import { pointOf } from "#player/cells.js";
import { button, el, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext, marked } from "#player/words.js";
import { emblemName, emblems } from "./emblems.js";
import { arrange, packed } from "./layout.js";
import {
  cellAt,
  cellOf,
  clashes,
  describe,
  lay,
  nameOf,
  parse,
  pictureOf,
  play,
  readMove,
  solved,
  spell,
} from "./rules.js";
import { advise } from "./solve.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

const RACK = -1;

/**
 * The one of these elements that lies nearest to another in a direction.
 * @param {HTMLElement[]} nodes
 * @param {Element} from
 * @param {[number, number]} arrow
 */
function nearest(nodes, from, [right, down]) {
  const origin = from.getBoundingClientRect();
  const costs = nodes.map((node) => {
    const box = node.getBoundingClientRect();
    const x = (box.left + box.right - origin.left - origin.right) / origin.width;
    const y = (box.top + box.bottom - origin.top - origin.bottom) / origin.width;
    const ahead = x * right + y * down;
    return ahead > 1 ? ahead + 3 * Math.abs(x * down - y * right) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? nodes[costs.indexOf(least)] : null;
}

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const { well } = tray(host, board, gettext("Tiles"));
  const rack = el("button", { class: "rack", "aria-label": gettext("Rack"), tabindex: -1 });
  const cells = board.tiles.map((_, cell) => {
    const attributes = {
      class: "spot cell",
      "aria-label": gettext("Free: {cell}", { cell: nameOf(board, cell) }),
    };
    return vars(el("button", { ...attributes, tabindex: -1 }), pointOf(board, cell));
  });
  const pieces = board.tiles.map((face, tile) =>
    el("button", { class: "piece", "data-piece": tile }, emblems(face), `${tile}`),
  );
  const marks = el("div", { "aria-hidden": true });
  const target = el("div", { class: "spot target", hidden: "" });
  well.append(rack, ...cells, ...pieces, marks, target);

  // Quarter turns, which only ever change by the short way round, so that tiles spin that way.
  const spins = board.tiles.map(() => 0);
  /** @type {any} The spins as the game last had them. Restart and other tabs bring others. */
  let memo;
  const layoutNow = () =>
    table.preview && !table.moves().length
      ? packed(board)
      : arrange(board, host.getBoundingClientRect());
  let layout = layoutNow();
  let chosen = -1;
  let hint = readMove(board, "");

  /**
   * @param {number} tile
   * @param {number} turn
   */
  function spinTo(tile, turn) {
    spins[tile] += ((turn - spins[tile] + 1) & 3) - 1;
  }

  /** @param {State} state */
  function show(state) {
    const shown = pictureOf(state);
    if (memo !== table.recall()) {
      memo = table.recall();
      spins.forEach((_, tile) => spinTo(tile, Number(memo?.[tile]) & 3));
    }
    if (table.solved()) chosen = -1;
    vars(host, layout.whole);
    vars(rack, layout.rack);
    marks.replaceChildren();
    cells.forEach((node, cell) => (node.hidden = Boolean(state[cell])));
    pieces.forEach((piece, tile) => {
      const cell = cellOf(state, tile);
      spinTo(tile, state[cell]?.turn ?? spins[tile]);
      const { face, turn } = lay(board, tile, spins[tile] & 3);
      const place = cell === RACK ? layout.slot(tile) : { ...pointOf(board, cell), scale: 1 };
      const faults = clashes(board, shown, cell);
      const [top, right, bottom, left] = [...face].map((letter, side) => {
        const half = emblemName(letter);
        return faults.includes(side) ? gettext("{half}, wrong", { half }) : half;
      });
      const label =
        cell === RACK
          ? marked("Tile {tile}, loose: top {top}; right {right}; bottom {bottom}; left {left}")
          : marked("Tile {tile}, {cell}: top {top}; right {right}; bottom {bottom}; left {left}");
      const values = { tile, cell: nameOf(board, cell), top, right, bottom, left };
      piece.setAttribute("aria-label", gettext(label, values));
      piece.setAttribute("aria-pressed", `${tile === chosen}`);
      piece.dataset.turn = `${turn}`;
      vars(piece, { ...place, spin: spins[tile] }).classList.toggle("chosen", tile === chosen);
      // Each clash is seen from both its tiles, so the one to the right or below marks it.
      for (const side of faults.filter((side) => side % 3 === 0)) {
        const edge = side ? { x: place.x - 0.5, y: place.y } : { x: place.x, y: place.y - 0.5 };
        marks.append(vars(el("div", { class: "spot clash" }), edge));
      }
    });
  }

  /** @param {number} tile */
  function choose(tile) {
    chosen = tile;
    show(table.state());
  }

  /**
   * Takes a tile to a cell or to the rack. A tile that is in the way changes places with it.
   * @param {number} tile
   * @param {number} to
   */
  function send(tile, to, turn = spins[tile] & 3) {
    const state = table.state();
    const from = cellOf(state, tile);
    const displaced = from === to ? null : state[to];
    const moves = [
      from !== RACK && spell(board, from),
      displaced && spell(board, to),
      to !== RACK && spell(board, to, lay(board, tile, turn)),
      displaced && from !== RACK && spell(board, from, displaced),
    ].flatMap((move) => move || []);
    const idle = from === to && turn === (spins[tile] & 3);
    if (idle || !table.play(...moves)) show(state);
    else table.sound(to === RACK ? "lift" : "place");
  }

  /** @param {number} tile */
  function turn(tile) {
    if (table.solved()) return;
    if (tile < 0) return table.say(gettext("Choose a tile first."));
    const cell = cellOf(table.state(), tile);
    if (cell !== RACK) return send(tile, cell, (spins[tile] + 1) & 3);
    spins[tile]++;
    table.remember(spins);
    table.sound("move");
    show(table.state());
  }

  /** @param {EventTarget | null} node */
  const tileOf = (node) => pieces.findIndex((piece) => piece === node);

  /** @param {EventTarget | null} node A tile, a free cell or the rack. */
  function tap(node) {
    const tile = tileOf(node);
    if (tile >= 0) return tile === chosen ? turn(tile) : choose(tile);
    const to = cells.findIndex((cell) => cell === node);
    const held = chosen < 0 && hint.laid && to === hint.cell ? hint.laid.tile : chosen;
    if (held < 0) return;
    chosen = -1;
    send(held, to);
  }

  onDrag(well, (down) => {
    if (table.solved()) return null;
    const pressed = under(down);
    const tile = tileOf(pressed);
    if (tile < 0) return { drop: (_, moved) => moved || tap(pressed) };
    const piece = pieces[tile];
    const cell = cellOf(table.state(), tile);
    const from = cell === RACK ? layout.slot(tile) : { ...pointOf(board, cell), scale: 1 };
    const grip = pointOn(well, board, down);
    // A loose tile grows to full size about the spot that was grabbed.
    const carried = (/** @type {PointerEvent} */ event) => {
      const pointer = pointOn(well, board, event);
      const along = (/** @type {"x" | "y"} */ axis) =>
        pointer[axis] - 0.5 - (grip[axis] - from[axis] - 0.5) / from.scale;
      return { x: along("x"), y: along("y"), scale: 1 };
    };
    return {
      move: (event) => vars(piece, carried(event)).classList.add("held"),
      drop: (event, moved) => {
        piece.classList.remove("held");
        if (!moved) return tap(piece);
        const { x, y } = carried(event);
        chosen = -1;
        send(tile, cellAt(board, Math.round(x), Math.round(y)));
      },
      cancel: () => {
        piece.classList.remove("held");
        show(table.state());
      },
    };
  });
  // A click with no count comes from a key or a screen reader, which send no pointer events.
  well.addEventListener("click", ({ detail, target }) => {
    if (detail) return;
    const held = pieces[chosen];
    tap(target);
    if (tileOf(target) < 0) held?.focus();
  });

  /** @param {KeyboardEvent} event */
  function key({ key }) {
    const focus = document.activeElement;
    const tile = tileOf(focus) < 0 ? chosen : tileOf(focus);
    const arrow = ARROWS[key];
    const stops = [...pieces, ...cells].filter((node) => !node.hidden);
    if (arrow) (focus && well.contains(focus) ? nearest(stops, focus, arrow) : pieces[0])?.focus();
    else if (key.toLowerCase() === "r") turn(tile);
    else if (tile >= 0 && (key === "Delete" || key === "Backspace")) send(tile, RACK);
    else if (key === "Escape" && chosen >= 0) choose(-1);
    else return false;
    return true;
  }

  /** @param {string | null} move */
  function showHint(move) {
    const { cell, laid } = (hint = readMove(board, move ?? ""));
    const hinted = (laid ?? table.state()[cell])?.tile;
    pieces.forEach((piece, tile) => piece.classList.toggle("hinted", tile === hinted));
    target.hidden = !laid;
    if (!laid) return;
    vars(target, pointOf(board, cell)).replaceChildren(emblems(laid.face));
    spinTo(laid.tile, laid.turn);
    // Another tile that stayed chosen would go to the hint's cell in its place.
    choose(chosen === laid.tile ? chosen : -1);
  }

  onResize(host, table.signal, () => {
    layout = layoutNow();
    show(table.state());
  });
  table.tools.append(button(gettext("Turn"), () => turn(chosen)));
  return { show, showHint, key };
}

register({
  name: "tiles",
  controls: gettext(
    "Drag a tile, or tap it and then a cell or the rack. Tap it again to turn it. By " +
      "keyboard, use the arrow keys and Enter; R turns a tile and Delete lifts it.",
  ),
  start: (/** @type {Board} */ board) => /** @type {State} */ (board.tiles.map(() => null)),
  tally: (_, state) =>
    gettext("{done}/{total} placed", { done: state.filter(Boolean).length, total: state.length }),
  parse,
  play,
  solved,
  describe,
  advise,
  mount,
});
