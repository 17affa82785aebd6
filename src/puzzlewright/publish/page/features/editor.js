// The editor. A kind joins it by calling `registerEditor` from its own edit.js.

import { features, go, link, page, routes, screen } from "#player/app.js";
import { ARROWS } from "#player/board.js";
import { button, el } from "#player/dom.js";
import { editorParts } from "#player/registry.js";
import { ask } from "#player/solver.js";
import { recall, remember } from "#player/storage.js";
import { gettext } from "#player/words.js";
import { additions } from "./browse.js";
import { door } from "./cards.js";
import { copyButton, linkTo, shareButtons } from "./share.js";

/** @import { Assessment, EditorPart } from "#player/types.js" */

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

/** @param {string} wanted */
function showEditor(wanted) {
  const name = editorParts.has(wanted) ? wanted : [...editorParts.keys()][0];
  const part = editorParts.get(name);
  if (!part) return;
  let text = /** @type {string | null} */ (null);
  const host = el("div", { class: `host ${name}` });
  const tools = el("div", { class: "tools row" });
  const verdict = el("strong");
  const actions = [
    button(gettext("Play"), () => text && go(text), "primary"),
    copyButton(gettext("Copy link"), () => text && linkTo(text)),
    ...shareButtons.map((make) => make(() => (text ? { text } : null))),
  ];
  const { main, signal } = screen(
    { title: gettext("Make a puzzle"), style: "game editor" },
    el("p", { class: "counters guide" }, part.guide),
    kindTabs(name),
    el("div", { class: "stage" }, host),
    tools,
    el("p", { class: "status", role: "status" }, verdict),
    el("div", { class: "actions row" }, ...actions),
  );

  /** @param {Assessment} found */
  const report = ({ status, summary }) => {
    verdict.textContent = `${MARKS[status]} ${summary}`;
    main.dataset.verdict = status;
    for (const action of actions)
      action.toggleAttribute("disabled", !text || status === "unsolvable");
  };

  /** @type {import("#player/types.js").Workbench["changed"]} */
  const changed = async (edited, draft, problem = "") => {
    text = edited;
    main.dataset.text = edited ?? "";
    remember(`draft:${name}`, { draft });
    report({ status: "unknown", summary: edited ? gettext("Checking…") : problem });
    if (!edited) return;
    const found = await ask({ text: edited });
    if (text !== edited || signal.aborted) return;
    report(found);
    view.assessed?.(found);
  };

  /** @param {unknown} draft */
  const mount = (draft) =>
    part.mount(host, { draft: typeof draft === "string" ? draft : null, changed, tools, signal });

  const view = (() => {
    try {
      return mount(recall(`draft:${name}`).draft);
    } catch {
      // A damaged draft must not lock the editor for good.
      host.replaceChildren();
      tools.replaceChildren();
      return mount(null);
    }
  })();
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
