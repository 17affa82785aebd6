"""Tiles: place and turn square tiles until the half-pictures on touching edges match."""

from collections.abc import Iterable, Sequence
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size, only_field
from puzzlewright.core.words import marked
from puzzlewright.kinds.tiles import (
    draw as drawing,
    generate,
    rate as rating,
    rules as playing,
    solve as solving,
)
from puzzlewright.kinds.tiles.rules import Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage, require_fit
from puzzlewright.protocol import Kind, Request, Touch


class Tiles(Kind[Board, State]):
    name = "tiles"
    title = marked("Tiles")
    rules = marked(
        "Place and turn the tiles so that, where two touch, a solid half meets the "
        "hollow half of the same shape."
    )
    played_with = "pieces"
    paper_rules = marked(
        "Cut out the tiles. Place and turn them in the frame so that, wherever two touch, a solid"
        " half meets the hollow half of the same shape."
    )
    notation = (
        "The text lists each tile's edges: north, east, south and west. Edges match when they "
        "have one letter in opposite cases. The move 0r1@2,0 puts tile 0, turned clockwise once, "
        "in column 2 and row 0, counting from 0. The move lift@2,0 takes it back."
    )
    has_par = False
    stage_size = Size(2, 2)
    stage_limit = Size(4, 4)

    start = staticmethod(playing.start)
    moves = staticmethod(playing.moves)
    play = staticmethod(playing.play)
    solved = staticmethod(playing.solved)
    solve = staticmethod(solving.solve)
    rate = staticmethod(rating.rate)
    draw = staticmethod(drawing.draw)
    hint = staticmethod(solving.hint)
    count = staticmethod(solving.count)
    fair_count = staticmethod(solving.fair_count)
    describe = staticmethod(playing.describe)
    sketch = staticmethod(drawing.sketch)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return playing.parse(size, only_field(fields))

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, [",".join(board.tiles)]

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        return generate.generate(request.size, request.level, rng, budget)

    def progress(self, board: Board, state: State) -> float:
        clashes = playing.clashing(board.size, playing.picture(board, state))
        return (sum(map(bool, state)) - len(clashes)) / board.size.area

    def touch(self, board: Board, state: State, move: str) -> Touch:
        index, laid = playing.read_move(board, move)
        handled = laid or state[index]
        assert handled
        return Touch((playing.cell_at(board.size, index),), str(handled.tile), takes_back=not laid)

    def twins(self, board: Board) -> Iterable[Board]:
        turned = Board(Size(board.size.height, board.size.width), board.tiles)
        twins = [board, turned, playing.mirrored(board), playing.mirrored(turned)]
        return dict.fromkeys([*twins, *map(playing.relabelled, twins)])

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.tiles.stage import stage

        require_fit(board.size, self.stage_limit)
        return stage(board, names, budget)

    def stock_sizes(self, level: Level) -> Sequence[str]:
        return {"hard": ("3x3", "4x3"), "expert": ("4x3", "4x3", "4x4")}.get(level, ())


KIND = Tiles()
