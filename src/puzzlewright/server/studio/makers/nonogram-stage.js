// A nonogram's cells to touch up, with the verdict on them.

import { button, el } from "#player/dom.js";
import { LEVEL_NAMES, gettext, ngettext } from "#player/words.js";
import { fromPicture, textOf } from "../../../kinds/nonogram/web/spelling.js";
import { action, enable, refill } from "../web/parts.js";
import { ask } from "../web/tasks.js";
import { put } from "../web/work.js";
import { CellEditor, MARKS } from "./nonogram-cells.js";
import { CHAPTER, twoViews } from "./single.js";

/** @typedef {import("./nonogram-cells.js").Cells} Cells */
/** @typedef {import("../web/work.js").Work} Work */

/**
 * @typedef {object} Verdict
 * @property {"rough" | "fair" | "unfair" | "unknown" | "empty"} status
 * @property {keyof typeof LEVEL_NAMES} [level]
 * @property {number[]} doubts
 * @property {boolean} [areAll]
 */

export const TOUCH_UPS = ["studio", "touch_ups"];
/** @type {Verdict} */
const ROUGH = { status: "rough", doubts: [] };
const PIN = [...CHAPTER, "pin"];

/** @param {import("../web/shelf.js").Tables} tables */
export function forgetTouchUps(tables) {
  for (const path of [TOUCH_UPS, PIN]) put(tables, path, undefined);
}

/**
 * @param {Work} work
 * @param {Cells} cells
 */
function touchUp(work, cells) {
  const picture = cells.rows.map((row) => [...row].map((mark) => MARKS.indexOf(mark)));
  const palette = cells.inks.map((rgb, index) => ({ letter: MARKS[index + 1], rgb }));
  work.change((tables) => {
    put(tables, TOUCH_UPS, cells);
    put(tables, PIN, { 1: textOf(fromPicture(picture, palette)) });
  });
}

/**
 * @param {import("../web/bench.js").Bench} bench
 * @param {(cells: Cells) => void} onCells
 */
export function nonogramStage(bench, onCells) {
  const { work, signal } = bench;
  /** @type {Cells | undefined} */
  let traced;
  let fairLine = "";
  /** The settings of the last trace that was shown. */
  let settings = "";
  const settingsNow = () => JSON.stringify({ ...work.get(CHAPTER), pin: undefined });
  const given = () => ({ rough: !work.get(TOUCH_UPS) && settings !== settingsNow() });
  const editor = new CellEditor((cells) => touchUp(work, cells));
  const brushes = el("div", {
    class: "nonogram-inks",
    role: "group",
    "aria-label": gettext("Ink"),
  });
  const status = el("p", { class: "single-status nonogram-verdict", role: "status" });
  const mend = button(gettext("Make it fair"), makeFair, "primary");
  const send = action("send", gettext("Send"), () => fairLine && bench.send({ line: fairLine }));
  const zoom = button(gettext("Zoom"), () => {
    zoom.ariaPressed = String(editor.node.classList.toggle("zoomed"));
  });
  zoom.ariaPressed = "false";
  mend.hidden = true;

  async function makeFair() {
    const { cells } = editor;
    const rows = `${cells.rows}`;
    enable(mend, false);
    try {
      const { result } = await ask("nonogram.repair", { given: { cells }, signal });
      if (rows === `${editor.cells.rows}`) touchUp(work, result);
    } catch (error) {
      status.textContent = /** @type {Error} */ (error).message;
    }
    enable(mend, true);
  }

  /**
   * @param {Verdict} verdict
   * @param {string[]} words
   */
  function tell(verdict, [headline, detail]) {
    status.dataset.status = verdict.status;
    status.replaceChildren(el("strong", {}, headline), el("span", { class: "aside" }, detail));
  }

  /** @param {{cells: Cells, verdict?: Verdict, line: string}} shown */
  function show({ cells, verdict = ROUGH, line }) {
    settings = settingsNow();
    if (!work.get(TOUCH_UPS)) traced = cells;
    fairLine = verdict.status === "fair" ? line : "";
    editor.show(cells, verdict.doubts);
    refill(brushes, cells.inks.length > 1 ? inkButtons(editor, brushes) : []);
    tell(verdict, inWords(verdict, cells));
    const wasPressed = document.activeElement === mend;
    mend.hidden = !verdict.doubts.length;
    send.hidden = !mend.hidden;
    enable(send, Boolean(fairLine));
    if (wasPressed && fairLine) send.focus();
    onCells(cells);
    if (verdict === ROUGH) views.refresh();
  }

  // A stroke and its undoing show at once, and the verdict follows.
  work.watch(editor.node, () => {
    const cells = work.get(TOUCH_UPS) ?? traced;
    fairLine = "";
    if (!cells || `${cells.rows}` === `${editor.cells.rows}`) return;
    editor.show(cells);
    tell(ROUGH, [gettext("Checking…"), gettext("Does it have just one solution?")]);
  });
  const hint = el("span", { class: "aside" }, gettext("Tap or drag over cells to touch them up."));
  const tools = el("div", { class: "single-row nonogram-tools" }, hint, brushes, zoom);
  const node = el("div", { class: "nonogram-editor" }, tools, editor.node);
  const views = twoViews(bench, "nonogram.preview", { label: gettext("Cells"), node, show, given });
  return [views.node, el("div", { class: "single-row" }, status, mend, send, views.tabs)];
}

/**
 * @param {CellEditor} editor
 * @param {HTMLElement} group
 * @returns {HTMLElement[]}
 */
function inkButtons(editor, group) {
  return editor.cells.inks.map((rgb, index) => {
    const swatch = el("button", {
      type: "button",
      "aria-label": gettext("Colour {number}", { number: index + 1 }),
      "aria-pressed": String(editor.brush === index + 1),
      click() {
        editor.brush = index + 1;
        refill(group, inkButtons(editor, group));
      },
    });
    swatch.style.background = `#${rgb}`;
    return swatch;
  });
}

/**
 * @param {Verdict} verdict
 * @param {Cells} cells
 */
function inWords({ status, level = "medium", doubts, areAll }, { changed }) {
  if (status === "rough") return [gettext("Traced"), gettext("Making it fair…")];
  if (status === "empty") return [gettext("No picture yet"), gettext("Fill some cells.")];
  if (status === "unknown") {
    return [
      gettext("Too hard to be sure of"),
      gettext("A player would have to guess at the marked cells."),
    ];
  }
  if (status === "unfair") {
    const count = doubts.length;
    return [
      gettext("Not fair: more than one solution"),
      areAll
        ? ngettext(
            "{count:,} marked cell is in doubt.",
            "{count:,} marked cells are in doubt.",
            count,
          )
        : ngettext(
            "At least {count:,} marked cell is in doubt.",
            "At least {count:,} marked cells are in doubt.",
            count,
          ),
    ];
  }
  return [
    gettext("Fair · {level}", { level: LEVEL_NAMES[level] }),
    changed.length
      ? ngettext(
          "{count:,} dotted cell was changed to give it one solution.",
          "{count:,} dotted cells were changed to give it one solution.",
          changed.length,
        )
      : gettext("It has exactly one solution."),
  ];
}
