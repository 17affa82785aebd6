// A jigsaw: as a gift, on paper, or for a laser cutter.

import { el, svg } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { drawing } from "../../../kinds/jigsaw/web/gallery.js";
import { blame } from "../web/faults.js";
import {
  choose,
  folded,
  menu,
  number,
  section,
  sideBySide,
  slider,
  text,
  toggle,
  when,
} from "../web/fields.js";
import { optionField } from "../web/options.js";
import { kindNamed } from "../web/setup.js";
import { ask } from "../web/tasks.js";
import { put } from "../web/work.js";
import { assembled, jigsawStage } from "./jigsaw-stage.js";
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
/** @typedef {import("../web/bench.js").Bench} Bench */

const EXAMPLE = "balloons.jpg";
const BALLOONS = 6;
const COUNTS = [12, 24, 48, 100, 300, 500];
const [IMAGE, SHAPE, PIECES] = ["image", "shape", "pieces"].map((key) => [...CHAPTER, key]);
/** While a photo is cropped, `image` is the part, and these say what it was taken from. */
const [UNCROPPED, CROP] = ["uncropped", "crop"].map((key) => ["studio", key]);
const CROP_PAUSE_MS = 250;

const HEART = "M20 11C15 1 2 4 2 14C2 23 12 29 20 36C28 29 38 23 38 14C38 4 25 1 20 11Z";
const SHAPES = [
  { value: undefined, label: gettext("Plain"), d: "M2 7h36v26H2z" },
  {
    value: "rounded",
    label: gettext("Rounded"),
    d: "M9 7h22q7 0 7 7v12q0 7-7 7H9q-7 0-7-7V14q0-7 7-7",
  },
  { value: "oval", label: gettext("Oval"), d: "M2 20a18 13 0 1 0 0-.01z" },
  { value: "circle", label: gettext("Circle"), d: "M4 20a16 16 0 1 0 0-.01z" },
  { value: "heart", label: gettext("Heart"), d: HEART },
];
const OWN_OUTLINE = {
  value: "image",
  label: gettext("Its own"),
  d: "M8 6q8 0 10 6q4-9 12-7t0 13q9 5 5 12t-14-1q-5 9-12 6t0-13q-9-3-7-11q1-5 6-5",
};

/** @type {import("../web/bench.js").Maker} */
export const jigsaw = {
  name: "jigsaw",
  title: gettext("A jigsaw"),
  summary: gettext(
    "Your photo in any shape: a gift to play on a screen, or files for a laser cutter.",
  ),
  picture: showpiece,
  example: (seed) => ({
    title: gettext("A jigsaw for you"),
    message: gettext("With love"),
    theme: "wood",
    ...oneSheet(),
    answers: "none",
    cutouts: true,
    show_level: "none",
    seed,
    chapter: [{ puzzles: "jigsaw", image: EXAMPLE, pieces: 48, shape: "heart", whimsies: 2 }],
    studio: { make: "game", width: 200 },
  }),
  exampleFiles: () => [fileFrom(drawing(BALLOONS, 10), EXAMPLE, "image/jpeg")],
  build(bench) {
    const { work } = bench;
    const shapes = [...SHAPES, OWN_OUTLINE].map(({ d, ...choice }) => ({
      ...choice,
      picture: svg(
        "svg",
        { class: "diagram", viewBox: "0 0 40 40" },
        svg("path", { d, class: "inked" }),
      ),
    }));
    const shape = choose(work, SHAPE, gettext("Shape"), shapes);
    const ownOutline = /** @type {HTMLElement} */ (shape.querySelector("label:last-child"));
    ownOutline.hidden = true;
    const form = [
      el("section", { class: "panel stack" }, ownPhoto(bench), shape, ...cutFields(work)),
      section(gettext("What it is"), ...outcomeFields(work)),
    ];
    const stage = jigsawStage(bench, ({ hasOutline }) => (ownOutline.hidden = !hasOutline));
    return { form, stage };
  },
};

/** @param {Bench} bench */
function ownPhoto(bench) {
  const { work, signal } = bench;
  const whole = () => work.get(UNCROPPED) ?? work.get(IMAGE);
  let [turns, timer] = [0, 0];

  /** @param {string | undefined} crop */
  async function cropTo(crop) {
    const [name, turn] = [whole(), ++turns];
    const asking = { work, given: { name, crop }, signal };
    const part = crop ? await work.attach((await ask("single.cropped", asking)).result) : name;
    if (turn !== turns || name !== whole()) return;
    work.change((tables) => {
      put(tables, IMAGE, part);
      put(tables, UNCROPPED, crop && name);
      put(tables, CROP, crop);
    }, IMAGE);
  }

  const node = pictureField(bench, {
    name: whole,
    crop: CROP,
    onCrop(crop, byKey) {
      // Each crop is a file, so a run of keys makes only one.
      clearTimeout(timer);
      turns++;
      const apply = () => cropTo(crop).catch((error) => blame(node, error.message));
      timer = setTimeout(apply, byKey ? CROP_PAUSE_MS : 0);
    },
    onPicture(tables, name) {
      put(tables, IMAGE, name);
      for (const path of [UNCROPPED, CROP]) put(tables, path, undefined);
      if (work.get(SHAPE) === OWN_OUTLINE.value) put(tables, SHAPE, undefined);
    },
  });
  return node;
}

/** @param {Work} work */
function cutFields(work) {
  const kind = /** @type {import("../web/setup.js").Kind} */ (kindNamed("jigsaw"));
  /** @type {(name: string, changes?: object) => Node[]} */
  const field = (name, changes) =>
    kind.options
      .filter((option) => option.name === name)
      .map((option) => optionField(work, CHAPTER, kind, { ...option, ...changes }));
  const counts = COUNTS.map((value) => ({ value, label: String(value) }));
  return [
    choose(work, PIECES, gettext("About how many pieces"), counts, { usual: 48 }),
    slider(work, [...CHAPTER, "whimsies"], gettext("Whimsies"), {
      min: 0,
      max: 20,
      usual: 0,
      hint: gettext("Pieces in the shape of something, such as a cat or a key."),
    }),
    folded(
      gettext("More shapes and cuts"),
      ...field("shape", { label: gettext("Any other shape") }),
      ...field("style"),
      ...field("pieces", { label: gettext("Any other number of pieces") }),
    ),
  ];
}

/** @param {Work} work */
function outcomeFields(work) {
  const outcomes = [
    outcome("game", gettext("A gift for a screen")),
    outcome("cutting", gettext("Files for a laser cutter")),
    outcome("paper", gettext("A sheet for scissors")),
  ];
  const forGift = () => [
    ...gameFields(work),
    toggle(work, [...CHAPTER, "rotate"], gettext("Pieces start turned")),
    el(
      "p",
      { class: "aside" },
      gettext(
        "The gift is one file, which plays in a browser. For an iPhone, put it on a website and send the link.",
      ),
    ),
  ];
  /** @param {string} make */
  const fields = (make) => {
    if (make === "cutting") return cuttingFields(work);
    return make === "paper" ? [paperField(work)] : forGift();
  };
  return [
    choose(work, MAKE, gettext("Make"), outcomes),
    text(work, ["title"], gettext("Title")),
    when(work, () => work.get(MAKE), fields),
  ];
}

/** @param {Work} work */
function cuttingFields(work) {
  const formats = ["svg", "dxf"].map((value) => ({ value, label: value.toUpperCase() }));
  const steps = [
    gettext("Print the picture at 100%, and glue it on your board."),
    gettext("Line the cutter up with the marks at its corners."),
    gettext("Cut the red lines first, and then the blue border."),
  ];
  return [
    sideBySide(
      number(work, ["studio", "width"], gettext("Width, mm"), { min: 1, step: "any" }),
      menu(work, ["studio", "format"], gettext("Format"), formats, { usual: "svg" }),
    ),
    toggle(work, ["studio", "tray"], gettext("A tray to hold it")),
    el("ol", { class: "steps aside" }, ...steps.map((step) => el("li", {}, step))),
    folded(
      gettext("For your cutter"),
      number(work, ["studio", "kerf"], gettext("Kerf, mm"), {
        min: 0,
        step: "any",
        hint: gettext(
          "For a tight fit. The pieces are then cut apart from each other, so no picture comes with them.",
        ),
      }),
      text(work, ["studio", "bed"], gettext("Largest sheet, mm"), { placeholder: "600x400" }),
      number(work, ["studio", "bleed"], gettext("Margin of the picture, mm"), {
        min: 0,
        step: "any",
        usual: 3,
      }),
      toggle(work, ["studio", "outlines"], gettext("A closed outline for each piece")),
    ),
  ];
}

function showpiece() {
  const across =
    "h3.6c1.6 0-1.4-2.8 1.4-2.8s-.2 2.8 1.4 2.8h7.2c1.6 0-1.4 2.8 1.4 2.8s-.2-2.8 1.4-2.8h3.6";
  const down =
    "v3.6c0 1.6-2.8-1.4-2.8 1.4s2.8-.2 2.8 1.4v7.2c0 1.6 2.8-1.4 2.8 1.4s-2.8-.2-2.8 1.4v3.6";
  const cuts = [
    ...[10, 20].map((y) => `M0 ${y}${across}${across}`),
    ...[10, 20, 30].map((x) => `M${x} 0${down}v3.6c0 1.6-2.8-1.4-2.8 1.4s2.8-.2 2.8 1.4v3.6`),
  ].join("");
  const whole = assembled(drawing(BALLOONS, 3), {
    width: 40,
    height: 30,
    cuts,
    border: "M0 0H40V30H0Z",
  });
  return el("span", { class: "jigsaw-showpiece" }, whole);
}
