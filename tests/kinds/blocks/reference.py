"""A plain solver that shares nothing with the product: a position is the string of its cells."""

from collections.abc import Iterator


def slides(cells: str, width: int, single_steps: bool = False) -> Iterator[str]:
    for label in sorted(set(cells) - set("ox")):
        first, last = cells.index(label), cells.rindex(label)
        step = 1 if last - first < width else width
        for back, front, way in ((first, last, step), (last, first, -step)):
            moved = list(cells)
            while 0 <= front + way < len(cells) and moved[front + way] == "o":
                if step == 1 and (front + way) // width != front // width:
                    break
                moved[back], moved[front + way] = "o", label
                back, front = back + way, front + way
                yield "".join(moved)
                if single_steps:
                    break


def solved(cells: str, width: int) -> bool:
    return cells.rindex("A") % width == width - 1


def walk(starts: list[str], width: int, single_steps: bool = False) -> Iterator[tuple[str, int]]:
    """Every position that can be reached and its distance, nearest first."""
    distances, queue = dict.fromkeys(starts, 0), list(starts)
    for cells in queue:
        yield cells, distances[cells]
        for following in slides(cells, width, single_steps):
            if following not in distances:
                distances[following] = distances[cells] + 1
                queue.append(following)


def par(cells: str, width: int, single_steps: bool = False) -> int | None:
    reached = walk([cells], width, single_steps)
    return next((distance for position, distance in reached if solved(position, width)), None)


def cluster(cells: str, width: int) -> list[str]:
    return [position for position, _ in walk([cells], width)]
