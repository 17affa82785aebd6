// One puzzle in play: its moves, with undo and redo, and its save.

import { parse } from "./registry.js";
import { asCount, recall, remember } from "./storage.js";

/** On the redo stack, this stands for a restart. No move is empty. */
const RESTART = "";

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
  /**
   * @param {string} text
   * @param {string} key Where it is saved.
   */
  constructor(text, key) {
    const { kind, size, board } = parse(text);
    const saved = recall(key);
    this.text = text;
    this.key = key;
    this.kind = kind;
    this.size = size;
    this.board = board;
    /** @type {string[]} */
    this.moves = [];
    this.states = [kind.start(board)];
    /** @type {string[]} */
    this.undone = [];
    /** @type {{moves: string[], seconds: number, hints: number}[]} The attempts that Restart put aside. */
    this.attempts = [];
    this.seconds = asCount(saved.seconds);
    this.hints = asCount(saved.hints);
    this.best = asCount(saved.best);
    this.memo = saved.memo;
    if (typeof saved.moves === "string") this.replay(saved.moves.split(" "));
    // An older save has no record of its first solve.
    if (this.moves.length && this.solved && !saved.first) this.save();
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
   * Starts over with these moves, as far as they are legal.
   * @param {string[]} moves
   */
  replay(moves) {
    this.cutTo(0);
    moves.every((move) => this.step(move));
  }

  /**
   * Plays all the moves or none, but stops at a win.
   * @param {string[]} moves
   */
  play(moves) {
    const before = this.moves.length;
    for (const move of moves) {
      if (this.solved) break;
      if (!this.step(move)) {
        this.cutTo(before);
        return false;
      }
    }
    if (this.moves.length === before) return false;
    this.undone = [];
    return true;
  }

  restart() {
    this.attempts.push({ moves: [...this.moves], seconds: this.seconds, hints: this.hints });
    if (this.solved) this.seconds = this.hints = 0;
    this.cutTo(0);
  }

  undo() {
    const last = this.moves.at(-1);
    const attempt = last ? null : this.attempts.pop();
    if (last) this.cutTo(this.moves.length - 1);
    if (attempt) {
      this.replay(attempt.moves);
      this.seconds = Math.max(this.seconds, attempt.seconds);
      this.hints = Math.max(this.hints, attempt.hints);
    }
    this.undone.push(last ?? RESTART);
  }

  redo() {
    const move = this.undone.pop();
    if (move === RESTART) this.restart();
    else if (move) this.step(move);
  }

  saveTime() {
    remember(this.key, { seconds: this.seconds });
  }

  save() {
    if (this.solved) this.best = Math.min(this.best || Infinity, this.moves.length);
    const saved = recall(this.key);
    // Until the first solve, a hint that was taken in another tab counts here too.
    if (!saved.first) this.hints = Math.max(this.hints, asCount(saved.hints));
    const { seconds, hints, best, memo } = this;
    const attempt = { moves: this.moves.join(" "), seconds, hints };
    const first = saved.first ?? (this.solved ? attempt : undefined);
    remember(this.key, { ...attempt, best, memo, first });
  }
}
