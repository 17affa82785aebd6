// A solver: paste, drop or draw a puzzle, and step through its solution.

import { button, el, lineIcon } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { blame } from "../web/faults.js";
import { choose, folded, labelled, menu, number, section, text, when } from "../web/fields.js";
import { languageField } from "../web/language.js";
import { optionField } from "../web/options.js";
import { action, chooseFiles, image, takingDrops } from "../web/parts.js";
import { LOCAL_PAPER, setup } from "../web/setup.js";
import { ask } from "../web/tasks.js";
import { SOURCE, drawingFields } from "./solver-drawing.js";
import { Stepper } from "./solver-steps.js";

/** @typedef {import("../web/bench.js").Bench} Bench */
/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/shelf.js").Tables} Tables */

/** The draft that its editor takes is its text. */
const EXAMPLE = "blocks:6x6:oooBCCoDxBEFoDAAEFoooooooooGxooooGoo";

const WAYS = [
  { value: "drawn", label: gettext("Draw it"), d: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" },
  {
    value: "typed",
    label: gettext("Type or paste it"),
    d: "M3 6h18v12H3zM7 10v.1M12 10v.1M17 10v.1M8 14h8",
  },
  {
    value: "file",
    label: gettext("From a file"),
    d: "M6 3h8l4 4v14H6zM14 3v4h4M12 18v-7M9 14l3-3 3 3",
  },
];

/** @type {import("../web/bench.js").Maker} */
export const solver = {
  name: "solver",
  title: gettext("A solver"),
  summary: gettext("Stuck? Paste, drop or draw a puzzle, and see each step with its reason."),
  picture: showpiece,
  example: () => ({
    paper: LOCAL_PAPER,
    chapter: [{ puzzles: EXAMPLE }],
    studio: { way: "drawn", drawing: "blocks", drafts: { blocks: EXAMPLE } },
  }),
  receive(tables, line, picture) {
    takeUp(tables, "typed", { puzzles: line, ...(picture && { image: picture }) });
  },
  build(bench) {
    const { work } = bench;
    const stepper = new Stepper(work);
    const photo = () => work.get(["chapter", 0, "image"]);
    const which = number(work, ["studio", "number"], gettext("Which of its puzzles"), {
      min: 1,
      usual: 1,
    });
    which.hidden = true;
    bench.preview(
      "solver.preview",
      () => ({}),
      (working) => {
        which.hidden = (working?.count ?? 0) < 2;
        if (!working) return stepper.invite(work.tables.studio.problem);
        which.querySelector("input")?.setAttribute("max", working.count);
        return stepper.show(working, photo());
      },
    );
    async function post() {
      const [line, name] = [stepper.working?.line, photo()];
      if (line) bench.send({ line, picture: name && (await work.file(name)) });
    }
    const puzzle = section(gettext("Your puzzle"), wayField(work), sourceFields(bench), which);
    const form = [
      takingDrops(puzzle, (files) => takeFile(work, puzzle, files)),
      section(
        gettext("The worked solution"),
        el(
          "p",
          { class: "aside" },
          gettext("The download has a picture and a reason for each step."),
        ),
        text(work, ["title"], gettext("Title")),
        choose(work, ["paper"], gettext("Paper"), papers(), { usual: "a4" }),
        languageField(work),
        el(
          "div",
          { class: "buttons" },
          action("send", gettext("Send this puzzle elsewhere"), post),
        ),
      ),
    ];
    const stage = stepper.nodes;
    takingDrops(stage[0], (files) => takeFile(work, puzzle, files));
    return { form, stage, given: () => ({ shown: stepper.working }) };
  },
};

function papers() {
  return [
    { value: "a4", label: gettext("A4") },
    { value: "letter", label: gettext("US Letter") },
  ];
}

/**
 * Turns to another way of giving the puzzle. What the last one held is set aside, to come back to.
 * @param {Tables} tables
 * @param {string} way
 * @param {Tables} [chapter]
 */
function takeUp(tables, way, chapter, left = tables.studio.way) {
  const aside = (tables.studio.aside ??= {});
  aside[left] = tables.chapter[0];
  tables.chapter = [chapter ?? aside[way] ?? { puzzles: "" }];
  tables.studio.way = way;
  delete aside[way];
  delete tables.studio.number;
  delete tables.studio.problem;
}

/** @param {Work} work */
function wayField(work) {
  const choices = WAYS.map(({ value, label, d }) => ({ value, label, picture: lineIcon(d) }));
  const field = choose(work, ["studio", "way"], gettext("How will you give it?"), choices, {
    then: (tables, way) => takeUp(tables, way, undefined, work.tables.studio.way),
  });
  field.classList.add("solver-ways");
  return field;
}

/**
 * @param {Work} work
 * @param {Element} form
 * @param {File[]} files
 */
async function takeFile(work, form, [file]) {
  try {
    const puzzles = file && (await work.attach(file));
    if (puzzles) work.change((tables) => takeUp(tables, "file", { puzzles }), SOURCE);
  } catch (error) {
    const field = form.querySelector(`[data-path="${SOURCE.join(".")}"]`);
    if (field) blame(field, /** @type {Error} */ (error).message);
  }
}

/** @param {Bench} bench */
function sourceFields(bench) {
  const { work } = bench;
  const node = when(
    work,
    () => work.tables.studio.way,
    /** @returns {HTMLElement[]} */
    (way) => {
      if (way === "drawn") return drawingFields(bench);
      const take = (/** @type {File[]} */ files) => takeFile(work, node, files);
      return [
        ...(way === "file" ? [fileField(work, take)] : typingFields(work)),
        readingFields(work),
      ];
    },
  );
  return node;
}

/** @param {Work} work */
function typingFields(work) {
  const field = text(work, SOURCE, gettext("The puzzle"), {
    lines: 8,
    hint: gettext("A grid with a row on each line, a list of clues, or a link to a puzzle."),
    then(tables) {
      delete tables.chapter[0].image;
      delete tables.studio.number;
    },
  });
  field.classList.add("solver-typed");
  field.querySelector("textarea")?.setAttribute("spellcheck", "false");
  /** @param {string} kind */
  const start = (kind) =>
    ask("solver.sample", { given: { kind } }).then(
      ({ result }) => work.change((tables) => takeUp(tables, "typed", result), SOURCE),
      (error) => blame(field, error.message),
    );
  const samples = setup.kinds.map(({ name, title, picture }) => {
    const tile = button(title, () => start(name));
    tile.prepend(el("span", { class: "thumb" }, image(picture)));
    return tile;
  });
  const tiles = el("div", { class: "solver-samples" }, ...samples);
  return [field, labelled(["studio", "sample"], gettext("Or start from one like yours"), tiles)];
}

/**
 * @param {Work} work
 * @param {(files: File[]) => void} take
 */
function fileField(work, take) {
  const name = el("span", { class: "aside" });
  work.watch(name, () => (name.textContent = work.get(SOURCE) || gettext("or drop one here")));
  const browse = action("open", gettext("Choose a file"), () => chooseFiles(take));
  const hint = gettext(
    "A puzzle file, a typed grid, or a clean picture of a maze or of pixel art.",
  );
  return labelled(SOURCE, gettext("The file"), el("div", { class: "well" }, browse, name), hint);
}

/**
 * What a grid or another program's file leaves unsaid.
 * @param {Work} work
 */
function readingFields(work) {
  const kinds = setup.kinds.map(({ name, title }) => ({ value: name, label: title }));
  const path = ["chapter", 0];
  return folded(
    gettext("If it is misread"),
    menu(work, [...path, "kind"], gettext("Kind of puzzle"), [
      { value: undefined, label: gettext("Automatic") },
      ...kinds,
    ]),
    ...setup.kinds.flatMap((kind) =>
      kind.readingOptions.map((option) => {
        const label = gettext("{kind}: {option}", { kind: kind.title, option: option.label });
        return optionField(work, path, kind, { ...option, label });
      }),
    ),
  );
}

function showpiece() {
  const steps = [1, 2, 3].map((step) => el("span", {}, el("b", {}, String(step)), el("i")));
  const board = image(setup.kinds[0].picture);
  return el("span", { class: "solver-showpiece" }, board, el("span", {}, ...steps));
}
