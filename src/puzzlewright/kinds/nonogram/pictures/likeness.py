"""How much of a thing is lost when it is drawn in cells."""

from functools import lru_cache

import numpy as np

from puzzlewright.core.values import Size
from puzzlewright.kinds.nonogram.pictures.forms import Cells, Form, neighbours
from puzzlewright.media.pictures import Picture

_TRUE_SIZE = Size(64, 64)
"""Fine enough to show every part of an icon."""
_LOSS_FOR_A_REGION = 10
_MOST_REGIONS_MISSED = 6


def blur(form: Form) -> int:
    """The area on the wrong side of the thing's edge, in thousandths of its grid."""
    wrong = np.abs(form.percents() - 100 * form.figure())
    return 10 * int(wrong.sum()) // form.size.area


def loss(form: Form) -> int:
    """Blur, and more for each part or hole that is lost, joined to another or broken."""
    figure = form.figure()
    counts = zip(_parts_and_holes(figure), true_parts_and_holes(form.thing), strict=True)
    missed = sum(abs(drawn - true) for drawn, true in counts)
    styled = form.styled()
    specks = int((styled & (neighbours(styled) == 0)).sum())
    return blur(form) + _LOSS_FOR_A_REGION * (min(missed, _MOST_REGIONS_MISSED) + specks)


@lru_cache(maxsize=8)
def true_parts_and_holes(thing: Picture) -> tuple[int, int]:
    return _parts_and_holes(np.array(thing.mask(thing.size_within(_TRUE_SIZE))))


def _parts_and_holes(figure: Cells) -> tuple[int, int]:
    return len(_regions(figure, corners=True)), len(_regions(_ground(figure), corners=False)) - 1


def _ground(figure: Cells) -> Cells:
    """The blank cells, with a border that joins all those outside the figure."""
    ground = np.ones((figure.shape[0] + 2, figure.shape[1] + 2), np.bool_)
    ground[1:-1, 1:-1] = ~figure
    return ground


def parts(figure: Cells) -> list[Cells]:
    """Its separate pieces, largest first."""
    found = sorted(_regions(figure, corners=True), key=int.bit_count, reverse=True)
    return [_cells(region, figure) for region in found]


def holes(figure: Cells) -> Cells:
    """The blank cells that it encloses."""
    ground = _ground(figure)
    return _cells(sum(_regions(ground, corners=False)[1:]), ground)[1:-1, 1:-1]


def _regions(cells: Cells, *, corners: bool) -> list[int]:
    """Connected sets of cells in reading order, as bits, with a spare one after each row."""
    height, width = cells.shape
    spaced = np.zeros((height, width + 1), np.bool_)
    spaced[:, :width] = cells
    left = int.from_bytes(np.packbits(spaced, bitorder="little").tobytes(), "little")
    regions = []
    while left:
        region, before = left & -left, 0
        while region != before:
            before, wider = region, region | region << 1 | region >> 1
            spread = wider if corners else region
            region = (wider | spread << width + 1 | spread >> width + 1) & left
        regions.append(region)
        left ^= region
    return regions


def _cells(region: int, like: Cells) -> Cells:
    height, width = like.shape
    count = height * (width + 1)
    packed = np.frombuffer(region.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").reshape(height, -1)[:, :width] > 0
