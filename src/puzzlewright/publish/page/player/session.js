// The game screen: a view of one puzzle, with its counters and buttons.

import { go, page, screen } from "./app.js";
import { confetti } from "./confetti.js";
import { clock, el, icon } from "./dom.js";
import { Game } from "./game.js";
import { resultCard, summary } from "./result.js";
import { ask } from "./solver.js";
import { sound } from "./sound.js";
import { LEVEL_NAMES, gettext, ngettext } from "./words.js";

/** @import { Advice, Entry } from "./types.js" */

/**
 * @typedef {object} Setting
 * @property {string} [title]
 * @property {string} [note] Goes under the title.
 * @property {string} [board] What a site calls this puzzle, such as `daily:maze:2027-01-31:hard`.
 * @property {(() => void) | null} [up] What the back arrow does.
 * @property {(session: Session) => HTMLElement[]} [actions] Buttons to offer after a win.
 * @property {string} [key] Where to save, if not with the puzzle's text.
 * @property {boolean} [contest] No hints and no new shuffle.
 * @property {() => number} [elapsed] The seconds so far, where the game doesn't keep its own time.
 */

/** @type {((session: Session) => void)[]} Features that watch every game. */
export const watchers = [];

/** @type {((session: Session) => HTMLElement | false)[]} More buttons to offer after any win. */
export const winActions = [];

// New leads to another text, so undoing and redoing it are steps between texts.
/** @type {Map<string, string>} */
const beforeNew = new Map();
/** @type {Map<string, string>} */
const afterNew = new Map();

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

/** Dispatches "change" after any change to the moves, then perhaps "win"; and "hint". */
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
    this.counter = el("span");
    this.timer = el("span", { role: "timer", "aria-label": gettext("Time") });
    this.status = el("p", { class: "status", role: "status" });
    this.announcer = el("p", { class: "unseen", "aria-live": "polite" });
    this.outcome = el("div", { class: "outcome" });
    /** Room for features, above the board. */
    this.banner = el("div", { class: "banner" });
    this.undoButton = action("undo", gettext("Undo"), () => this.undo());
    this.redoButton = action("redo", gettext("Redo"), () => this.redo());
    this.host = el("div", { class: `host ${game.kind.name}` });
    const tools = el("div", { class: "tools row" });
    const { title, author, licence, level } = entry;
    const caption = [
      setting.note,
      level && LEVEL_NAMES[level],
      author && gettext("by {author}", { author }),
      licence,
    ];
    const { main, signal } = screen(
      {
        title: setting.title || title || page.kinds[game.kind.name].title,
        caption: caption.filter(Boolean).join(" · "),
        up: setting.up,
        style: "game",
        help: game.kind.name,
      },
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
    this.listen();
    this.render();
    if (!game.moves.length) this.say(page.kinds[game.kind.name].rules);
    if (!this.par && !game.kind.tally) this.findPar();
    for (const watch of watchers) watch(this);
  }

  actions() {
    const { kind, board, text } = this.game;
    const { shuffle } = kind;
    const helped = !this.setting.contest;
    const startNew = () => {
      const fresh = shuffle?.(board) ?? text;
      beforeNew.set(fresh, text);
      go(fresh);
    };
    return [
      this.undoButton,
      this.redoButton,
      action("restart", gettext("Restart"), () => this.restart()),
      helped && shuffle && action("shuffle", gettext("New"), startNew),
      helped && action("check", gettext("Check"), () => this.check()),
      helped && action("hint", gettext("Hint"), () => this.hint()),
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
        game.cutTo(game.moves.length - 1);
        if (!move || !this.play([move])) this.changed(gettext("Moved back"));
      },
      say: (/** @type {string} */ text) => this.say(text),
      recall: () => game.memo,
      remember: (/** @type {unknown} */ memo) => {
        game.memo = memo;
        game.save();
      },
      photo: photoOf(entry),
      preview: false,
      sound,
      tools,
      entry,
      signal,
    };
  }

  listen() {
    const { game, signal } = this;
    const { elapsed } = this.setting;
    const tick = () => {
      if (game.solved) return;
      if (elapsed) game.seconds = Math.max(0, Math.floor(elapsed()));
      else if (!document.hidden && game.moves.length) game.seconds++;
      this.timer.textContent = clock(game.seconds);
    };
    if (elapsed) tick();
    const ticking = setInterval(tick, elapsed ? 200 : 1000);
    // Leaving saves the time alone, so that an idle tab can't spoil a busy one's moves.
    const saveTime = () => game.moves.length && !game.solved && game.saveTime();
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      saveTime();
    });
    addEventListener("pagehide", saveTime, { signal });
    addEventListener("keydown", (event) => this.key(event) && event.preventDefault(), { signal });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const typing = event.target instanceof Element && event.target.matches("input,select,textarea");
    if (typing || event.defaultPrevented) return false;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) this.redo();
      else if (key === "z") this.undo();
      return key === "y" || key === "z";
    }
    if (key === "?" && !this.setting.contest) this.hint();
    return !event.altKey && Boolean(this.view.key?.(event));
  }

  /** @param {string} text */
  say(text) {
    this.status.textContent = text;
  }

  /** @param {string[]} moves */
  play(moves) {
    const { game } = this;
    if (!game.play(moves)) return false;
    afterNew.delete(game.text);
    const last = game.moves.length - 1;
    this.changed(game.kind.describe(game.board, game.states[last], game.moves[last]));
    return true;
  }

  undo() {
    const { game } = this;
    const earlier = beforeNew.get(game.text);
    if (game.moves.length || game.attempts.length) {
      game.undo();
      this.changed(gettext("Undone"));
    } else if (earlier) {
      afterNew.set(earlier, game.text);
      go(earlier);
    }
  }

  redo() {
    const later = afterNew.get(this.game.text);
    if (this.game.undone.length) {
      this.game.redo();
      this.changed(gettext("Redone"));
    } else if (later) go(later);
  }

  restart() {
    if (!this.game.moves.length) return;
    this.game.restart();
    this.game.undone = [];
    this.changed(gettext("Restarted"));
    this.say(gettext("Restarted. Undo brings your moves back."));
  }

  /** @param {string} announcement */
  changed(announcement) {
    const { game } = this;
    game.save();
    delete this.root.dataset.hint;
    this.view.showHint(null);
    this.say("");
    this.render();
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
    const canUndo = moves.length || game.attempts.length || beforeNew.has(game.text);
    this.undoButton.classList.toggle("idle", !canUndo);
    this.redoButton.classList.toggle("idle", !game.undone.length && !afterNew.has(game.text));
    const offers = () => [
      ...(this.setting.actions?.(this) ?? []),
      ...winActions.map((make) => make(this)),
    ];
    this.outcome.replaceChildren(solved ? resultCard(game, par, offers(), this.entry.prize) : "");
    this.view.show(game.state);
  }

  async findPar() {
    /** @type {Advice} */
    const { left } = await ask({ text: this.game.text, moves: [] });
    this.par = left;
    if (left && !this.signal.aborted) this.render();
  }

  /** The solver's advice, unless the player has moved on while it thought. */
  async advice() {
    const { game } = this;
    if (game.solved) return null;
    const { state } = game;
    const thinking = setTimeout(() => game.state === state && this.say(gettext("Thinking…")), 200);
    /** @type {Advice} */
    const advice = await ask({ text: game.text, moves: game.moves, extras: this.entry.extras });
    clearTimeout(thinking);
    return game.state === state && !this.signal.aborted ? advice : null;
  }

  async hint() {
    const advice = await this.advice();
    if (!advice) return;
    this.say(advice.reason);
    if (!advice.move || this.root.dataset.hint === advice.move) return;
    this.game.hints++;
    this.game.save();
    this.root.dataset.hint = advice.move;
    this.view.showHint(advice.move, advice.detail);
    sound("hint");
    this.dispatchEvent(new Event("hint"));
  }

  async check() {
    const advice = await this.advice();
    if (!advice) return;
    const over = advice.left && this.par ? this.game.moves.length + advice.left - this.par : 0;
    if (!advice.move) this.say(advice.reason);
    else if (advice.mistake)
      this.say(gettext("Not quite: something you did has to be taken back."));
    else if (over > 0)
      this.say(
        ngettext(
          "You can still finish, at best {count:,} move over par.",
          "You can still finish, at best {count:,} moves over par.",
          over,
        ),
      );
    else this.say(gettext("Right so far."));
  }
}
