// Frogs on the page.

import { tray } from "#player/board.js";
import { el, vars } from "#player/dom.js";
import { insist, register } from "#player/registry.js";

/** @import { Advice, Table, View } from "#player/types.js" */

/**
 * @param {string} _board
 * @param {string} state
 * @param {string} move
 */
function play(_board, state, move) {
  const [from, empty] = [/^\d+$/.test(move) ? Number(move) : -1, state.indexOf("o")];
  if (!state[from] || from === empty || Math.abs(from - empty) > 2) return null;
  const stones = [...state];
  [stones[empty], stones[from]] = [stones[from], "o"];
  return stones.join("");
}

/**
 * @param {string} _board
 * @param {string} state
 */
function solved(_board, state) {
  return /^l*or*$/.test(state);
}

/**
 * @param {string} board
 * @param {string} start
 * @returns {Advice}
 */
function advise(board, start) {
  const paths = new Map([[start, /** @type {string[]} */ ([])]]);
  for (const [state, path] of paths) {
    if (solved(board, state))
      return { move: path[0], reason: "This frog hops.", left: path.length };
    for (const move of Object.keys(state)) {
      const next = play(board, state, move);
      if (next && !paths.has(next)) paths.set(next, [...path, move]);
    }
  }
  return { move: null, reason: "The frogs can't get past each other." };
}

/**
 * @param {HTMLElement} host
 * @param {Table<string, string>} table
 * @returns {View<string>}
 */
function mount(host, table) {
  const { well } = tray(host, { width: table.board.length, height: 1 }, "Stones");
  const frogs = [...table.board].map((_, x) => {
    const click = () => table.sound(table.play(String(x)) ? "move" : "bump");
    return vars(el("button", { class: "piece", "data-piece": x, click }), { x });
  });
  well.append(...frogs);
  return {
    show(state) {
      frogs.forEach((frog, stone) => {
        frog.hidden = state[stone] === "o";
        frog.textContent = state[stone] === "r" ? "→" : "←";
      });
    },
    showHint(move) {
      frogs.forEach((frog, stone) => frog.classList.toggle("hinted", move === String(stone)));
    },
  };
}

register({
  name: "frogs",
  controls: "Tap a frog, or Tab to it and press Enter.",
  parse(_size, [stones]) {
    insist(/^[rl]{0,8}o[rl]{0,8}$/.test(stones), "A board is a row of r and l, with a single o.");
    return stones;
  },
  start: (/** @type {string} */ board) => board,
  describe: (_board, _state, move) => `Hop from stone ${move}`,
  play,
  solved,
  advise,
  mount,
});
