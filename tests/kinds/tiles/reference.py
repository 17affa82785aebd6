"""Tiles in the plainest way, as an oracle, and boards to put to it."""

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.tiles.generate import cut_up


def pictures(width, tiles, laid=()):
    """The set of finished pictures, each a tuple of faces, by trying every tile in every turn."""
    if not tiles:
        return {laid}
    found = set()
    for tile in set(tiles):
        rest = list(tiles)
        rest.remove(tile)
        for face in {tile[turn:] + tile[:turn] for turn in range(4)}:
            if len(laid) % width and laid[-1][1] != face[3].swapcase():
                continue
            if len(laid) >= width and laid[-width][2] != face[0].swapcase():
                continue
            found |= pictures(width, rest, (*laid, face))
    return found


def picture_after(puzzle, moves):
    shown = [None] * puzzle.size.area
    for move in moves:
        action, place = move.split("@")
        x, y = map(int, place.split(","))
        face = None
        if action != "lift":
            tile, turn = map(int, action.split("r"))
            face = puzzle.board.tiles[tile]
            for _ in range(turn):
                face = face[-1] + face[:-1]
        shown[y * puzzle.size.width + x] = face
    return shown


def most_kept(puzzle, moves):
    """How many of the tiles that these moves leave on the board can stay in any solution."""
    shown = picture_after(puzzle, moves)
    finished = pictures(puzzle.size.width, puzzle.board.tiles)
    return max(sum(map(str.__eq__, picture, map(str, shown))) for picture in finished)


def planted(width, height, letters, seed):
    """A text with at least one solution."""
    board = cut_up(Size(width, height), letters, Rng(seed))
    return f"tiles:{width}x{height}:{','.join(board.tiles)}"
