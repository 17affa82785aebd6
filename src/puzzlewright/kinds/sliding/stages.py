"""Good solutions for boards too large to solve exactly.

Like a person, it finishes the top row or the left column of what is left, a few tiles at a time,
until at most nine cells remain. For each *stage*, a table gives the exact number of moves that its
tiles need, ignoring the others. Every move goes one step down that table, so each stage must end.
Many moves tie, and a beam keeps the ones that do most for the other tiles.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import GAP, State
from puzzlewright.kinds.sliding.solve import SMALL_CELLS, meet_in_the_middle

_BEAM_CELLS = 1500
"""The beam holds this many cells' worth of boards."""
_ENDINGS_TRIED = 4
_TRIPLES_UP_TO = 25
"""With no more free cells than this, a table for three tiles is small enough."""
_MOVES_A_STEP_OF_DISTANCE = 2


class Stage(NamedTuple):
    homes: tuple[int, ...]
    """The cells that it fills."""
    free: tuple[int, ...]
    """The cells that earlier stages have left."""


class _Line(NamedTuple):
    """A line of play, ordered by its promise."""

    score: int
    state: State
    tiles: bytes


@functools.cache
def stages(size: Size) -> tuple[list[Stage], tuple[int, ...], Size]:
    """The stages in order, then the cells and the size of the corner that is left."""
    free = list(range(size.area))
    width, height = size
    planned = []
    while len(free) > SMALL_CELLS:
        if height >= width:
            line, height = free[:width], height - 1
        else:
            line, width = free[::width], width - 1
        while line:
            # The last two tiles of a line can only go in together.
            take = 3 if len(line) == 3 and len(free) <= _TRIPLES_UP_TO else 2 - len(line) % 2
            planned.append(Stage(tuple(line[:take]), tuple(free)))
            free, line = [cell for cell in free if cell not in line[:take]], line[take:]
    return planned, tuple(free), Size(width, height)


@functools.lru_cache(maxsize=64)
def _table(size: Size, stage: Stage) -> bytes:
    """Moves left, by the places among the free cells of the gap and of each tile."""
    place = {cell: index for index, cell in enumerate(stage.free)}
    shape = (len(place),) * (len(stage.homes) + 1)
    # A gap with fewer than four ways out stays put for the rest, which reaches nothing new.
    exits = [[place[to] for to in rules.neighbours(size)[cell] if to in place] for cell in place]
    ways = np.array([(row + [here] * 4)[:4] for here, row in enumerate(exits)])
    table = np.full(shape, 255, np.uint8)
    for cell in set(stage.free) - set(stage.homes):
        table[tuple(place[at] for at in (cell, *stage.homes))] = 0
    flat = table.reshape(-1)
    for depth in range(255):
        frontier = np.flatnonzero(flat == depth)
        if not len(frontier):
            break
        gap, *tiles = (axis[:, None] for axis in np.unravel_index(frontier, shape))
        entered = ways[gap[:, 0]]
        moved = [np.where(tile == entered, gap, tile) for tile in tiles]
        reached = np.ravel_multi_index((entered, *moved), shape).ravel()
        flat[reached[flat[reached] == 255]] = depth + 1
    return flat.tobytes()


class _Guide:
    """A stage's table, read for whole boards."""

    def __init__(self, size: Size, stage: Stage) -> None:
        self.size = size
        self.table = _table(size, stage)
        self.place = {cell: index for index, cell in enumerate(stage.free)}
        tracked = [GAP, *(home + 1 for home in stage.homes)]
        self.weights = {tile: len(self.place) ** power for power, tile in enumerate(tracked[::-1])}

    def index(self, state: State) -> int:
        return sum(self.place[state.index(tile)] * weight for tile, weight in self.weights.items())

    def left(self, state: State) -> int:
        return self.table[self.index(state)]

    def steps_down(self, line: _Line) -> Iterator[_Line]:
        index, gap = self.index(line.state), line.state.index(GAP)
        for cell in rules.neighbours(self.size)[gap]:
            if cell not in self.place:
                continue
            tile = line.state[cell]
            weight = self.weights[GAP] - self.weights.get(tile, 0)
            following = index + (self.place[cell] - self.place[gap]) * weight
            if self.table[following] < self.table[index]:
                was, now = (rules.apart(self.size, at, tile - 1) for at in (cell, gap))
                score = line.score + 1 + _MOVES_A_STEP_OF_DISTANCE * (now - was)
                yield _Line(score, rules.swapped(line.state, cell, gap), line.tiles + bytes([tile]))


def solve_in_stages(size: Size, state: State, budget: Budget) -> list[int]:
    if direct := _straight_home(size, state):
        return direct
    beam = [_Line(0, state, b"")]
    for stage in stages(size)[0]:
        budget.check()
        beam = _through_stage(_Guide(size, stage), beam, _BEAM_CELLS // size.area)
    endings = ([*line.tiles, *_finish(size, line.state)] for line in beam[:_ENDINGS_TRIED])
    return _without_loops(size, state, min(endings, key=len))


def next_step(size: Size, state: State) -> tuple[int, list[int]]:
    """A tile to slide, and the tiles that it helps home. Following it never goes in a circle."""
    for stage in stages(size)[0]:
        guide = _Guide(size, stage)
        if guide.left(state):
            best = min(guide.steps_down(_Line(0, state, b"")))
            return best.tiles[0], [home + 1 for home in stage.homes]
    return _finish(size, state)[0], []


def _straight_home(size: Size, state: State, tries: int = 2000) -> list[int] | None:
    """A solution in which every move takes a tile nearer home, as a light shuffle often has."""
    pending: list[tuple[State, list[int]]] = [(state, [])]
    while pending and (tries := tries - 1):
        state, tiles = pending.pop()
        if state == rules.goal(size):
            return tiles
        gap = state.index(GAP)
        for cell in rules.neighbours(size)[gap]:
            if rules.apart(size, gap, state[cell] - 1) < rules.apart(size, cell, state[cell] - 1):
                pending.append((rules.swapped(state, cell, gap), [*tiles, state[cell]]))
    return None


def _through_stage(guide: _Guide, beam: list[_Line], width: int) -> list[_Line]:
    by_moves_left: dict[int, list[_Line]] = {}
    for line in beam:
        by_moves_left.setdefault(guide.left(line.state), []).append(line)
    lines: list[_Line] = []
    for left in range(max(by_moves_left), -1, -1):
        lines = [after for line in lines for after in guide.steps_down(line)]
        lines += by_moves_left.get(left, [])
        best_for_state = {line.state: line for line in sorted(lines, reverse=True)}
        lines = sorted(best_for_state.values())[:width]
    return lines


def _finish(size: Size, state: State) -> list[int]:
    _, cells, corner = stages(size)
    start, goal = (tuple(tiles[cell] for cell in cells) for tiles in (state, rules.goal(size)))
    return meet_in_the_middle(corner, start, goal)


def _without_loops(size: Size, state: State, tiles: list[int]) -> list[int]:
    """Drop the moves between two visits to one position."""
    states = [state]
    for tile in tiles:
        states.append(rules.play(size, states[-1], str(tile)))
    last_visit = {state: step for step, state in enumerate(states)}
    kept, step = [], 0
    while (step := last_visit[states[step]]) < len(tiles):
        kept.append(tiles[step])
        step += 1
    return kept
