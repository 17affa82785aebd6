// The list of a box's stages, and the fields of each.

import { button, el } from "#player/dom.js";
import { gettext, language } from "#player/words.js";
import { choose, folded, labelled, text, upload, when } from "../web/fields.js";
import { addingButtons, tableList } from "../web/lists.js";
import { LEVELS, makingFields, optionField } from "../web/options.js";
import { action, dialog, glyph, image } from "../web/parts.js";
import { kindNamed, randomName, setup } from "../web/setup.js";
import {
  GADGETS,
  gadgetOf,
  kindOf,
  mendWaits,
  numbered,
  stagesOf,
  waitsField,
  waitsOf,
} from "./box-chain.js";
import { gadgetPicture } from "./box-pictures.js";
import { clueField, codeFields, noteField } from "./box-texts.js";

/** @typedef {import("../web/bench.js").Bench} Bench */
/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/shelf.js").Tables} Tables */
/** @typedef {import("./box-viewer.js").Viewer} Viewer */
/** @typedef {[string, number]} Place */

/** @type {Record<string, unknown>} */
const NEW_GADGETS = { lock: "1234", drawer: true, screw: true };
/** What a stage keeps when its puzzle is exchanged. */
const LASTING = ["title", "name", "after", "reveals"];

/**
 * @param {Bench} bench
 * @param {Viewer} viewer
 */
export function stageList(bench, viewer) {
  const { work } = bench;
  const list = tableList(work, {
    key: "stage",
    startsShut: true,
    describe: (stage, index) => ({
      title: numbered(stage, index),
      detail: opening(stagesOf(work.tables), index),
      picture: pictureOf(stage, viewer),
    }),
    fields: (path) => stageFields(bench, viewer, path),
    onOpen: (stage) => viewer.lookAt({ look: "door", stage }),
    reordered(tables, order) {
      viewer.keepPuzzles(tables);
      mendWaits(work.tables, tables, order);
    },
  });
  viewer.onShown = list.redescribe;
  const label = gettext("Add a stage");
  const buttons = addingButtons(
    work,
    label,
    () => offerStages(label, list.add),
    (names) => names.forEach((puzzle) => list.add({ puzzle })),
  );
  return [list.node, buttons];
}

/**
 * @param {Tables[]} stages
 * @param {number} index
 */
function opening(stages, index) {
  const numbers = new Set(waitsOf(stages, index).map(({ stage }) => String(stage + 1)));
  if (!numbers.size) return gettext("Open from the start");
  return gettext("Opens after {stages}", { stages: new Intl.ListFormat(language).format(numbers) });
}

/**
 * @param {Tables} stage
 * @param {Viewer} viewer
 */
function pictureOf(stage, viewer) {
  const gadget = gadgetOf(stage);
  if (gadget) return gadgetPicture(gadget);
  const picture = viewer.madeOf(stage)?.picture ?? kindOf(stage)?.picture;
  return picture ? image(picture) : glyph("open");
}

/** @param {string} kind */
function newPuzzle(kind) {
  return { puzzle: kind, level: "easy", seed: randomName() };
}

/**
 * @param {string} title
 * @param {(stage: Tables) => void} take
 */
function offerStages(title, take) {
  /** @type {(label: string, picture: Node, stage: Tables) => HTMLElement} */
  const tile = (label, picture, stage) => {
    const node = button(label, () => {
      popup.close();
      take(stage);
    });
    node.prepend(el("span", { class: "thumb" }, picture));
    return node;
  };
  const gadgets = Object.entries(GADGETS).map(([name, label]) =>
    tile(label, gadgetPicture(name), { [name]: NEW_GADGETS[name] }),
  );
  const puzzles = setup.kinds.map((kind) =>
    tile(kind.title, image(kind.picture), newPuzzle(kind.name)),
  );
  const popup = dialog(title, el("div", { class: "box-tiles" }, ...gadgets, ...puzzles));
}

/**
 * @param {Work} work
 * @param {Place} path
 * @param {Tables} content
 */
function exchange(work, path, content) {
  work.change((tables) => {
    const stage = tables.stage[path[1]];
    const lasting = Object.entries(stage).filter(([key]) => LASTING.includes(key));
    const fresh = (tables.stage[path[1]] = { ...content, ...Object.fromEntries(lasting) });
    if (Array.isArray(fresh.reveals)) fresh.reveals = fresh.reveals.slice(0, 1);
    mendWaits(work.tables, tables, undefined, ({ stage, code }) => (stage === path[1] ? 0 : code));
  }, path);
}

/**
 * @param {Bench} bench
 * @param {Viewer} viewer
 * @param {Place} path
 */
function stageFields(bench, viewer, path) {
  const { work } = bench;
  const sort = () => {
    const stage = work.get(path);
    return gadgetOf(stage) ?? kindNamed(stage.puzzle) ?? { own: kindOf(stage)?.name };
  };
  const change = () =>
    offerStages(gettext("Change this stage to"), (content) => exchange(work, path, content));
  return [
    when(work, sort, () => {
      const { common, rare = [] } = contentFields(bench, viewer, path);
      return [
        ...common,
        waitsField(work, path[1]),
        folded(
          gettext("More choices"),
          text(work, [...path, "title"], gettext("Name on its plate")),
          ...rare,
          el("div", { class: "buttons" }, button(gettext("Change this stage"), change)),
        ),
      ];
    }),
  ];
}

/**
 * @param {Bench} bench
 * @param {Viewer} viewer
 * @param {Place} path
 * @returns {{common: import("#player/dom.js").Child[], rare?: import("#player/dom.js").Child[]}}
 */
function contentFields(bench, viewer, path) {
  const { work } = bench;
  const stage = work.get(path);
  const gadget = gadgetOf(stage);
  if (gadget === "lock") return { common: codeFields(work, path) };
  if (gadget === "drawer") return { common: [noteField(work, path)], rare: ownClue(work, path) };
  if (gadget) return { common: [clueField(work, path)] };
  const kind = kindOf(stage);
  // Not all that a page can add is for a box, so only what a file has brought is offered.
  const brought = (kind?.pageOptions ?? [])
    .filter(({ name }) => name in stage)
    .map((option) => kind && optionField(work, path, kind, option));
  const { common, rare } = kindNamed(stage.puzzle) ? madeFields(work, path) : ownFields(work, path);
  return {
    common: [...common, puzzleButtons(bench, viewer, path), clueField(work, path)],
    rare: [...rare, ...brought],
  };
}

/**
 * A drawer's note is its clue, so a second one shows only where a file has it.
 * @param {Work} work
 * @param {Place} path
 */
function ownClue(work, path) {
  const hasClue = () => "reveals" in work.get(path);
  return [when(work, hasClue, (has) => [has && clueField(work, path)])];
}

/**
 * @param {Work} work
 * @param {Place} path
 */
function madeFields(work, path) {
  const kind = kindOf(work.get(path)) ?? setup.kinds[0];
  /** @type {(name: string, value: unknown) => boolean} */
  const suits = (name, value) =>
    value === work.get([...path, name]) ||
    (kind.stageChoices[name]?.includes(String(value)) ?? true);
  // What a file has brought is offered even so, or it couldn't be changed.
  const options = kind.options
    .filter(({ name }) => kind.stageChoices[name]?.length !== 0 || name in work.get(path))
    .map((one) => ({ ...one, choices: one.choices.filter(({ value }) => suits(one.name, value)) }));
  const { common, rare } = makingFields(work, path, { ...kind, options });
  const level = when(
    work,
    () => Boolean(work.get([...path, "size"])),
    (isSized) => {
      const levels = LEVELS.filter(({ value }) => isSized || suits("level", value));
      const manner = { usual: isSized ? "medium" : "easy" };
      return [
        levels.length > 1 && choose(work, [...path, "level"], gettext("Level"), levels, manner),
      ];
    },
  );
  // A photo is what makes a gift personal, so a puzzle that shows one asks for it at once.
  const isPhoto = (/** @type {HTMLElement} */ field) =>
    kind.showsPicture && field.dataset.path === [...path, "image"].join(".");
  return {
    common: [...rare.filter(isPhoto), level, ...common],
    rare: rare.filter((field) => !isPhoto(field)),
  };
}

/**
 * @param {Work} work
 * @param {Place} path
 */
function ownFields(work, path) {
  const source = text(work, [...path, "puzzle"], gettext("The puzzle as text"), {
    lines: 3,
    then: (tables) => (tables.stage[path[1]].puzzle ??= ""),
  });
  const showsPicture = kindOf(work.get(path))?.showsPicture;
  return {
    common: [showsPicture && upload(work, [...path, "image"], gettext("Your own picture"))],
    rare: [source],
  };
}

/**
 * @param {Bench} bench
 * @param {Viewer} viewer
 * @param {Place} path
 */
function puzzleButtons({ work, send }, viewer, path) {
  const kind = kindOf(work.get(path));
  function swap() {
    const { puzzle, image } = work.get(path);
    if (kindNamed(puzzle)) work.set([...path, "seed"], randomName());
    else if (kind) exchange(work, path, { ...newPuzzle(kind.name), ...(image && { image }) });
  }
  async function post() {
    const stage = work.get(path);
    const { line, carriesPicture } = viewer.madeOf(stage) ?? {};
    const name = carriesPicture && work.filesIn(stage.image)[0];
    if (line) send({ line, picture: name ? await work.file(name) : undefined });
  }
  const buttons = el(
    "div",
    { class: "buttons" },
    kind && action("swap", gettext("Swap for another"), swap),
    action("send", gettext("Send"), post),
  );
  const hint = kindNamed(work.get(path).puzzle)
    ? gettext("It stays until you swap it or change its settings.")
    : kind && gettext("If it is too large for a box, swap it for one that fits.");
  return labelled([...path, "puzzle"], gettext("Puzzle"), buttons, hint);
}
