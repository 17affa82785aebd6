// What the forms for books and for games share: a title, and chapters.

import { gettext, ngettext } from "#player/words.js";
import { choose, folded, number, sideBySide, text, when } from "../web/fields.js";
import { addingButtons, tableList } from "../web/lists.js";
import { LEVELS, forgetOptions, kindChoices, makingFields } from "../web/options.js";
import { glyph, image } from "../web/parts.js";
import { kindNamed } from "../web/setup.js";

/** @typedef {import("../web/work.js").Work} Work */
/** @typedef {import("../web/shelf.js").Tables} Tables */
/** @typedef {import("#player/dom.js").Child} Child */

const RISING = { value: ["easy", "medium", "hard"], label: gettext("Easy to hard") };

/**
 * @param {Work} work
 * @param {object} manner
 * @param {import("../web/setup.js").Kind[]} manner.kinds Those to offer.
 * @param {string} manner.adding The label of the button that adds one.
 * @param {(path: [string, number]) => Child[]} [manner.more] Further fields, to fold away.
 * @param {(index: number) => void} [manner.onOpen]
 */
export function chapterList(work, { kinds, adding, more = () => [], onOpen }) {
  /** @param {[string, number]} path */
  const fields = (path) => [
    when(
      work,
      () => Boolean(kindNamed(work.get([...path, "puzzles"]))),
      (isNew) => (isNew ? newPuzzles(work, path, kinds, more) : ownPuzzles(work, path, more)),
    ),
  ];
  const list = tableList(work, { key: "chapter", describe: described, fields, onOpen });
  function another() {
    const { puzzles, count = 4 } = work.tables.chapter?.at(-1) ?? {};
    return { puzzles: (kindNamed(puzzles) ?? kinds[0]).name, level: "medium", count };
  }
  const buttons = addingButtons(
    work,
    adding,
    () => list.add(another()),
    (puzzles) => list.add({ puzzles }),
  );
  return [list.node, buttons];
}

/**
 * @param {Work} work
 * @param {[string, number]} path
 */
function heading(work, path) {
  return text(work, [...path, "title"], gettext("Heading"));
}

/** @param {Tables} chapter */
function described({ title, puzzles, level = "medium", count = 1 }) {
  const kind = kindNamed(puzzles);
  const levels = [level].flat();
  const words = LEVELS.filter(({ value }) => levels.includes(value)).map(({ label }) => label);
  const many = ngettext("{count:,} puzzle", "{count:,} puzzles", Number(count) * levels.length);
  const own = gettext("Your own puzzles");
  return {
    title: String(title || kind?.title || own),
    detail: kind ? `${many} · ${words.join(", ")}` : title ? own : "",
    picture: kind ? image(kind.picture) : glyph("open"),
  };
}

/**
 * @param {Work} work
 * @param {[string, number]} path
 * @param {import("../web/setup.js").Kind[]} kinds
 * @param {(path: [string, number]) => Child[]} more
 */
function newPuzzles(work, path, kinds, more) {
  const kindOf = () => work.get([...path, "puzzles"]);
  /** @param {Tables} tables */
  const startAfresh = (tables) => {
    const chapter = tables.chapter[path[1]];
    forgetOptions(chapter, kindOf());
    delete chapter.pin;
    delete chapter.swap;
  };
  const levels = [...LEVELS, RISING];
  const hasLevels = () => [work.get([...path, "level"])].flat().length > 1;
  return [
    choose(work, [...path, "puzzles"], gettext("Puzzle"), kindChoices(kinds), {
      then: startAfresh,
    }),
    choose(work, [...path, "level"], gettext("Level"), levels, {
      usual: work.tables.level ?? "medium",
    }),
    when(work, hasLevels, (several) => {
      const label = several ? gettext("How many of each level") : gettext("How many");
      return [
        sideBySide(
          number(work, [...path, "count"], label, { min: 1, usual: work.tables.count ?? 1 }),
        ),
      ];
    }),
    when(work, kindOf, (name) => {
      const kind = kindNamed(name);
      const { common, rare } = kind ? makingFields(work, path, kind) : { common: [], rare: [] };
      return [
        ...common,
        heading(work, path),
        folded(gettext("More choices"), ...rare, ...more(path)),
      ];
    }),
  ];
}

/**
 * @param {Work} work
 * @param {[string, number]} path
 * @param {(path: [string, number]) => Child[]} more
 */
function ownPuzzles(work, path, more) {
  const lines = text(work, [...path, "puzzles"], gettext("The puzzles as text"), {
    lines: 4,
    list: true,
    hint: gettext("A puzzle's text or link, or the name of a file, on each line."),
  });
  return [heading(work, path), folded(gettext("More choices"), lines, ...more(path))];
}

/**
 * Adds a puzzle that was made elsewhere, to the last chapter if that is of such puzzles.
 * @param {Tables} tables
 * @param {string} line
 * @param {string} [picture]
 */
export function receivePuzzle(tables, line, picture) {
  const last = (tables.chapter ??= []).at(-1);
  const isOwn = last && !kindNamed([last.puzzles].flat()[0]) && !last.image;
  if (isOwn && !picture) last.puzzles = [last.puzzles ?? [], line].flat();
  else tables.chapter.push({ puzzles: [line], ...(picture && { image: picture }) });
  // Copies are of new puzzles only.
  delete tables.copies;
}

/**
 * Without a seed the title stands in for one, so changing it would change every puzzle.
 * @param {Work} work
 * @param {string} label
 */
export function titleField(work, label) {
  /** @param {Tables} tables */
  const then = (tables) => {
    if (tables.chapter) tables.seed ??= work.tables.title ?? "";
  };
  return text(work, ["title"], label, { then });
}
