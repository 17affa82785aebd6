"""A maze as a plain graph, read straight from its text. A cell is the point at its middle."""

import itertools
import math
from collections import deque
from typing import NamedTuple

ROOT_3 = math.sqrt(3)


class Maze(NamedTuple):
    doors: dict
    """For each cell, those that it opens into."""
    touching: dict
    """For each cell, its neighbours, walls or no."""
    start: tuple
    goals: list


def _rows(width, height, centre, steps):
    """For each cell, its centre and the cell that each bit of its digit opens into."""
    for y in range(height):
        for x in range(width):
            beyond = {bit: (x + dx, y + dy) for bit, (dx, dy) in steps(x, y).items()}
            yield (
                centre(x, y),
                {
                    bit: row * width + column
                    for bit, (column, row) in beyond.items()
                    if 0 <= column < width and 0 <= row < height
                },
            )


def _square(width, height):
    steps = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}
    return _rows(width, height, lambda x, y: (x, y), lambda *_: steps)


def _tri(width, height):
    def steps(x, y):
        return {2: (1, 0), 8: (-1, 0)} | ({1: (0, -1)} if (x + y) % 2 else {4: (0, 1)})

    return _rows(width, height, lambda x, y: (x * ROOT_3 / 2, y * 1.5 - (x + y) % 2 / 2), steps)


def _hex(width, height):
    def steps(_, y):
        return {1: (1, 0), 2: (y % 2, 1), 4: (y % 2 - 1, 1)}

    return _rows(width, height, lambda x, y: (x + y % 2 / 2, y * ROOT_3 / 2), steps)


def _round(width, _):
    rings, inner = [(0, 1)], 1.5 if width % 2 else 1
    while inner < width / 2:
        count = max(rings[-1][1], 6)
        rings.append((inner + 0.5, count * 2 if len(rings) > 1 and count <= 4 * inner else count))
        inner += 1
    rings.reverse()
    first = 0
    for (radius, count), (_, within) in itertools.pairwise(rings):
        for seat in range(count):
            angle = math.tau * ((seat + 0.5) / count - 0.5 / rings[0][1])
            beyond = {1: first + (seat + 1) % count, 2: first + count + seat * within // count}
            yield (radius * math.sin(angle), -radius * math.cos(angle)), beyond
        first += count
    yield (0, 0), {}


def read(text):
    _, size, grid, digits, *ends = text.split(":")
    layout = {"square": _square, "tri": _tri, "hex": _hex, "round": _round}[grid]
    centres, sides = zip(*layout(*map(int, size.split("x"))), strict=True)
    present = [at for at, digit in enumerate(digits) if digit != "x"]
    doors, touching = ({centres[at]: set() for at in present} for _ in range(2))
    for at in present:
        for bit, other in sides[at].items():
            if digits[other] != "x":
                for links in (touching, doors) if int(digits[at], 16) & bit else (touching,):
                    links[centres[at]].add(centres[other])
                    links[centres[other]].add(centres[at])
    start, *goals = map(int, ",".join(ends).split(",")) if ends else (0, -1)
    return Maze(doors, touching, centres[start], [centres[goal] for goal in goals])


def paths_from(start, links):
    """A shortest path to each cell that can be reached."""
    paths, queue = {start: [start]}, deque([start])
    while queue:
        cell = queue.popleft()
        for other in links[cell]:
            if other not in paths:
                paths[other] = [*paths[cell], other]
                queue.append(other)
    return paths


def route(maze):
    return paths_from(maze.start, maze.doors)[maze.goals[0]]


def direct_steps(maze):
    return len(paths_from(maze.start, maze.touching)[maze.goals[0]]) - 1


def decisions(maze, path):
    return (len(maze.doors[path[0]]) > 1) + sum(len(maze.doors[cell]) > 2 for cell in path[1:-1])


def loops(maze):
    """Of a maze that is all in one piece."""
    return sum(map(len, maze.doors.values())) // 2 - len(maze.doors) + 1


def astray(maze, tie_break):
    """The cells off the route that a walker enters who always tries the one nearest the goal."""
    [goal], seen, trail = maze.goals, {maze.start}, [maze.start]
    while trail[-1] != goal:
        if ways := maze.doors[trail[-1]] - seen:
            trail.append(min(ways, key=lambda to: (round(math.dist(to, goal), 6), tie_break(to))))
            seen.add(trail[-1])
        else:
            trail.pop()
    return len(seen - set(route(maze)))
