// Keeping progress safe: a file that holds all of it, and asking the browser not to clear it.

import { features } from "#player/app.js";
import { button, el } from "#player/dom.js";
import { settingsPanels } from "#player/info.js";
import { insist } from "#player/registry.js";
import { watchers } from "#player/session.js";
import { recall, remember, storedKeys } from "#player/storage.js";
import { gettext, ngettext } from "#player/words.js";
import { dateOf, today } from "./calendar.js";
import { download } from "./download.js";
import { merged } from "./merge.js";
import { findPhoto, isPhoto, keepPhoto } from "./photos.js";

const FORMAT = "puzzlewright-progress";
const VERSION = 1;
const MOST_BYTES = 500e6;

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
function isRecord(value) {
  return value instanceof Object && !Array.isArray(value);
}

async function saveFile() {
  const records = Object.fromEntries(storedKeys().map((key) => [key, recall(key)]));
  /** @type {Record<string, string | null>} */
  const photos = {};
  for (const { photo } of Object.values(records))
    if (typeof photo?.id === "string") photos[photo.id] ??= await findPhoto(photo.id);
  const found = Object.entries(photos).filter(([, url]) => url);
  const backup = { format: FORMAT, version: VERSION, records, photos: Object.fromEntries(found) };
  const content = new Blob([JSON.stringify(backup)], { type: "application/json" });
  download(`puzzlewright-progress-${dateOf(today())}.json`, content);
  return gettext("Saved. Keep the file to yourself: whoever has it can play as you.");
}

/**
 * Throws an Error that names the cause.
 * @param {File} file
 * @returns {Promise<{records: Record<string, unknown>, photos: Record<string, unknown>}>}
 */
async function readFile(file) {
  const foreign = gettext("That isn't a file of saved progress. Nothing was changed.");
  insist(file.size <= MOST_BYTES, foreign);
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((done) => (reader.onloadend = done));
  const text = String(reader.result);
  insist(text.includes(FORMAT), foreign);
  const damaged = gettext("That file is damaged or cut short. Nothing was changed.");
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error(text.trimStart().startsWith("{") ? damaged : foreign);
  }
  insist(backup.format === FORMAT, foreign);
  insist(
    !(backup.version > VERSION),
    gettext("That file is from a later release. Merge it in a newer page."),
  );
  const { version, records, photos = {} } = backup;
  insist(version === VERSION && isRecord(records) && isRecord(photos), damaged);
  return { records, photos };
}

/**
 * @param {string} key
 * @param {unknown} theirs
 */
function mergeRecord(key, theirs) {
  if (!isRecord(theirs)) return "damaged";
  const before = JSON.stringify(recall(key));
  if (!remember(key, merged(key, recall(key), theirs))) return "refused";
  return JSON.stringify(recall(key)) === before ? "known" : "new";
}

/**
 * @param {string} id
 * @param {unknown} url
 */
async function mergePhoto(id, url) {
  if (!isPhoto(url)) return "damaged";
  const ours = await findPhoto(id);
  if (!(await keepPhoto(id, ours ?? url))) return "refused";
  return ours ? "known" : "new";
}

/** @param {File} file */
async function mergeFile(file) {
  const { records, photos } = await readFile(file);
  const outcomes = Object.entries(records).map(([key, theirs]) => mergeRecord(key, theirs));
  for (const [id, url] of Object.entries(photos)) outcomes.push(await mergePhoto(id, url));
  askToPersist();
  if (outcomes.includes("refused"))
    return gettext(
      "This browser's storage is full or blocked, so not all of it will last. Keep the file.",
    );
  const damaged = outcomes.filter((outcome) => outcome === "damaged").length;
  if (damaged)
    return ngettext(
      "Merged, except for {count:,} damaged item.",
      "Merged, except for {count:,} damaged items.",
      damaged,
    );
  return outcomes.includes("new")
    ? gettext("Merged. Your progress from the file is on this device.")
    : gettext("This device already has everything in that file.");
}

function panel() {
  const status = el("p", { role: "status" });
  /** @param {Promise<string>} work */
  const report = async (work) => {
    status.textContent = "";
    status.textContent = await work.catch((error) => error.message);
  };
  const change = () => {
    const [chosen] = picker.files ?? [];
    if (chosen) report(mergeFile(chosen));
    // Or choosing the same file again would be no change.
    picker.value = "";
  };
  const picker = el("input", { type: "file", hidden: "", change });
  const advice = gettext(
    "Your games, streaks and photos are kept in this browser alone. Save them to a file, to be " +
      "safe or to move to a new phone. Merging a file adds to what is here.",
  );
  return el(
    "section",
    { class: "panel" },
    el("h2", {}, gettext("Your progress")),
    el("p", {}, advice),
    el(
      "div",
      { class: "row" },
      button(gettext("Save progress to a file"), () => report(saveFile())),
      button(gettext("Merge a saved file"), () => picker.click()),
    ),
    picker,
    status,
  );
}

let hasAsked = false;

/** Firefox puts the question to the player, so it waits until there is something to keep. */
function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

features.push(() => {
  settingsPanels.push(panel);
  watchers.push((session) => session.addEventListener("change", askToPersist));
});
