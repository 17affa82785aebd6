"""A drawn maze as a *plan*: rows of marks, whatever they were drawn with.

In a *lattice*, rooms lie at odd columns and rows, with posts at the even ones and walls or doors
between. Each room is then a cell. In any other plan, each mark that is no wall is a cell.
"""

import itertools
import math
from collections.abc import Iterator, Sequence

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.values import Cell, Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.maze.board import ABSENT, LARGEST, SMALLEST, Board

WALL, FLOOR, START, GOAL = "#", " ", "S", "G"

_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""Across each side of a square."""


class Plan:
    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)

    @classmethod
    def of(cls, board: Board) -> "Plan":
        rows = [[WALL] * (2 * board.size.width + 1) for _ in range(2 * board.size.height + 1)]
        marks = dict.fromkeys(board.goals, GOAL) | {board.start: START}
        for cell in board.cells():
            x, y = (2 * at + 1 for at in board.cell(cell))
            rows[y][x] = marks.get(cell, FLOOR)
            for side, (across, down) in enumerate(_STEPS):
                if board.openings[cell] >> side & 1:
                    rows[y + down][x + across] = FLOOR
        return cls(["".join(row) for row in rows])

    def is_open(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and self.rows[y][x] != WALL

    def find(self, mark: str) -> list[Cell]:
        rows = ((y, row) for y, row in enumerate(self.rows) if mark in row)
        return [(x, y) for y, row in rows for x, found in enumerate(row) if found == mark]

    def gaps(self) -> list[list[Cell]]:
        """The runs of floor in the border, in reading order."""
        right, bottom = self.width - 1, self.height - 1
        border = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
        border += [(right - x, bottom) for x in range(right)]
        border += [(0, bottom - y) for y in range(bottom)]
        runs: list[list[Cell]] = []
        for at, spot in enumerate(border):
            if self.is_open(*spot):
                if not runs or runs[-1][-1] != border[at - 1]:
                    runs.append([])
                runs[-1].append(spot)
        if len(runs) > 1 and self.is_open(0, 0) and self.is_open(0, 1):
            runs[0] += runs.pop()
        return sorted(runs, key=lambda run: min((y, x) for x, y in run))

    def _has_odd_sides(self) -> bool:
        return all(side % 2 and side > 1 for side in (self.width, self.height))

    def has_every_post(self) -> bool:
        return self._has_odd_sides() and all(set(row[::2]) == {WALL} for row in self.rows[::2])

    def is_lattice(self) -> bool:
        """A post may be missing where no wall meets it, and a room filled in if no door opens."""
        if not self._has_odd_sides():
            return False

        def doors(x: int, y: int) -> int:
            return sum(self.is_open(x + across, y + down) for across, down in _STEPS)

        missing_posts = [spot for spot in self._spots(0) if self.is_open(*spot)]
        return (
            4 * len(missing_posts) <= self.width * self.height // 4
            and all(doors(*spot) == 4 for spot in missing_posts)
            and not any(doors(*spot) for spot in self._spots(1) if not self.is_open(*spot))
        )

    def is_corridors(self) -> bool:
        """Whether it has narrow gaps and hardly any open ground, as few pictures do."""
        halls = sum(
            upper[x : x + 2] == lower[x : x + 2] == FLOOR * 2
            for upper, lower in itertools.pairwise(self.rows)
            for x in range(self.width)
        )
        floor = sum(row.count(FLOOR) for row in self.rows)
        narrow = all(len(gap) == 1 for gap in self.gaps())
        return narrow and 8 * halls <= floor and 4 * floor >= self.width * self.height

    def _spots(self, first: int) -> Iterator[Cell]:
        return ((x, y) for y in range(first, self.height, 2) for x in range(first, self.width, 2))

    def thinned(self) -> "Plan":
        """As a lattice with one mark to a wall and one to a room, if it is one drawn larger."""
        if self.has_every_post():
            return self
        walls = [row.replace(START, FLOOR).replace(GOAL, FLOOR) for row in self.rows]
        flat = "".join(walls)
        columns, rows = _bands([flat[x :: self.width] for x in range(self.width)]), _bands(walls)
        if not columns or not rows:
            return self

        def mark(across: slice, down: slice) -> str:
            block = "".join(row[across] for row in self.rows[down])
            return START if START in block else GOAL if GOAL in block else block[0]

        thin = Plan(["".join(mark(across, down) for across in columns) for down in rows])
        return thin if thin.is_lattice() else self

    def ends(self) -> tuple[Cell, list[Cell]] | None:
        """The start and the goals. Gaps in the border stand for any that aren't marked."""
        starts, goals = self.find(START), self.find(GOAL)
        if len(starts) > 1:
            raise InvalidInput(
                gettext("The maze marks {count:,} starts, and can have one.", count=len(starts))
            )
        marks = starts + goals
        gaps = [
            run[len(run) // 2]
            for run in self.gaps()
            if not any(math.dist(spot, mark) <= 1 for spot in run for mark in marks)
        ]
        if not starts and len(gaps) == (1 if goals else 2):
            starts = [gaps.pop(0)]
        return (starts[0], goals or gaps) if starts and (goals or gaps) else None

    def board(self, start: Cell, goals: list[Cell]) -> Board:
        pitch = 2 if self.is_lattice() else 1
        size = Size(self.width // pitch, self.height // pitch)
        size.require(SMALLEST, LARGEST, marked("A maze"))
        openings = bytearray()
        for y in range(pitch - 1, self.height, pitch):
            for x in range(pitch - 1, self.width, pitch):
                sides = (
                    self.is_open(x + across, y + down)
                    and self.is_open(x + pitch * across, y + pitch * down)
                    for across, down in _STEPS
                )
                is_room = self.is_open(x, y)
                openings.append(
                    sum(is_open << side for side, is_open in enumerate(sides))
                    if is_room
                    else ABSENT
                )

        def cell(spot: Cell) -> int:
            x, y = (min(at // pitch, count - 1) for at, count in zip(spot, size, strict=True))
            return y * size.width + x

        return Board(
            size, "square", bytes(openings), cell(start), tuple(sorted({*map(cell, goals)}))
        )


def _bands(lines: Sequence[str]) -> list[slice]:
    """Lines in bands of a wall, a room, a wall and so on, at one pitch. Empty if they aren't so."""
    changes = [at for at in range(1, len(lines)) if lines[at] != lines[at - 1]]
    if not changes:
        return []
    wall = changes[0]
    last = len(lines) - wall
    for pitch in range(last, wall, -1):
        if not last % pitch and all(at % pitch in (0, wall) for at in changes):
            edges = [at for post in range(0, len(lines), pitch) for at in (post, post + wall)]
            return list(map(slice, edges, edges[1:]))
    return []
