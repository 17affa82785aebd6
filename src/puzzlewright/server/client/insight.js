// What people did with a puzzle, for its author or a race's host.

import { preview, previewStage } from "#features/cards.js";
import { download } from "#features/download.js";
import { features, routes, screen } from "#player/app.js";
import { button, clock, el, vars } from "#player/dom.js";
import { parse } from "#player/registry.js";
import { LEVEL_NAMES, gettext } from "#player/words.js";
import { alertLine, attempt, call, load, photoIndex, request, table } from "./api.js";
import { cover, overlay } from "./overlay.js";

const MAPS = {
  placements: gettext("Placements"),
  hint_cells: gettext("Hints"),
  quit_cells: gettext("Giving up"),
};
const NUMBERED_UP_TO = 225;
const PIECES_LISTED = 8;

/**
 * @param {HTMLElement} panel Must be in the document.
 * @param {any} report
 * @param {AbortSignal} signal
 */
function heatmap(panel, report, signal) {
  const { size } = parse(report.puzzle);
  const stage = panel.appendChild(previewStage());
  const entry = { text: report.puzzle, photo: photoIndex(report.photo) };
  const layer = overlay(preview(entry, signal, stage), size);
  /** @param {string} name */
  const show = (name) => {
    const counts = Object.entries(report[name]);
    const most = Number(counts[0]?.[1]);
    const marks = counts.map(([cell, count]) => {
      const label = size.width * size.height <= NUMBERED_UP_TO && el("span", {}, String(count));
      const mark = vars(el("div", { class: "heat" }, label), { heat: count / most });
      return cover(mark, cell.split(",").map(Number));
    });
    layer.replaceChildren(...marks);
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.name === name));
  };
  const tabs = Object.entries(MAPS).map(([name, label]) =>
    Object.assign(
      button(label, () => show(name)),
      { name },
    ),
  );
  panel.append(el("div", { class: "row" }, ...tabs));
  show("placements");
}

/**
 * @param {string} title
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
function tablePanel(title, headings, rows) {
  const content = rows.length ? table(headings, rows) : el("p", {}, gettext("None yet."));
  return el("section", { class: "panel" }, el("h2", {}, title), content);
}

/** @param {any} report */
function tables({ figures, taken_back, hint_progress, quit_progress }) {
  const tenths = Object.keys({ ...hint_progress, ...quit_progress }).sort();
  const span = (/** @type {string} */ tenth) =>
    gettext("{from}–{to}%", { from: parseInt(tenth), to: parseInt(tenth) + 10 });
  return [
    tablePanel(
      gettext("{started} started, {finished} finished", {
        started: figures.started,
        finished: figures.finished,
      }),
      [gettext("Measure"), gettext("Players"), gettext("Solver")],
      [
        [
          gettext("Level"),
          LEVEL_NAMES[figures.measured_level] ?? "–",
          LEVEL_NAMES[figures.solver_level],
        ],
        [gettext("Usual moves"), figures.median_moves ?? "–", figures.par ?? "–"],
        [
          gettext("Usual time"),
          figures.median_seconds === null ? "–" : clock(figures.median_seconds),
          "–",
        ],
        [gettext("Hints"), figures.hints, "–"],
      ],
    ),
    tablePanel(
      gettext("Most often taken back"),
      [gettext("Piece"), gettext("Times")],
      Object.entries(taken_back)
        .sort((a, b) => b[1] - a[1])
        .slice(0, PIECES_LISTED),
    ),
    tablePanel(
      gettext("Where people get stuck"),
      [gettext("Progress"), gettext("Hints"), gettext("Gave up")],
      tenths.map((tenth) => [span(tenth), hint_progress[tenth] ?? 0, quit_progress[tenth] ?? 0]),
    ),
  ];
}

/** @param {string} board */
function showInsight(board = "") {
  const alert = alertLine();
  const path = `insight/${encodeURIComponent(board)}`;
  const { main, signal } = screen({ title: gettext("Insight") }, alert);
  const save = async () => {
    download("insight.csv", await (await request("GET", `${path}/report.csv`)).blob());
  };
  load(alert, signal, async () => {
    const report = await call("GET", path);
    if (signal.aborted) return;
    const panel = el("section", { class: "panel heatmap" });
    const csv = button(gettext("Download CSV"), () => attempt(alert, save));
    main.append(panel, ...tables(report), csv);
    heatmap(panel, report, signal);
  });
}

features.push(() => routes.set("insight", showInsight));
