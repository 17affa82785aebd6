// The editor. A kind joins it by calling `registerEditor` from its own edit.js.

import { features, go, iconButton, link, page, routes, screen } from "#player/app.js";
import { ARROWS } from "#player/board.js";
import { button, el } from "#player/dom.js";
import { shortcutWay } from "#player/history.js";
import { editorParts } from "#player/registry.js";
import { ask } from "#player/solver.js";
import { follow } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { additions } from "./browse.js";
import { door } from "./cards.js";
import { download } from "./download.js";
import { Drafts } from "./drafts.js";
import { HOW_TO_SEND, onePuzzlePage } from "./export.js";
import "./paste.js";
import { copyPuzzleButton, shareButtons } from "./share.js";

/** @import { Assessment, EditorPart, Workbench } from "#player/types.js" */

const MARKS = { solvable: "✓", unsolvable: "✗", unknown: "?" };

/**
 * @template B
 * @param {string} name
 * @param {EditorPart<B>} part
 */
export function registerEditor(name, part) {
  editorParts.set(name, part);
}

/**
 * Draws strokes by keyboard: the arrows move a cursor, and Enter or Space starts and ends one.
 * @param {HTMLElement} well
 * @param {(across: number, down: number) => void} step Is also told 0, 0 to show the cursor.
 * @param {() => void} press
 */
export function onStrokeKeys(well, step, press) {
  well.tabIndex = 0;
  well.addEventListener("focus", () => well.matches(":focus-visible") && step(0, 0));
  well.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) step(...arrow);
    else if (event.key === "Enter" || event.key === " ") press();
    else return;
    event.preventDefault();
  });
}

/** @param {string} current */
function kindTabs(current) {
  const tabs = [...editorParts.keys()].map((name) => {
    const chosen = name === current;
    const attributes = { class: chosen ? "button primary" : "button", "aria-current": chosen };
    return link(`/edit/${name}`, attributes, page.kinds[name].title);
  });
  return el("nav", { class: "banner row", "aria-label": gettext("Kind to make") }, ...tabs);
}

/**
 * The ways to play a puzzle or hand it on, and a line of advice that saving it brings up.
 * @param {string} name
 * @param {() => string | null} text
 */
function outlets(name, text) {
  const advice = el("p", { class: "guide", role: "status" });
  const save = () => {
    const words = { title: page.kinds[name].title, message: "" };
    download(`${name}.html`, onePuzzlePage({ text: text() ?? "" }, words));
    advice.textContent = HOW_TO_SEND;
    advice.scrollIntoView({ block: "nearest" });
  };
  const buttons = [
    button(gettext("Play"), () => go(text() ?? ""), "primary"),
    button(gettext("Save as page"), save),
    copyPuzzleButton(text),
    ...shareButtons.map((make) => make(() => ({ text: text() ?? "" }))),
  ];
  return { buttons, advice };
}

/** @param {string} wanted */
function showEditor(wanted) {
  const name = editorParts.has(wanted) ? wanted : [...editorParts.keys()][0];
  const part = editorParts.get(name);
  if (!part) return;
  const drafts = new Drafts(name);
  let text = /** @type {string | null} */ (null);
  let shown = /** @type {string | null} */ (null);
  let isLoading = false;
  const host = el("div", { class: `host ${name}` });
  const tools = el("div", { class: "tools row" });
  const verdict = el("strong", { role: "status" });
  const step = (/** @type {"undo" | "redo"} */ way) => drafts.step(way) && showSaved();
  const undo = iconButton("undo", gettext("Undo"), () => step("undo"));
  const redo = iconButton("redo", gettext("Redo"), () => step("redo"));
  const { buttons, advice } = outlets(name, () => text);
  const { main, signal } = screen(
    { title: gettext("Make a puzzle"), style: "game editor" },
    el("p", { class: "counters guide" }, part.guide),
    kindTabs(name),
    el("div", { class: "stage" }, host),
    tools,
    el("div", { class: "status" }, undo, verdict, redo),
    el("div", { class: "actions row" }, ...buttons, advice),
  );

  /** @param {Assessment} found */
  const report = ({ status, summary }) => {
    verdict.textContent = `${MARKS[status]} ${summary}`;
    main.dataset.verdict = status;
    for (const one of buttons) one.toggleAttribute("disabled", !text || status === "unsolvable");
  };

  /** @type {Workbench["changed"]} */
  const changed = async (edited, draft, problem = "") => {
    main.dataset.text = edited ?? "";
    if (isLoading) drafts.respell(draft);
    else drafts.record(draft, shown);
    [text, shown] = [edited, draft];
    const saved = drafts.read();
    undo.classList.toggle("idle", !saved.undo.length);
    redo.classList.toggle("idle", !saved.redo.length);
    report({ status: "unknown", summary: edited ? gettext("Checking…") : problem });
    if (!edited) return;
    const found = await ask({ text: edited });
    if (text !== edited || signal.aborted) return;
    report(found);
    view.assessed?.(found);
  };

  /** @type {ReturnType<EditorPart<any>["mount"]>} */
  let view = {};

  /** @param {string | null} draft */
  const mount = (draft) => {
    host.replaceChildren();
    tools.replaceChildren();
    view = part.mount(host, { draft, changed, tools, signal });
  };

  const showSaved = () => {
    const { draft } = drafts.read();
    isLoading = true;
    try {
      if (draft && view.restore) view.restore(draft);
      else mount(draft);
    } catch {
      // A damaged draft must not lock the editor for good.
      mount(null);
    }
    isLoading = false;
  };

  /** @param {KeyboardEvent} event */
  const shortcut = (event) => {
    const way = shortcutWay(event);
    if (!way) return;
    event.preventDefault();
    step(way);
  };
  addEventListener("keydown", shortcut, { signal });
  follow(drafts.key, () => (drafts.read().draft ?? shown) !== shown && showSaved(), signal);
  showSaved();
}

features.push(() => {
  routes.set("edit", showEditor);
  additions.links.push(() =>
    door("/edit", "pencil", gettext("Make a puzzle"), gettext("Draw your own, and send it on")),
  );
  additions.kindLinks.push(
    (name) =>
      editorParts.has(name) && link(`/edit/${name}`, { class: "button" }, gettext("Make your own")),
  );
});
