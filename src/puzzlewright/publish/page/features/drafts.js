// An editor's saved drawing, with the ones before and after it for undo and redo.

import { recall, remember } from "#player/storage.js";

const MOST_STEPS = 200;

/** @param {unknown} value */
function textsIn(value) {
  return Array.isArray(value) ? value.filter((one) => typeof one === "string") : [];
}

/** Storage is read afresh each time, so what another tab drew is only ever an undo away. */
export class Drafts {
  /** @param {string} kind */
  constructor(kind) {
    this.key = `draft:${kind}`;
  }

  /** @returns {{draft: string | null, undo: string[], redo: string[]}} */
  read() {
    const { draft, undo, redo } = recall(this.key);
    return { draft: textsIn([draft])[0] ?? null, undo: textsIn(undo), redo: textsIn(redo) };
  }

  /**
   * @param {string} edited
   * @param {string | null} shown What it was made from, which is not saved if it was never touched.
   */
  record(edited, shown) {
    const { draft: saved, undo } = this.read();
    const draft = saved ?? shown;
    if (edited === draft) return;
    const earlier = [...undo, ...textsIn([draft])].slice(-MOST_STEPS);
    remember(this.key, { draft: edited, undo: earlier, redo: [] });
  }

  /** @param {string} draft The same drawing, perhaps spelled anew. That is no step. */
  respell(draft) {
    if (this.read().draft !== null) remember(this.key, { draft });
  }

  /**
   * Takes a step, and returns whether there was one to take.
   * @param {"undo" | "redo"} way
   */
  step(way) {
    const saved = this.read();
    const draft = saved[way].pop();
    if (draft === undefined) return false;
    saved[way === "undo" ? "redo" : "undo"].push(...textsIn([saved.draft]));
    remember(this.key, { ...saved, draft });
    return true;
  }
}
