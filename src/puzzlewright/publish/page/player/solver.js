// Hints and assessments, worked out in a worker so that the page never freezes.
// The worker runs the page's own scripts again, which costs no bytes.

import { editorParts, parse } from "./registry.js";
import { language, spoken } from "./words.js";

/** @typedef {{text: string, moves?: readonly string[], extras?: any}} Question Without moves, it asks for an assessment. */

/** @type {{text: string} & ReturnType<typeof parse> | undefined} */
let current;

/** @type {Worker | undefined} */
let worker;
/** @type {{question: Question, resolve: (answer: any) => void}[]} */
const waiting = [];
let source = "";

/** @param {Question} question */
export function answer({ text, moves, extras }) {
  // Solvers cache by the board, so the same text must give the same object.
  if (current?.text !== text) current = { text, ...parse(text) };
  const { kind, board } = current;
  if (!moves) return editorParts.get(kind.name)?.assess(board);
  const state = moves.reduce((state, move) => kind.play(board, state, move), kind.start(board));
  return kind.advise(board, state, extras);
}

function spawn() {
  const scripts = [...document.querySelectorAll("script[data-part]")];
  const code = scripts.map((script) => `${script.textContent}\n`);
  const phrasebook = JSON.stringify({ languages: { [language]: spoken } });
  code.unshift(`"use strict";self.phrasebook=${phrasebook};`);
  source ||= URL.createObjectURL(new Blob(code, { type: "text/javascript" }));
  return new Worker(source);
}

function dismiss() {
  worker?.terminate();
  worker = undefined;
  return waiting.splice(0);
}

/** Some hosts forbid workers. A pause is better there than no hint. */
function answerHere() {
  for (const { question, resolve } of dismiss()) resolve(answer(question));
}

/**
 * Questions on one puzzle are answered in turn. One on another puzzle ends them all, and their
 * promises then never settle.
 * @param {Question} question
 * @returns {Promise<any>}
 */
export function ask(question) {
  return new Promise((resolve) => {
    if (waiting.length && waiting[0].question.text !== question.text) dismiss();
    waiting.push({ question, resolve });
    try {
      worker ??= spawn();
    } catch {
      answerHere();
      return;
    }
    worker.onerror = answerHere;
    worker.onmessage = (event) => waiting.shift()?.resolve(event.data);
    worker.postMessage(question);
  });
}
