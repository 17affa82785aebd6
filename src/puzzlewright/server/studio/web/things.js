// Choosing from the library of pictures: an outline for a puzzle, or what its picture shows.

import { button, el, svg } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { labelled } from "./fields.js";
import { dialog, refill } from "./parts.js";
import { ask } from "./tasks.js";

/** @typedef {{name: string, title: string}} Thing */
/** @typedef {Thing & {things: Thing[]}} Topic */

const MOST_FOUND = 60;

/** @type {Topic[] | undefined} */
let library;

/** @returns {Promise<Topic[]>} */
async function topics() {
  return (library ??= (await ask("pictures.library", {})).result);
}

/**
 * Blank drawings, which fill in when their outlines arrive.
 * @param {Thing[]} things
 */
function drawings(things) {
  const paths = things.map(() => svg("path"));
  ask("pictures.outlines", { given: { names: things.map(({ name }) => name) } }).then(
    ({ result }) => paths.forEach((path, index) => path.setAttribute("d", result[index])),
    () => {}, // Each has its title too.
  );
  const attributes = { class: "outline", viewBox: "0 0 100 100", "aria-hidden": true };
  return paths.map((path) => svg("svg", attributes, path));
}

/**
 * @param {import("./work.js").Work} work
 * @param {import("./work.js").Path} path
 * @param {import("./setup.js").Option} option
 */
export function thingField(work, path, option) {
  const none = option.takes === "shape" ? gettext("Plain") : gettext("Anything");
  const opener = button("", () => browse(option, none, (name) => work.set(path, name)), "chooser");
  /** @type {string | undefined} */
  let shown;
  work.watch(opener, async () => {
    const name = String(work.get(path) ?? "");
    if (name === shown) return;
    const own = option.choices.find(({ value }) => value === name);
    shown = name;
    opener.textContent = own?.label ?? (name || none);
    const all = name && !own ? await topics().catch(() => []) : [];
    const topic = option.takes === "subject" && all.find((one) => one.name === name);
    const thing = all.flatMap(({ things }) => things).find((one) => one.name === name);
    if (name !== shown) return;
    if (topic) opener.textContent = topic.title;
    else if (thing) opener.replaceChildren(...drawings([thing]), thing.title);
  });
  return labelled(path, option.label, el("div", {}, opener), option.hint);
}

/**
 * @param {import("./setup.js").Option} option
 * @param {string} none
 * @param {(name: string | undefined) => void} take
 */
async function browse(option, none, take) {
  /**
   * @param {string | undefined} name
   * @param {string} label
   */
  const choice = (name, label) =>
    button(label, () => {
      popup.close();
      take(name);
    });
  const own = option.choices.map(({ value, label }) => choice(value, label));
  const topic = el("select", { class: "field", "aria-label": gettext("Topic") });
  const search = el("input", { class: "field", type: "search", "aria-label": gettext("Search") });
  search.placeholder = gettext("Search");
  const grid = el("div", { class: "things" });
  const popup = dialog(
    option.label,
    el("div", { class: "buttons" }, choice(undefined, none), ...own),
    el("div", { class: "beside" }, topic, search),
    grid,
  );
  popup.classList.add("roomy");
  const all = await topics().catch((error) => void grid.append(error.message));
  if (!all) return;

  const show = () => {
    const sought = search.value.trim().toLowerCase();
    const { name, title, things } = all[topic.selectedIndex];
    const shown = sought ? matching(all, sought) : things;
    const tiles = drawings(shown).map((drawing, index) => {
      const tile = choice(shown[index].name, shown[index].title);
      tile.prepend(drawing);
      return tile;
    });
    const takesTopic = option.takes === "subject" && !sought;
    const whole = takesTopic && choice(name, gettext("Any of these: {topic}", { topic: title }));
    refill(grid, tiles.length ? [whole, ...tiles] : [gettext("No picture has that name.")]);
  };
  topic.append(...all.map(({ title }) => el("option", {}, title)));
  topic.addEventListener("change", () => {
    search.value = "";
    show();
  });
  search.addEventListener("input", show);
  show();
}

/**
 * @param {Topic[]} all
 * @param {string} sought
 */
function matching(all, sought) {
  const things = new Map(all.flatMap(({ things }) => things).map((thing) => [thing.name, thing]));
  return [...things.values()]
    .filter(({ title }) => title.toLowerCase().includes(sought))
    .slice(0, MOST_FOUND);
}
