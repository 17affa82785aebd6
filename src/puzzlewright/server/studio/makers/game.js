// A game for a site: a pack of puzzles, or a daily.

import { clamp } from "#player/board.js";
import { el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { choose, folded, labelled, number, section, text, when } from "../web/fields.js";
import { languageField } from "../web/language.js";
import { liveFrame } from "../web/live.js";
import { LEVELS, kindChoices, optionField } from "../web/options.js";
import { copyable, enable, image, tool } from "../web/parts.js";
import { kindNamed, setup } from "../web/setup.js";
import { cardStrip, shuffleButton } from "./cards.js";
import { chapterList, receivePuzzle, titleField } from "./packs.js";

/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/shelf.js").Tables} Tables */

const KINDS = setup.kinds.filter((kind) => kind.playable);
const DAILY_KEYS = ["daily", "level", "days", "edition"];
const ACCENTS = ["#1f6b5c", "#14608a", "#6b3fa0", "#b3261e", "#c2185b", "#e07b00"];
const FIRST_CHAPTER = { puzzles: "maze", level: ["easy", "medium", "hard"], count: 2 };

/** @type {import("../web/bench.js").Maker} */
export const game = {
  name: "game",
  title: gettext("A game for a site"),
  summary: gettext("A pack of levels or a daily puzzle in your colours, as one file for any blog."),
  picture: showpiece,
  example: (seed) => ({
    title: gettext("Lost in the hedges"),
    message: gettext("Well done!"),
    theme: "wood",
    seed,
    chapter: [FIRST_CHAPTER],
  }),
  opens: (tables) => "chapter" in tables || "daily" in tables,
  receive(tables, line, picture) {
    if (!tables.chapter) becomePack(tables, []);
    delete tables.studio?.daily;
    receivePuzzle(tables, line, picture);
  },
  build(bench) {
    const { work } = bench;
    let fileName = "";
    const snippet = copyable(gettext("What to paste"), () => embedding(work, fileName));
    work.watch(snippet.node, snippet.update);
    const stage = playground(bench, (name) => {
      fileName = name;
      snippet.update();
    });
    const form = [
      section(gettext("What it is"), purposeField(work), titleField(work, gettext("Title"))),
      when(
        work,
        () => Boolean(work.tables.chapter),
        (isPack) => [
          section(gettext("Puzzles"), ...(isPack ? packFields(work) : dailyFields(work))),
        ],
      ),
      section(gettext("How it looks"), ...looksFields(work)),
      section(
        gettext("Put it on your site"),
        el(
          "ol",
          { class: "steps" },
          el("li", {}, gettext("Download the game, and upload that file to your site.")),
          el("li", {}, gettext("Paste this into a post, as HTML.")),
        ),
        snippet.node,
        text(work, ["studio", "address"], gettext("The file's address, once uploaded"), {
          type: "url",
          hint: gettext("Leave it empty if the file lies beside the post."),
        }),
      ),
    ];
    return { form, stage };
  },
};

/**
 * @param {Tables} tables
 * @param {Tables[]} chapters
 */
function becomePack(tables, chapters) {
  for (const key of DAILY_KEYS) delete tables[key];
  tables.chapter = chapters;
}

/** @param {Work} work */
function purposeField(work) {
  const purposes = [
    { value: false, label: gettext("A pack of levels") },
    { value: true, label: gettext("A daily puzzle") },
  ];
  /** @type {(tables: Tables, isDaily: boolean) => void} */
  const then = (tables, isDaily) => {
    if (!isDaily) {
      becomePack(tables, tables.studio.chapters ?? [FIRST_CHAPTER]);
      delete tables.studio.chapters;
      return;
    }
    // The chapters are set aside, for a maker who only wanted a look.
    const { chapter } = tables;
    tables.studio.chapters = chapter;
    for (const key of ["chapter", "daily_from", ...pageOptionNames()]) delete tables[key];
    const kind = kindNamed(chapter[0]?.puzzles) ?? KINDS[0];
    Object.assign(tables, { daily: kind.name, edition: kind.edition, days: 365 });
  };
  return when(
    work,
    () => !work.tables.chapter,
    (usual) => [choose(work, ["studio", "daily"], gettext("Format"), purposes, { then, usual })],
  );
}

function pageOptionNames() {
  return KINDS.flatMap((kind) => kind.pageOptions.map(({ name }) => name));
}

/** @param {Work} work */
function packFields(work) {
  /** @returns {Tables[]} */
  const chapters = () => work.tables.chapter ?? [];
  const inUse = () =>
    KINDS.filter((kind) => chapters().some(({ puzzles }) => puzzles === kind.name));
  return [
    ...chapterList(work, { kinds: KINDS, adding: gettext("Add a chapter") }),
    folded(
      gettext("How it is played"),
      text(work, ["daily_from"], gettext("Open one puzzle a day, from"), { type: "date" }),
      when(work, inUse, (kinds) =>
        kinds.flatMap((kind) =>
          kind.pageOptions.map((option) => optionField(work, [], kind, option)),
        ),
      ),
    ),
  ];
}

/** @param {Work} work */
function dailyFields(work) {
  /** @type {(tables: Tables, name: string) => void} */
  const then = (tables, name) => {
    tables.edition = kindNamed(name)?.edition;
  };
  return [
    choose(work, ["daily"], gettext("Puzzle"), kindChoices(KINDS), { then }),
    choose(work, ["level"], gettext("Level"), LEVELS, { usual: "medium" }),
    number(work, ["days"], gettext("How many days"), {
      min: 1,
      hint: gettext("Download it again before they run out. Players keep their streaks."),
    }),
  ];
}

/** @param {Work} work */
export function themeField(work) {
  const themes = [
    { value: "wood", label: gettext("Wood") },
    { value: "dark", label: gettext("Dark") },
    { value: "seaside", label: gettext("Seaside") },
    { value: "contrast", label: gettext("High contrast") },
    { value: "auto", label: gettext("Light or dark") },
  ].map((theme) => {
    const shown = theme.value === "auto" ? ["wood", "dark"] : [theme.value];
    const halves = shown.map((name) => el("span", { "data-theme": name }));
    return { ...theme, picture: el("span", { class: "theme" }, ...halves) };
  });
  return choose(work, ["theme"], gettext("Theme"), themes, { usual: "auto" });
}

/** @param {Work} work */
function looksFields(work) {
  return [
    themeField(work),
    accentField(work),
    text(work, ["message"], gettext("What a winner is told")),
    languageField(work),
  ];
}

/** @param {Work} work */
function accentField(work) {
  const path = ["accent"];
  const input = () => work.set(path, picker.value, { merge: true });
  const picker = el("input", { type: "color", "aria-label": gettext("Any other colour"), input });
  const swatches = ACCENTS.map((colour, index) => {
    const label = gettext("Colour {number}", { number: index + 1 });
    const swatch = el("button", {
      type: "button",
      "aria-label": label,
      click: () => work.set(path, colour),
    });
    swatch.style.background = colour;
    return work.watch(swatch, () =>
      swatch.setAttribute("aria-pressed", String(work.get(path) === colour)),
    );
  });
  work.watch(
    picker,
    () => (picker.value = /^#\w{6}$/.test(work.get(path)) ? work.get(path) : "#888888"),
  );
  const clear = tool("close", gettext("The theme's own colour"), () => work.set(path, undefined));
  const row = el("div", { class: "colours" }, ...swatches, picker, clear);
  return labelled(path, gettext("Colour of the buttons"), row);
}

/**
 * @param {Work} work
 * @param {string} fileName
 */
function embedding(work, fileName) {
  /** @param {unknown} value */
  const escaped = (value) => String(value).replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const src = escaped(work.get(["studio", "address"]) ?? encodeURI(fileName));
  const title = escaped(work.tables.title ?? gettext("Puzzles"));
  const style = "width: 100%; height: 700px; border: 0";
  return `<iframe src="${src}" title="${title}" style="${style}"></iframe>`;
}

/**
 * The real game to play, over the cards of its puzzles.
 * @param {import("../web/bench.js").Bench} bench
 * @param {(fileName: string) => void} named
 */
function playground(bench, named) {
  let [batch, batches] = [0, 1];
  const frame = liveFrame(gettext("The game"));
  let html = "";
  /** The number of the puzzle that the game opens on. */
  let playing = 1;
  const strip = cardStrip(bench, ({ number, text }) => {
    playing = number;
    frame.show(html, text);
  });
  /** @param {number} step */
  function turn(step) {
    batch = clamp(batch + step, 0, batches - 1);
    refresh();
  }
  const earlier = tool("back", gettext("Earlier puzzles"), () => turn(-1));
  const later = tool("next", gettext("Later puzzles"), () => turn(1));
  const row = el("div", { class: "turner" }, earlier, strip.node, later, shuffleButton(bench.work));
  const refresh = bench.preview(
    "game.preview",
    () => ({ batch }),
    (shown) => {
      ({ batch, batches, html } = shown);
      /** @type {import("./cards.js").Card[]} */
      const cards = shown.puzzles;
      const [key, index, field, place] = bench.work.lastChanged;
      const changed = cards.find(
        (card) =>
          key === "chapter" && card.chapter === index && (field !== "swap" || card.place === place),
      );
      const card = changed ?? cards.find(({ number }) => number === playing) ?? cards[0];
      playing = card?.number;
      frame.show(html, bench.work.tables.daily_from ? "" : card?.text);
      strip.show(cards);
      named(shown.name);
      row.hidden = !shown.puzzles.length;
      earlier.hidden = later.hidden = batches === 1;
      enable(earlier, batch > 0);
      enable(later, batch < batches - 1);
    },
  );
  return [frame.node, row];
}

function showpiece() {
  return el("span", { class: "browser" }, el("i"), image(KINDS[0].picture), el("b"));
}
