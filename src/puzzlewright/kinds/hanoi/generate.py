"""New boards: starts and goals at random, kept when the par is right."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Level, Size, level_name
from puzzlewright.core.words import ngettext
from puzzlewright.kinds.hanoi import rate, rules, solve
from puzzlewright.kinds.hanoi.rules import Board

_DISCS_BY_PEGS: dict[int, dict[Level, int]] = {
    3: {"easy": 4, "medium": 5, "hard": 6, "expert": 7},
    4: {"easy": 4, "medium": 6, "hard": 7, "expert": 9},
}
"""How many discs suit each level."""
_CLASSIC_DISCS: dict[Level, int] = {"easy": 3, "medium": 4, "hard": 5, "expert": 6}
_LEAST_PAR = 4
_SCATTERED_GOALS = 4
_STARTS_A_GOAL = 100


def classic(size: Size | None, level: Level) -> Board:
    """The full tower, from the first peg to the last. A size leaves no say to the level."""
    size = size or Size(3, _CLASSIC_DISCS[level])
    rules.require_size(size)
    return Board(size, rules.tower(size, 0), rules.usual_goal(size))


def generate(size: Size | None, level: Level, rng: Rng, budget: Budget) -> Board:
    if size is None:
        pegs = 3 if level == "easy" else rng.choice((3, 3, 4))
        size = Size(pegs, _DISCS_BY_PEGS[pegs][level])
    rules.require_size(size)
    pegs, discs = size
    # Discs beyond those that the level can use start where they belong.
    in_play = discs if level == "expert" else min(discs, _DISCS_BY_PEGS[pegs][level])
    longest = _longest_par(Size(pegs, min(in_play, _DISCS_BY_PEGS[pegs]["expert"])), budget)
    least = (min(_LEAST_PAR, longest), *rate.floors(size))[LEVELS.index(level)]
    if longest < least:
        raise GaveUp(
            ngettext(
                "No {size} game takes more than {count:,} move, and {level} starts at "
                "{least}. Try more discs or an easier level.",
                "No {size} game takes more than {count:,} moves, and {level} starts at "
                "{least}. Try more discs or an easier level.",
                longest,
                size=size,
                level=level_name(level),
                least=least,
            )
        )
    goals_tried = 0
    while True:
        # The longest games end in a tower, so towers take their turn when scattered goals fail.
        towered = goals_tried >= _SCATTERED_GOALS and goals_tried % 2 == 0
        if towered or (level == "easy" and rng.below(2)):
            goal = [pegs - 1] * discs
        else:
            goal = [rng.below(pegs) for _ in range(discs)]
        goals_tried += 1
        for _ in range(_STARTS_A_GOAL):
            budget.check()
            start = [rng.below(pegs) for _ in range(in_play)] + goal[in_play:]
            if start[in_play - 1] == goal[in_play - 1]:
                continue
            board = Board(size, rules.stacked(start, pegs), rules.stacked(goal, pegs))
            par = solve.distance(board, board.start, budget)
            if par >= least and rate.level_of(board, par) == level:
                return board


def _longest_par(size: Size, budget: Budget) -> int:
    """Within our sizes, no two positions are farther apart than two towers."""
    board = classic(size, "easy")
    return solve.distance(board, board.start, budget)
