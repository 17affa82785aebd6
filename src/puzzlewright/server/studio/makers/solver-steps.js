// Stepping through a solution: the board, the reason, and the way forwards and back.

import { clamp } from "#player/board.js";
import { el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { action, enable, image, refill, tool } from "../web/parts.js";
import { ask } from "../web/tasks.js";

/**
 * As `preview` in `solver.py` gives it.
 * @typedef {object} Working
 * @property {number} count How many puzzles there are to choose from.
 * @property {string} line
 * @property {string} title
 * @property {"solved" | "ambiguous" | "unsolvable" | "unknown"} outcome
 * @property {string} verdict
 * @property {string[]} remarks
 * @property {string} rules
 * @property {{moves: string[], reason: string}[]} steps
 */

const MARKS = { solved: "✓", ambiguous: "!", unsolvable: "✗", unknown: "?" };

export class Stepper {
  /** @type {Working | undefined} */
  working;
  /** @type {string | undefined} */
  #photo;
  #step = 0;
  #isDrawing = false;
  #work;
  #verdict = el("div", { class: "solver-verdict", role: "status" });
  #board = el("div", { class: "solver-board" });
  #reason = el("p", { class: "solver-reason", "aria-live": "polite", tabindex: 0 });
  #slider = el("input", {
    type: "range",
    min: 0,
    "aria-label": gettext("Step"),
    input: () => this.#turnTo(Number(this.#slider.value)),
  });
  #back = tool("back", gettext("Step back"), () => this.#turnTo(this.#step - 1));
  #next = action("next", gettext("Next step"), () => this.#turnTo(this.#step + 1), "primary");
  #end = el(
    "button",
    { type: "button", class: "button", click: () => this.#turnTo(Infinity) },
    gettext("Answer"),
  );
  #controls = el("div", { class: "turner" }, this.#back, this.#slider, this.#next, this.#end);

  /** @param {import("../web/work.js").Work} work */
  constructor(work) {
    this.#work = work;
    this.#controls.hidden = true;
  }

  get nodes() {
    const sheet = el("div", { class: "solver-sheet" }, this.#verdict, this.#board, this.#reason);
    return [sheet, this.#controls];
  }

  /**
   * @param {Working} working
   * @param {string} [photo] The name of the picture that its puzzle carries.
   */
  show(working, photo) {
    const step = working.line === this.working?.line ? this.#step : 0;
    [this.working, this.#photo] = [working, photo];
    const { outcome, verdict, remarks, steps } = working;
    const mark = el(
      "span",
      { class: `solver-mark ${outcome}`, "aria-hidden": true },
      MARKS[outcome],
    );
    const words = el("p", {}, el("strong", {}, verdict), " ", remarks.join(" "));
    refill(this.#verdict, [mark, words]);
    this.#slider.max = String(steps.length);
    this.#controls.hidden = !steps.length;
    return this.#turnTo(step);
  }

  /** @param {string} [lack] What an unfinished drawing needs. */
  invite(lack) {
    this.working = undefined;
    this.#controls.hidden = true;
    refill(this.#verdict, [el("p", {}, lack || gettext("There is no puzzle here yet."))]);
    refill(this.#board, [el("p", {}, gettext("Its solution will appear here."))]);
    refill(this.#reason, []);
  }

  /** @param {number} wanted */
  #turnTo(wanted) {
    const { steps = [], rules = "" } = this.working ?? {};
    const step = (this.#step = clamp(wanted, 0, steps.length));
    const place = step
      ? gettext("Step {step:,} of {steps:,}", { step, steps: steps.length })
      : gettext("The puzzle");
    this.#slider.value = String(step);
    this.#slider.setAttribute("aria-valuetext", place);
    refill(this.#reason, [el("strong", {}, place), step ? steps[step - 1].reason : rules]);
    enable(this.#back, step > 0);
    for (const onwards of [this.#next, this.#end]) enable(onwards, step < steps.length);
    return this.#draw();
  }

  /** One picture is fetched at a time, so a quick slide skips those in between. */
  async #draw() {
    const [working, step] = [this.working, this.#step];
    if (this.#isDrawing || !working) return;
    this.#isDrawing = true;
    const steps = working.steps.slice(0, step).map(({ moves }) => moves);
    const given = { line: working.line, steps, image: this.#photo };
    try {
      const { result } = await ask("solver.picture", { work: this.#work, given });
      const label = step ? gettext("The board after step {step:,}", { step }) : working.title;
      const picture = image(result, label);
      await picture.decode();
      if (this.working) this.#board.replaceChildren(picture);
    } catch (error) {
      this.#board.replaceChildren(el("p", {}, /** @type {Error} */ (error).message));
    }
    this.#isDrawing = false;
    if (working !== this.working || step !== this.#step) await this.#draw();
  }
}
