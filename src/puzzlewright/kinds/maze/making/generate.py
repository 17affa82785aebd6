"""Mazes of a given level, that mislead.

Left to itself, a carving style gives much the same number of decisions every time, so trying again
would never reach most levels. Here the route comes first. Then *doors* open along it, as many as
the level asks for, and the style carves a *branch* behind each. Loops come last, and only where
they make no short cut, so the doors are exactly the decisions.
"""

import itertools
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Level
from puzzlewright.kinds.maze.board import Board
from puzzlewright.kinds.maze.making.carve import STYLES, Quarry
from puzzlewright.kinds.maze.making.ground import Ground
from puzzlewright.kinds.maze.making.loops import open_loops
from puzzlewright.kinds.maze.making.route import choose_doors, close_doors, longest_walk, wander
from puzzlewright.kinds.maze.making.survey import Survey, standard
from puzzlewright.kinds.maze.rate import floors

_FIRST_PULLS = {"easy": (50, 80), "medium": (30, 60), "hard": (20, 50), "expert": (10, 40)}
_PULL_STEP = 4
_STRETCHES = 5
"""How often the farthest ends are sought and surplus doors closed, before a fresh start."""
_LOOKS = 20
"""How many mazes that mislead are made in search of one whose ends are well placed."""
_LARGE_SPAN, _LARGE_PULL = 60, 35
"""On larger ground, a stronger pull draws straight lines that give the route away."""


class Made(NamedTuple):
    merit: float
    """1 where it misleads as its level should."""
    placing: float
    """1 where its ends are well placed."""
    board: Board

    @property
    def misleads(self) -> bool:
        return self.merit == 1


class Maker:
    def __init__(
        self, ground: Ground, level: Level, ends: str, style: str, loops: int, rng: Rng
    ) -> None:
        self.ground, self.level, self.ends = ground, level, ends
        self.style, self.loops, self.rng = style, loops, rng
        medium, hard, expert = floors(ground.span)
        bounds, rung = (
            (max(medium // 2, medium > 1), medium, hard, expert, expert * 4 // 3),
            LEVELS.index(level),
        )
        self.decisions = range(bounds[rung], bounds[rung + 1])
        self.pull = rng.between(*_FIRST_PULLS[level])
        if ground.span > _LARGE_SPAN and ends != "farthest":
            self.pull = min(self.pull, _LARGE_PULL)

    def best(self, budget: Budget) -> Made | None:
        """The first maze that misleads. Ground too cramped for one gives the best that was had."""
        cells = len(self.ground.cells)
        # A small maze is cheap to try, and needs more luck.
        tries = max(80, min(100 * cells, 400_000 // cells))
        best, looks = None, 0
        for attempt in range(tries):
            budget.check()
            route = self._route(choosy=attempt < tries // 2)
            if route and (made := self._around(route)):
                best = max(best or made, made, key=lambda one: (one.merit, one.placing))
                looks += made.misleads
                if best.misleads and (best.placing == 1 or looks >= min(_LOOKS, 20_000 / cells)):
                    break
        return best

    def _route(self, *, choosy: bool) -> list[int] | None:
        """A route that is too short or too long shifts the pull for the next."""
        ground, rng = self.ground, self.rng
        start, goal = ground.top_and_centre if self.ends == "centre" else ground.corners
        if self.ends == "farthest" and rng.below(2):
            start, goal = ground.other_corners
        route = wander(ground, start, goal, self.pull if choosy else rng.below(100), rng)
        least = max(standard(ground, self.level, start, goal).steps, self.decisions.start)
        # A route that fills the ground leaves only stubs for branches.
        most = max(len(ground.cells) // 3, least * 4 // 3)
        if not choosy or least < len(route) <= most:
            return route
        self._shift_pull(_PULL_STEP if len(route) > most else -_PULL_STEP)
        return None

    def _shift_pull(self, change: int) -> None:
        self.pull = max(0, min(90, self.pull + change))

    def _around(self, route: list[int]) -> Made | None:
        if not (quarry := self._carved(route)):
            return None
        if self.ends != "farthest":
            return self._finished(quarry, self._survey(quarry, route))
        for _ in range(_STRETCHES):
            route = longest_walk(
                self.ground, self.ground.board(quarry.openings, route[0], route[-1])
            )
            if (survey := self._survey(quarry, route)).decisions < self.decisions.stop:
                return (
                    self._finished(quarry, survey) if survey.decisions in self.decisions else None
                )
            close_doors(quarry, survey, survey.decisions - self.rng.choice(self.decisions))
        return None

    def _survey(self, quarry: Quarry, route: list[int]) -> Survey:
        return Survey(self.ground.board(quarry.openings, route[0], route[-1]), route)

    def _carved(self, route: list[int]) -> Quarry | None:
        quarry = Quarry(self.ground)
        for wall in itertools.pairwise(route):
            quarry.open(*wall)
        doors = choose_doors(quarry, route, self.rng.choice(self.decisions), self.rng)
        forks = len({cell for cell, _ in doors} - {route[-1]})
        if forks not in self.decisions:
            self._shift_pull(_PULL_STEP if forks > self.decisions.start else -_PULL_STEP)
            return None
        for door in doors:
            quarry.open(*door)
        STYLES[self.style](quarry, [root for _, root in doors], self.rng)
        return quarry

    def _finished(self, quarry: Quarry, survey: Survey) -> Made | None:
        start, goal = survey.route[0], survey.route[-1]
        least = standard(self.ground, self.level, start, goal)
        merit = survey.merit(least)
        spare = sum(survey.astray) - least.astray if merit == 1 else len(self.ground.cells)
        if self.loops and not open_loops(quarry, survey, self.loops, spare, self.rng):
            return None
        placing = self.ground.placing(start, goal) if self.ends == "farthest" else 1
        return Made(merit, placing, self.ground.board(quarry.openings, start, goal))
