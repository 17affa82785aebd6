// The screen that turns the player's own photo into a jigsaw, to play or to give away.

import { additions } from "#features/browse.js";
import { door } from "#features/cards.js";
import { download } from "#features/download.js";
import { HOW_TO_SEND, onePuzzlePage } from "#features/export.js";
import { admit, isPhoto, keepWithGame } from "#features/photos.js";
import { shareButtons } from "#features/share.js";
import { features, go, link, routes, screen } from "#player/app.js";
import { clamp } from "#player/board.js";
import { button, el, svg } from "#player/dom.js";
import { parse } from "#player/registry.js";
import { recall, remember } from "#player/storage.js";
import { gettext, ngettext } from "#player/words.js";
import { MOST_PIECES } from "./board.js";
import { outline } from "./cut.js";
import { gridFor, readPhoto } from "./photo.js";

/** @import { Photo } from "./photo.js" */

/** The one photo that saves of version 1 had room for, and still the place without IndexedDB. */
const LAST_PLAYED = "jigsaw:photo";
const STYLES = {
  classic: gettext("Classic"),
  wavy: gettext("Wavy"),
  dovetail: gettext("Dovetail"),
};

/** @type {Photo | null} Kept when the player goes off to play, and comes back to save a gift. */
let photo = null;
let seed = 0;

/**
 * Keeps a game's photo on this device, under the digest that its text names.
 * @param {{text: string, title?: string}} entry
 * @param {string} url
 */
async function keep(entry, url) {
  const { text } = entry;
  const [digest] = /photo-\w+/.exec(text) ?? [text];
  if (!(await keepWithGame(entry, digest, url))) remember(LAST_PLAYED, { text, url });
  else if (recall(LAST_PLAYED).text === text)
    remember(LAST_PLAYED, { text: undefined, url: undefined });
}

/**
 * The photo under its cut.
 * @param {string} text
 * @param {string} url
 */
function cutPicture(text, url) {
  const { board } = parse(text);
  const [width, height] = [board.width, board.height * board.rowHeight];
  const lines = board.pieces.map((/** @type {number} */ piece) => outline(board, piece));
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    svg("image", { href: url, width, height, preserveAspectRatio: "xMidYMid slice" }),
    svg("path", { d: lines.join("") }),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function labelled(label, control) {
  return el("label", {}, label, control);
}

function form() {
  const choices = Object.entries(STYLES).map(([value, name]) => el("option", { value }, name));
  return {
    file: el("input", { type: "file", accept: "image/*", class: "unseen" }),
    pieces: el("input", { type: "number", class: "field", min: 4, max: MOST_PIECES, value: 48 }),
    style: el("select", { class: "field" }, ...choices),
    rotate: el("input", { type: "checkbox" }),
    title: el("input", {
      class: "field",
      maxlength: 200,
      placeholder: gettext("A jigsaw for you"),
    }),
    message: el("textarea", {
      class: "field",
      rows: 4,
      spellcheck: "true",
      maxlength: 2000,
      placeholder: gettext("Happy birthday!"),
    }),
  };
}

/** @type {ReturnType<typeof form> | undefined} Made once, so that it keeps what was typed. */
let keptForm;

/** @param {ReturnType<typeof form>} typed */
function wordsOf({ title, message }) {
  return { title: title.value.trim() || title.placeholder, message: message.value.trim() };
}

/** @returns {void} The gift as its friend sees it once the last piece is in. */
function showPreview() {
  if (!photo || !keptForm) return showMaker();
  const { title, message } = wordsOf(keptForm);
  screen(
    { title, caption: gettext("Preview"), up: () => go("/photo"), style: "sheet gift-preview" },
    el("img", { src: photo.url, alt: gettext("The finished picture") }),
    el("section", { class: "panel result" }, el("h2", {}, message || gettext("Solved!"))),
  );
}

function showMaker() {
  const typed = (keptForm ??= form());
  const { file, pieces, style, rotate, title, message } = typed;
  const picture = el("span");
  const prompt = el("strong");
  const status = el("p", { role: "status" });
  let text = "";

  const made = () => (photo ? admit(text, photo.url, title.value.trim()) : null);
  const withMessage = () => {
    const entry = made();
    return entry && { ...entry, message: message.value.trim() };
  };
  const play = async () => {
    const entry = made();
    if (!entry || !photo) return;
    await keep(entry, photo.url);
    go(entry.text);
  };
  const saveGift = () => {
    const entry = made();
    if (entry) download("jigsaw-gift.html", onePuzzlePage(entry, wordsOf(typed)));
    status.textContent = gettext("Saved.");
  };
  const actions = [
    button(gettext("Play"), play, "primary"),
    button(gettext("Preview"), () => go("/gift")),
    button(gettext("Save as gift"), saveGift),
    ...shareButtons.map((make) => make(withMessage)),
  ];

  function update() {
    for (const action of actions) action.toggleAttribute("disabled", !photo);
    prompt.textContent = photo
      ? gettext("Choose another photo")
      : gettext("Drop a photo here, or choose one");
    status.textContent = gettext("The photo stays on this device.");
    if (!photo) return;
    const wanted = clamp(Math.round(pieces.valueAsNumber) || 0, 4, MOST_PIECES);
    const { columns, rows, stretch } = gridFor(wanted, photo);
    text = `jigsaw:${columns}x${rows}:${style.value}:${seed}:v1:photo-${photo.digest}-${stretch}`;
    if (rotate.checked) text += ":rotate";
    main.dataset.text = text;
    picture.replaceChildren(cutPicture(text, photo.url));
    status.prepend(
      ngettext(
        "{count:,} piece, {columns} by {rows}.",
        "{count:,} pieces, {columns} by {rows}.",
        columns * rows,
        { columns, rows },
      ),
      " ",
    );
  }

  /** @param {FileList | null | undefined} files */
  async function take(files) {
    if (!files?.length) return;
    try {
      photo = await readPhoto(files[0]);
      seed = Math.floor(Math.random() * 1e9);
      update();
    } catch (error) {
      status.textContent = error instanceof Error ? error.message : String(error);
    }
    // Or choosing a file of the same name again would be no change.
    file.value = "";
  }

  const { main, signal } = screen(
    { title: gettext("Your own jigsaw"), style: "sheet jigsaw-maker" },
    el("label", { class: "panel drop" }, file, picture, prompt),
    el(
      "div",
      { class: "panel settings", change: update },
      labelled(gettext("Pieces"), pieces),
      labelled(gettext("Cut"), style),
      el("label", { class: "choice across" }, rotate, gettext("Pieces rotate")),
      el("label", { class: "across" }, gettext("Title"), title),
      el("label", { class: "across" }, gettext("Final message"), message),
    ),
    status,
    el("div", { class: "row" }, ...actions),
    el("p", {}, HOW_TO_SEND),
  );
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    if (event.type === "drop") take(event.dataTransfer?.files);
  };
  file.addEventListener("change", () => take(file.files), { signal });
  addEventListener("dragover", drop, { signal });
  addEventListener("drop", drop, { signal });
  addEventListener("paste", (event) => take(event.clipboardData?.files), { signal });
  update();
}

features.push(() => {
  const { text, url } = recall(LAST_PLAYED);
  if (typeof text === "string" && isPhoto(url)) keep(admit(text, url), url);
  routes.set("photo", showMaker).set("gift", showPreview);
  additions.links.push(() =>
    door("/photo", "photo", gettext("Jigsaw from a photo"), gettext("Play it, or give it away")),
  );
  additions.kindLinks.push(
    (name) =>
      name === "jigsaw" && link("/photo", { class: "button" }, gettext("Use your own photo")),
  );
});
