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


@dataclass(frozen=True)
class DailyMaker(Generic[Board]):
    """One version of a kind's dailies. What it makes for a date must never change."""

    version: int
    first_day: date
    make: Callable[[date, Level, str, Budget], Board]
    """Takes the day, the level and the name of the series, which is empty for the public one."""


@dataclass(frozen=True)
class Found(Generic[Board]):
    """A board read from an outside format."""

    board: Board
    credits: Credits = Credits()  # noqa: RUF009
    warning: str = ""
    """Something wrong with the file that doesn't stop it being read."""
