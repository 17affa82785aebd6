// A place on the home screen to open a puzzle that someone sent as a text or a link.

import { features, go } from "#player/app.js";
import { button, el } from "#player/dom.js";
import { insist, parse } from "#player/registry.js";
import { gettext } from "#player/words.js";
import { additions } from "./browse.js";
import { shelf } from "./cards.js";

/** A site's link to a published puzzle or a race, which only that site can open. */
const SITE_LINK = /https?:\/\/[\w.:[\]-]+\/[pr]\/[a-z\d]+(?![\w/#-])/i;

/** @param {string} address */
function visit(address) {
  if (new URL(address).origin === location.origin) location.assign(address);
  else window.open(address, "_blank", "noopener");
}

/**
 * The puzzle in whatever was pasted: a text, a link, or a message around either.
 * Throws an Error that names the cause.
 * @param {string} pasted
 */
function puzzleIn(pasted) {
  const plain = pasted.replace(/%[2-7][\da-f]/gi, decodeURIComponent);
  const found = /([a-z][\w-]*)(:\d+x\d+:[^\s"'<>”’»#]+)/i.exec(plain);
  insist(
    found || !/https?:\/\//.test(plain),
    gettext("That link holds no puzzle's text. Open it in your browser instead."),
  );
  insist(found, gettext("Paste a link, or a text such as hanoi:3x4:AAAA."));
  // A phone gives the first word a capital, and a sentence may end after the last.
  const text = found[1].toLowerCase() + found[2].replace(/[.,;!?)\]]+$/, "");
  parse(text);
  return text;
}

function pasteShelf() {
  const problem = el("p", { role: "alert" });
  const open = () => {
    try {
      const [address] = SITE_LINK.exec(field.value) ?? [];
      if (address) visit(address);
      else go(puzzleIn(field.value));
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
    }
  };
  const label = gettext("Paste a puzzle's text or link");
  const field = el("input", {
    class: "field",
    "aria-label": label,
    placeholder: label,
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    input: () => (problem.textContent = ""),
    keydown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && open(),
  });
  const title = gettext("Were you sent a puzzle?");
  return shelf({ title, style: "paste" }, field, button(gettext("Open"), open), problem);
}

features.push(() => additions.footers.push(pasteShelf));
