// Reads {scripts, styles} of [name, source, minified] and prints the names whose trees differ.

import { parse } from "acorn";
import * as css from "css-tree";
import { readFileSync } from "node:fs";

const withoutPlaces = (key, value) =>
  key === "start" || key === "end" ? undefined : typeof value === "bigint" ? `${value}` : value;

const scriptTree = (code) => JSON.stringify(parse(code, { ecmaVersion: 2023 }), withoutPlaces);

// Spaces beside * and / mean nothing, and those beside + and - survive in the generated text.
const styleTree = (code) =>
  css.generate(css.parse(code, { parseCustomProperty: true })).replace(/ ?([*/]) ?/g, "$1");

const { scripts, styles } = JSON.parse(readFileSync(0, "utf8"));
const differing = (parts, tree) => parts.filter(([, a, b]) => tree(a) !== tree(b));
for (const [name] of differing(scripts, scriptTree)) console.log(`${name}.js`);
for (const [name] of differing(styles, styleTree)) console.log(`${name}.css`);
