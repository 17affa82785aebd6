// Saving one puzzle as a page of its own. Nothing leaves the device.

import { page } from "#player/app.js";
import { el } from "#player/dom.js";
import { kindOf } from "#player/registry.js";
import { photoOf } from "#player/session.js";
import { gettext, language, spoken } from "#player/words.js";
import { named } from "./named.js";

/** @import { Entry, PageData } from "#player/types.js" */

/** What whoever sends a saved page has to know. */
export const HOW_TO_SEND = gettext(
  "On a computer or an Android phone, your friend saves the file and opens it in a browser. " +
    "An iPhone can't play a file: put it on a website, and send the link.",
);

/**
 * The language on show, with only the sentences that these scripts use.
 * @param {string} scripts
 */
function phrasebookFor(scripts) {
  const calls = [...scripts.matchAll(/(?:gettext|marked)\((\d+)/g)];
  const used = new Set(calls.map((call) => Number(call[1])));
  const sentences = spoken.sentences.map((sentence, number) => (used.has(number) ? sentence : 0));
  return JSON.stringify({ named: [], languages: { [language]: { ...spoken, sentences } } });
}

/**
 * A one-file page of one puzzle, put together from this page's own parts.
 * @param {Entry} entry
 * @param {{title: string, message: string}} words
 */
export function onePuzzlePage(entry, { title, message }) {
  const name = kindOf(entry.text);
  const photo = photoOf(entry);
  /** @type {PageData} */
  const data = {
    ...page,
    id: entry.text,
    title,
    message,
    kinds: { [name]: page.kinds[name] },
    puzzles: [{ ...entry, photo: photo ? 0 : undefined }],
    photos: photo ? [photo] : [],
    chapters: [],
    dailies: [],
    features: {},
  };
  /** @param {"style" | "script"} tag */
  const parts = (tag) =>
    ["player", name, "main"].flatMap((part) =>
      [...document.querySelectorAll(`${tag}[data-part="${part}"]`)].map((node) =>
        el(tag, { "data-part": part }, node.textContent),
      ),
    );
  const scripts = parts("script");
  /** @type {(id: string, json: string) => HTMLElement} */
  const holding = (id, json) =>
    el("script", { type: "application/json", id }, json.replaceAll("<", "\\u003c"));
  const html = el(
    "html",
    { lang: page.lang },
    el(
      "head",
      {},
      el("meta", { charset: "utf-8" }),
      el("meta", { "http-equiv": "Content-Security-Policy", content: page.policy }),
      el("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      el("title", {}, title),
      ...parts("style"),
    ),
    el(
      "body",
      {},
      el("div", { id: "app" }, named(document.querySelector("noscript")?.textContent ?? "")),
      holding("data", JSON.stringify(data)),
      holding("phrasebook", phrasebookFor(scripts.map((node) => node.textContent).join(""))),
      ...scripts,
    ),
  );
  return new Blob(["<!doctype html>", html.outerHTML], { type: "text/html" });
}
