"""One puzzle's outcome, as JSON and in words. These run in worker processes."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from puzzlewright.cli.terminal import coloured, how_many
from puzzlewright.core.errors import GaveUp, IllegalMove, InvalidInput, Unsolvable, with_flags
from puzzlewright.library import solving
from puzzlewright.library.loading import Source, resolve
from puzzlewright.library.positions import Moves, meant_moves, start
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.protocol import Solution

_EXIT_STATUS = {"unsolved": 1, "unsolvable": 1, "illegal": 1, "timeout": 3}
_MOVES_IN_WORDS = 300
_TEXT_SHOWN = 200


class Finding(NamedTuple):
    fields: dict[str, Any]
    words: Callable[[], str]
    exit_status: int = 0
    """Where the status alone doesn't give it."""


class Report(NamedTuple):
    text: str
    exit_status: int
    is_error: bool = False


def report(examine: Callable[[Puzzle], Finding], as_json: bool, source: Source) -> Report:
    entry = resolve(source)
    if isinstance(entry, InvalidInput):
        reason, status = with_flags(entry), entry.exit_status
        if as_json:
            return Report(json.dumps({"status": "invalid", "reason": reason}), status)
        return Report(f"Error: {reason}", status, is_error=True)
    try:
        finding = examine(entry)
    except IllegalMove as error:
        finding = _illegal(error.index or 0, str(error))
    except Unsolvable as error:
        finding = _failed("unsolvable", str(error))
    except GaveUp as error:
        finding = _failed("timeout", str(error))
    status = max(_EXIT_STATUS.get(finding.fields.get("status", ""), 0), finding.exit_status)
    if as_json:
        credits = {name: value for name, value in vars(entry.credits).items() if value}
        return Report(json.dumps({"puzzle": entry.text, **finding.fields, **credits}), status)
    return Report(f"{heading(entry)}\n{finding.words()}", status)


def heading(puzzle: Puzzle) -> str:
    text = puzzle.text
    return puzzle.credits.after(text if len(text) <= _TEXT_SHOWN else f"{text[:_TEXT_SHOWN]}...")


def _failed(status: str, reason: str, **more: int) -> Finding:
    reason = with_flags(reason)
    opening = "Unsolvable" if status == "unsolvable" else "Gave up"
    return Finding({"status": status, "reason": reason, **more}, lambda: f"{opening}. {reason}")


def _illegal(index: int, reason: str) -> Finding:
    fields = {"status": "illegal", "index": index, "reason": reason}
    return Finding(fields, lambda: f"Move {index + 1} is illegal. {reason}")


def solution_of(
    puzzle: Puzzle, *, count: bool, limit: int | None, unique: bool, timeout: float | None
) -> Finding:
    if unique:
        # One more than a fair puzzle has settles it.
        enough = puzzle.kind.fair_count(puzzle.board) + 1
        limit = max(limit, enough) if limit else None if count else enough
    found = solving.solve(puzzle, count=count, limit=limit, timeout=timeout)
    tally = {} if found.solutions is None else {"solutions": found.solutions}
    if found.status != "solved":
        return _failed(found.status, found.reason, **tally)
    fields = {"status": "solved", "moves": found.moves, "optimal": found.optimal, **tally}
    if found.reason:
        fields |= {"solutions": None, "reason": found.reason}
    exit_status = {True: 0, False: 1, None: GaveUp.exit_status}[found.unique] if unique else 0
    return Finding(fields, lambda: _solution_words(puzzle, found, limit), exit_status)


def making_of(puzzle: Puzzle) -> Finding:
    """All that there is to know about a new puzzle."""
    rating = solving.rate(puzzle)
    fields = {"level": rating.level, "par": rating.par, "solution": solving.answer(puzzle)}
    return Finding(fields, lambda: "")


def _solution_words(puzzle: Puzzle, found: Solution, limit: int | None) -> str:
    kind, board, moves = puzzle.kind, puzzle.board, found.moves
    quality = ", the fewest possible" if found.optimal else ", perhaps not the fewest"
    lines = [f"Solved in {how_many(len(moves), 'move')}{quality if kind.answer_is_moves else ''}."]
    if found.solutions is not None:
        count = how_many(found.solutions, "solution")
        lines.append(f"It has {'at least ' if found.solutions == limit else ''}{count}.")
    if found.reason:
        lines.append(found.reason)
    if found.evidence:
        lines.append(coloured(list(found.evidence)))
    elif not kind.answer_is_moves:
        lines.append(coloured(kind.sketch_answer(board, moves)))
    if kind.answer_is_moves and len(moves) <= _MOVES_IN_WORDS:
        here = start(puzzle)
        for number, move in enumerate(moves, 1):
            lines.append(f"{number:>4}. {move:<5} {here.describe(move)}")
            here = here.play(move)
    elif kind.answer_is_moves or len(moves) <= _MOVES_IN_WORDS:
        lines.append(" ".join(moves))
    return "\n".join(lines)


def verdict_on(puzzle: Puzzle, moves: Moves) -> Finding:
    moves = meant_moves(puzzle, moves)
    verdict = solving.check(puzzle, moves)
    if verdict.index is not None:
        return _illegal(verdict.index, verdict.reason)
    outcome = "Solved" if verdict.status == "solved" else "Not solved"
    return Finding(
        {"status": verdict.status}, lambda: f"{outcome} after {how_many(len(moves), 'move')}."
    )


def hint_for(puzzle: Puzzle, moves: Moves, timeout: float | None) -> Finding:
    hint = solving.hint(puzzle, moves, timeout=timeout)
    words = f"{hint.move}  {hint.reason}" if hint.move else hint.reason
    return Finding({"move": hint.move, "reason": hint.reason}, lambda: words)


def rating_of(puzzle: Puzzle, timeout: float | None) -> Finding:
    rating = solving.rate(puzzle, timeout=timeout)
    figures = {**({} if rating.par is None else {"par": rating.par}), **rating.figures}
    details = [
        f"{name.replace('_', ' ')} {', '.join(value) if isinstance(value, list) else value}"
        for name, value in figures.items()
    ]
    words = f"{rating.level.capitalize()}: {'; '.join(details)}"
    return Finding({"level": rating.level, **figures}, lambda: words)
