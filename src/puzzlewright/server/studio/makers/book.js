// A worksheet or a book.

import { el, svg } from "#player/dom.js";
import { gettext } from "#player/words.js";
import {
  choose,
  folded,
  menu,
  number,
  section,
  sideBySide,
  text,
  toggle,
  when,
} from "../web/fields.js";
import { languageField } from "../web/language.js";
import { image } from "../web/parts.js";
import { LOCAL_PAPER, kindNamed, setup } from "../web/setup.js";
import { pageTurner } from "./book-pages.js";
import { chapterList, receivePuzzle, titleField } from "./packs.js";

/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/shelf.js").Tables} Tables */

export const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: gettext("US Letter") },
  { value: "a5", label: "A5" },
  { value: "6x9", label: gettext("Paperback, 6 × 9 in") },
  { value: "8x10", label: gettext("Paperback, 8 × 10 in") },
  { value: "digest", label: gettext("Digest, 5.5 × 8.5 in") },
  { value: "a3", label: "A3" },
  { value: "legal", label: gettext("US Legal") },
];
/** The columns and rows of each number of puzzles on a page. */
const GRIDS = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3] };
const FRONT_MATTER = ["subtitle", "author", "publisher", "copyright", "isbn", "introduction"];
const FOR_A_SCREEN = ["theme", "accent", "message", "daily_from"];

/** @type {import("../web/bench.js").Maker} */
export const book = {
  name: "book",
  title: gettext("A worksheet or a book"),
  summary: gettext("Pages to print, with answers: one sheet, a set for a class, or a paperback."),
  picture: showpiece,
  example: (seed) => ({
    title: gettext("Puzzle time"),
    book: false,
    name_line: true,
    paper: LOCAL_PAPER,
    design: "children",
    seed,
    chapter: [{ puzzles: "maze", level: "medium", count: 2 }],
  }),
  opens: (tables) =>
    "chapter" in tables && (tables.paper || !FOR_A_SCREEN.some((key) => key in tables)),
  receive: receivePuzzle,
  build(bench) {
    const { work } = bench;
    const leaves = pageTurner(bench, () => isBook(work.tables));
    const form = [
      section(gettext("What it is"), ...purposeFields(work)),
      when(
        work,
        () => isBook(work.tables),
        (bound) => [puzzlesSection(work, bound, leaves.goTo), looksSection(work, bound)],
      ),
    ];
    return { form, stage: leaves.nodes };
  },
};

/**
 * As the library decides it, for a file that doesn't say.
 * @param {Tables} tables
 */
function isBook(tables) {
  const hasFront = tables.press || FRONT_MATTER.some((key) => tables[key]);
  return Boolean(tables.book ?? (hasFront || !(tables.name_line || tables.copies)));
}

/** @param {Work} work */
function purposeFields(work) {
  const purposes = [
    { value: false, label: gettext("Worksheet"), picture: pageIcon(1, 2) },
    { value: true, label: gettext("Book"), picture: bookIcon() },
  ];
  /** @type {(tables: Tables, bound: boolean) => void} */
  const then = (tables, bound) => {
    for (const key of bound ? ["copies", "name_line"] : ["press"]) delete tables[key];
  };
  const forBook = () => [
    text(work, ["subtitle"], gettext("Subtitle")),
    text(work, ["author"], gettext("Author")),
  ];
  const forSheets = () => [
    number(work, ["copies"], gettext("Different copies"), {
      min: 1,
      usual: 1,
      hint: gettext("Each pupil gets other puzzles of the same level."),
    }),
    toggle(work, ["name_line"], gettext("A line for a name")),
  ];
  return [
    choose(work, ["book"], gettext("Format"), purposes, { then, usual: isBook(work.tables) }),
    titleField(work, gettext("Title")),
    when(
      work,
      () => isBook(work.tables),
      (bound) => (bound ? forBook() : forSheets()),
    ),
  ];
}

/**
 * @param {Work} work
 * @param {boolean} bound
 * @param {(chapter: number) => void} onOpen
 */
function puzzlesSection(work, bound, onOpen) {
  const rank = { pencil: 0, pieces: 1, screen: 2 };
  const kinds = setup.kinds.toSorted(
    (one, other) =>
      rank[one.playedWith] - rank[other.playedWith] || one.name.localeCompare(other.name),
  );
  /** @param {[string, number]} path */
  const more = (path) => [
    text(work, [...path, "introduction"], gettext("A few words before these puzzles"), {
      lines: 2,
    }),
    number(work, [...path, "per_page"], gettext("Puzzles on a page"), { min: 1, max: 6 }),
  ];
  const adding = bound ? gettext("Add a chapter") : gettext("Add more puzzles");
  const title = bound ? gettext("Chapters") : gettext("Puzzles");
  return section(title, ...chapterList(work, { kinds, adding, more, onOpen }));
}

/**
 * @param {Work} work
 * @param {boolean} bound
 */
function looksSection(work, bound) {
  const designs = [
    { value: "modern", label: gettext("Modern") },
    { value: "classic", label: gettext("Classic") },
    { value: "children", label: gettext("For children") },
  ].map((design) => ({ ...design, picture: el("span", { class: `face ${design.value}` }, "Aa") }));
  const counts = Object.entries(GRIDS).map(([count, [columns, rows]]) => ({
    value: Number(count),
    label: count,
    picture: pageIcon(columns, rows),
  }));
  const fitting = {
    value: undefined,
    label: gettext("Automatic"),
    picture: pageIcon(1, bound ? 1 : 2),
  };
  const answers = [
    { value: "back", label: gettext("At the back") },
    { value: `${gettext("Answers")}.pdf`, label: gettext("In a separate file") },
    { value: "none", label: gettext("Left out") },
  ];
  const levels = [
    { value: "word", label: gettext("In words") },
    { value: "symbol", label: gettext("As symbols") },
    { value: "none", label: gettext("Left out") },
  ];
  const cutouts = [
    { value: undefined, label: gettext("Automatic") },
    { value: true, label: gettext("Printed") },
    { value: false, label: gettext("Left out") },
  ];
  return section(
    gettext("How it looks"),
    choose(work, ["design"], gettext("Design"), designs, { usual: "modern" }),
    choose(work, ["per_page"], gettext("Puzzles on a page"), [fitting, ...counts]),
    sideBySide(
      menu(work, ["paper"], gettext("Paper"), PAPERS, { usual: "a4" }),
      menu(work, ["answers"], gettext("Answers"), answers, { usual: "back" }),
    ),
    languageField(work),
    toggle(work, ["large_print"], gettext("Large print")),
    folded(
      gettext("More choices"),
      text(work, ["instructions"], gettext("Your own instructions"), { lines: 2 }),
      sideBySide(
        menu(work, ["show_level"], gettext("Levels"), levels, { usual: "word" }),
        menu(work, ["cutouts"], gettext("Pieces to cut out"), cutouts),
      ),
      toggle(work, ["sort"], gettext("Sort from easy to expert")),
      toggle(work, ["page_numbers"], gettext("Page numbers"), { usual: true }),
      sideBySide(
        number(work, ["first_page"], gettext("First page's number"), { min: 1, usual: 1 }),
        number(work, ["gutter"], gettext("Binding margin, mm"), { min: 0, step: "any" }),
      ),
      text(work, ["paper"], gettext("Another size of paper"), {
        hint: gettext("In inches, such as 7x10, or as 170x240mm."),
      }),
      text(work, ["link"], gettext("Address for QR codes"), {
        type: "url",
        hint: gettext("Each puzzle gets a code that opens it in your game at this address."),
      }),
    ),
    bound && publishingFields(work),
  );
}

/** @param {Work} work */
function publishingFields(work) {
  return folded(
    gettext("For publishing"),
    toggle(work, ["press"], gettext("Ready for a printer"), {
      hint: gettext(
        "Keeps the rules of Amazon KDP for margins, ink, type and the number of pages.",
      ),
    }),
    text(work, ["introduction"], gettext("Introduction"), { lines: 4 }),
    sideBySide(text(work, ["publisher"], gettext("Publisher")), text(work, ["isbn"], "ISBN")),
    text(work, ["copyright"], gettext("Copyright notice"), { lines: 2 }),
  );
}

/**
 * @param {number} columns
 * @param {number} rows
 */
function pageIcon(columns, rows) {
  const side = Math.min(22 / columns, 32 / rows);
  const squares = Array.from({ length: columns * rows }, (_, index) => {
    const x = 20 + ((index % columns) - columns / 2) * side + 1;
    const y = 20 + (Math.floor(index / columns) - rows / 2) * side + 1;
    return svg("rect", { x, y, width: side - 2, height: side - 2, class: "inked" });
  });
  const sheet = svg("rect", { x: 6, y: 1, width: 28, height: 38, rx: 1.5 });
  return svg("svg", { class: "diagram", viewBox: "0 0 40 40" }, sheet, ...squares);
}

function bookIcon() {
  return svg(
    "svg",
    { class: "diagram", viewBox: "0 0 56 40" },
    svg("path", { d: "M28 5Q16 0 2 3v33q14-3 26 2q12-5 26-2V3Q40 0 28 5v33" }),
    svg("path", { d: "M7 11h16v16H7zM33 11h16v16H33z", class: "inked" }),
  );
}

function showpiece() {
  const sheets = ["nonogram", "maze"].map((name) => {
    const kind = kindNamed(name);
    return el("span", { class: "leaf" }, el("b", {}, kind?.title), kind && image(kind.picture));
  });
  return el("span", { class: "leaves" }, ...sheets);
}
