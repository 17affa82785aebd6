// The game screen: a view of one puzzle, with its counters and buttons.

import { check, findPar, hint } from "./advice.js";
import { go, page, screen } from "./app.js";
import { confetti } from "./confetti.js";
import { clock, el, icon } from "./dom.js";
import { newAction } from "./fresh.js";
import { Game } from "./game.js";
import { listen } from "./input.js";
import { resultCard, summary } from "./result.js";
import { sound } from "./sound.js";
import { follow } from "./storage.js";
import { keepTime } from "./timer.js";
import { LEVEL_NAMES, gettext, ngettext } from "./words.js";

/** @import { Way } from "./history.js" */
/** @import { Entry } from "./types.js" */

/**
 * @typedef {object} Setting
 * @property {string} [title]
 * @property {string} [note] Goes under the title.
 * @property {string} [board] What a site calls this puzzle, such as `daily:maze:2027-01-31:hard`.
 * @property {(() => void) | null} [up] What the back arrow does.
 * @property {(session: Session) => HTMLElement[]} [actions] Buttons to offer after a win.
 * @property {string} [key] Where to save, if not with the puzzle's text.
 * @property {string} [path] What opens this game again on any day, if not the puzzle's text.
 * @property {boolean} [contest] No hints and no new shuffle.
 * @property {() => number} [elapsed] The seconds so far, where the game doesn't keep its own time.
 */

/** @type {((session: Session) => void)[]} Features that watch every game. */
export const watchers = [];

/** @type {((session: Session) => HTMLElement | false)[]} More buttons to offer after any win. */
export const winActions = [];

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => void} click
 */
function action(picture, label, click) {
  return el("button", { class: "action", click }, icon(picture), label);
}

/** @param {Entry} entry */
export function photoOf(entry) {
  return page.photos[entry.photo ?? -1] ?? null;
}

/**
 * Dispatches "change" when the player changes the moves, then perhaps "win"; "hint"; and "follow"
 * when it has taken up what another tab played.
 */
export class Session extends EventTarget {
  /**
   * @param {Entry} entry
   * @param {Setting} setting
   */
  constructor(entry, setting) {
    super();
    const game = new Game(entry.text, setting.key ?? `game:${entry.text}`);
    this.game = game;
    this.entry = entry;
    this.setting = setting;
    this.par = entry.par;
    this.hasWarned = false;
    this.counter = el("span");
    this.timer = el("span", { role: "timer", "aria-label": gettext("Time") });
    this.status = el("p", { class: "status", role: "status" });
    this.announcer = el("p", { class: "unseen", "aria-live": "polite" });
    this.outcome = el("div", { class: "outcome" });
    /** Room for features, above the board. */
    this.banner = el("div", { class: "banner" });
    this.undoButton = action("undo", gettext("Undo"), () => this.travel("undo"));
    this.redoButton = action("redo", gettext("Redo"), () => this.travel("redo"));
    this.host = el("div", { class: `host ${game.kind.name}` });
    const tools = el("div", { class: "tools row" });
    const { title, author, licence, level } = entry;
    const heading = {
      title: setting.title || title || page.kinds[game.kind.name].title,
      caption: [
        setting.note,
        level && LEVEL_NAMES[level],
        author && gettext("by {author}", { author }),
        licence,
      ]
        .filter(Boolean)
        .join(" · "),
    };
    const path = setting.path ?? game.text;
    game.place = { ...heading, page: page.id, path, pictured: !!photoOf(entry) };
    const { main, signal } = screen(
      { ...heading, up: setting.up, style: "game", help: game.kind.name },
      el("div", { class: "counters" }, this.counter, this.timer),
      this.banner,
      el("div", { class: "stage" }, this.host),
      tools,
      this.status,
      this.outcome,
      el("div", { class: "actions" }, ...this.actions()),
      this.announcer,
    );
    this.root = main;
    this.signal = signal;
    main.dataset.puzzle = game.text;
    this.view = game.kind.mount(this.host, this.table(tools));
    listen(this);
    keepTime(this);
    follow(game.key, () => this.catchUp(), signal);
    this.render();
    if (!game.moves.length) this.say(page.kinds[game.kind.name].rules);
    if (!this.par && !game.kind.tally) findPar(this);
    for (const watch of watchers) watch(this);
  }

  actions() {
    const helped = !this.setting.contest;
    const startNew = helped && newAction(this);
    return [
      this.undoButton,
      this.redoButton,
      action("restart", gettext("Restart"), () => this.restart()),
      startNew && action("shuffle", gettext("New"), startNew),
      helped && action("check", gettext("Check"), () => check(this)),
      helped && action("hint", gettext("Hint"), () => hint(this)),
    ];
  }

  /** @param {HTMLElement} tools */
  table(tools) {
    const { game, entry, signal } = this;
    return {
      board: game.board,
      state: () => game.state,
      moves: () => game.moves,
      solved: () => game.solved,
      play: (/** @type {string[]} */ ...moves) => this.play(moves),
      amend: (/** @type {string | null} */ move) => {
        game.dropMove();
        if (!move || !this.play([move])) this.changed(gettext("Moved back"));
      },
      say: (/** @type {string} */ text) => this.say(text),
      recall: () => game.memo,
      remember: (/** @type {unknown} */ memo) => game.keepMemo(memo),
      photo: photoOf(entry),
      preview: false,
      sound,
      tools,
      entry,
      signal,
    };
  }

  /** @param {string} text */
  say(text) {
    this.status.textContent = text;
  }

  /** @param {string[]} moves */
  play(moves) {
    const { game } = this;
    if (!game.play(moves)) return false;
    const last = game.moves.length - 1;
    this.changed(game.kind.describe(game.board, game.states[last], game.moves[last]));
    return true;
  }

  /** @param {Way} way */
  travel(way) {
    if (!this.game.history[way].length) return;
    const path = this.game.travel(way);
    if (path) go(path);
    else this.changed(way === "undo" ? gettext("Undone") : gettext("Redone"));
  }

  /**
   * Opens another puzzle, from which Undo leads back here.
   * @param {string} text
   * @param {string} [path] What opens it, if not its text.
   */
  leadTo(text, path = text) {
    this.game.history.redo = [{ game: { key: `game:${text}`, path } }];
    this.travel("redo");
  }

  restart() {
    if (!this.game.moves.length) return;
    this.game.restart();
    this.changed(gettext("Restarted"));
    this.say(gettext("Restarted. Undo brings your moves back."));
  }

  catchUp() {
    if (!this.game.catchUp()) return;
    this.moveOn();
    this.dispatchEvent(new Event("follow"));
  }

  /** Shows a new position, without what was said of the last. */
  moveOn() {
    delete this.root.dataset.hint;
    this.view.showHint(null);
    this.say("");
    this.render();
  }

  /** @param {string} announcement */
  changed(announcement) {
    const { game } = this;
    game.save();
    this.moveOn();
    if (!game.isKept && !this.hasWarned)
      this.say(gettext("This browser isn't saving your game: its storage is full or blocked."));
    this.hasWarned = !game.isKept;
    const praise = page.message || gettext("Solved!");
    this.announcer.textContent = game.solved
      ? `${praise} ${summary(game, this.par)}`
      : `${announcement}. ${this.counter.textContent}`;
    this.dispatchEvent(new Event("change"));
    if (!game.solved) return;
    sound("win");
    confetti();
    this.dispatchEvent(new Event("win"));
  }

  render() {
    const { game, par } = this;
    const { solved, moves } = game;
    Object.assign(this.root.dataset, { moves: moves.join(" "), solved });
    const counts = [
      ngettext("{count:,} move", "{count:,} moves", moves.length),
      par && gettext("par {par}", { par }),
    ];
    this.counter.textContent =
      game.kind.tally?.(game.board, game.state) ?? counts.filter(Boolean).join(" · ");
    this.timer.textContent = clock(game.seconds);
    // These stay focusable when idle, or a keyboard would lose its place on the last undo.
    this.undoButton.classList.toggle("idle", !game.history.undo.length);
    this.redoButton.classList.toggle("idle", !game.history.redo.length);
    const offers = () => [
      ...(this.setting.actions?.(this) ?? []),
      ...winActions.map((make) => make(this)),
    ];
    this.outcome.replaceChildren(solved ? resultCard(game, par, offers(), this.entry.prize) : "");
    this.view.show(game.state);
  }
}
