// The screens that led to this one. The back arrow follows these and never the browser's history,
// which also holds other sites, and in an iframe belongs to the page around it.

/** @typedef {{path: string, scroll: number}} Step */

/** @type {Step[]} */
let trail = [];

/** @type {{path: string, family: string, passing: boolean} | undefined} */
let here;

/** The path of the screen that this one was opened from. */
export function cameFrom() {
  return trail.at(-1)?.path;
}

/**
 * Notes a new screen, and returns how far it was scrolled when it was left.
 * @param {string} path
 * @param {string} family One screen takes the place of another of its family, as levels and tabs do.
 * @param {boolean} passing Nothing leads back to it.
 */
export function arrive(path, family, passing) {
  const left = here;
  here = { path, family, passing };
  if (left?.path === path) return left.family === family ? scrollY : 0;
  const depth = trail.findIndex((step) => step.path === path);
  const scroll = trail[depth]?.scroll ?? 0;
  // After a reload, or the browser's own back and forward, the entry in its history knows the way.
  const { state } = history;
  if (state?.path === path) trail = state.trail;
  else if (depth >= 0) trail = trail.slice(0, depth);
  else if (path === "/") trail = [];
  else if (left && !left.passing && left.family !== family)
    trail = [...trail, { path: left.path, scroll: scrollY }];
  try {
    history.replaceState({ path, trail }, "");
  } catch {
    // Safari limits how often a page may ask, and only a reload needs the answer.
  }
  return scroll;
}
