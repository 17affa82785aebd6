// Which stage waits for which. A file names a stage by its name or number, and may add a lock's code.

import { el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { labelled, when } from "../web/fields.js";
import { kindNamed } from "../web/setup.js";

/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/work.js").Path} Path */
/** @typedef {import("../web/shelf.js").Tables} Tables */
/** @typedef {{stage: number, code: number}} Key Each counts from 0. A lock has one for each code. */

/** @type {Record<string, string>} */
export const GADGETS = {
  lock: gettext("Lock"),
  drawer: gettext("Drawer"),
  screw: gettext("Screw"),
};

/**
 * @param {Tables} tables
 * @returns {Tables[]}
 */
export function stagesOf(tables) {
  return Array.isArray(tables.stage) ? tables.stage : [];
}

/**
 * A key that takes one text or a list of them.
 * @param {unknown} value
 */
export function listed(value) {
  return [value ?? []].flat().map((one) => (one === true ? "" : String(one)));
}

/** @param {Tables} stage */
export function gadgetOf(stage) {
  return Object.keys(GADGETS).find((key) => (stage[key] ?? false) !== false);
}

/**
 * The kind of a stage's puzzle, whether that is its name or a puzzle text.
 * @param {Tables} stage
 */
export function kindOf(stage) {
  return kindNamed(String(stage.puzzle).split(":")[0]);
}

/** @param {Tables} stage */
function titleOf(stage) {
  const usual = GADGETS[gadgetOf(stage) ?? ""] ?? kindOf(stage)?.title;
  return String(stage.title || usual || gettext("Your own puzzle"));
}

/** @param {string} typed */
const asCode = (typed) => typed.replace(/\s/g, "").toUpperCase();

/**
 * @param {Tables[]} stages
 * @param {unknown} references Those that name nothing are left out.
 * @returns {Key[]}
 */
function keysIn(stages, references) {
  return listed(references).flatMap((reference) => {
    const [name, ...code] = reference.toLowerCase().split(":");
    const named = stages.findIndex((one) => String(one.name).toLowerCase() === name.trim());
    const stage = named < 0 ? Number(name) - 1 : named;
    if (!(stage in stages)) return [];
    const codes = listed(stages[stage].lock).map(asCode);
    return [{ stage, code: Math.max(0, codes.indexOf(asCode(code.join(":")))) }];
  });
}

/**
 * @param {Tables[]} stages
 * @param {Key} key
 */
function spelled(stages, { stage, code }) {
  return code ? `${stage + 1}:${listed(stages[stage].lock)[code]}` : stage + 1;
}

/**
 * @param {Tables[]} stages
 * @param {number} index
 */
export function waitsOf(stages, index) {
  return keysIn(stages, stages[index].after ?? (index ? [index] : []));
}

/** @param {Tables} tables */
function rewardWaits(tables) {
  const stages = stagesOf(tables);
  const chosen = keysIn(stages, tables.reward_after);
  const awaited = stages.flatMap((_, index) => waitsOf(stages, index)).map(({ stage }) => stage);
  const looseEnds = [...stages.keys()].filter((stage) => !awaited.includes(stage));
  return chosen.length ? chosen : looseEnds.map((stage) => ({ stage, code: 0 }));
}

/**
 * Spells the waits again, after stages or codes have moved. One that is left with nothing to wait
 * for takes the usual.
 * @param {Tables} before
 * @param {Tables} after
 * @param {number[]} [order] The old index of each stage that is left.
 * @param {(key: Key) => number} [codeNow] Its new place, or -1 if it has gone.
 */
export function mendWaits(before, after, order, codeNow = ({ code }) => code) {
  const [old, stages] = [stagesOf(before), stagesOf(after)];
  const places = order ?? [...old.keys()];
  /** @type {(table: Tables, field: string, index: number) => void} */
  const mend = (table, field, index) => {
    const keys = keysIn(old, table[field]);
    if (!keys.length) return;
    const kept = keys.flatMap((key) => {
      const [stage, code] = [places.indexOf(key.stage), codeNow(key)];
      // Waiting for a stage that it has just overtaken would lock them both.
      const isOvertaken = key.stage < places[index] && stage > index;
      return stage < 0 || code < 0 || isOvertaken ? [] : [spelled(stages, { stage, code })];
    });
    if (kept.length) table[field] = kept;
    else delete table[field];
  };
  stages.forEach((stage, index) => mend(stage, "after", index));
  mend(after, "reward_after", stages.length);
}

/**
 * @param {Work} work
 * @param {number} index
 */
export function waitsField(work, index) {
  const path = ["stage", index, "after"];
  const boxes = keyBoxes(
    work,
    () => waitsOf(stagesOf(work.tables), index),
    (references) => {
      // Left unsaid, it keeps to the stage before when the order changes.
      const isUsual = `${references}` === `${index || ""}`;
      work.set(path, isUsual ? undefined : references);
    },
    index,
  );
  const hint = gettext("It waits for all that are ticked. With none, it is open from the start.");
  return labelled(path, gettext("Opens after"), boxes, hint);
}

/** @param {Work} work */
export function rewardWaitsField(work) {
  const path = ["reward_after"];
  const boxes = keyBoxes(
    work,
    () => rewardWaits(work.tables),
    (references) => work.set(path, references.length ? references : undefined),
  );
  return labelled(path, gettext("The lid opens after"), boxes);
}

/**
 * A box to tick for each key.
 * @param {Work} work
 * @param {() => Key[]} ticked
 * @param {(references: (string | number)[]) => void} take
 * @param {number} [own] A stage to leave out.
 */
function keyBoxes(work, ticked, take, own) {
  const offered = () => keyChoices(stagesOf(work.tables)).filter(({ key }) => key.stage !== own);
  const boxes = when(work, offered, (choices) => {
    const change = () => {
      const chosen = choices.filter((_, index) => inputs[index].checked);
      take(chosen.map(({ key }) => spelled(stagesOf(work.tables), key)));
      update();
    };
    const inputs = choices.map(() => el("input", { type: "checkbox", change }));
    const update = () => {
      const keys = ticked().map((key) => JSON.stringify(key));
      inputs.forEach(
        (input, at) => (input.checked = keys.includes(JSON.stringify(choices[at].key))),
      );
    };
    if (inputs.length) work.watch(inputs[0], update);
    return choices.map(({ label }, index) => el("label", {}, inputs[index], label));
  });
  return el("div", { class: "box-keys" }, boxes);
}

/** @param {Tables[]} stages */
function keyChoices(stages) {
  return stages.flatMap((table, stage) => {
    const [codes, facts] = [listed(table.lock), { number: stage + 1, title: titleOf(table) }];
    if (codes.length < 2) return { key: { stage, code: 0 }, label: numbered(table, stage) };
    return codes.map((typed, code) => ({
      key: { stage, code },
      label: gettext("{number}. {title}, with {code}", { ...facts, code: typed }),
    }));
  });
}

/**
 * @param {Tables} stage
 * @param {number} index
 */
export function numbered(stage, index) {
  return gettext("{number}. {title}", { number: index + 1, title: titleOf(stage) });
}
