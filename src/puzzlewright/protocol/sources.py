"""Where boards come from: a request to a generator, a calendar, or someone's file."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, TypeVar

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Credits, Level, Size
from puzzlewright.media.photo import Photo

Board = TypeVar("Board")


@dataclass(frozen=True)
class Request:
    """What a person asked a generator for."""

    level: Level
    size: Size | None
    """None leaves the size to the kind."""
    options: Any
    """An instance of the kind's `options` class."""
    photo: Photo | None = None
    batch: str = ""
    """The seed that all the boards of one batch share."""
    turn: int = 0
    """Which of them this is, from 0. With these a kind can deal from a list without repeats."""


@dataclass(frozen=True)
class Found(Generic[Board]):
    """A board with its credits: read from an outside format, or made."""

    board: Board
    credits: Credits = Credits()  # noqa: RUF009
    warning: str = ""
    """What its maker should know, such as a fault in the file that doesn't stop it being read."""
    loose: bool = False
    """Whether files of other kinds fit as well, as a drawn maze is pixel art too. Theirs win."""
    recipe: str = ""
    """What the kind's `from_recipe` makes it again from, where its art is not ours to keep."""


Edition = Callable[[date, Level, str, Budget], Board | Found[Board]]
"""Makes a daily from its day, its level and the name of its series, which is empty for the public
one. What it makes must never change. A `Found` gives it credits."""


@dataclass(frozen=True)
class DailyMaker(Generic[Board]):
    """Makes edition 1 of a kind's dailies, from one day until the next maker's first."""

    version: int
    first_day: date
    make: Edition[Board]
