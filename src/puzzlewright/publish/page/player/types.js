// The contract between the shared player and each kind. This file holds types alone.

/**
 * @typedef {{width: number, height: number}} Size
 * @typedef {"easy" | "medium" | "hard" | "expert"} Level
 * @typedef {"move" | "place" | "lift" | "bump" | "hint" | "win"} SoundName
 */

/**
 * A puzzle, and what travels with it.
 * @typedef {object} Entry
 * @property {string} text
 * @property {Level} [level]
 * @property {number} [par]
 * @property {string} [title]
 * @property {string} [prize] A title that gives the puzzle away, and so is kept for a win.
 * @property {string} [author]
 * @property {string} [licence]
 * @property {number} [chapter] An index into the page's `chapters`.
 * @property {number} [photo] An index into the page's `photos`.
 * @property {Record<string, any>} [extras] From the kind's `page_extras` in Python, and any packed
 *   `solution`.
 * @property {boolean} [made] A site made it for New.
 */

/**
 * A text after its `kind:`, and as much as it has of a par, a packed solution and credits, with
 * bars between. A maker's own dailies are whole entries.
 * @typedef {string | Entry} Held
 */

/**
 * One kind's dailies at one level.
 * @typedef {object} Series
 * @property {string} kind Empty where the days are whole entries.
 * @property {Level} [level]
 * @property {[number, string][]} [editions] Each with the date of its first day, oldest first.
 * @property {string} name Tells it from other series of that kind and level.
 * @property {string[]} [aliases] Other names that its wins may be stored under.
 * @property {string} first The date of the first day.
 * @property {Held[]} days
 */

/**
 * All that Python puts in a page.
 * @typedef {object} PageData
 * @property {string} id Keeps this page's settings and streaks apart from another's.
 * @property {string} lang
 * @property {string} title
 * @property {string} message
 * @property {string} theme
 * @property {[string, string] | null} accent A colour, and one that can be read on it.
 * @property {Record<string, {title: string, rules: string}>} kinds
 * @property {Entry[]} puzzles
 * @property {string[]} chapters The titles of a pack's chapters, if it has any to show.
 * @property {string[]} photos
 * @property {Series[]} dailies
 * @property {string} policy The Content-Security-Policy of a page made of these scripts.
 * @property {Record<string, any>} features Data for features, by their names.
 */

/**
 * A solver's advice on one position.
 * @typedef {object} Advice
 * @property {string | null} move Null where there is no solution, or the solver doesn't know.
 * @property {string} reason
 * @property {boolean} [mistake] The position is a dead end, and the move takes a mistake back.
 * @property {any} [detail] For the view's own `showHint`.
 * @property {number} [left] The fewest moves from here, where moves are counted and it is known.
 * @property {number} [least] Where that is not known, a number that it can't be below.
 */

/**
 * What a view may ask of the player.
 * @template B, S
 * @typedef {object} Table
 * @property {B} board
 * @property {() => S} state
 * @property {() => readonly string[]} moves
 * @property {() => boolean} solved
 * @property {(...moves: string[]) => boolean} play Plays all, or none if one is illegal. Undo
 *   takes back together all that one press of a pointer or a key has played.
 * @property {(move: string | null) => void} amend Replaces the last move, or drops it.
 * @property {(text: string) => void} say Shows a line, and has a screen reader read it.
 * @property {(name: SoundName) => void} sound
 * @property {() => any} recall What `remember` last stored with this puzzle. Don't trust its shape.
 *   Restart clears it, and Undo, Redo and other tabs change it, so read it again in `show`.
 * @property {(memo: any) => void} remember
 * @property {HTMLElement} tools Room for the kind's own buttons.
 * @property {Entry} entry
 * @property {string | null} photo A data URL.
 * @property {boolean} preview The view is only a small picture on the home screen.
 * @property {AbortSignal} signal Aborts when the view goes away.
 */

/**
 * @template S
 * @typedef {object} View
 * @property {(state: S) => void} show Called first, and after every move, undo or restart.
 * @property {(move: string | null, detail?: any) => void} showHint
 * @property {(event: KeyboardEvent) => boolean} [key] Any key press; true if it was used.
 */

/**
 * A kind. All but `mount` also run in a worker, so no module may touch the page as it loads.
 * @template B, S
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} controls How to play by pointer and by keyboard.
 * @property {(size: Size, fields: string[]) => B} parse Throws an Error that names the cause.
 * @property {(board: B) => S} start
 * @property {(board: B, state: S, move: string) => S | null} play Null for an illegal move.
 * @property {(board: B, state: S) => boolean} solved
 * @property {(board: B, state: S, move: string) => string} describe
 * @property {(board: B, state: S, extras?: Entry["extras"]) => Advice} advise
 *   Bounded. One text's board is always one object.
 * @property {(host: HTMLElement, table: Table<B, S>) => View<S>} mount
 * @property {(board: B, state: S) => string} [tally] Such as "6/10 placed", in place of moves.
 * @property {(board: B, extras?: Entry["extras"]) => Element | null} [thumbnail]
 *   An SVG that the picker shows once the level is solved.
 * @property {(abridged: string) => string} [expand] Undoes its `abridge` in Python.
 * @property {(board: B) => string} [shuffle] The text of a fresh puzzle like this one.
 */

/**
 * @typedef {object} Assessment
 * @property {"solvable" | "unsolvable" | "unknown"} status
 * @property {string} summary A sentence with the par, the search effort or the reason.
 * @property {any} [detail] For the part's own `assessed`.
 */

/**
 * @typedef {object} Workbench
 * @property {string | null} draft What the part last passed to `changed` as its draft.
 * @property {(text: string | null, draft: string, problem?: string) => void} changed
 *   Call it on mounting and after each edit. With no valid text, give the problem.
 * @property {HTMLElement} tools
 * @property {AbortSignal} signal
 */

/**
 * @typedef {object} EditorView
 * @property {(found: Assessment) => void} [assessed]
 * @property {(draft: string) => void} [restore] Shows an earlier draft, for Undo and Redo, and calls
 *   `changed`. A part without it is mounted again.
 */

/**
 * A kind's part of the editor.
 * @template B
 * @typedef {object} EditorPart
 * @property {string} guide A sentence on how to use it.
 * @property {(host: HTMLElement, bench: Workbench) => EditorView} mount
 * @property {(board: B) => Assessment} assess Bounded, and run in the worker.
 */

export {};
