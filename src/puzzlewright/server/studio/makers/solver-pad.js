// The drawing board. It runs in a frame, on a page of the player's, and holds one kind's editor.
// `solver-drawing.js` is the other end of its messages.

import { features, routes } from "#player/app.js";
import { el } from "#player/dom.js";
import { shortcutWay } from "#player/history.js";
import { editorParts } from "#player/registry.js";

let leaving = new AbortController();

/** @param {{kind: string, draft: string | null}} wanted */
function show({ kind, draft }) {
  const part = editorParts.get(kind);
  if (!part) return;
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const host = el("div", { class: `host ${kind}` });
  const tools = el("div", { class: "tools row" });
  const guide = el("p", { class: "counters guide" }, part.guide);
  const stage = el("div", { class: "stage" }, host);
  const board = el("div", { class: "game editor pad" }, guide, stage, tools);
  document.getElementById("app")?.replaceChildren(board);
  let isMounting = true;
  /** @type {import("#player/types.js").Workbench["changed"]} */
  const changed = (text, draft, problem = "") =>
    parent.postMessage({ drawn: { kind, text, draft, problem }, isMounting }, "*");
  try {
    part.mount(host, { draft, changed, tools, signal });
  } catch (error) {
    // A damaged draft must not lock the editor for good.
    if (draft === null) throw error;
    show({ kind, draft: null });
  }
  isMounting = false;
}

features.push(() => {
  routes.clear();
  addEventListener("message", ({ source, data }) => source === parent && show(data));
  addEventListener("keydown", (event) => {
    const way = shortcutWay(event);
    if (!way) return;
    event.preventDefault();
    parent.postMessage({ step: way }, "*");
  });
  parent.postMessage({ kinds: [...editorParts.keys()] }, "*");
});
