"""Plain solvers and players on sets of cells, which share no code with the product."""

from collections import Counter


def read(text):
    """The open cells and the sides of a puzzle text."""
    _, size, sides, *mask = text.split(":")
    width, height = map(int, size.split("x"))
    cells = {(x, y) for y in range(height) for x in range(width)}
    cells = {(x, y) for x, y in cells if not mask or mask[0][y * width + x] == "o"}
    return frozenset(cells), [int(side) for side in sides.split(",")]


def square(side, x, y):
    return {(x + across, y + down) for across in range(side) for down in range(side)}


def by_rows(cell):
    return cell[::-1]


def pictures(free, sides):
    """Every way to fill the cells, as sets of (side, x, y)."""
    left = Counter(sides)

    def extend(free, placed):
        if not free:
            if not left.total():
                yield frozenset(placed)
            return
        x, y = min(free, key=by_rows)
        for side in sorted(+left, reverse=True):
            if (x + side - 1, y) in free and (cells := square(side, x, y)) <= free:
                left[side] -= 1
                yield from extend(free - cells, [*placed, (side, x, y)])
                left[side] += 1

    return extend(free, [])


def solution(text):
    """The moves of the first picture."""
    return [f"{side}@{x},{y}" for side, x, y in next(pictures(*read(text)))]


def largest_first_wins(free, sides, order):
    for side in sorted(sides, reverse=True):
        places = [cell for cell in free if square(side, *cell) <= free]
        if not places:
            return False
        free -= square(side, *min(places, key=order))
    return True


def first_cell_wins(free, sides, order):
    sides = list(sides)
    while sides:
        cell = min(free, key=order)
        side = max((side for side in sides if square(side, *cell) <= free), default=0)
        if not side:
            return False
        sides.remove(side)
        free -= square(side, *cell)
    return True


def greedy_wins(text):
    return any(
        player(*read(text), order)
        for player in (largest_first_wins, first_cell_wins)
        for order in (by_rows, tuple)
    )
