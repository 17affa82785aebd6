// Sending a puzzle from one maker to another.

import { button, el } from "#player/dom.js";
import { gettext } from "#player/words.js";
import { handOn, workFor } from "./home.js";
import { copyable, dialog } from "./parts.js";
import { folded } from "./fields.js";
import { allWork } from "./shelf.js";

/** @typedef {import("./bench.js").Maker} Maker */
/** @typedef {import("./bench.js").Parcel} Parcel */

/**
 * Asks where it should go. It joins that maker's latest work, as a step that can be undone.
 * @param {Maker[]} makers
 * @param {Parcel} parcel
 */
export async function offerParcel(makers, parcel) {
  const works = await allWork();
  const choices = makers
    .filter(({ receive }) => receive)
    .map((maker) => {
      const title = works.find((saved) => saved.maker === maker.name)?.tables.title;
      const choice = button(maker.title, () => deliver(maker, works, parcel), "destination");
      if (title)
        choice.append(el("span", { class: "aside" }, gettext("Into “{title}”", { title })));
      return choice;
    });
  const text = copyable(gettext("The puzzle as text"), () => parcel.line).node;
  dialog(gettext("Send this puzzle to"), ...choices, folded(gettext("The puzzle as text"), text));
}

/**
 * @param {Maker} maker
 * @param {import("./shelf.js").Saved[]} works
 * @param {Parcel} parcel
 */
async function deliver(maker, works, { line, picture }) {
  const work = workFor(maker, works);
  const name = picture && (await work.attach(picture));
  await work.change((tables) => maker.receive?.(tables, line, name));
  // It joins the last table, and a preview turns to whatever was changed last.
  const key = work.tables.stage ? "stage" : "chapter";
  work.lastChanged = [key, work.tables[key].length - 1];
  handOn(work);
}
