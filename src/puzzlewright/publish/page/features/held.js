// Reading the puzzles that a page holds many of, as `held` in contents.py writes them.

import { kinds } from "#player/registry.js";
import { titled } from "./named.js";

/** @import { Entry, Held, Level } from "#player/types.js" */

/**
 * @param {string} kind
 * @param {Level | undefined} level
 * @param {Held} held
 * @returns {Entry}
 */
export function entryOf(kind, level, held) {
  if (typeof held !== "string") return held;
  const [spelled, par, solution, title, prize, author, licence] = held.split("|");
  const fields = spelled.includes(":") ? spelled : kinds.get(kind)?.expand?.(spelled);
  const extras = solution ? { solution } : undefined;
  const credits = { title: titled(title), prize: titled(prize), author, licence };
  return { text: `${kind}:${fields}`, level, par: Number(par) || undefined, extras, ...credits };
}
