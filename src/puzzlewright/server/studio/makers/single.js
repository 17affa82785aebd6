// What the makers of one puzzle from a picture share: the picture's field, and the finished thing.

import { button, el, svg } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { blame } from "../web/faults.js";
import { labelled, menu, sideBySide, text } from "../web/fields.js";
import { languageField } from "../web/language.js";
import { liveFrame } from "../web/live.js";
import { action, chooseFiles, image, takingDrops } from "../web/parts.js";
import { LOCAL_PAPER } from "../web/setup.js";
import { ask } from "../web/tasks.js";
import { PAPERS } from "./book.js";
import { cropper } from "./cropper.js";
import { themeField } from "./game.js";

/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/work.js").Path} Path */
/** @typedef {import("../web/bench.js").Bench} Bench */
/** @typedef {import("../web/shelf.js").Tables} Tables */

/**
 * @typedef {object} Finished
 * @property {string} [html] A game.
 * @property {File[]} [pages]
 * @property {string[]} [sheets] The SVGs for a cutter.
 */

export const CHAPTER = ["chapter", 0];
export const MAKE = ["studio", "make"];

const PICTURE_SIDE = 800;

/**
 * The picture, to crop or to change. Another can be dropped on the screen, or pasted.
 * @param {Bench} bench
 * @param {object} manner
 * @param {() => string} manner.name The upload to show.
 * @param {Path} manner.crop
 * @param {(crop: string | undefined, byKey: boolean) => unknown} manner.onCrop
 * @param {(tables: Tables, name: string) => void} manner.onPicture
 */
export function pictureField({ work, signal }, { name, crop, onCrop, onPicture }) {
  const path = [...CHAPTER, "image"];
  const frame = cropper(onCrop);
  const reading = el("span", { class: "aside", role: "status" });
  /** @type {Map<string, File>} */
  const thumbnails = new Map();
  let [shown, taken] = ["", 0];

  /** @param {string} upload */
  async function thumbnailOf(upload) {
    const asking = { work, given: { name: upload, side: PICTURE_SIDE }, signal };
    const file = thumbnails.get(upload) ?? (await ask("pictures.thumbnail", asking)).result;
    thumbnails.set(upload, file);
    return file;
  }

  /** @param {File[]} files */
  async function take([file]) {
    if (!file) return;
    const turn = ++taken;
    blame(node, "");
    reading.textContent = gettext("Reading the picture…");
    try {
      const upload = await work.attach(file);
      // One that can't be read never takes the place of one that can.
      await thumbnailOf(upload);
      if (turn === taken) work.change((tables) => onPicture(tables, upload), path);
    } catch (error) {
      if (turn === taken) blame(node, /** @type {Error} */ (error).message);
      node.scrollIntoView({ block: "nearest" });
    }
    if (turn === taken) reading.textContent = "";
  }

  async function showPicture() {
    const wanted = (shown = name());
    // The preview says what is wrong, and the next change tries again.
    const file = await thumbnailOf(wanted).catch(() => void (shown = ""));
    if (file && wanted === shown) frame.showPicture(image(file, wanted));
  }

  const browse = () => chooseFiles(take, { accept: "image/*,.heic,.heif" });
  const uncrop = button(gettext("Don't crop"), () => onCrop(undefined, false));
  const choosing = action("picture", gettext("Choose a picture"), browse, "primary");
  const buttons = el("div", { class: "buttons single-row" }, choosing, uncrop, reading);
  const hint = gettext("Or drop or paste one. Drag its corners to crop.");
  const control = el("div", { class: "stack" }, frame.node, buttons);
  const node = labelled(path, gettext("Picture"), control, hint);
  work.watch(node, () => {
    frame.showCrop(work.get(crop));
    uncrop.hidden = !work.get(crop);
    if (name() !== shown) showPicture();
  });
  /** @param {ClipboardEvent | DragEvent} event */
  function receive(event) {
    const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
    // A word processor copies a picture of the words along with them.
    if (event.type === "drop" || !data?.types.includes("text/rtf")) take([...(data?.files ?? [])]);
  }
  addEventListener("paste", receive, { signal });
  addEventListener("drop", receive, { signal });
  return takingDrops(node, take);
}

/**
 * A stage with two views: the maker's own, and the thing that will be downloaded.
 * @param {Bench} bench
 * @param {string} task It is told whether the `finished` thing is on show.
 * @param {{label: string, node: HTMLElement, show: (result: any) => unknown, given?: () => object}} own
 */
export function twoViews(bench, task, own) {
  let isFinished = false;
  const game = liveFrame(gettext("The game"));
  const sheets = el("div", { class: "single-sheets" });
  /** @param {boolean} finished */
  function turnTo(finished) {
    isFinished = finished;
    refresh();
  }
  const tabs = [own.label, gettext("What you get")].map((label, index) => {
    const change = () => turnTo(index > 0);
    const input = el("input", { type: "radio", name: "view", checked: !index, change });
    return el("label", {}, input, el("span", {}, label));
  });

  /** @param {Finished | null} [finished] */
  function showFinished(finished) {
    own.node.hidden = Boolean(finished);
    game.node.hidden = !finished?.html;
    sheets.hidden = !finished || Boolean(finished.html);
    if (finished?.html) return game.show(finished.html);
    const pages = finished?.pages ?? finished?.sheets?.map(thickened) ?? [];
    sheets.replaceChildren(
      ...pages.map((page, index) => image(page, gettext("Page {number}", { number: index + 1 }))),
    );
  }
  showFinished();
  const refresh = bench.preview(
    task,
    () => (isFinished ? { finished: true } : { ...own.given?.() }),
    (result) => {
      showFinished(result.finished);
      return own.show(result);
    },
  );
  const attributes = { class: "picks", role: "radiogroup", "aria-label": gettext("View") };
  return {
    node: el("div", { class: "single-views" }, own.node, game.node, sheets),
    refresh,
    tabs: el("div", attributes, ...tabs),
  };
}

/**
 * A cutter's hairlines are too fine for a screen.
 * @param {string} source
 */
function thickened(source) {
  const style = "path{stroke-width:1px;vector-effect:non-scaling-stroke}";
  return source.replace("</svg>", `<style>${style}</style></svg>`);
}

const ICONS = {
  paper: ["M8 1h24v38H8z", "M12 12h16v16H12z"],
  game: ["M2 7h36v24H2zM14 36h12M20 31v5", "M13 12h14v14H13z"],
  cutting: ["M15 2h10v8l-3 5h-4l-3-5zM20 15v13M14 22l3 4M26 22l-3 4", "M3 29h34v7H3z"],
};

/**
 * One way to hand a puzzle over.
 * @param {keyof typeof ICONS} value
 * @param {string} label
 */
export function outcome(value, label) {
  const [lines, inked] = ICONS[value];
  const paths = [svg("path", { d: lines }), svg("path", { d: inked, class: "inked" })];
  return {
    value,
    label,
    picture: svg("svg", { class: "diagram", viewBox: "0 0 40 40" }, ...paths),
  };
}

/** The keys that put one puzzle on a sheet of its own. */
export function oneSheet() {
  return { book: false, per_page: 1, page_numbers: false, paper: LOCAL_PAPER };
}

/** @param {Work} work */
export function paperField(work) {
  return sideBySide(
    menu(work, ["paper"], gettext("Paper"), PAPERS, { usual: "a4" }),
    languageField(work),
  );
}

/** @param {Work} work */
export function gameFields(work) {
  return [
    text(work, ["message"], gettext("Message when it is solved")),
    themeField(work),
    languageField(work),
  ];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} name
 * @param {string} type
 */
export function fileFrom(canvas, name, type) {
  const bytes = atob(canvas.toDataURL(type).split(",")[1]);
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name, { type });
}
