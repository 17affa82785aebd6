// The kinds that this page holds, and reading their puzzle texts.

import { gettext } from "./words.js";

/** @import { EditorPart, Kind } from "./types.js" */

/** @type {Map<string, Kind<any, any>>} */
export const kinds = new Map();

/** @type {Map<string, EditorPart<any>>} */
export const editorParts = new Map();

/**
 * @template B, S
 * @param {Kind<B, S>} kind
 */
export function register(kind) {
  kinds.set(kind.name, kind);
}

/**
 * Throws an Error that names the cause unless the condition holds.
 * @param {unknown} condition
 * @param {string} reason
 * @returns {asserts condition}
 */
export function insist(condition, reason) {
  if (!condition) throw new Error(reason);
}

/** @param {string} text */
export function kindOf(text) {
  return text.split(":", 1)[0];
}

/** @param {string} text */
export function parse(text) {
  const [name, size = "", ...fields] = text.split(":");
  const sides = /^(\d{1,4})x(\d{1,4})$/.exec(size);
  insist(sides && fields.length, gettext("This link holds no puzzle."));
  const kind = kinds.get(name);
  insist(kind, gettext("This page can't play that kind of puzzle."));
  const shape = { width: Number(sides[1]), height: Number(sides[2]) };
  return { kind, size: shape, board: kind.parse(shape, fields) };
}
