"""The goals that textbooks use, and which of them a board can reach."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from puzzlewright.core.errors import InvalidInput, Unsolvable, quoted
from puzzlewright.core.options import Field, option, suggestion
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import Board, State


def _spiral(size: Size) -> State:
    """Clockwise from the top left, with the gap at the end."""
    rows = [range(first, first + size.width) for first in range(0, size.area, size.width)]
    unwound: list[int] = []
    left = list(map(tuple, rows))
    while left:
        unwound += left[0]
        left = list(zip(*left[1:], strict=True))[::-1]
    return tuple((unwound.index(cell) + 1) % size.area for cell in range(size.area))


_NAMED: dict[str, Callable[[Size], State]] = {
    "gap-last": rules.goal,
    "gap-first": lambda size: tuple(range(size.area)),
    "spiral": _spiral,
}


@dataclass(frozen=True)
class Options:
    goal: str = option(
        "",
        f"Where the tiles must end: {', '.join(_NAMED)}, or the tiles in order.",
        field=Field(
            marked("Finished order"),
            names={
                "gap-last": marked("Gap last"),
                "gap-first": marked("Gap first"),
                "spiral": marked("Spiral"),
            },
        ),
    )


def size_of(typed: str) -> Size | None:
    """The square that a goal's tiles fill, if it lists them."""
    count = len(rules.typed_tiles(typed))
    side = math.isqrt(count)
    return Size(side, side) if count and side * side == count else None


def solved_board(size: Size, typed: str) -> Board:
    """A board that stands at the goal of this name, or of these tiles."""
    rules.require_size(size)
    name = re.sub(r"[ _]", "-", typed.strip().lower()) or "gap-last"
    goal = _NAMED[name](size) if name in _NAMED else rules.typed_tiles(typed)
    if not goal:
        offer = suggestion(name, list(_NAMED))
        raise InvalidInput(
            gettext("`goal` can't be {value}. {offer}", value=quoted(typed), offer=offer)
        )
    return replace(rules.make_board(size, rules.goal(size), goal), start=goal)


def require_solvable(board: Board, state: State) -> None:
    if _can_reach(board, state):
        return
    others = (
        name
        for name, goal in _NAMED.items()
        if _can_reach(replace(board, goal=goal(board.size)), state)
    )
    fault = gettext(
        "The tiles have the wrong parity: with the gap at home they are an odd number of swaps "
        "from the goal, and slides only make even numbers."
    )
    advice = (
        gettext(
            "Swap any two tiles, or give another goal: `goal={name}` can be reached.", name=name
        )
        if (name := next(others, None))
        else gettext("Swap any two tiles, or give another `goal`.")
    )
    raise Unsolvable(f"{fault} {advice}")


def _can_reach(board: Board, state: State) -> bool:
    return rules.solvable(board.size, board.numbered(state), board.gap)
