"""Good solutions for boards too large to solve exactly.

Like a person, it finishes the top row or the left column of what is left, a few tiles at a time,
until at most nine cells remain. Where that line has the gap's home, it takes the opposite one.

For each *stage*, a table gives the exact number of moves that its tiles need, ignoring the others.
Every move goes one step down that table, so each stage must end. Many moves tie, and a beam keeps
the ones that do most for the other tiles.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import GAP, State
from puzzlewright.kinds.sliding.solve.small import SMALL_CELLS, meet_in_the_middle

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
    state: bytes
    tiles: bytes


@functools.cache
def stages(size: Size, gap: int) -> tuple[list[Stage], tuple[int, ...], Size]:
    """The stages in order, then the cells and the size of the corner that is left."""
    free = list(range(size.area))
    width, height = size
    planned = []
    while len(free) > SMALL_CELLS:
        if height >= width:
            line, height = free[-width:] if gap in free[:width] else free[:width], height - 1
        else:
            line, width = free[width - 1 if gap in free[::width] else 0 :: width], width - 1
        while line:
            # The last two tiles of a line can only go in together.
            take = 3 if len(line) == 3 and len(free) <= _TRIPLES_UP_TO else 2 - len(line) % 2
            planned.append(Stage(tuple(line[:take]), tuple(free)))
            free, line = [cell for cell in free if cell not in line[:take]], line[take:]
    return planned, tuple(free), Size(width, height)


class _Guide:
    """The moves that a stage needs from every position.

    An *arrangement* numbers where the stage's tiles are: a digit for each, which is its place among
    the free cells. `layers[moves][gap]` has a bit for each arrangement that needs so many moves.
    """

    def __init__(self, size: Size, stage: Stage) -> None:
        self.place = {cell: index for index, cell in enumerate(stage.free)}
        self.weights = {home + 1: len(stage.free) ** at for at, home in enumerate(stage.homes)}
        self.exits = {
            gap: [cell for cell in rules.neighbours(size)[gap] if cell in self.place]
            for gap in stage.free
        }
        self.distances = _distances(size)
        goal = 1 << sum(self.place[tile - 1] * weight for tile, weight in self.weights.items())
        self.layers = list(
            self._spread({gap: goal for gap in stage.free if gap not in stage.homes})
        )

    def left(self, state: bytes) -> int:
        gap, bit = state.index(GAP), 1 << self._arrangement(state)
        return next(moves for moves, layer in enumerate(self.layers) if layer.get(gap, 0) & bit)

    def steps_down(self, line: _Line, left: int) -> Iterator[_Line]:
        """The moves that take a line with `left` to go one nearer."""
        score, state, tiles = line
        gap, arrangement, nearer = state.index(GAP), self._arrangement(state), self.layers[left - 1]
        for cell in self.exits[gap]:
            tile = state[cell]
            moved = arrangement + (self.place[gap] - self.place[cell]) * self.weights.get(tile, 0)
            if nearer.get(cell, 0) >> moved & 1:
                loss = self.distances[tile - 1][gap] - self.distances[tile - 1][cell]
                after = bytearray(state)
                after[gap], after[cell] = tile, GAP
                cost = 1 + _MOVES_A_STEP_OF_DISTANCE * loss
                yield _Line(score + cost, bytes(after), tiles + state[cell : cell + 1])

    def _arrangement(self, state: bytes) -> int:
        arrangement = 0
        for tile, weight in self.weights.items():
            arrangement += self.place[state.index(tile)] * weight
        return arrangement

    def _spread(self, layer: dict[int, int]) -> Iterator[dict[int, int]]:
        """Breadth-first search from the goal. A tile's slide shifts all its arrangements' bits."""
        base = len(self.place)
        everything = (1 << base ** len(self.weights)) - 1
        # For each tile's weight, the arrangements that have it at place 0.
        at_first_place = {
            weight: everything // ((1 << weight * base) - 1) * ((1 << weight) - 1)
            for weight in self.weights.values()
        }
        seen = dict.fromkeys(self.place, 0) | layer
        while layer:
            yield layer
            reached = dict.fromkeys(self.place, 0)
            for gap, arrangements in layer.items():
                for cell in self.exits[gap]:
                    unmoved = arrangements
                    for weight, mask in at_first_place.items():
                        if moving := arrangements >> self.place[cell] * weight & mask:
                            unmoved ^= moving << self.place[cell] * weight
                            reached[cell] |= moving << self.place[gap] * weight
                    reached[cell] |= unmoved
            layer = {gap: new for gap, bits in reached.items() if (new := bits & ~seen[gap])}
            for gap, new in layer.items():
                seen[gap] |= new


_guide = functools.lru_cache(maxsize=64)(_Guide)


@functools.cache
def _distances(size: Size) -> list[list[int]]:
    cells = range(size.area)
    return [[rules.apart(size, cell, other) for other in cells] for cell in cells]


def solve_in_stages(size: Size, state: State, gap: int, budget: Budget) -> list[int]:
    if direct := _straight_home(size, state, rules.goal(size, gap)):
        return direct
    beam = [_Line(0, bytes(state), b"")]
    for stage in stages(size, gap)[0]:
        budget.check()
        beam = _through_stage(_guide(size, stage), beam, _BEAM_CELLS // size.area)
    best = beam[:_ENDINGS_TRIED]
    endings = ([*line.tiles, *_finish(size, tuple(line.state), gap)] for line in best)
    return _without_loops(state, min(endings, key=len))


def next_step(size: Size, state: State, gap: int) -> tuple[int, list[int]]:
    """A tile to slide, and the tiles that it helps home. Following it never goes in a circle."""
    for stage in stages(size, gap)[0]:
        if any(state[home] != home + 1 for home in stage.homes):
            guide, line = _guide(size, stage), _Line(0, bytes(state), b"")
            best = min(guide.steps_down(line, guide.left(line.state)))
            return best.tiles[0], [home + 1 for home in stage.homes]
    return _finish(size, state, gap)[0], []


def _straight_home(size: Size, state: State, goal: State, tries: int = 2000) -> list[int] | None:
    """A solution in which every move takes a tile nearer home, as a light shuffle often has."""
    pending: list[tuple[State, list[int]]] = [(state, [])]
    while pending and (tries := tries - 1):
        state, tiles = pending.pop()
        if state == goal:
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
        lines = [after for line in lines for after in guide.steps_down(line, left + 1)]
        lines += by_moves_left.get(left, [])
        best_for_state = {line.state: line for line in sorted(lines, reverse=True)}
        lines = sorted(best_for_state.values())[:width]
    return lines


def _finish(size: Size, state: State, gap: int) -> list[int]:
    _, cells, corner = stages(size, gap)
    start, goal = (tuple(tiles[cell] for cell in cells) for tiles in (state, rules.goal(size, gap)))
    return meet_in_the_middle(corner, start, goal)


def _without_loops(state: State, tiles: list[int]) -> list[int]:
    """Drop the moves between two visits to one position."""
    states = [state]
    for tile in tiles:
        states.append(rules.swapped(states[-1], states[-1].index(tile), states[-1].index(GAP)))
    last_visit = {state: step for step, state in enumerate(states)}
    kept, step = [], 0
    while (step := last_visit[states[step]]) < len(tiles):
        kept.append(tiles[step])
        step += 1
    return kept
