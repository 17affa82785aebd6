// A nonogram from a picture.

import { button, el, svg } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { choose, folded, labelled, section, slider, text, toggle, when } from "../web/fields.js";
import { put } from "../web/work.js";
import { EXAMPLE, exampleCells, exampleDrawing } from "./nonogram-example.js";
import { TOUCH_UPS, forgetTouchUps, nonogramStage } from "./nonogram-stage.js";
import {
  CHAPTER,
  MAKE,
  fileFrom,
  gameFields,
  oneSheet,
  outcome,
  paperField,
  pictureField,
} from "./single.js";

/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/shelf.js").Tables} Tables */
/** @typedef {import("../web/bench.js").Bench} Bench */

const INKS = ["#26211c", "#c8372d", "#2a7ab8", "#e8b020", "#3d9148"];
const FOR_ONE_INK = ["threshold", "invert", "outline"];
/** Touch-ups belong to one trace, so each of its settings clears them. */
const RETRACING = { then: forgetTouchUps };

/** @type {import("../web/bench.js").Maker} */
export const nonogram = {
  name: "nonogram",
  title: gettext("A nonogram from a picture"),
  summary: gettext("Turn a drawing, a logo or a photo into a puzzle with exactly one solution."),
  picture: () =>
    el("span", { class: "single-pair nonogram-pair" }, exampleDrawing(), exampleCells()),
  example: (seed) => ({
    title: gettext("Hidden picture"),
    message: gettext("Well done!"),
    theme: "wood",
    ...oneSheet(),
    name_line: true,
    seed,
    chapter: [{ puzzles: "nonogram", image: EXAMPLE, side: 15 }],
    studio: { make: "paper", shows: gettext("Cat") },
  }),
  exampleFiles: () => [fileFrom(exampleDrawing(), EXAMPLE, "image/png")],
  build(bench) {
    const { work } = bench;
    const size = sizeField(work);
    const form = [
      el(
        "section",
        { class: "panel stack" },
        ownPicture(bench),
        size.node,
        ...inkFields(work),
        touchUpsField(work),
      ),
      section(gettext("What it is"), ...outcomeFields(bench)),
    ];
    return { form, stage: nonogramStage(bench, size.show) };
  },
};

/** @param {Bench} bench */
function ownPicture(bench) {
  const { work } = bench;
  const path = [...CHAPTER, "crop"];
  return pictureField(bench, {
    name: () => work.get([...CHAPTER, "image"]),
    crop: path,
    onCrop(crop, byKey) {
      /** @param {Tables} tables */
      const alter = (tables) => {
        put(tables, path, crop);
        forgetTouchUps(tables);
      };
      work.change(alter, path, byKey);
    },
    onPicture(tables, image) {
      // The library then chooses what suits this one, and takes pixel art as it is.
      tables.chapter = [{ puzzles: "nonogram", image }];
      forgetTouchUps(tables);
      delete tables.studio.shows;
    },
  });
}

/**
 * Until it is moved, the slider stands where the library has put it.
 * @param {Work} work
 */
function sizeField(work) {
  const path = [...CHAPTER, "side"];
  const hint = gettext("A puzzle box takes up to 15 × 15.");
  const manner = { min: 5, max: 100, usual: 25, hint, ...RETRACING };
  const node = slider(work, path, gettext("Size"), manner);
  const [reading, input] = /** @type {[Element, HTMLInputElement]} */ (
    /** @type {unknown} */ (node.querySelectorAll(".reading, input"))
  );
  /** @param {import("./nonogram-cells.js").Cells} cells */
  function show({ rows }) {
    const [width, height] = [rows[0].length, rows.length];
    manner.usual = Math.max(width, height);
    if (!work.get(path)) input.valueAsNumber = manner.usual;
    reading.textContent = input.ariaValueText = gettext("{width} × {height} cells", {
      width,
      height,
    });
  }
  return { node, show };
}

/** @param {Work} work */
function inkFields(work) {
  const path = [...CHAPTER, "colours"];
  const counts = INKS.map((_, index) => ({
    value: index + 1,
    label: index ? String(index + 1) : gettext("Black"),
    picture: inksIcon(index + 1),
  }));
  /** @param {Tables} tables */
  const then = (tables) => {
    forgetTouchUps(tables);
    for (const key of FOR_ONE_INK) delete tables.chapter[0][key];
  };
  const forOneInk = () => [
    darknessField(work),
    toggle(work, [...CHAPTER, "outline"], gettext("Only the outlines"), RETRACING),
    toggle(work, [...CHAPTER, "invert"], gettext("Swap ink and blank"), RETRACING),
  ];
  return [
    choose(work, path, gettext("Colours"), counts, { usual: 1, then }),
    when(
      work,
      () => work.get(path) > 1,
      (inColour) => (inColour ? [] : forOneInk()),
    ),
  ];
}

/** @param {number} count */
function inksIcon(count) {
  const squares = [0, 2, 3, 4, 5, 7].map((cell, index) =>
    svg("rect", {
      x: cell % 3,
      y: Math.floor(cell / 3),
      width: 0.94,
      height: 0.94,
      fill: INKS[index % count],
    }),
  );
  return svg("svg", { class: "sample", viewBox: "-0.3 -0.3 3.54 3.54" }, ...squares);
}

/** @param {Work} work */
function darknessField(work) {
  const path = [...CHAPTER, "threshold"];
  const node = slider(work, path, gettext("Darkness"), {
    min: 1,
    max: 255,
    usual: 128,
    ...RETRACING,
  });
  const reading = /** @type {Element} */ (node.querySelector(".reading"));
  const reset = button(gettext("Back to automatic"), () => {
    node.querySelector("input")?.focus();
    work.change((tables) => {
      put(tables, path, undefined);
      forgetTouchUps(tables);
    });
  });
  node.append(el("div", {}, reset));
  return work.watch(node, () => {
    reset.hidden = !work.get(path);
    if (reset.hidden) reading.textContent = gettext("Automatic");
  });
}

/** @param {Work} work */
function touchUpsField(work) {
  const clear = button(gettext("Back to the trace"), () => work.change(forgetTouchUps));
  const hint = gettext("Changing anything above clears them too. Undo brings them back.");
  const node = labelled(TOUCH_UPS, gettext("Touch-ups"), el("div", {}, clear), hint);
  return work.watch(node, () => (node.hidden = !work.get(TOUCH_UPS)));
}

/** @param {Bench} bench */
function outcomeFields(bench) {
  const { work } = bench;
  const outcomes = [
    outcome("paper", gettext("A sheet to print")),
    outcome("game", gettext("A game to play")),
  ];
  const forPaper = () => [
    paperField(work),
    toggle(work, ["name_line"], gettext("A line for a name")),
  ];
  const files = [
    { label: gettext("The puzzle as a picture"), to: "png" },
    { label: gettext("The answer as a picture"), to: "png", answered: true },
    { label: gettext("The puzzle as SVG"), to: "svg" },
    { label: gettext("Pixel art"), to: "pixels" },
    { label: gettext("A .non file"), to: "non" },
  ].map(({ label, ...given }) => button(label, () => bench.download("nonogram.export", given)));
  return [
    choose(work, MAKE, gettext("Make"), outcomes),
    text(work, ["title"], gettext("Title")),
    when(
      work,
      () => work.get(MAKE) === "paper",
      (onPaper) => (onPaper ? forPaper() : gameFields(work)),
    ),
    text(work, ["studio", "shows"], gettext("What it shows"), {
      hint: gettext("A book or a game that you send it to gives this name with the answer."),
    }),
    folded(gettext("Other files"), el("div", { class: "buttons" }, ...files)),
  ];
}
