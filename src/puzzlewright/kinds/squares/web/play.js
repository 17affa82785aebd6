// Squares on the page: drag a square, tap it and then its place, or use the keys.

import { ARROWS, clamp, onDrag, onResize, pointOn, under } from "#player/board.js";
import { pointOf } from "#player/cells.js";
import { el, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { cellName, gettext, marked } from "#player/words.js";
import { carvedTray, place } from "./pieces.js";
import { Rack } from "./rack.js";
import { describe, fits, parse, play, readMove, solved, spell, walls } from "./rules.js";
import { advise } from "./solve.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Square } from "./rack.js" */
/** @import { Board, Piece, State } from "./rules.js" */

/** Where cells are smaller than this, a piece is drawn to its neighbours from this far. */
const MAGNET_PIXELS = 6;

/**
 * An empty tray makes a poor picture. This lays half the squares wherever they first fit, and so
 * gives nothing away.
 * @param {Board} board
 */
function opening(board) {
  const { width, height, sides } = board;
  /** @type {Piece[]} */
  const laid = [];
  for (const side of sides.slice(0, sides.length / 2)) {
    for (let cell = 0; cell < width * height; cell++) {
      const piece = { side, ...pointOf(board, cell) };
      if (!fits(board, laid, piece)) continue;
      laid.push(piece);
      break;
    }
  }
  return laid;
}

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const well = carvedTray(host, board, gettext("Tray"));
  const rack = new Rack(host, well, board);
  const shadow = el("div", { class: "spot shadow", hidden: "" });
  const target = el("div", { class: "spot target", hidden: "" });
  well.append(shadow, target);
  if (!table.preview) {
    rack.resize();
    onResize(host, table.signal, () => rack.resize());
  }

  /** @type {Square | undefined} */
  let chosen;
  /** @type {Piece | undefined} Where the shadow is. */
  let aimed;

  /** The pieces in the way of the chosen one. */
  const obstacles = () => table.state().filter((piece) => piece !== chosen?.at);
  const hasRoom = (/** @type {Piece} */ piece) => fits(board, obstacles(), piece);

  /** @param {Piece} [piece] */
  function aim(piece) {
    aimed = piece;
    shadow.hidden = !piece;
    if (piece) place(shadow, piece).classList.toggle("blocked", !hasRoom(piece));
  }

  /** @param {Square} [square] */
  function choose(square) {
    chosen?.node.classList.remove("chosen");
    chosen = square;
    chosen?.node.classList.add("chosen");
    aim();
  }

  /** @param {State} state */
  function show(state) {
    rack.show(table.preview && !state.length ? opening(board) : state, chosen);
    choose();
  }

  /** @param {Piece} [to] Where the chosen square goes, if not back to the rack. */
  function send(to) {
    const from = chosen?.at;
    const moves = [from && `lift@${from.x},${from.y}`, to && spell(to)].flatMap((m) => m ?? []);
    const stays = from && to ? spell(from) === spell(to) : !moves.length;
    if (!stays && table.play(...moves)) return table.sound(to ? "place" : "lift");
    if (!stays) {
      table.sound("bump");
      table.say(gettext("It doesn't fit there."));
    }
    show(table.state());
  }

  /**
   * The best place with room within reach of a point, or else the point itself.
   * @param {Piece} near Its corner may be between cells.
   * @param {number} reach
   * @param {number} pull How many cells further it is worth going for each wall to rest on.
   */
  function settle({ side, x, y }, reach, pull) {
    const others = obstacles();
    let [best, least] = [{ side, x: Math.round(x), y: Math.round(y) }, Infinity];
    for (let row = Math.ceil(y - reach); row <= y + reach; row++) {
      for (let column = Math.ceil(x - reach); column <= x + reach; column++) {
        const piece = { side, x: column, y: row };
        if (!fits(board, others, piece)) continue;
        const cost = Math.hypot(column - x, row - y) - (pull && pull * walls(board, others, piece));
        if (cost < least) [best, least] = [piece, cost];
      }
    }
    return best;
  }

  /**
   * Where a tap would put the chosen square: over the tapped cell, and centred if there is room.
   * @param {MouseEvent} event
   */
  function around(event) {
    const { x, y } = pointOn(well, board, event);
    const side = chosen?.side ?? 0;
    const inside = x >= 0 && y >= 0 && x < board.width && y < board.height;
    return inside ? settle({ side, x: x - side / 2, y: y - side / 2 }, side / 2, 0) : undefined;
  }

  /**
   * @param {Square} square
   * @param {PointerEvent} down
   */
  function grab(square, down) {
    const { node, side } = square;
    const grip = pointOn(node, { width: side, height: side }, down);
    /** @param {PointerEvent} event */
    const move = (event) => {
      choose(square);
      node.classList.add("held");
      const cell = well.getBoundingClientRect().width / board.width;
      const origin = (square.at ? well : host).getBoundingClientRect();
      vars(node, {
        left: `${event.clientX - origin.left - grip.x * cell}px`,
        top: `${event.clientY - origin.top - grip.y * cell}px`,
      });
      const point = pointOn(well, board, event);
      const [x, y] = [point.x - grip.x, point.y - grip.y];
      const magnet = cell < MAGNET_PIXELS ? MAGNET_PIXELS / cell : 0;
      const piece = settle({ side, x, y }, magnet, 2 * magnet);
      if (around(event) || hasRoom(piece)) aim(piece);
    };
    /** @type {(event: PointerEvent, moved: boolean) => void} */
    const drop = (event, moved) => {
      if (!moved) return choose(chosen === square ? undefined : square);
      move(event);
      send(aimed);
    };
    return { move, drop, cancel: () => show(table.state()) };
  }

  /** @param {EventTarget | null} node */
  const squareOf = (node) => rack.squares.find((square) => square.node === node);

  onDrag(host, (down) => {
    if (table.solved()) return null;
    const square = squareOf(under(down));
    if (square) return grab(square, down);
    return { drop: (event, moved) => chosen && !moved && send(around(event)) };
  });
  host.addEventListener("pointermove", (event) => {
    if (chosen && !event.buttons) aim(squareOf(event.target) ? undefined : around(event));
  });
  // A click that no pointer made comes from a key or a screen reader.
  host.addEventListener("click", (event) => event.detail || pickUp(squareOf(event.target)));

  /** @param {Square} [square] */
  function pickUp(square) {
    if (!square || table.solved()) return;
    choose(square);
    square.node.focus();
    const reach = Math.max(board.width, board.height);
    steer(square.at ?? settle({ side: square.side, x: 0, y: 0 }, reach, 0));
  }

  /** @param {Piece} piece */
  function steer({ side, x, y }) {
    const piece = { side, x: clamp(x, 0, board.width - side), y: clamp(y, 0, board.height - side) };
    aim(piece);
    const verdict = hasRoom(piece)
      ? marked("The {side} fits at {cell}.")
      : marked("The {side} doesn't fit at {cell}.");
    table.say(gettext(verdict, { side, cell: cellName(piece) }));
  }

  /** @param {KeyboardEvent} event */
  function key({ key: name }) {
    const [arrow, focused] = [ARROWS[name], squareOf(document.activeElement)];
    const square = chosen ?? focused;
    if (/^\d$/.test(name)) pickUp(rack.waiting(Number(name)));
    else if (!square || table.solved()) return false;
    else if (name === "Escape") choose();
    else if (arrow && aimed) steer({ ...aimed, x: aimed.x + arrow[0], y: aimed.y + arrow[1] });
    else if (arrow) pickUp(square);
    else if (name === "Delete" || name === "Backspace") {
      choose(square);
      send();
      square.node.focus();
    } else if ((name === "Enter" || name === " ") && aimed && chosen === focused) {
      if (!hasRoom(aimed)) table.sound("bump");
      else {
        send(aimed);
        (rack.waiting() ?? square).node.focus();
      }
    } else return false;
    return true;
  }

  /** @param {string | null} move */
  function showHint(move) {
    const piece = readMove(table.state(), move ?? "");
    const lifted = piece && rack.squares.find(({ at }) => at === piece);
    const hinted = lifted ?? (piece && rack.waiting(piece.side));
    for (const square of rack.squares) square.node.classList.toggle("hinted", square === hinted);
    target.hidden = !piece || Boolean(lifted);
    if (piece) place(target, piece);
  }

  return { show, showHint, key };
}

register({
  name: "squares",
  controls: gettext(
    "Drag a square, or tap it and then its place. Drag it out to take it back. By " +
      "keyboard, type a side or Tab to a square, aim with the arrow keys, and press Enter. " +
      "Delete lifts it.",
  ),
  start: () => /** @type {State} */ ([]),
  tally: (/** @type {Board} */ board, /** @type {State} */ state) =>
    gettext("{done}/{total} placed", { done: state.length, total: board.sides.length }),
  parse,
  play,
  solved,
  describe,
  advise,
  mount,
});
