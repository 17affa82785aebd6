"""A plain solver that shares nothing with the product: IDA* on the tiles' distance from home."""

from collections.abc import Sequence


def par(start: Sequence[int], width: int) -> int:
    """The fewest moves that solve a solvable board."""
    tiles, cells = list(start), range(len(start))
    apart = [
        [abs(a % width - b % width) + abs(a // width - b // width) for b in cells] for a in cells
    ]
    beside = [[other for other in cells if apart[cell][other] == 1] for cell in cells]

    def solves(gap: int, came_from: int, distance: int, moves_left: int) -> bool:
        if distance == 0:
            return True
        for cell in beside[gap]:
            tile = tiles[cell]
            after = distance + apart[gap][tile - 1] - apart[cell][tile - 1]
            if cell != came_from and after < moves_left:
                tiles[gap], tiles[cell] = tile, 0
                found = solves(cell, gap, after, moves_left - 1)
                tiles[gap], tiles[cell] = 0, tile
                if found:
                    return True
        return False

    bound = distance = sum(apart[cell][tile - 1] for cell, tile in enumerate(tiles) if tile)
    while not solves(tiles.index(0), -1, distance, bound):
        bound += 2
    return bound
