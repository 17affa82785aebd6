// The real box to play, and the buttons that look behind its doors.

import { el, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { liveFrame } from "../web/live.js";
import { refill } from "../web/parts.js";
import { kindNamed } from "../web/setup.js";
import { stagesOf } from "./box-chain.js";

/** @typedef {import("../web/shelf.js").Tables} Tables */

/**
 * A stage as `preview` in `box.py` gives it.
 * @typedef {object} Made
 * @property {string} title
 * @property {string} seed
 * @property {string | null} line
 * @property {boolean} carriesPicture
 * @property {File | null} picture
 */

/** @typedef {{look: "front" | "door" | "clue" | "reward", stage?: number}} View */

/** In pixels, with a little of the room around the box. */
const WIDTH = 372;
const MARGINS = 24;
/** Any smaller and it couldn't be played, so it scrolls instead. */
const LEAST_SCALE = 0.55;

export class Viewer {
  /** @type {View} */
  #view = { look: "front" };
  #frame = liveFrame(gettext("The box"));
  #buttons = el("div", { class: "box-looks", role: "group", "aria-label": gettext("Look at") });
  #height = 0;
  #looks = 0;
  #work;
  #refresh;
  /** @type {Made[]} */
  #made = [];
  /** @type {string[]} The tables that those were made from. */
  #madeFrom = [];
  onShown = () => {};

  /** @param {import("../web/bench.js").Bench} bench */
  constructor(bench) {
    const work = (this.#work = bench.work);
    this.#frame.node.classList.add("box-frame");
    work.watch(this.#buttons, () => this.#follow(work.lastChanged));
    this.#refresh = bench.preview(
      "box.preview",
      () => this.#view,
      ({ html, height, stages }) => {
        [this.#height, this.#made] = [height, stages];
        this.#madeFrom = stagesOf(work.tables).map((stage) => JSON.stringify(stage));
        this.#fit();
        // With a new address the box starts afresh, however far it had been played.
        this.#frame.show(html, String(this.#looks));
        this.onShown();
      },
      "box.makeshift",
    );
    const resizes = new ResizeObserver(() => this.#fit());
    resizes.observe(this.#frame.node);
    bench.signal.addEventListener("abort", () => resizes.disconnect());
  }

  get nodes() {
    return [this.#frame.node, this.#buttons];
  }

  /** @param {View} view */
  lookAt(view) {
    this.#view = view;
    this.#looks++;
    this.#showButtons();
    this.#refresh();
  }

  /**
   * What a stage's table gave, unless it has changed since the last good preview.
   * @param {Tables} stage
   * @returns {Made | undefined}
   */
  madeOf(stage) {
    return this.#made[this.#madeFrom.indexOf(JSON.stringify(stage))];
  }

  /**
   * A stage with no seed takes one from the title and its place, so fix those before either moves.
   * @param {Tables} tables
   */
  keepPuzzles(tables) {
    for (const stage of stagesOf(tables)) {
      const made = this.madeOf(stage);
      if (made && kindNamed(stage.puzzle)) stage.seed ??= made.seed;
    }
  }

  /**
   * Turns to whatever is being changed.
   * @param {import("../web/work.js").Path} path
   */
  #follow([key, index, field]) {
    if (key === "stage") {
      this.#view = { look: field === "reveals" ? "clue" : "door", stage: Number(index) };
    } else if (key) {
      this.#view = { look: String(key).startsWith("reward") ? "reward" : "front" };
    }
    if ((this.#view.stage ?? 0) >= stagesOf(this.#work.tables).length) {
      this.#view = { look: "front" };
    }
    this.#showButtons();
  }

  #showButtons() {
    /** @type {(view: View, text: string, label?: string) => HTMLElement} */
    const choice = (view, text, label) => {
      const { look, stage } = this.#view;
      const isOn = stage === undefined ? look === view.look : stage === view.stage;
      const click = () => this.lookAt(view);
      const attributes = { "aria-pressed": String(isOn), "aria-label": label, title: label, click };
      return el("button", { type: "button", class: "button", ...attributes }, text);
    };
    const doors = stagesOf(this.#work.tables).map((_, stage) => {
      const label = gettext("Look behind door {number}", { number: stage + 1 });
      return choice({ look: "door", stage }, String(stage + 1), label);
    });
    refill(this.#buttons, [
      choice({ look: "front" }, gettext("Play from the start")),
      el("span", { class: "aside" }, gettext("or look inside:")),
      ...doors,
      choice({ look: "reward" }, gettext("Reward")),
    ]);
  }

  #fit() {
    const { clientWidth, clientHeight } = this.#frame.node;
    const scale = Math.min(1, clientWidth / WIDTH, clientHeight / (this.#height + MARGINS));
    vars(this.#frame.node, { scale: Math.max(LEAST_SCALE, scale) });
  }
}
