// The first screen: what can be made, and what has been.

import { button, el } from "#player/dom.js";
import { gettext, language } from "#player/words.js";
import { languageChooser, withLanguage } from "./language.js";
import { action, chooseFiles, dialog, takingDrops, tool } from "./parts.js";
import { randomName, setup } from "./setup.js";
import { discardWork } from "./shelf.js";
import { banner } from "./status.js";
import { ask } from "./tasks.js";
import { Work } from "./work.js";

/** @typedef {import("./bench.js").Maker} Maker */
/** @typedef {import("./shelf.js").Saved} Saved */

/**
 * @param {Maker[]} makers
 * @param {Saved[]} works
 */
export function homeScreen(makers, works) {
  const trouble = banner();
  /** @param {File[]} files */
  const open = (files) => openFiles(makers, files).catch((error) => trouble.show(error.message));
  const browse = () => chooseFiles(open, { multiple: true });
  const rows = works.flatMap((saved) => {
    const maker = makers.find(({ name }) => name === saved.maker);
    return maker ? [workRow(maker, saved)] : [];
  });
  const main = el(
    "main",
    { class: "lobby" },
    trouble.node,
    el("h2", { class: "question" }, gettext("What would you like to make?")),
    el("ul", { class: "makers" }, ...makers.map(makerCard)),
    rows.length > 0 && el("h2", {}, gettext("Your work")),
    rows.length > 0 && el("ul", { class: "works" }, ...rows),
  );
  const title = el("h1", { class: "titles", tabindex: -1 }, gettext("Puzzlewright studio"));
  return [
    el(
      "header",
      { class: "top narrow" },
      title,
      languageChooser(),
      action("open", gettext("Open a work file"), browse),
    ),
    takingDrops(main, open),
  ];
}

/** @param {Maker} maker */
function makerCard(maker) {
  const card = el(
    "a",
    { class: "maker", href: `#/${maker.name}` },
    el("span", { class: "showpiece", "aria-hidden": true }, maker.picture()),
    el("strong", {}, maker.title),
    el("span", { class: "aside" }, maker.summary),
  );
  return el("li", {}, card);
}

/**
 * @param {Maker} maker
 * @param {Saved} saved
 */
function workRow(maker, { id, tables, changed }) {
  const title = String(tables.title || maker.title);
  const date = new Date(changed).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  async function discard() {
    await discardWork(id);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
  const confirm = () =>
    dialog(
      gettext("Delete “{title}”?", { title }),
      el("p", {}, gettext("This can't be undone.")),
      el("div", { class: "buttons" }, button(gettext("Delete"), discard, "primary")),
    );
  const link = el(
    "a",
    { href: `#/${maker.name}/${id}` },
    el("strong", {}, title),
    el("span", { class: "aside" }, `${maker.title} · ${date}`),
  );
  return el("li", {}, link, tool("remove", gettext("Delete “{title}”", { title }), confirm));
}

/**
 * Opens a pack or box file as new work. Any other files are those that it names.
 * @param {Maker[]} makers
 * @param {File[]} files
 */
async function openFiles(makers, files) {
  const main = files.find(({ name }) => /\.toml$/i.test(name)) ?? files[0];
  if (!main) return;
  if (main.size > setup.limits.upload) {
    throw new Error(gettext("A file is at most {most} MB.", { most: setup.limits.upload / 1e6 }));
  }
  const asking = { given: { name: main.name }, files: { [main.name]: main } };
  const { tables, files: held } = (await ask("works.read", asking)).result;
  const maker =
    makers.find(({ name }) => name === tables.studio?.maker) ??
    makers.find(({ opens }) => opens?.(tables));
  if (!maker) throw new Error(gettext("The studio can't open {name}.", { name: main.name }));
  const work = new Work({
    id: randomName(),
    maker: maker.name,
    tables: withLanguage(tables, "en"),
  });
  for (const file of [...held, ...files.filter((file) => file !== main)]) await work.attach(file);
  await work.keep();
  handOn(work);
}

/** @type {Work | undefined} */
let handedOn;

/**
 * Goes to a work's bench, even where the browser could not save it.
 * @param {Work} work
 */
export function handOn(work) {
  handedOn = work;
  location.hash = `#/${work.maker}/${work.id}`;
}

/**
 * The work with this id; with none, the maker's latest; failing those, its example.
 * @param {Maker} maker
 * @param {Saved[]} works
 * @param {string} [id]
 */
export function workFor(maker, works, id) {
  const waiting = handedOn;
  handedOn = undefined;
  if (waiting && waiting.id === id) return waiting;
  const saved = works.find((one) => one.maker === maker.name && (!id || one.id === id));
  if (saved) return new Work({ ...saved, tables: withLanguage(saved.tables, "en") });
  // The id is the seed, so an example that was never changed is the same after a reload.
  const fresh = id && id !== "new" ? id : randomName();
  const example = withLanguage({ version: 1, ...maker.example(fresh) }, language);
  const tables = { ...example, studio: { maker: maker.name, ...Reflect.get(example, "studio") } };
  return new Work({ id: fresh, maker: maker.name, tables }, maker.exampleFiles?.());
}
