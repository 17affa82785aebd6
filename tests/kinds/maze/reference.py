"""A maze as a plain graph, read straight from its text."""

from collections import deque

STEPS = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}


def graph(text):
    _, size, _, digits = text.split(":")
    width = int(size.split("x")[0])
    cells = {(at % width, at // width): int(digit, 16) for at, digit in enumerate(digits)}
    return {
        (x, y): [(x + dx, y + dy) for side, (dx, dy) in STEPS.items() if sides & side]
        for (x, y), sides in cells.items()
    }


def paths_from_start(maze):
    """A shortest path to each cell that can be reached."""
    paths, queue = {(0, 0): [(0, 0)]}, deque([(0, 0)])
    while queue:
        cell = queue.popleft()
        for other in maze[cell]:
            if other not in paths:
                paths[other] = [*paths[cell], other]
                queue.append(other)
    return paths


def decisions(maze, path):
    return (len(maze[path[0]]) > 1) + sum(len(maze[cell]) > 2 for cell in path[1:-1])


def loops(maze):
    """Of a maze that is all in one piece."""
    return sum(map(len, maze.values())) // 2 - len(maze) + 1
