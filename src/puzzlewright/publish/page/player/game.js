// One puzzle in play: its moves, with undo and redo, and its save.

import { OPPOSITE, historyOf, movesIn, packed, patchBetween, patched } from "./history.js";
import { parse } from "./registry.js";
import { SAVE_VERSION, markOf, writeSave } from "./saves.js";
import { asCount, recall, remember } from "./storage.js";

/** @import { History, Step, Way } from "./history.js" */

/**
 * Where a game was last played, so that it can be found again.
 * @typedef {object} Place
 * @property {string} page The page's id.
 * @property {string} path
 * @property {string} title
 * @property {string} caption
 * @property {boolean} [pictured] It was played with a photo.
 */

/**
 * The fewest moves in which this text has been solved here, or 0.
 * @param {string} text
 */
export function bestOf(text) {
  return asCount(recall(`game:${text}`).best);
}

/**
 * The first solve of a saved game, which is the one that counts against other players.
 * @param {string} key
 */
export function firstSolve(key) {
  const { moves, seconds, hints } = recall(key).first ?? {};
  if (typeof moves !== "string") return null;
  return { moves: moves.split(" "), seconds: asCount(seconds), hints: asCount(hints) };
}

/**
 * @param {number} moves
 * @param {number | undefined} par
 */
export function starsFor(moves, par) {
  if (!par || !moves) return 0;
  return 1 + Number(moves <= par) + Number(moves <= par * 1.5 + 2);
}

export class Game {
  /** @type {string[]} */
  moves = [];
  /** @type {History} */
  history = { undo: [], redo: [] };
  seconds = 0;
  hints = 0;
  /** @type {unknown} What the view keeps with the game, such as where loose pieces lie. */
  memo;
  /** @type {Place | undefined} */
  place;
  /** @type {{memo: unknown, step?: Step} | null} The gesture under way, and the memo before it. */
  gesture = null;
  /** Set once there is work in it that its moves don't show. */
  isBegun = false;
  /** False while storage refuses the game. */
  isKept = true;
  mark = "";

  /**
   * @param {string} text
   * @param {string} key Where it is saved.
   */
  constructor(text, key) {
    const { kind, size, board } = parse(text);
    this.text = text;
    this.key = key;
    this.kind = kind;
    this.size = size;
    this.board = board;
    this.states = [kind.start(board)];
    this.catchUp();
    // An older save has no record of its first solve.
    if (this.moves.length && this.solved && !firstSolve(key)) this.save();
  }

  get state() {
    return this.states[this.moves.length];
  }

  get solved() {
    return this.kind.solved(this.board, this.state);
  }

  /** @param {string} move */
  step(move) {
    const next = move ? this.kind.play(this.board, this.state, move) : null;
    if (next === null) return false;
    this.moves.push(move);
    this.states.push(next);
    return true;
  }

  /** @param {number} length */
  cutTo(length) {
    this.moves.length = length;
    this.states.length = length + 1;
  }

  /**
   * Starts over with these moves, as far as they are legal, and with no other history.
   * @param {string[]} moves
   */
  replay(moves) {
    this.cutTo(0);
    moves.every((move) => this.step(move));
    this.history = historyOf({ moves: this.moves.join(" ") });
    this.gesture = null;
  }

  /** All that is played from now until the next call is undone together. */
  beginGesture() {
    this.gesture = { memo: this.memo };
  }

  /**
   * Plays all the moves or none, but stops at a win.
   * @param {string[]} moves
   */
  play(moves) {
    const keep = this.moves.length;
    for (const move of moves) {
      if (this.solved) break;
      if (!this.step(move)) {
        this.cutTo(keep);
        return false;
      }
    }
    if (this.moves.length === keep) return false;
    const gesture = (this.gesture ??= { memo: this.memo });
    if (!gesture.step) this.history.undo.push((gesture.step = { keep }));
    this.history.redo = [];
    return true;
  }

  /** Takes the last move off, so that the gesture under way can put another in its place. */
  dropMove() {
    this.cutTo(this.moves.length - 1);
    if (this.history.undo.at(-1)?.keep === this.moves.length) this.history.undo.pop();
    this.beginGesture();
  }

  /**
   * Only what a gesture changes is saved, so that an idle tab never writes over a busy one.
   * @param {unknown} memo
   */
  keepMemo(memo) {
    const json = JSON.stringify(memo);
    if (this.isBegun && json === JSON.stringify(this.memo)) return;
    this.memo = json && JSON.parse(json);
    if (!this.gesture) return;
    const { step, memo: before } = this.gesture;
    this.isBegun = true;
    if (step) step.patch = patchBetween(this.memo, before);
    this.save();
  }

  /**
   * @param {Step} step
   * @returns {Step} The step back.
   */
  take({ keep: wanted, moves, patch, attempt }) {
    const { memo, seconds, hints, solved } = this;
    const keep = Math.min(Math.floor(asCount(wanted)), this.moves.length);
    const dropped = this.moves.slice(keep).join(" ");
    this.cutTo(keep);
    movesIn(moves).every((move) => this.step(move));
    this.memo = attempt ? attempt.memo : patched(memo, patch);
    // The clock and the hints run on through a restart, but a win has its own.
    if (attempt && (solved || this.solved)) {
      this.seconds = asCount(attempt.seconds);
      this.hints = asCount(attempt.hints);
    }
    this.beginGesture();
    const back = { keep, moves: dropped };
    if (attempt) return { ...back, attempt: { memo, seconds, hints } };
    return { ...back, patch: patchBetween(this.memo, memo) };
  }

  restart() {
    this.isBegun = true;
    this.history.undo.push(this.take({ attempt: {} }));
    this.history.redo = [];
  }

  /**
   * Undoes or redoes a step, if there is one.
   * @param {Way} way
   * @returns {string | undefined} The path to go to, where the step leads to another game.
   */
  travel(way) {
    const step = this.history[way].pop();
    if (typeof step?.game?.path !== "string") {
      if (step) this.history[OPPOSITE[way]].push(this.take(step));
      return undefined;
    }
    const { key, path } = step.game;
    const theirs = historyOf(recall(key));
    theirs[OPPOSITE[way]].push({ game: { key: this.key, path: this.place?.path || this.text } });
    this.save();
    remember(key, { version: SAVE_VERSION, ...packed(theirs), played: Date.now() });
    return path;
  }

  /** Takes up what was last saved, by any tab. Returns whether that was news. */
  catchUp() {
    const saved = recall(this.key);
    const mark = markOf(saved);
    // A save that has been wiped is no reason to end the game in hand.
    if (mark === this.mark || (this.mark && typeof saved.moves !== "string")) {
      this.seconds = Math.max(this.seconds, asCount(saved.seconds));
      return false;
    }
    this.mark = mark;
    this.replay(movesIn(saved.moves));
    const history = historyOf(saved);
    // A history that couldn't reach the start has been damaged, or left behind by an older page.
    const reachesStart = !this.moves.length || history.undo.some(({ keep }) => keep === 0);
    if (reachesStart) this.history = history;
    this.seconds = asCount(saved.seconds);
    this.hints = asCount(saved.hints);
    this.memo = saved.memo;
    return true;
  }

  saveTime() {
    const saved = recall(this.key);
    if (markOf(saved) === this.mark && this.seconds > asCount(saved.seconds))
      remember(this.key, { seconds: this.seconds });
  }

  save() {
    this.isKept = writeSave(this);
    this.mark = markOf(recall(this.key));
  }
}
