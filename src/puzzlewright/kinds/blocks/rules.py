"""The rules of blocks.

A *block* is a straight piece that slides along its *lane*: its row if it lies *across*, else its
column. Its *offset* is how far along the lane it starts. A state is the offset of every block.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from puzzlewright.core.errors import IllegalMove, InvalidInput, quoted
from puzzlewright.core.values import Cell, Size
from puzzlewright.core.words import gettext, marked

SMALLEST, LARGEST = 4, 8
EMPTY, WALL, RED = "o", "x", "A"

State = tuple[int, ...]

_EDGE = "edge"
_CRASHES = {
    _EDGE: marked("Block {block} would run into the edge."),
    WALL: marked("Block {block} would run into a wall."),
}


class Block(NamedTuple):
    label: str
    across: bool
    lane: int
    length: int

    def cells(self, offset: int) -> list[Cell]:
        along = range(offset, offset + self.length)
        return [(step, self.lane) if self.across else (self.lane, step) for step in along]

    def direction(self, distance: int) -> str:
        return (("up", "down"), ("left", "right"))[self.across][distance > 0]


@dataclass(frozen=True)
class Board:
    size: Size
    blocks: tuple[Block, ...]
    """The red block, and then the others in alphabetical order."""
    start: State
    walls: frozenset[Cell]

    @property
    def red(self) -> str:
        return self.blocks[0].label


def require_size(size: Size) -> None:
    size.require(SMALLEST, LARGEST, marked("A blocks board"))


def parse(size: Size, letters: str, red: str = RED) -> Board:
    return with_red(lay_out(size, letters), red)


def with_red(board: Board, red: str) -> Board:
    """The same board, with this block as the one that must reach the exit."""
    if red not in (block.label for block in board.blocks):
        raise InvalidInput(
            gettext("There is no block {label}, the one that must reach the exit.", label=red)
        )
    placed = zip(board.blocks, board.start, strict=True)
    ordered = sorted(placed, key=lambda pair: (pair[0].label != red, pair[0].label))
    blocks, start = zip(*ordered, strict=True)
    if not blocks[0].across:
        raise InvalidInput(
            gettext(
                "Block {label} stands upright, but must lie across to reach the exit.", label=red
            )
        )
    return Board(board.size, blocks, start, board.walls)


def lay_out(size: Size, letters: str) -> Board:
    """The blocks in alphabetical order, before one of them is chosen to be red."""
    require_size(size)
    if len(letters) != size.area:
        raise InvalidInput(
            gettext(
                "A {size} board has {area} cells, but this has {length}.",
                size=size,
                area=size.area,
                length=len(letters),
            )
        )
    cells: dict[str, list[Cell]] = {}
    for index, letter in enumerate(letters):
        y, x = divmod(index, size.width)
        if not ("A" <= letter <= "Z" or letter in (EMPTY, WALL)):
            raise InvalidInput(
                gettext(
                    "Cell {x},{y} is {letter}: use o, x or a capital letter.",
                    x=x,
                    y=y,
                    letter=quoted(letter),
                )
            )
        cells.setdefault(letter, []).append((x, y))
    placed = [straight_block(label, cells[label]) for label in sorted(cells) if label.isupper()]
    blocks, start = tuple(block for block, _ in placed), tuple(offset for _, offset in placed)
    return Board(size, blocks, start, frozenset(cells.get(WALL, ())))


def straight_block(label: str, cells: list[Cell]) -> tuple[Block, int]:
    """The block that covers these cells, and its offset."""
    x, y = cells[0]
    if len(cells) == 1:
        raise InvalidInput(
            gettext(
                "Block {label} at {x},{y} has one cell; a block needs at least two.",
                label=label,
                x=x,
                y=y,
            )
        )
    across = cells[1][1] == y
    block = Block(label, across, y if across else x, len(cells))
    offset = x if across else y
    if block.cells(offset) != cells:
        raise InvalidInput(
            gettext(
                "Block {label} at {x},{y} is bent or in pieces; it must be straight.",
                label=label,
                x=x,
                y=y,
            )
        )
    return block, offset


def occupants(board: Board, state: State) -> dict[Cell, str]:
    placed = zip(board.blocks, state, strict=True)
    taken = {cell: block.label for block, offset in placed for cell in block.cells(offset)}
    return dict.fromkeys(board.walls, WALL) | taken


def rows(board: Board, state: State) -> list[str]:
    taken = occupants(board, state)
    width, height = board.size
    return ["".join(taken.get((x, y), EMPTY) for x in range(width)) for y in range(height)]


def relabelled(board: Board) -> Board:
    """The same board with its blocks lettered in reading order after the red one."""
    letters = "".join(rows(board, board.start))
    order = dict.fromkeys(letter for letter in board.red + letters if letter.isupper())
    renaming = str.maketrans(dict(zip(order, ascii_uppercase, strict=False)))
    return parse(board.size, letters.translate(renaming))


def last_offset(board: Board, block: Block) -> int:
    return (board.size.width if block.across else board.size.height) - block.length


def solved(board: Board, state: State) -> bool:
    return state[0] == last_offset(board, board.blocks[0])


def way_left(board: Board, state: State) -> int:
    """The cells between the red block and the exit, counting twice those that are taken."""
    red = board.blocks[0]
    ahead, taken = range(state[0] + red.length, board.size.width), occupants(board, state)
    return len(ahead) + sum((x, red.lane) in taken for x in ahead)


def moves(board: Board, state: State) -> Iterator[str]:
    taken = occupants(board, state)
    for block, offset in zip(board.blocks, state, strict=True):
        for step in (-1, 1):
            distance = step
            while _obstacle(board, taken, block, offset + distance) is None:
                yield f"{block.label}{distance:+}"
                distance += step


def read_move(board: Board, move: str) -> tuple[int, int]:
    """The index of the block that moves, and its signed distance."""
    match = re.fullmatch(r"([A-Z])([+-][1-9][0-9]?)", move)
    if not match:
        raise IllegalMove(
            gettext(
                "{move} is not a move. Write a block and a distance, as in A+2.", move=quoted(move)
            )
        )
    for index, block in enumerate(board.blocks):
        if block.label == match[1]:
            return index, int(match[2])
    raise IllegalMove(gettext("There is no block {text}.", text=match[1]))


def play(board: Board, state: State, move: str) -> State:
    index, distance = read_move(board, move)
    block, offset, taken = board.blocks[index], state[index], occupants(board, state)
    step = 1 if distance > 0 else -1
    for passed in range(offset + step, offset + distance + step, step):
        if obstacle := _obstacle(board, taken, block, passed):
            sentence = _CRASHES.get(obstacle, marked("Block {block} would run into block {other}."))
            raise IllegalMove(gettext(sentence, block=block.label, other=obstacle))
    return (*state[:index], offset + distance, *state[index + 1 :])


def _obstacle(board: Board, taken: dict[Cell, str], block: Block, offset: int) -> str | None:
    if not 0 <= offset <= last_offset(board, block):
        return _EDGE
    for cell in block.cells(offset):
        if (other := taken.get(cell, block.label)) != block.label:
            return other
    return None
