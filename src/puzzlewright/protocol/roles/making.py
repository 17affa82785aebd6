"""Making puzzles to order, and by the calendar."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import ClassVar

from puzzlewright.core.budget import Budget
from puzzlewright.core.options import NoOptions
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level
from puzzlewright.protocol.essentials import Board, Essentials, State
from puzzlewright.protocol.sources import DailyMaker, Edition, Found, Request


class Making(Essentials[Board, State]):
    options: ClassVar[type] = NoOptions
    """A dataclass of `option` fields. Each becomes a flag of `new`."""
    makes_from_photo: ClassVar[bool] = False
    """Whether `generate` looks at `Request.photo`."""

    def make(self, request: Request, rng: Rng, budget: Budget) -> Found[Board] | None:
        """What `new` gives: a generated board, and its credits if it has any.

        None passes this turn of the batch. Only so many turns may be passed.
        """
        return Found(self.generate(request, rng, budget))

    def from_recipe(self, recipe: str) -> Found[Board]:
        """A shipped level that `levels.txt` holds as choices, because its art is not ours."""
        raise NotImplementedError

    def remark(self, board: Board, request: Request) -> str:
        """What the maker should know about a board that was just generated."""
        return ""

    def twins(self, board: Board) -> Iterable[Board]:
        """The boards that are this one mirrored, turned or relabelled."""
        return ()

    def daily_editions(self) -> Sequence[Edition[Board]]:
        """The dailies of edition 1, 2 and so on. A better generator is added at the end."""
        return [self._first_edition]

    def daily_makers(self) -> Sequence[DailyMaker[Board]]:
        """What edition 1 is made by, oldest first. By default, that is `generate`."""
        return [DailyMaker(1, date.min, self._generate_daily)]

    def _first_edition(
        self, day: date, level: Level, series: str, budget: Budget
    ) -> Board | Found[Board]:
        begun = [maker for maker in self.daily_makers() if maker.first_day <= day]
        return begun[-1].make(day, level, series, budget)

    def _generate_daily(self, day: date, level: Level, series: str, budget: Budget) -> Board:
        rng = Rng("daily", self.name, 1, day.isoformat(), level, series)
        return self.generate(Request(level, None, self.options()), rng, budget)
