// Hanoi on the page: drag a disc, tap one peg and then another, or use the keys.

import { ARROWS, clamp, onDrag, onResize, pointOn } from "#player/board.js";
import { el, vars } from "#player/dom.js";
import { register } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { PEGS, describe, parse, play, readPegs, unsettled } from "./rules.js";
import { advise } from "./solve.js";
import { ALOFT, fly, listing, pegLabel, restingPlace, stand } from "./stand.js";

/** @import { Table, View } from "#player/types.js" */
/** @import { Board, State } from "./rules.js" */

/** On a thinner disc, the number can't be read. */
const THINNEST_PIXELS = 15;

/**
 * @param {HTMLElement} host
 * @param {Table<Board, State>} table
 * @returns {View<State>}
 */
function mount(host, table) {
  const { board } = table;
  const size = { width: board.pegs, height: board.goal.length };
  const { root, pegs, discs } = stand(board, table.state(), "button");
  const target = el("div", { class: "disc ghost", hidden: "" }, el("b"));
  const label = [gettext("Goal"), ...pegs.map((_, peg) => pegLabel(board.goal, peg))].join(". ");
  const goal = el(
    "div",
    { class: "panel goal", role: "img", "aria-label": label },
    gettext("Goal"),
  );
  const model = stand(board, board.goal, "div").root;
  goal.append(model, ...listing(board, board.goal));
  root.dataset.board = "";
  root.append(target);
  vars(host, size).append(goal, root);
  onResize(host, table.signal, () => {
    host.classList.remove("listed");
    host.classList.toggle("listed", model.clientHeight < THINNEST_PIXELS * size.height);
  });

  /** The disc that waits above its peg for somewhere to go. */
  let raised = -1;

  /** @param {State} state */
  function show(state) {
    raised = -1;
    discs.forEach((node, disc) => fly(node, restingPlace(state, disc)));
    pegs.forEach((node, peg) => {
      node.setAttribute("aria-label", pegLabel(state, peg));
      node.classList.toggle("laden", state.includes(peg));
    });
  }

  /**
   * @param {number} disc
   * @param {number} peg
   */
  function send(disc, peg) {
    const source = table.state()[disc];
    if (table.play(PEGS[source] + PEGS[peg])) return table.sound("place");
    show(table.state());
    if (peg === source) return;
    table.sound("bump");
    table.say(gettext("Disc {disc} can't go on a smaller one.", { disc: disc + 1 }));
  }

  /** @param {number} peg */
  function tap(peg) {
    if (raised >= 0) return send(raised, peg);
    raised = table.solved() ? -1 : table.state().indexOf(peg);
    if (raised < 0) return;
    fly(discs[raised], { x: peg, y: ALOFT });
    table.sound("lift");
    pegs[peg].setAttribute(
      "aria-label",
      gettext("Peg {peg}: disc {disc} is raised", { peg: PEGS[peg], disc: raised + 1 }),
    );
  }

  onDrag(root, (down) => {
    const at = (/** @type {PointerEvent} */ event) => pointOn(root, size, event);
    const pegAt = (/** @type {number} */ x) => clamp(Math.floor(x), 0, board.pegs - 1);
    const grip = at(down);
    const peg = pegAt(grip.x);
    const disc = table.solved() ? -1 : table.state().indexOf(peg);
    if (disc < 0) return { drop: () => tap(peg) };
    // A press anywhere on a peg takes its top disc, which then comes to the pointer.
    const { y } = restingPlace(table.state(), disc);
    const row = disc === raised ? ALOFT : y;
    const depth = grip.y >= row && grip.y <= row + 1 ? grip.y - row : 0.5;
    const carried = (/** @type {PointerEvent} */ event) => ({
      x: clamp(at(event).x - grip.x + peg, 0, board.pegs - 1),
      y: clamp(at(event).y - depth, ALOFT - 1, size.height - 1),
    });
    return {
      move: (event) => vars(discs[disc], carried(event)).classList.add("held"),
      drop: (event, moved) => {
        discs[disc].classList.remove("held");
        if (moved) send(disc, pegAt(carried(event).x + 0.5));
        else tap(peg);
      },
      cancel: () => {
        discs[disc].classList.remove("held");
        show(table.state());
      },
    };
  });
  // A click with no count comes from a key or a screen reader, which send no pointer events.
  pegs.forEach((node, peg) => node.addEventListener("click", ({ detail }) => detail || tap(peg)));

  /** @param {KeyboardEvent} event */
  function key({ key }) {
    const named = pegs.findIndex((_, peg) => [PEGS[peg], `${peg + 1}`].includes(key.toUpperCase()));
    const focused = pegs.findIndex((node) => node === document.activeElement);
    const step = ARROWS[key]?.[0];
    if (named >= 0) {
      pegs[named].focus();
      tap(named);
    } else if (step) pegs[clamp(focused + step, 0, board.pegs - 1)].focus();
    else if (key === "Escape" && raised >= 0) show(table.state());
    else return false;
    return true;
  }

  /** @param {string | null} move */
  function showHint(move) {
    const [source, peg] = readPegs(move ?? "");
    const state = table.state();
    const hinted = state.indexOf(source);
    discs.forEach((node, disc) => node.classList.toggle("hinted", disc === hinted));
    target.hidden = !move;
    if (move)
      vars(target, { ...restingPlace(state, hinted, peg), size: (hinted + 1) / size.height });
  }

  return { show, showHint, key };
}

register({
  name: "hanoi",
  controls: gettext(
    "Drag a disc, or tap its peg and then another. By keyboard, type the letters of two " +
      "pegs, or use the arrow keys and Enter.",
  ),
  start: (/** @type {Board} */ board) => board.start,
  solved: (board, state) => !unsettled(board, state),
  parse,
  play,
  describe,
  advise,
  mount,
});
