// The studio's screens, by address: `#/`, `#/MAKER` and `#/MAKER/WORK`.

import { gettext } from "#player/words.js";
import { book } from "../makers/book.js";
import { box } from "../makers/box.js";
import { game } from "../makers/game.js";
import { jigsaw } from "../makers/jigsaw.js";
import { nonogram } from "../makers/nonogram.js";
import { solver } from "../makers/solver.js";
import { Bench } from "./bench.js";
import { homeScreen, workFor } from "./home.js";
import { followChoice } from "./language.js";
import { offerParcel } from "./sending.js";
import { allWork } from "./shelf.js";

/** In the order of the first screen. */
const MAKERS = [book, nonogram, jigsaw, box, game, solver];

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {Bench | undefined} */
let bench;

async function route() {
  const works = await allWork();
  const [, name, id] = location.hash.split("/");
  const maker = MAKERS.find((one) => one.name === name);
  bench?.close();
  bench = undefined;
  if (maker) {
    const work = workFor(maker, works, id);
    const others = MAKERS.filter((one) => one !== maker);
    history.replaceState(null, "", `#/${maker.name}/${work.id}`);
    bench = new Bench(maker, work, (parcel) => offerParcel(others, parcel));
  }
  app.replaceChildren(...(bench?.screen() ?? homeScreen(MAKERS, works)));
  document.title = [maker?.title, gettext("Puzzlewright studio")].filter(Boolean).join(" · ");
  app.querySelector("h1")?.focus();
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const dress = () =>
  (document.documentElement.dataset.theme = prefersDark.matches ? "dark" : "wood");
prefersDark.addEventListener("change", dress);
dress();

// A file that is dropped beside its place would otherwise replace the studio.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files"))
      event.preventDefault();
  });
}
addEventListener("hashchange", route);
if (!followChoice()) route();
