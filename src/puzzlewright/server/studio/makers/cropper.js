// A frame to drag over a picture.

import { ARROWS, clamp } from "#player/board.js";
import { el, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";

/** @typedef {number[]} Edges Left, top, right and bottom, in percent. */

const WHOLE = [0, 0, 100, 100];
const NARROWEST = 5;
const LARGEST_PIXEL_ART = 100;
const KEY_STEP = 2;
/** Each with the indices of the edges that it moves. */
const CORNERS = [
  { label: gettext("Top left corner"), moves: [0, 1] },
  { label: gettext("Top right corner"), moves: [2, 1] },
  { label: gettext("Bottom left corner"), moves: [0, 3] },
  { label: gettext("Bottom right corner"), moves: [2, 3] },
];

/**
 * @param {(crop: string | undefined, byKey: boolean) => void} take Given what `crop` takes, or
 *   nothing for the whole picture.
 */
export function cropper(take) {
  let edges = WHOLE;
  let isHeld = false;
  const frame = el("div", { class: "crop-frame" });
  const picture = el("div", { class: "crop-picture" });
  const area = el("div", { class: "crop-area" }, picture, frame);

  /** @param {Edges} to */
  function place(to) {
    edges = to.map((edge) => Math.round(edge * 10) / 10);
    const [left, top, right, bottom] = edges;
    vars(area, { left, top, right, bottom }).classList.toggle("whole", isWhole());
  }
  const isWhole = () => `${edges}` === `${WHOLE}`;
  /** @param {boolean} byKey */
  const commit = (byKey) => take(isWhole() ? undefined : `${edges}`, byKey);

  /**
   * @param {string} label
   * @param {string} style
   * @param {(from: Edges, by: number[]) => Edges} moved
   */
  function grip(label, style, moved) {
    let [from, start] = [edges, [0, 0]];
    return el("button", {
      type: "button",
      class: style,
      "aria-label": label,
      /** @param {PointerEvent} event */
      pointerdown(event) {
        [from, start, isHeld] = [edges, [event.clientX, event.clientY], true];
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      },
      /** @param {PointerEvent} event */
      pointermove({ clientX, clientY }) {
        if (!isHeld) return;
        const across = (clientX - start[0]) / area.clientWidth;
        const down = (clientY - start[1]) / area.clientHeight;
        place(moved(from, [100 * across, 100 * down]));
      },
      lostpointercapture() {
        isHeld = false;
        if (`${edges}` !== `${from}`) commit(false);
      },
      /** @param {KeyboardEvent} event */
      keydown(event) {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        const by = arrow.map((way) => way * KEY_STEP);
        place(moved(edges, by));
        commit(true);
      },
    });
  }

  frame.append(
    grip(gettext("The part to keep"), "crop-middle", slid),
    ...CORNERS.map(({ label, moves }) =>
      vars(
        grip(label, "crop-corner", (from, by) => stretched(from, moves, by)),
        { x: moves[0] && 1, y: moves[1] - 1 && 1 },
      ),
    ),
  );
  return {
    node: el("div", { class: "crop" }, area),
    /** @param {HTMLImageElement} image */
    async showPicture(image) {
      await image.decode();
      const { naturalWidth: width, naturalHeight: height } = image;
      image.classList.toggle("coarse", Math.max(width, height) <= LARGEST_PIXEL_ART);
      picture.replaceChildren(vars(image, { shape: width / height }));
    },
    /** @param {unknown} crop */
    showCrop(crop) {
      const given = String(crop).split(",").map(parseFloat);
      if (!isHeld) place(given.length === WHOLE.length ? given : WHOLE);
    },
  };
}

/**
 * @param {Edges} from
 * @param {number[]} by
 */
function slid(from, by) {
  const allowed = by.map((way, axis) => clamp(way, -from[axis], 100 - from[axis + 2]));
  return from.map((edge, index) => edge + allowed[index % 2]);
}

/**
 * @param {Edges} from
 * @param {number[]} moves
 * @param {number[]} by
 */
function stretched(from, moves, by) {
  return from.map((edge, index) => {
    if (!moves.includes(index)) return edge;
    const wanted = edge + by[index % 2];
    return index < 2
      ? clamp(wanted, 0, from[index + 2] - NARROWEST)
      : clamp(wanted, from[index - 2] + NARROWEST, 100);
  });
}
