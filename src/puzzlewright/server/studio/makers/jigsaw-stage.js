// A jigsaw as it looks when it is put together.

import { el, svg, vars } from "#player/dom.js";
import { LEVEL_NAMES, gettext, ngettext } from "#player/words.js";
import { action, image } from "../web/parts.js";
import { randomName } from "../web/setup.js";
import { CHAPTER, twoViews } from "./single.js";

/**
 * As `preview` in `jigsaw.py` gives it. The paths span `width` and `height`.
 * @typedef {object} Assembled
 * @property {string} line
 * @property {number} pieces
 * @property {keyof typeof LEVEL_NAMES} level
 * @property {boolean} hasOutline
 * @property {number} width
 * @property {number} height
 * @property {File} picture
 * @property {string} cuts
 * @property {string} border
 * @property {number[]} [millimetres]
 * @property {{sheets?: string[], count: number} | null} [finished]
 */

/**
 * @param {import("../web/bench.js").Bench} bench
 * @param {(shown: Assembled) => void} onShown
 */
export function jigsawStage(bench, onShown) {
  const { work } = bench;
  let line = "";
  const node = el("div", { class: "jigsaw-table" });
  const status = el("p", { class: "single-status", role: "status" });

  /** @param {Assembled} shown */
  async function show(shown) {
    const picture = image(shown.picture, gettext("The jigsaw, put together"));
    await picture.decode();
    ({ line } = shown);
    node.replaceChildren(assembled(picture, shown));
    const count = ngettext("{count:,} piece", "{count:,} pieces", shown.pieces);
    status.replaceChildren(el("strong", {}, count), el("span", { class: "aside" }, detail(shown)));
    onShown(shown);
  }

  async function send() {
    const name = work.get([...CHAPTER, "image"]);
    if (line) bench.send({ line, picture: await work.file(name) });
  }

  work.watch(node, () => (line = ""));
  const views = twoViews(bench, "jigsaw.preview", { label: gettext("Pieces"), node, show });
  const recut = action("swap", gettext("Another cut"), () => work.set(["seed"], randomName()));
  const tools = [recut, action("send", gettext("Send"), send), views.tabs];
  return [views.node, el("div", { class: "single-row" }, status, ...tools)];
}

/** @param {Assembled} shown */
function detail({ level, millimetres, finished }) {
  if (!millimetres) return LEVEL_NAMES[level];
  const [width, height] = millimetres;
  const { sheets = [], count = 0 } = finished ?? {};
  return count > sheets.length
    ? gettext("{width:,} × {height:,} mm. Sheets on show: {shown} of {count:,}.", {
        width,
        height,
        shown: sheets.length,
        count,
      })
    : gettext("{width:,} × {height:,} mm", { width, height });
}

/**
 * A picture, clipped to a border and under its cuts.
 * @param {HTMLElement} picture
 * @param {Pick<Assembled, "width" | "height" | "cuts" | "border">} pattern
 */
export function assembled(picture, { width, height, cuts, border }) {
  const id = `border-${randomName()}`;
  const scaled = svg("path", { d: border, transform: `scale(${1 / width} ${1 / height})` });
  const lines = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    svg("clipPath", { id, clipPathUnits: "objectBoundingBox" }, scaled),
    svg("path", { d: cuts + border, class: "jigsaw-light" }),
    svg("path", { d: cuts + border, class: "jigsaw-shade" }),
  );
  picture.style.clipPath = `url(#${id})`;
  return vars(el("span", { class: "jigsaw-whole" }, picture, lines), { width, height });
}
