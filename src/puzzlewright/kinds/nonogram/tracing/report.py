"""What the maker is told about a trace."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.recall import recalled
from puzzlewright.core.values import Level, level_name
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.kinds.nonogram import rate, solve
from puzzlewright.kinds.nonogram.rules import Board, State
from puzzlewright.kinds.nonogram.tracing.cells import Tracing

_MOST_CHANGED = 1 / 3
"""Beyond this share of its ink, the changes have made another picture."""


def remark(board: Board, tracing: Tracing) -> str:
    picture, level = picture_and_level(board)
    changed = len(solve.mistakes(picture, tracing.picture))
    lines = [
        ngettext(
            "Changed {count:,} cell of {area:,} so that it has one solution. Its level is {level}.",
            "Changed {count:,} cells of {area:,} so that it has one solution. Its level is "
            "{level}.",
            changed,
            area=board.size.area,
            level=level_name(level),
        )
    ]
    if changed:
        lines.append(gettext("Below, + is a cell that was filled, and - one that was emptied."))
        lines += _changes(board, tracing.picture, picture)
    return "\n".join(filter(None, [*lines, warning(tracing, picture)]))


@recalled(most=2)
def picture_and_level(fair: Board) -> tuple[State, Level]:
    return solve.census(fair, 1, Budget()).pictures[0], rate.rate(fair, Budget()).level


def warning(tracing: Tracing, picture: State) -> str:
    """Where the fair picture probably doesn't show what was traced."""
    changed = len(solve.mistakes(picture, tracing.picture))
    if not tracing.is_lost and changed <= _MOST_CHANGED * sum(map(bool, tracing.picture)):
        return ""
    return gettext(
        "The trace has probably lost the picture, so look at its answer. A closer `crop`, "
        "a larger `size`, more `colours` or a `threshold` may help."
    )


def _changes(board: Board, before: State, after: State) -> list[str]:
    def mark(was: int, now: int) -> str:
        if was != now:
            return "+" if now else "-"
        return (board.letter(now) or "#") if now else "."

    marks, width = list(map(mark, before, after)), board.size.width
    return [" ".join(marks[first : first + width]) for first in range(0, len(marks), width)]
