// What only a race's host sees.

import { download } from "#features/download.js";
import { link as linkTo, page } from "#player/app.js";
import { button, el } from "#player/dom.js";
import { gettext, language, ngettext } from "#player/words.js";
import { alertLine, attempt, call, load, request } from "./api.js";

/** @import { Race } from "./race-link.js" */

/**
 * @param {string} code
 * @param {HTMLElement} alert
 */
function exportButton(code, alert) {
  const save = async () => {
    const response = await request("GET", `races/${code}/results.csv`);
    download(`race-${code}.csv`, await response.blob());
  };
  return button(gettext("Export results"), () => attempt(alert, save));
}

/**
 * @param {string} code
 * @param {(end: () => Promise<unknown>) => unknown} run Calls it, and shows any failure.
 */
export function endButton(code, run) {
  return button(gettext("End the race"), () => {
    if (confirm(gettext("End this round for everyone?")))
      run(() => call("POST", `races/${code}/end`));
  });
}

/**
 * @param {Race} race
 * @param {HTMLElement} alert
 */
export function hostControls({ code, phase, round }, alert) {
  /**
   * @param {string} label
   * @param {string} path
   * @param {string} [style]
   */
  const command = (label, path, style) =>
    button(label, () => attempt(alert, () => call("POST", `races/${code}/${path}`)), style);
  const over = phase === "over";
  const insight = `/insight/race:${code}:${round}`;
  return el(
    "div",
    { class: "row" },
    phase === "lobby" && command(gettext("Start"), "start", "primary"),
    phase === "running" && endButton(code, (end) => attempt(alert, end)),
    over && command(gettext("Rematch"), "rounds", "primary"),
    (over || round > 1) && exportButton(code, alert),
    over && page.features.site.insight && linkTo(insight, { class: "button" }, gettext("Heatmap")),
    linkTo(`/race/${code}/projector`, { class: "button" }, gettext("Projector view")),
  );
}

/**
 * @param {string} code
 * @param {{id: number, name: string}} racer
 * @param {HTMLElement} alert
 */
export function removeRacer(code, { id, name }, alert) {
  const question = gettext("Remove {name}? Their finished rounds stay, and you can readmit them.", {
    name,
  });
  if (confirm(question)) attempt(alert, () => call("DELETE", `races/${code}/racers/${id}`));
}

/**
 * @param {Race} race
 * @param {HTMLElement} alert
 */
export function readmitButtons({ code, removed }, alert) {
  return removed.map(({ id, name }) =>
    button(gettext("Readmit {name}", { name }), () =>
      attempt(alert, () => call("POST", `races/${code}/racers/${id}/readmit`)),
    ),
  );
}

/**
 * Adds the races that this device has hosted to a screen, if there are any.
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function listHosted(main, signal) {
  const alert = main.appendChild(alertLine());
  load(alert, signal, async () => {
    /** @type {{code: string, kind: string, rounds: number, players: number, updated: number}[]} */
    const races = await call("GET", "races");
    const rows = races.map(({ code, kind, rounds, players, updated }) => {
      const about = [
        code,
        page.kinds[kind]?.title,
        new Date(updated * 1000).toLocaleDateString(language, { dateStyle: "medium" }),
        ngettext("{count:,} player", "{count:,} players", players),
        ngettext("{count:,} round", "{count:,} rounds", rounds),
      ];
      return el(
        "div",
        { class: "listed" },
        el("span", {}, about.filter(Boolean).join(" · ")),
        linkTo(`/race/${code}`, { class: "button" }, gettext("Open")),
        exportButton(code, alert),
      );
    });
    const heading = el("h2", {}, gettext("Races you have hosted"));
    if (rows.length) alert.before(el("section", { class: "panel" }, heading, ...rows));
  });
}
