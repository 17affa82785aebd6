// The steps that Undo and Redo take. Taking one yields the step that leads back.

import { asCount } from "./storage.js";

/**
 * A step keeps the first moves and plays others after them, or else leads to another game.
 * @typedef {object} Step
 * @property {number} [keep]
 * @property {string} [moves]
 * @property {Record<string, unknown>} [patch] Items of the view's memo, by their index.
 * @property {{memo?: unknown, seconds?: number, hints?: number}} [attempt] Across a restart.
 * @property {{key: string, path: string}} [game] Across New.
 *
 * @typedef {"undo" | "redo"} Way
 * @typedef {Record<Way, Step[]>} History Each with its next step last.
 */

/** A gesture that shifts more of a memo than this is undone by its moves alone. */
const MOST_PATCHED = 300;

/** @type {Record<Way, Way>} */
export const OPPOSITE = { undo: "redo", redo: "undo" };

/**
 * The way that a key asks to go: Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes.
 * @param {KeyboardEvent} event
 * @returns {Way | null}
 */
export function shortcutWay({ ctrlKey, metaKey, shiftKey, key }) {
  const letter = (ctrlKey || metaKey) && key.toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : null;
}

/**
 * A save of version 1 has no history, so each of its moves becomes a step.
 * @param {Record<string, any>} saved
 * @returns {History}
 */
export function historyOf({ moves, undo, redo }) {
  /** @param {any[]} steps */
  const read = (steps) => steps.map((step) => (step instanceof Object ? step : { keep: step }));
  return {
    undo: read(Array.isArray(undo) ? undo : [...movesIn(moves).keys()]),
    redo: read(Array.isArray(redo) ? redo : []),
  };
}

/**
 * As it is saved. Most steps only keep moves, and those are bare numbers.
 * @param {History} history
 */
export function packed({ undo, redo }) {
  /** @param {Step} step */
  const pack = (step) =>
    step.moves || step.patch || step.attempt || step.game ? step : asCount(step.keep);
  return { undo: undo.map(pack), redo: redo.map(pack) };
}

/** @param {unknown} spelled Moves with spaces between them. */
export function movesIn(spelled) {
  return spelled && typeof spelled === "string" ? spelled.split(" ") : [];
}

/**
 * The patch that turns a memo into another, where both are lists.
 * @param {unknown} from
 * @param {unknown} to
 */
export function patchBetween(from, to) {
  if (!Array.isArray(from) || !Array.isArray(to)) return undefined;
  const changes = [...to.entries()].filter(([index, item]) => item !== from[index]);
  return changes.length && changes.length <= MOST_PATCHED ? Object.fromEntries(changes) : undefined;
}

/**
 * @param {unknown} memo
 * @param {Step["patch"]} patch
 */
export function patched(memo, patch) {
  return patch && Array.isArray(memo) ? memo.map((item, index) => patch[index] ?? item) : memo;
}
