// Building elements. Text only ever goes in as text.

/** @typedef {Node | string | null | undefined | false} Child */

export const ICONS = {
  back: "M15 5l-7 7 7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1 0 6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  close: "M7 7l10 10M17 7L7 17",
  check: "M4 13l5 5L20 6",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  help: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.1",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18 5a9 9 0 0 1 0 14",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l5 6M21 9l-5 6",
};

/**
 * @template {Element} E
 * @param {E} node
 * @param {Record<string, unknown>} attributes Functions become listeners; false and null are left out.
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, (event) => value(event));
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} d A path to stroke, in a square of 24. */
export function lineIcon(d) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d }));
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return lineIcon(ICONS[name]);
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} click
 * @param {string} [style] More classes, such as "primary".
 */
export function button(label, click, style = "") {
  return el("button", { type: "button", class: `button ${style}`, click }, label);
}

/**
 * Sets custom properties, named without their dashes.
 * @template {HTMLElement | SVGElement} E
 * @param {E} node
 * @param {Record<string, string | number>} values
 */
export function vars(node, values) {
  for (const [name, value] of Object.entries(values))
    node.style.setProperty(`--${name}`, `${value}`);
  return node;
}

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
