// The last script of a page, and of its worker.

import { start } from "./app.js";
import "./info.js";
import "./puzzles.js";
import { answer } from "./solver.js";

if (globalThis.document) {
  start(JSON.parse(document.getElementById("data")?.textContent ?? ""));
} else {
  onmessage = (event) => postMessage(answer(event.data));
}
