// The screen on which one thing is made: its form, and a preview that follows every change.

import { download } from "#features/download.js";
import { button, el } from "#player/dom.js";
import { shortcutWay } from "#player/history.js";
import { gettext } from "#player/words.js";
import { clearFaults, inFormWords, reveal, showFault } from "./faults.js";
import { action, enable, glyph, tool } from "./parts.js";
import { banner, notesList, progressBar } from "./status.js";
import { Fault, Unreachable, ask } from "./tasks.js";

/** @typedef {import("./work.js").Work} Work */
/** @typedef {import("./shelf.js").Tables} Tables */

/**
 * A puzzle on its way from one maker to another.
 * @typedef {object} Parcel
 * @property {string} line Its text, with its credits.
 * @property {File} [picture] The photo that it carries.
 */

/**
 * One of the things that can be made.
 * @typedef {object} Maker
 * @property {string} name Also that of its module in Python, whose `download` gives a list of files.
 * @property {string} title
 * @property {string} summary
 * @property {() => Element} picture For the first screen.
 * @property {(seed: string) => Tables} example Finished, and ready to download.
 * @property {() => File[]} [exampleFiles] Those that the example names.
 * @property {(tables: Tables) => boolean} [opens] Whether a file that names no maker is for this one.
 * @property {(tables: Tables, line: string, picture?: string) => void} [receive] Adds a puzzle.
 * @property {(bench: Bench) => Built} build
 */

/**
 * @typedef {object} Built
 * @property {Node[]} form
 * @property {Node[]} stage
 * @property {() => Record<string, unknown>} [given] Further arguments for `download`.
 */

/** Long enough to gather the keys of quick typing. */
const PAUSE_MS = 60;
const RETRY_MS = 2000;

export class Bench {
  #form = el("div", { class: "form stack" });
  #stage = el("section", { class: "stage", "aria-label": gettext("Preview") });
  #banner = banner();
  #notes = notesList();
  #closed = new AbortController();
  #downloading = new AbortController();
  #downloadBar = progressBar(() => this.#downloading.abort());
  #bars = el("div", { class: "bars" }, this.#downloadBar.node);
  /** @type {{message: string, suspect: import("./work.js").Path} | null} */
  #fault = null;
  #hasPreviewed = false;

  /**
   * @param {Maker} maker
   * @param {Work} work
   * @param {(parcel: Parcel) => void} send Offers a puzzle to the other makers.
   */
  constructor(maker, work, send) {
    this.maker = maker;
    this.work = work;
    this.send = send;
  }

  /** Aborted when the maker leaves this screen. */
  get signal() {
    return this.#closed.signal;
  }

  screen() {
    const { form, stage, given } = this.maker.build(this);
    this.#form.append(...form, this.#keepingPanel());
    this.#stage.append(...stage);
    const side = [this.#bars, this.#banner.node, this.#stage, this.#notes.node];
    addEventListener("keydown", (event) => this.#shortcut(event), { signal: this.signal });
    return [
      this.#head(given),
      el("main", { class: "bench" }, this.#form, el("div", { class: "side" }, ...side)),
    ];
  }

  close() {
    this.#closed.abort();
    this.#downloading.abort();
    this.work.close();
  }

  /**
   * Runs a task now and after each change. A newer run stops the older, and after a mistake the
   * last good result stays.
   * @param {string} task
   * @param {() => Record<string, unknown>} given
   * @param {(result: any) => unknown} show
   * @param {string} [makeshift] A task that shows what it can of a work that arrives with a mistake.
   * @returns {() => void} Runs it again, for when only `given` has changed.
   */
  preview(task, given, show, makeshift) {
    let running = new AbortController();
    let timer = 0;
    const stop = () => {
      running.abort();
      clearTimeout(timer);
    };
    const bar = progressBar(() => {
      stop();
      settle();
      this.#banner.show(gettext("The preview was stopped."), button(gettext("Try again"), again));
    });
    const settle = () => {
      bar.show(null);
      this.#stage.removeAttribute("aria-busy");
    };
    const run = async () => {
      const { signal } = (running = new AbortController());
      const asking = { work: this.work, given: given(), signal, onProgress: bar.show };
      try {
        const { result, notes } = await ask(task, { ...asking, purpose: "preview" });
        signal.throwIfAborted();
        this.#succeed(notes);
        await show(result);
      } catch (error) {
        if (!signal.aborted) this.#fail(error);
        if (!signal.aborted && error instanceof Unreachable) timer = setTimeout(run, RETRY_MS);
        if (makeshift && error instanceof Fault && !this.#hasPreviewed) {
          await ask(makeshift, { ...asking, purpose: "preview" }).then(
            ({ result }) => signal.aborted || show(result),
            () => {}, // The mistake has been told.
          );
        }
      }
      if (!signal.aborted) settle();
    };
    const again = () => {
      stop();
      this.#stage.setAttribute("aria-busy", "true");
      timer = setTimeout(run, PAUSE_MS);
    };
    this.#bars.append(bar.node);
    this.signal.addEventListener("abort", stop);
    this.work.watch(this.#stage, again);
    return again;
  }

  /**
   * Runs a task that gives files, with progress and a way to stop, and hands them over.
   * @param {string} task
   * @param {Record<string, unknown>} [given]
   */
  async download(task, given = {}) {
    this.#downloading.abort();
    const { signal } = (this.#downloading = new AbortController());
    const onProgress = this.#downloadBar.show;
    onProgress({ doing: "", done: 0, total: 0 });
    signal.addEventListener("abort", () => onProgress(null));
    try {
      const asking = { work: this.work, given, signal, onProgress };
      const { result } = await ask(task, { ...asking, purpose: "download" });
      for (const file of [result].flat()) download(file.name, file);
      // What has been printed must be there to print again.
      if (!this.work.keeping) this.work.keep();
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
    if (!signal.aborted) onProgress(null);
  }

  /** @param {string[]} notes */
  #succeed(notes) {
    this.#fault = null;
    this.#hasPreviewed = true;
    clearFaults(this.#form);
    this.#banner.show();
    this.#notes.show(notes.map((note) => inFormWords(this.#form, note)));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!(error instanceof Fault)) return this.#banner.show(/** @type {Error} */ (error).message);
    // A mistake stays with its field while others are being changed.
    if (this.#fault?.message !== error.message) {
      this.#fault = { message: error.message, suspect: this.work.lastChanged };
    }
    const { message, field } = showFault(this.#form, error, this.#fault.suspect);
    if (!field) return this.#banner.show(message);
    const remedy = button(gettext("Show me"), () => reveal(field));
    const stale = gettext("One setting needs a change. The preview is from before it.");
    this.#banner.show(this.#hasPreviewed ? stale : message, remedy);
  }

  /** @param {Built["given"]} given */
  #head(given) {
    const { work, maker } = this;
    const undo = tool("undo", gettext("Undo"), () => work.undo());
    const redo = tool("redo", gettext("Redo"), () => work.redo());
    const keeping = el("p", { class: "aside", role: "status" });
    const words = {
      "": gettext("An example to start from"),
      kept: gettext("Saved in this browser"),
      unkept: gettext("This browser can't save it. Use “Save a work file”."),
    };
    work.onKeeping = () => (keeping.textContent = words[work.keeping]);
    work.onKeeping();
    const start = () => this.download(`${maker.name}.download`, given?.());
    const head = el(
      "header",
      { class: "top" },
      el("a", { class: "round", href: "#/", "aria-label": gettext("Studio") }, glyph("back")),
      el("div", { class: "titles" }, el("h1", { tabindex: -1 }, maker.title), keeping),
      undo,
      redo,
      action("download", gettext("Download"), start, "primary"),
    );
    return work.watch(head, () => {
      enable(undo, work.canUndo);
      enable(redo, work.canRedo);
    });
  }

  #keepingPanel() {
    const save = () => this.download("works.save", { names: this.work.filesIn() });
    const about = gettext(
      "A work file holds all of this, pictures included, to open again anywhere.",
    );
    return el(
      "section",
      { class: "panel stack" },
      el("h2", {}, gettext("Keep it")),
      el("p", { class: "aside" }, about),
      el(
        "div",
        { class: "buttons" },
        button(gettext("Save a work file"), save),
        el("a", { class: "button", href: `#/${this.maker.name}/new` }, gettext("Start another")),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const way = shortcutWay(event);
    if (!way || document.querySelector("dialog")) return;
    event.preventDefault();
    this.work[way]();
  }
}
