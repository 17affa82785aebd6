// The pieces that a race's screens are made of.

import { page } from "#player/app.js";
import { button, el, vars } from "#player/dom.js";
import { LEVEL_NAMES, gettext, language, ngettext } from "#player/words.js";
import { form, labelled } from "./api.js";

/** @import { RaceLink, Racer } from "./race-link.js" */

const GOLDEN_ANGLE = 137.5;

/**
 * @template {HTMLElement} E
 * @param {E} node
 * @param {Racer} racer
 */
export function inColourOf(node, { id }) {
  return vars(node, { hue: (id * GOLDEN_ANGLE) % 360 });
}

/** @param {Racer} racer */
function score({ seconds, count, progress, uncertain }) {
  if (seconds === null)
    return el("span", {}, progress.toLocaleString(language, { style: "percent" }));
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const time = { seconds: seconds.toLocaleString(language, tenths) };
  return el(
    "span",
    {},
    uncertain ? gettext("about {seconds} s", time) : gettext("{seconds} s", time),
    el(
      "span",
      { class: "move-count" },
      " · ",
      ngettext("{count:,} move", "{count:,} moves", count),
    ),
  );
}

/**
 * @param {RaceLink} link
 * @param {Racer} racer
 * @param {number} index
 * @param {((racer: Racer) => void) | null} [remove]
 */
export function lane(link, racer, index, remove) {
  const waiting = link.race?.phase === "lobby";
  const name = racer.id === link.you ? gettext("{name} (you)", { name: racer.name }) : racer.name;
  const isIn = !link.race?.removed.some(({ id }) => id === racer.id);
  const remover = remove && isIn ? button("✕", () => remove(racer)) : null;
  remover?.setAttribute("aria-label", gettext("Remove {name}", { name: racer.name }));
  const row = el(
    "li",
    { class: "lane" },
    el("span", {}, waiting ? name : `${index + 1}. ${name}`),
    !waiting && score(racer),
    remover,
  );
  return vars(inColourOf(row, racer), { share: racer.progress });
}

/** @param {RaceLink} link */
export function podium(link) {
  const finishers = link.standings.filter(({ seconds }) => seconds !== null).slice(0, 3);
  const steps = finishers.map((racer, index) =>
    el(
      "li",
      {},
      el("b", {}, racer.name),
      score(racer),
      el("span", { class: "step" }, String(index + 1)),
    ),
  );
  if (!steps.length) return [el("p", { class: "remark" }, gettext("Nobody finished."))];
  const doubt = gettext(
    "The site was out of reach for a while, so times marked “about” are uncertain: they are by the players' own clocks.",
  );
  return [
    el("ol", { class: "podium" }, ...steps),
    link.standings.some(({ uncertain }) => uncertain) ? el("p", { class: "remark" }, doubt) : "",
  ];
}

/**
 * @param {string} action
 * @param {{kind?: string, level?: string, puzzle?: string}} present
 * @param {(choice: object) => Promise<unknown>} choose
 */
export function choiceForm(action, present, choose) {
  /**
   * @param {[string, string][]} options
   * @param {string | undefined} chosen
   */
  const select = (options, chosen) =>
    el(
      "select",
      { class: "field" },
      ...options.map(([value, label]) =>
        el("option", { value, selected: value === chosen }, label),
      ),
    );
  const kind = select(
    Object.entries(page.kinds).map(([name, { title }]) => [name, title]),
    present.kind,
  );
  const level = select(Object.entries(LEVEL_NAMES), present.level);
  const puzzle = el("input", { class: "field", value: present.puzzle });
  return form(
    action,
    () => choose({ kind: kind.value, level: level.value, puzzle: puzzle.value }),
    labelled(gettext("Kind"), kind),
    labelled(gettext("Level"), level),
    labelled(gettext("Or a puzzle of your own: its text, link or code"), puzzle),
  );
}
