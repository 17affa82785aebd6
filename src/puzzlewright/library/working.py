"""A solution worked out step by step, with the reason for each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.library.puzzle import Puzzle, illustrated
from puzzlewright.library.solving import solve
from puzzlewright.media.scene import Scene
from puzzlewright.protocol import Solution, Stride

MOST_STEPS, MOST_MOVES = 1000, 20_000

Outcome = Literal["solved", "ambiguous", "unsolvable", "unknown"]


@dataclass(frozen=True)
class Working:
    puzzle: Puzzle
    outcome: Outcome
    verdict: str
    remarks: tuple[str, ...] = ()
    steps: tuple[Stride, ...] = ()

    def scene(self, step: int) -> Scene:
        """The board after so many steps."""
        return step_scene(self.puzzle, [one.moves for one in self.steps[:step]])


def step_scene(puzzle: Puzzle, steps: Sequence[Sequence[str]]) -> Scene:
    """The board after the moves of these steps, with the last one pointed out."""
    if not steps:
        return puzzle.scene()
    earlier = list(chain.from_iterable(steps[:-1]))
    return illustrated(puzzle, puzzle.kind.draw_step(puzzle.board, earlier, steps[-1]))


def work_out(puzzle: Puzzle, timeout: float | None = None) -> Working:
    """The `timeout` holds for solving it, and then again for finding the reasons."""
    kind = puzzle.kind
    enough = kind.fair_count(puzzle.board) + 1 if kind.needs_one_solution else None
    found = solve(puzzle, limit=enough, timeout=timeout)
    if found.status == "unsolvable":
        return Working(puzzle, "unsolvable", gettext("It can't be solved."), (found.reason,))
    if found.status == "timeout":
        doubt = gettext("The search gave up before it found a solution. There may still be one.")
        return Working(puzzle, "unknown", gettext("It is too hard to solve here."), (doubt,))
    if not found.moves:
        return Working(puzzle, "solved", gettext("It is solved already."))
    steps, remarks = _steps(puzzle, found, Budget(timeout))
    if found.unique is False:
        choice = gettext("Its clues don't settle the answer. These steps lead to one that fits.")
        verdict = gettext("It has more than one solution.")
        return Working(puzzle, "ambiguous", verdict, (choice, *remarks), steps)
    return Working(puzzle, "solved", _verdict(puzzle, found, steps), remarks, steps)


def _verdict(puzzle: Puzzle, found: Solution, steps: Sequence[Stride]) -> str:
    if found.unique:
        return gettext("It has exactly one solution.")
    if not puzzle.kind.answer_is_moves:
        return gettext("It can be solved.")
    count = sum(len(step.moves) for step in steps) or len(found.moves)
    if found.optimal and count == len(found.moves):
        return ngettext(
            "It takes {count:,} move, the fewest possible.",
            "It takes {count:,} moves, the fewest possible.",
            count,
        )
    return ngettext(
        "It can be solved in {count:,} move.", "It can be solved in {count:,} moves.", count
    )


def _steps(
    puzzle: Puzzle, found: Solution, budget: Budget
) -> tuple[tuple[Stride, ...], tuple[str, ...]]:
    """With reasons if they can be had, and else with a remark that says what is missing."""
    if len(found.moves) > MOST_MOVES:
        return (), (gettext("That is too many moves to list."),)
    if len(found.moves) <= MOST_STEPS or not puzzle.kind.answer_is_moves:
        with suppress(GaveUp):
            if reasoned := _reasoned(puzzle, budget):
                return reasoned, ()
    remark = gettext(
        "It is too long or too hard to explain each step, so they come without reasons."
    )
    return _described(puzzle, found.moves), (remark,)


def _reasoned(puzzle: Puzzle, budget: Budget) -> tuple[Stride, ...] | None:
    """Follow the hints. None means that there are too many."""
    kind, board = puzzle.kind, puzzle.board
    state, steps = kind.start(board), list[Stride]()
    while len(steps) < MOST_STEPS:
        budget.check()
        hint = kind.hint(board, state, budget)
        assert hint.move is not None
        stride = hint.stride or Stride((hint.move,), hint.reason)
        for count, move in enumerate(stride.moves, 1):
            state = kind.play(board, state, move)
            if kind.solved(board, state):
                return (*steps, stride._replace(moves=stride.moves[:count]))
        steps.append(stride)
    return None


def _described(puzzle: Puzzle, moves: Sequence[str]) -> tuple[Stride, ...]:
    """The moves in words, with several to a step where they are very many."""
    kind, board = puzzle.kind, puzzle.board
    state, sentences = kind.start(board), []
    for move in moves:
        sentences.append(gettext("{step}.", step=kind.describe(board, state, move)))
        state = kind.play(board, state, move)
    each = -(-len(moves) // MOST_STEPS)
    return tuple(
        Stride(tuple(moves[first : first + each]), " ".join(sentences[first : first + each]))
        for first in range(0, len(moves), each)
    )
