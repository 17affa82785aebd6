// What the bench says over its preview: progress, a mistake, and the library's notes.

import { button, el } from "#player/dom.js";
import { gettext, ngettext } from "#player/words.js";
import { refill } from "./parts.js";

/**
 * A bar that appears with a job's first report, so that a quick job shows none.
 * @param {() => void} stop
 */
export function progressBar(stop) {
  const words = el("span");
  const bar = el("progress", { "aria-label": gettext("Progress") });
  const node = el(
    "div",
    { class: "busy", hidden: true },
    words,
    bar,
    button(gettext("Stop"), stop),
  );
  /** @param {import("./tasks.js").Progress | null} progress */
  function show(progress) {
    node.hidden = !progress;
    const { doing = "", done = 0, total = 0 } = progress ?? {};
    const isCounting = total > 1 && done < total;
    words.textContent = isCounting
      ? gettext("{doing}: {done:,} of {total:,}", { doing, done, total })
      : gettext("Working…");
    if (isCounting) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  }
  return { node, show };
}

/** One message at a time, perhaps with a button that helps. */
export function banner() {
  const node = el("div", { class: "banner", role: "status" });
  /**
   * @param {string} [message]
   * @param {HTMLElement} [remedy]
   */
  const show = (message = "", remedy) =>
    refill(node, message ? [el("p", {}, message), remedy] : []);
  return { node, show };
}

export function notesList() {
  const summary = el("summary");
  const list = el("ul", { tabindex: 0 });
  const node = el("details", { class: "notes", hidden: true, open: true }, summary, list);
  /** @param {string[]} notes */
  function show(notes) {
    node.hidden = !notes.length;
    summary.textContent = ngettext("{count} thing to know", "{count} things to know", notes.length);
    list.replaceChildren(...notes.map((note) => el("li", {}, note)));
  }
  return { node, show };
}
