// Hints and assessments, worked out in a worker so that the page never freezes.
// The worker runs the page's own scripts again, which costs no bytes.

import { editorParts, parse } from "./registry.js";

/** @typedef {{text: string, moves?: readonly string[], extras?: any}} Question Without moves, it asks for an assessment. */

/** @type {{text: string} & ReturnType<typeof parse> | undefined} */
let current;

/** @type {Worker | undefined} */
let worker;
let busy = false;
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
  source ||= URL.createObjectURL(new Blob(code, { type: "text/javascript" }));
  return new Worker(source);
}

/**
 * A new question ends the one before it, whose promise then never settles.
 * @param {Question} question
 * @returns {Promise<any>}
 */
export function ask(question) {
  return new Promise((resolve) => {
    // Some hosts forbid workers. A pause is better there than no hint.
    const answerHere = () => {
      worker = undefined;
      resolve(answer(question));
    };
    if (busy) {
      worker?.terminate();
      worker = undefined;
    }
    try {
      worker ??= spawn();
    } catch {
      answerHere();
      return;
    }
    busy = true;
    worker.onerror = answerHere;
    worker.onmessage = (event) => {
      busy = false;
      resolve(event.data);
    };
    worker.postMessage(question);
  });
}
