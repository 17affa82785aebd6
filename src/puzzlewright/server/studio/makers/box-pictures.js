// Small drawings of a box and its parts, to choose by.

import { svg, vars } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { ask } from "../web/tasks.js";

/** Each shape is a path, and the custom property that colours it. */
const CABINET = [
  ["M34 15V8q0-4 4-4h24q4 0 4 4v7h-4V8H38v7z", "strap"],
  ["M12 94h12v4H12zM76 94h12v4H76z", "metal"],
  ["M8 94V26q0-13 13-13h58q13 0 13 13v68z", "case"],
  ["M18 13h6v21h-6zM76 13h6v21h-6z", "strap"],
  ["M8 33h84v2H8zM12 39h76v51H12z", "shadow"],
  ["M31 18h38v9H31zM45 30h10v8H45z", "metal"],
  ["M14 41h30v29H14z", "door0"],
  ["M46 41h40v14H46z", "door1"],
  ["M46 57h40v31H46z", "door2"],
  ["M14 72h30v16H14z", "door3"],
  ["M37 53h4v6h-4zM59 46h14v4H59zM23 78h12v4H23zM66 63a9 9 0 1 0 .1 0z", "metal"],
  ["M64.5 72a3 3 0 1 1 3 0l1 6h-5z", "shadow"],
];

/** @type {Record<string, string[][]>} */
const GADGET_SHAPES = {
  lock: [
    ["M28 44V30a22 22 0 0 1 44 0v14H62V30a12 12 0 0 0-24 0v14z", "steel"],
    ["M14 48q0-6 6-6h60q6 0 6 6v38q0 6-6 6H20q-6 0-6-6z", "metal"],
    ["M21 51h17v32H21zM41.5 51h17v32h-17zM62 51h17v32H62z", "shadow"],
    ["M23 60h13v14H23zM43.5 60h13v14h-13zM64 60h13v14H64z", "sheet"],
  ],
  drawer: [
    ["M20 26h60l13 24H7z", "case"],
    ["M32 14l38 4-3 34H29z", "sheet"],
    ["M38 24l25 2.5v3L38 27zM37 33l25 2.5v3L37 36z", "steel"],
    ["M7 48h86v36H7z", "door0"],
    ["M34 60h32q0 14-16 14T34 60z", "metal"],
  ],
  screw: [
    ["M10 10h80v80H10z", "door2"],
    ["M50 19a31 31 0 1 0 .1 0z", "case"],
    ["M50 22a28 28 0 1 0 .1 0z", "metal"],
    ["M28 66l38-38 6 6-38 38z", "shadow"],
  ],
};

/** @param {string[][]} shapes */
function drawing(shapes) {
  const paths = shapes.map(([d, colour]) => vars(svg("path", { d }), { fill: `var(--${colour})` }));
  return svg(
    "svg",
    { class: "box-drawing", viewBox: "0 0 100 100", "aria-hidden": true },
    ...paths,
  );
}

export function cabinetPicture() {
  return drawing(CABINET);
}

/** @param {string} name */
export function gadgetPicture(name) {
  return drawing(GADGET_SHAPES[name]);
}

export function finishChoices() {
  const choices = [
    { value: "walnut", label: gettext("Walnut") },
    { value: "lacquer", label: gettext("Lacquer") },
    { value: "party", label: gettext("Party") },
  ].map((choice) => ({ ...choice, picture: cabinetPicture() }));
  ask("box.finishes", {}).then(
    ({ result }) => choices.forEach(({ value, picture }) => vars(picture, result[value])),
    () => {}, // Each has its label too.
  );
  return choices;
}
