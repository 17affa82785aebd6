// Marking a sheet by mouse, finger and keyboard.

import { ARROWS, onDrag, pointOn } from "#player/board.js";
import { snapped } from "#player/cells.js";
import { el, vars } from "#player/dom.js";
import { cellName, gettext } from "#player/words.js";
import { BLANK, clueLabels, withMark, OPEN } from "./rules.js";

/** @import { Board, Point, State } from "./rules.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Paper
 * @property {() => Board} board
 * @property {() => State} state
 * @property {() => number | null} brush What a press puts in an open cell; null for nothing.
 * @property {(points: Point[], value: number) => void} mark
 */

const LONG_PRESS_MS = 450;
const RIGHT_BUTTON = 2;

/**
 * The cells from one point towards another, along a row or a column.
 * @param {Point} from
 * @param {Point} to
 */
function straight(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [across, down] = Math.abs(dx) >= Math.abs(dy) ? [dx, 0] : [0, dy];
  return Array.from({ length: Math.abs(across + down) + 1 }, (_, step) => ({
    x: from.x + step * Math.sign(across),
    y: from.y + step * Math.sign(down),
  }));
}

/**
 * Returns the handler for keys.
 * @param {Sheet} sheet
 * @param {Paper} paper
 */
export function attachPen(sheet, paper) {
  const { well, board } = sheet;
  const ring = el("div", { class: "spot cursor" });
  const voice = el("p", { class: "unseen", "aria-live": "polite" });
  well.append(ring, voice);
  well.tabIndex = 0;
  well.setAttribute("role", "application");
  let cursor = { x: 0, y: 0 };
  /** What the last press did, which Shift with an arrow carries on. */
  let last = { from: OPEN, to: 1 };

  const under = (/** @type {PointerEvent} */ event) => snapped(board, pointOn(well, board, event));
  const valueAt = (/** @type {Point} */ { x, y }) => paper.state()[y][x];
  /** A stroke changes only the cells that are like its first, so it never spoils other marks. */
  const alike = (/** @type {Point[]} */ points) => points.filter((at) => valueAt(at) === last.from);

  /** @param {Point} point */
  function aim(point) {
    cursor = point;
    vars(ring, point);
    sheet.highlight(point);
  }

  /** @param {number} brush */
  function dip(brush) {
    const from = valueAt(cursor);
    last = {
      from,
      to: from === OPEN || (from > BLANK && brush > BLANK && from !== brush) ? brush : OPEN,
    };
  }

  /** @param {PointerEvent} down */
  function stroke(down) {
    const brush = paper.brush();
    if (brush === null) return null;
    aim(under(down));
    dip(down.button || down.shiftKey ? BLANK : brush);
    const anchor = cursor;
    let points = [anchor];
    const preview = () => {
      sheet.show(alike(points).reduce((state, at) => withMark(state, at, last.to), paper.state()));
      ring.textContent = points.length > 1 ? `${points.length}` : "";
    };
    const held = setTimeout(() => {
      dip(BLANK);
      preview();
    }, LONG_PRESS_MS);
    if (down.pointerType === "mouse") clearTimeout(held);
    const cancel = () => {
      clearTimeout(held);
      ring.textContent = "";
      sheet.show(paper.state());
    };
    const move = (/** @type {PointerEvent} */ event) => {
      clearTimeout(held);
      points = straight(anchor, under(event));
      aim(points[points.length - 1]);
      preview();
    };
    const drop = () => {
      cancel();
      paper.mark(alike(points), last.to);
    };
    preview();
    return { move, drop, cancel };
  }

  onDrag(well, stroke, [0, RIGHT_BUTTON]);
  well.addEventListener("contextmenu", (event) => event.preventDefault());
  well.addEventListener("pointermove", (event) => event.buttons || sheet.highlight(under(event)));
  well.addEventListener("pointerleave", () => sheet.highlight(null));

  function announce() {
    const { clues, palette } = paper.board();
    const value = valueAt(cursor);
    const mark =
      [gettext("empty"), gettext("crossed")][value - OPEN] ??
      gettext("filled {colour}", { colour: palette[value - 1]?.letter ?? "" });
    const [row, column] = [cursor.y, board.height + cursor.x].map((line) =>
      clueLabels(board, clues[line]).join(" "),
    );
    voice.textContent = gettext("{cell}: {mark}. Row clue {row}. Column clue {column}.", {
      cell: cellName(cursor),
      mark,
      row,
      column,
    });
  }

  return (/** @type {KeyboardEvent} */ event) => {
    const [arrow, brush] = [ARROWS[event.key], paper.brush()];
    const fills = [" ", "Enter"].includes(event.key);
    const chosen = fills ? brush : { x: BLANK, X: BLANK, Backspace: OPEN, Delete: OPEN }[event.key];
    const onButton = event.target instanceof Element && event.target.matches("button,a");
    if (brush === null || (!arrow && chosen == null) || (fills && onButton)) return false;
    if (arrow) aim(snapped(board, { x: cursor.x + arrow[0], y: cursor.y + arrow[1] }));
    else dip(chosen ?? OPEN);
    if ((!arrow || event.shiftKey) && last.from !== last.to) paper.mark(alike([cursor]), last.to);
    well.focus({ preventScroll: true });
    well.classList.add("keyed");
    ring.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (arrow) announce();
    return true;
  };
}
