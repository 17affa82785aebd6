// Small things that every screen is built from.

import { ICONS, button, el, lineIcon } from "#player/dom.js";
import { gettext } from "#player/words.js";

/** @typedef {import("#player/dom.js").Child} Child */

const GLYPHS = {
  ...ICONS,
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  add: "M12 5v14M5 12h14",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "M6 6l12 12M18 6L6 18",
  swap: "M4 11a8 8 0 0 1 14-4l2 2M20 4v5h-5M20 13a8 8 0 0 1-14 4l-2-2M4 20v-5h5",
  pin: "M8 3h8M10 3v6l-4 5h12l-4-5V3M12 14v7",
  send: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1",
};

const CONTROLS = "input, button, select, textarea, summary";

/** @typedef {keyof typeof GLYPHS} Glyph */

/** @param {Glyph} name */
export function glyph(name) {
  return lineIcon(GLYPHS[name]);
}

/**
 * A round button that shows only its glyph.
 * @param {Glyph} name
 * @param {string} label
 * @param {() => void} click
 */
export function tool(name, label, click) {
  const attributes = { type: "button", class: "round", "aria-label": label, title: label, click };
  return el("button", attributes, glyph(name));
}

/**
 * @param {Glyph} name
 * @param {string} label
 * @param {() => void} click
 */
export function action(name, label, click, style = "") {
  const node = button(label, click, `glyphed ${style}`);
  node.prepend(glyph(name));
  return node;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {Element} node
 * @param {boolean} usable
 */
export function enable(node, usable) {
  node.setAttribute("aria-disabled", String(!usable));
}

/**
 * An image of a file, or of the source of an SVG, in which no script can run.
 * @param {Blob | string} source
 */
export function image(source, alt = "") {
  const blob = source instanceof Blob ? source : new Blob([source], { type: "image/svg+xml" });
  const src = URL.createObjectURL(blob);
  const release = () => URL.revokeObjectURL(src);
  return el("img", { src, alt, load: release, error: release });
}

/**
 * Calls `fill` when the node first comes into view.
 * @template {Element} E
 * @param {E} node
 * @param {() => void} fill
 */
export function onceSeen(node, fill) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    fill();
  });
  observer.observe(node);
  return node;
}

/**
 * Replaces a node's children. Whichever had the focus hands it to the one in its place.
 * @param {Element} node
 * @param {Child[]} children
 */
export function refill(node, children) {
  const controls = () => /** @type {HTMLElement[]} */ ([...node.querySelectorAll(CONTROLS)]);
  const focused = controls().findIndex((control) => control === document.activeElement);
  node.replaceChildren(...children.flatMap((child) => child || []));
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/**
 * Shows a dialog, which goes when it is closed.
 * @param {string} title
 * @param {...Child} children
 */
export function dialog(title, ...children) {
  const node = el("dialog", { class: "popup", "aria-label": title, close: () => node.remove() });
  const close = tool("close", gettext("Close"), () => node.close());
  node.append(el("div", { class: "popup-head" }, el("h2", {}, title), close));
  node.append(el("div", { class: "stack" }, ...children));
  document.getElementById("app")?.append(node);
  node.showModal();
  return node;
}

/**
 * Asks for files.
 * @param {(files: File[]) => void} take
 * @param {{accept?: string, multiple?: boolean}} [which]
 */
export function chooseFiles(take, which = {}) {
  const input = el("input", {
    type: "file",
    ...which,
    change: () => take([...(input.files ?? [])]),
  });
  input.click();
}

/**
 * Lets files be dropped on a node.
 * @template {HTMLElement} E
 * @param {E} node
 * @param {(files: File[]) => void} take
 */
export function takingDrops(node, take) {
  node.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    node.classList.add("dropping");
  });
  node.addEventListener("dragleave", () => node.classList.remove("dropping"));
  node.addEventListener("drop", (event) => {
    node.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take([...event.dataTransfer.files]);
  });
  return node;
}

/**
 * Text to take elsewhere, with a button that copies it.
 * @param {string} label
 * @param {() => string} text
 */
export function copyable(label, text) {
  const area = el("textarea", {
    class: "field code",
    readonly: true,
    "aria-label": label,
    rows: 3,
  });
  const copy = button(gettext("Copy"), async () => {
    area.select();
    // Over plain HTTP there is no clipboard, and the text is left selected.
    await navigator.clipboard?.writeText(area.value);
    if (navigator.clipboard) copy.textContent = gettext("Copied");
  });
  const update = () => {
    area.value = text();
    copy.textContent = gettext("Copy");
  };
  update();
  return { node: el("div", { class: "copyable" }, area, copy), update };
}
