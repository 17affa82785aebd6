// Drawing a puzzle, in the kinds' own editors. `solver-pad.js` is the other end of the messages.

import { el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { blame } from "../web/faults.js";
import { choose, labelled } from "../web/fields.js";
import { liveFrame } from "../web/live.js";
import { kindChoices } from "../web/options.js";
import { setup } from "../web/setup.js";
import { ask } from "../web/tasks.js";
import { put } from "../web/work.js";

/** @typedef {{kind: string, text: string | null, draft: string, problem: string}} Drawn */

export const SOURCE = ["chapter", 0, "puzzles"];

/** @type {Promise<{result: string}> | undefined} */
let padPage;

/** @param {import("../web/bench.js").Bench} bench */
export function drawingFields({ work, signal }) {
  const frame = liveFrame(gettext("Drawing board"));
  frame.node.classList.add("solver-pad");
  const field = labelled(SOURCE, gettext("Your drawing"), frame.node);
  const kinds = el("div", { class: "part" });
  const pad = () => frame.node.querySelector("iframe")?.contentWindow;
  const wanted = () => {
    const kind = work.get(["studio", "drawing"]);
    return { kind, draft: work.get(["studio", "drafts", kind]) ?? null };
  };
  /** @type {string | undefined} What the board holds, once it is ready. */
  let held;

  function bringUpToDate() {
    if (held === undefined || held === JSON.stringify(wanted())) return;
    held = JSON.stringify(wanted());
    pad()?.postMessage(wanted(), "*");
  }

  /** @type {(drawn: Drawn, isMounting: boolean) => void} */
  function take({ kind, text, draft, problem }, isMounting) {
    if (kind !== wanted().kind) return;
    if (!isMounting) held = JSON.stringify({ kind, draft });
    /** @param {import("../web/shelf.js").Tables} tables */
    const alter = (tables) => {
      tables.chapter = [{ puzzles: text ?? "" }];
      put(tables, ["studio", "problem"], text ? undefined : problem);
      if (!isMounting) put(tables, ["studio", "drafts", kind], draft);
    };
    // What an editor starts with follows from the choice that opened it, and is undone with that.
    if (isMounting) work.amend(alter, SOURCE);
    else work.change(alter, SOURCE);
  }

  /** @param {MessageEvent} event */
  function hear({ source, data }) {
    if (!source || source !== pad()) return;
    if (data.drawn) take(data.drawn, data.isMounting);
    else if (data.step === "undo") work.undo();
    else if (data.step === "redo") work.redo();
    else if (data.kinds) {
      const choices = kindChoices(setup.kinds.filter(({ name }) => data.kinds.includes(name)));
      kinds.replaceChildren(choose(work, ["studio", "drawing"], gettext("Puzzle"), choices));
      held = "";
      bringUpToDate();
    }
  }

  addEventListener("message", hear, { signal });
  work.watch(field, bringUpToDate);
  (padPage ??= ask("solver.pad", {})).then(
    ({ result }) => frame.show(result),
    (error) => {
      padPage = undefined;
      blame(field, error.message);
    },
  );
  return [kinds, field];
}
