// The keyboard: arrows choose a piece, Enter takes it to the frame, arrows place it, Enter drops it.

import { ARROWS, clamp } from "#player/board.js";
import { gettext, marked } from "#player/words.js";
import { tabOn } from "./cut.js";
import { NONE } from "./handling.js";
import { TAB } from "./layout.js";
import { placeOf } from "./rules.js";

/** @import { Point } from "./board.js" */
/** @import { Handling } from "./handling.js" */

const ZOOM_STEP = 1.5;

/** @param {Handling} handling */
export function followKeys(handling) {
  const { surface, spread, table } = handling;
  const { board } = spread;
  /** @type {Point} */
  let cursor = [0, 0];

  /** @param {number} piece */
  function announce(piece) {
    if (board.layout) {
      const tabbed = board.layout.pieces[piece].sides.filter(([start]) => start[2] >= TAB);
      const tabs = tabbed.filter((side) => tabOn(board, side).bulging).length;
      const sentence = board.sides[piece].includes(0)
        ? marked("Edge piece. Tabs: {tabs}. Sockets: {sockets}.")
        : marked("Inner piece. Tabs: {tabs}. Sockets: {sockets}.");
      return table.say(gettext(sentence, { tabs, sockets: tabbed.length - tabs }));
    }
    const turns = spread.poses[piece][2];
    const sides = [0, 1, 2, 3].map((facing) => {
      const side = (facing + 4 - turns) % 4;
      const code = board.sides[piece][side];
      const shape = board.shapes > 1 ? ` ${Math.abs(code)}` : "";
      const bulging = code > 0 === (side === 1 || side === 2);
      if (!code) return gettext("flat");
      return (bulging ? gettext("tab") : gettext("socket")) + shape;
    });
    const [top, right, bottom, left] = sides;
    const sentence = marked("Piece with top {top}, right {right}, bottom {bottom}, left {left}.");
    table.say(gettext(sentence, { top, right, bottom, left }));
  }

  /**
   * Chooses the nearest piece that lies that way.
   * @param {Point} way
   */
  function browse([dx, dy]) {
    const { chosen } = handling;
    const [fromX, fromY] = spread.poses[chosen] ?? [0, 0];
    const distance = (/** @type {number} */ piece) => {
      const [x, y] = [spread.poses[piece][0] - fromX, spread.poses[piece][1] - fromY];
      const ahead = x * dx + y * dy;
      return ahead > 0.01 || chosen === NONE
        ? Math.abs(ahead) + 2 * Math.abs(x * dy - y * dx)
        : 1e6;
    };
    const pieces = surface
      .layers()
      .flat()
      .filter((piece) => piece !== chosen && handling.movable(piece));
    const [nearest] = pieces.sort((a, b) => distance(a) - distance(b));
    if (nearest === undefined) return;
    surface.reveal(spread.poses[nearest]);
    handling.choose(nearest);
    announce(nearest);
  }

  /**
   * Holds the chosen piece over a cell of the frame.
   * @param {Point} cell
   */
  function hover([column, row]) {
    const { chosen } = handling;
    cursor = [clamp(column, 0, board.width - 1), clamp(row, 0, board.height - 1)];
    const [[x, y], from] = [spread.poseOn(chosen, cursor), spread.poses[chosen]];
    surface.reveal([x, y], from);
    handling.pickUp(chosen);
    surface.carry(x - from[0], y - from[1]);
    table.say(gettext("Over {cell}.", { cell: placeOf(cursor) }));
  }

  function enter() {
    const { chosen } = handling;
    if (!surface.held.size) return hover(cursor);
    const [[x, y], from] = [spread.poseOn(chosen, cursor), spread.poses[chosen]];
    const framed = handling.framed(chosen);
    if (handling.drop(chosen, [x, y, from[2]], 0.2)) return;
    if (!framed) handling.drop(chosen, from, 0);
    handling.choose(chosen);
    table.say(gettext("It doesn't fit there."));
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    "+": () => surface.steer(ZOOM_STEP),
    "-": () => surface.steer(1 / ZOOM_STEP),
    r: () => board.rotate && handling.turn(),
    escape: () => handling.choose(NONE),
  };

  return (/** @type {KeyboardEvent} */ { key, target }) => {
    const [arrow, command] = [ARROWS[key], commands[key.toLowerCase()]];
    const ready = handling.movable(handling.chosen);
    if (command) {
      handling.putBack();
      command();
    } else if (arrow && !table.solved()) {
      surface.canvas.focus();
      if (!ready || !surface.held.size) browse(arrow);
      else hover([cursor[0] + arrow[0], cursor[1] + arrow[1]]);
    } else if (
      (key === "Enter" || key === " ") &&
      ready &&
      !(target instanceof HTMLButtonElement)
    ) {
      enter();
    } else return false;
    return true;
  };
}
