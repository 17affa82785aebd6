// A list of tables, such as chapters or stages, to add to, reorder and remove from.

import { button, el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { blame } from "./faults.js";
import { when } from "./fields.js";
import { action, chooseFiles, enable, refill, tool } from "./parts.js";

/** @typedef {import("./shelf.js").Tables} Tables */

/**
 * @typedef {object} Listing
 * @property {string} key Such as "chapter".
 * @property {(table: Tables, index: number) => {title: string, detail: string, picture?: Node}} describe
 * @property {(path: [string, number]) => import("#player/dom.js").Child[]} fields
 * @property {(index: number) => void} [onOpen]
 * @property {boolean} [startsShut] Otherwise the first is unfolded.
 * @property {(tables: Tables, order: number[]) => void} [reordered] Mends what refers to places.
 *   `order` has the old index of each table that is left.
 */

/**
 * One table is unfolded at a time.
 * @param {import("./work.js").Work} work
 * @param {Listing} listing
 */
export function tableList(work, { key, describe, fields, onOpen, reordered, startsShut }) {
  /** @returns {Tables[]} */
  const all = () => (Array.isArray(work.tables[key]) ? work.tables[key] : []);
  let unfolded = startsShut ? -1 : 0;

  /** @param {number} index */
  function unfold(index) {
    unfolded = index;
    [...node.children].forEach((item, at) =>
      item.firstElementChild?.toggleAttribute("open", at === index),
    );
  }

  /** @param {number[]} order */
  function arrange(order) {
    const follows = order.indexOf(unfolded);
    work.change((tables) => {
      tables[key] = order.map((index) => tables[key][index]);
      reordered?.(tables, order);
    });
    unfold(follows);
  }

  /**
   * @param {number} index
   * @param {-1 | 1} step
   */
  function move(index, step) {
    const order = [...all().keys()];
    if (!(index + step in order)) return;
    order.splice(index + step, 0, ...order.splice(index, 1));
    arrange(order);
    const tools = node.children[index + step].querySelector(".entry-tools");
    const [earlier, later] = tools?.querySelectorAll("button") ?? [];
    (step < 0 ? earlier : later).focus();
  }

  /**
   * @param {Element} summary
   * @param {number} index
   */
  function summarise(summary, index) {
    const { title, detail, picture } = describe(all()[index], index);
    const words = el("span", {}, el("strong", {}, title), el("span", { class: "aside" }, detail));
    refill(summary, [el("span", { class: "thumb" }, picture), words]);
  }

  /** @param {number} index */
  function item(index) {
    const others = () => [...all().keys()].filter((other) => other !== index);
    const tools = [
      tool("up", gettext("Move earlier"), () => move(index, -1)),
      tool("down", gettext("Move later"), () => move(index, 1)),
      tool("remove", gettext("Remove"), () => others().length && arrange(others())),
    ];
    [index > 0, index < all().length - 1, all().length > 1].forEach((can, at) =>
      enable(tools[at], can),
    );
    const summary = el("summary");
    work.watch(summary, () => summarise(summary, index));
    const body = el("div", { class: "stack" }, ...fields([key, index]));
    const toggle = () => {
      if (details.open && unfolded !== index) {
        unfold(index);
        onOpen?.(index);
      } else if (!details.open && unfolded === index) unfolded = -1;
    };
    const details = el("details", { open: index === unfolded, toggle }, summary, body);
    return el(
      "div",
      { class: "entry", "data-path": `${key}.${index}` },
      details,
      el("div", { class: "entry-tools" }, ...tools),
      el("p", { class: "mistake", "aria-live": "polite" }),
    );
  }

  const node = when(
    work,
    () => all().length,
    () => all().map((_, index) => item(index)),
  );

  /** @param {Tables} table */
  function add(table) {
    work.change((tables) => (tables[key] = [...all(), table]), [key, all().length]);
    unfold(all().length - 1);
    node.lastElementChild?.querySelector("summary")?.focus();
  }

  /** For when `describe` knows more, though the tables are the same. */
  const redescribe = () => node.querySelectorAll(".entry > details > summary").forEach(summarise);

  return { node, add, redescribe };
}

/**
 * The buttons under a list: one that adds a table, and one that adds the maker's own files.
 * @param {import("./work.js").Work} work
 * @param {string} label
 * @param {() => void} addNew
 * @param {(names: string[]) => void} addOwn Called once the files are attached to the work.
 */
export function addingButtons(work, label, addNew, addOwn) {
  /** @param {File[]} files */
  async function take(files) {
    try {
      const names = [];
      for (const file of files) names.push(await work.attach(file));
      addOwn(names);
    } catch (error) {
      blame(buttons, /** @type {Error} */ (error).message);
    }
  }
  const buttons = el(
    "div",
    { class: "buttons" },
    action("add", label, addNew),
    button(gettext("Add from a file"), () => chooseFiles(take, { multiple: true })),
    el("p", { class: "mistake", "aria-live": "polite" }),
  );
  return buttons;
}
