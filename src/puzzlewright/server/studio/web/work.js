// One piece of work: its tables and files, with undo. Every change is saved, and told to other tabs.

import { gettext } from "#player/words.js";
import { setup } from "./setup.js";
import { fileOf, keepFile, keepWork } from "./shelf.js";

/** @typedef {import("./shelf.js").Tables} Tables */
/** @typedef {(string | number)[]} Path Such as `["chapter", 0, "level"]`. */

const MOST_STEPS = 100;
/** Changes to one field that come as quickly as this are one step to undo. */
const SAME_STEP_MS = 1000;

export class Work {
  /** @type {Map<() => void, Node>} */
  #watchers = new Map();
  /** @type {Map<string, File>} */
  #files = new Map();
  #tabs;
  /** @type {import("./shelf.js").Saved} */
  #saved;
  /** @type {File[]} */
  #unkeptFiles;
  #mergeUntil = 0;
  /** @type {Path} The field that was changed last, or none. */
  lastChanged = [];
  /** @type {"" | "kept" | "unkept"} */
  keeping = "";
  onKeeping = () => {};

  /**
   * @param {Pick<import("./shelf.js").Saved, "id" | "maker" | "tables">} saved
   * @param {File[]} [files] An example's, which are saved only when it is.
   */
  constructor(saved, files = []) {
    const names = files.map(({ name }) => name);
    this.#saved = { past: [], future: [], files: names, changed: 0, ...saved };
    this.#unkeptFiles = files;
    for (const file of files) this.#files.set(file.name, file);
    if (this.#saved.changed) this.keeping = "kept";
    this.#tabs = new BroadcastChannel(`puzzlewright-studio:${saved.id}`);
    this.#tabs.onmessage = ({ data }) => {
      this.#saved = data;
      this.#announce([]);
      if (!this.keeping) this.#tell("kept");
    };
  }

  get id() {
    return this.#saved.id;
  }

  get maker() {
    return this.#saved.maker;
  }

  /** Read them freely, but alter them only through `change`. */
  get tables() {
    return this.#saved.tables;
  }

  get canUndo() {
    return this.#saved.past.length > 0;
  }

  get canRedo() {
    return this.#saved.future.length > 0;
  }

  /**
   * @param {Path} path
   * @returns {any}
   */
  get(path) {
    return path.reduce((table, key) => table?.[key], this.tables);
  }

  /**
   * @param {Path} path
   * @param {unknown} value `undefined` takes the key out.
   * @param {{merge?: boolean}} [how] For typing and sliding, which come as many small changes.
   */
  set(path, value, { merge = false } = {}) {
    return this.change((tables) => put(tables, path, value), path, merge);
  }

  /**
   * Makes one step to undo. Resolves once that is saved.
   * @param {(tables: Tables) => void} alter It is given a copy.
   * @param {Path} [path] The field that did it, where a mistake will be shown.
   */
  async change(alter, path = [], merge = false) {
    const tables = structuredClone(this.tables);
    alter(tables);
    if (JSON.stringify(tables) === JSON.stringify(this.tables)) return;
    const merges = merge && `${path}` === `${this.lastChanged}` && Date.now() < this.#mergeUntil;
    const past = merges ? this.#saved.past : [...this.#saved.past, this.tables].slice(-MOST_STEPS);
    this.#mergeUntil = merge ? Date.now() + SAME_STEP_MS : 0;
    await this.#become({ tables, past, future: [] }, path);
  }

  /**
   * Adds to the last step something that followed from it, so that they are undone together.
   * @param {(tables: Tables) => void} alter It is given a copy.
   * @param {Path} [path]
   */
  async amend(alter, path = []) {
    const tables = structuredClone(this.tables);
    alter(tables);
    if (JSON.stringify(tables) !== JSON.stringify(this.tables))
      await this.#become({ tables }, path);
  }

  undo() {
    const { past, tables, future } = this.#saved;
    if (!this.canUndo) return;
    this.#become({ tables: past.at(-1), past: past.slice(0, -1), future: [tables, ...future] });
  }

  redo() {
    const { past, tables, future } = this.#saved;
    if (!this.canRedo) return;
    this.#become({ tables: future[0], past: [...past, tables], future: future.slice(1) });
  }

  /** Saves it as it stands. An example isn't saved until it is changed. */
  keep() {
    return this.#become({});
  }

  /**
   * Calls `update` now, and after each change for as long as the node is on the page.
   * @template {Node} N
   * @param {N} node
   * @param {() => void} update
   */
  watch(node, update) {
    this.#watchers.set(update, node);
    update();
    return node;
  }

  /**
   * Takes in a file, and gives the name by which the tables can use it.
   * @param {File} file
   */
  async attach(file) {
    if (file.size > setup.limits.work) {
      throw new Error(gettext("A file is at most {most} MB.", { most: setup.limits.work / 1e6 }));
    }
    const bytes = await file.arrayBuffer();
    const name = unusedName(file.name, this.#saved.files);
    this.#files.set(name, new File([bytes], name));
    this.#saved.files.push(name);
    await keepFile(this.id, name, bytes).catch(() => this.#tell("unkept"));
    return name;
  }

  /** @param {string} name */
  async file(name) {
    if (!this.#files.has(name)) {
      const bytes = await fileOf(this.id, name);
      if (!bytes) throw new Error(gettext("{name} is lost. Choose it again.", { name }));
      this.#files.set(name, new File([bytes], name));
    }
    return /** @type {File} */ (this.#files.get(name));
  }

  /**
   * The names of the attached files that some value mentions, in whatever folder.
   * @param {unknown} [value]
   */
  filesIn(value = this.tables) {
    const mentioned = new Set(textsIn(value).map((text) => text.split(/[\\/]/).at(-1)));
    return this.#saved.files.filter((name) => mentioned.has(name));
  }

  close() {
    this.#tabs.close();
    this.#watchers.clear();
  }

  /**
   * @param {Partial<import("./shelf.js").Saved>} changes
   * @param {Path} [path]
   */
  async #become(changes, path = []) {
    this.#saved = { ...this.#saved, ...changes, changed: Date.now() };
    const files = this.#unkeptFiles
      .splice(0)
      .map(async (file) => keepFile(this.id, file.name, await file.arrayBuffer()));
    const keeping = Promise.all([keepWork(this.#saved), ...files]);
    this.#tabs.postMessage(this.#saved);
    this.#announce(path);
    this.#tell(await keeping.then(() => /** @type {const} */ ("kept")).catch(() => "unkept"));
  }

  /** @param {Path} path */
  #announce(path) {
    this.lastChanged = path;
    for (const [update, node] of [...this.#watchers]) {
      if (node.isConnected) update();
      else this.#watchers.delete(update);
    }
  }

  /** @param {"kept" | "unkept"} keeping */
  #tell(keeping) {
    this.keeping = keeping;
    this.onKeeping();
  }
}

/**
 * Sets a value, and makes the tables on the way to it. `undefined` takes the key out.
 * @param {Tables} tables
 * @param {Path} path
 * @param {unknown} value
 */
export function put(tables, path, value) {
  const table = path.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}), tables);
  const key = path[path.length - 1];
  if (value === undefined) delete table[key];
  else table[key] = value;
}

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function textsIn(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/**
 * It always has an ending, so that it is never taken for the name of a kind or of a shape.
 * @param {string} wanted
 * @param {string[]} taken
 */
function unusedName(wanted, taken) {
  const tidy = wanted.replace(/[\\/:\p{C}]/gu, "-").trim();
  const [, stem, ending = ".txt"] = /^(.*?)(\.\w+)?$/s.exec(tidy) ?? [];
  let name = `${stem}${ending}`;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}${ending}`;
  return name;
}
