"""Jigsaws: a photo or a drawing cut into pieces, or a blank one to solve by shape alone."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size, level_name
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.jigsaw import (
    cut,
    draw as drawing,
    generate as making,
    rate as rating,
    rules as playing,
    solve as solving,
)
from puzzlewright.kinds.jigsaw.board import FLATTEST, TALLEST, Board, parse, spell
from puzzlewright.kinds.jigsaw.moves import Fix, Lift, State, describe, read_move
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.photo import Photo
from puzzlewright.protocol import Kind, Request, Touch
from puzzlewright.protocol.cutting import CuttingPattern


class Jigsaw(Kind[Board, State]):
    name = "jigsaw"
    title = marked("Jigsaw")
    rules = marked(
        "Fit all the pieces together, each tab in its socket and the flat sides on the border."
    )
    played_with = "pieces"
    paper_rules = marked(
        "Cut out the pieces and mix them. Then fit them together, each tab in its socket and the "
        "flat sides on the border."
    )
    notation = (
        "Pieces are numbered from 0, row by row, as they were cut. The move 7E6 joins piece 7 to "
        "the east of piece 6, and 7@1,2 fixes it in column 1 and row 2 of the frame, counting "
        "from 0. Either takes along all that is joined to it. In a blank jigsaw, lift7 frees it. "
        "In a shaped one, a join is 7+6."
    )
    options = making.Options
    makes_from_photo = True
    photo_side = 2400
    has_par = False
    stage_limit = 15
    stage_choices = MappingProxyType({"level": ("easy",)})

    start = staticmethod(playing.start)
    moves = staticmethod(playing.moves)
    solve = staticmethod(solving.solve)
    generate = staticmethod(making.generate)
    rate = staticmethod(rating.rate)
    draw = staticmethod(drawing.draw)
    hint = staticmethod(solving.hint)
    count = staticmethod(solving.count)
    sketch = staticmethod(drawing.sketch)
    draw_pieces = staticmethod(drawing.draw_pieces)
    illustrate = staticmethod(drawing.illustrate)
    make = staticmethod(making.make)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return parse(size, fields)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, spell(board)

    def play(self, board: Board, state: State, move: str) -> State:
        return playing.play(board, state, read_move(board, move))

    def solved(self, board: Board, state: State) -> bool:
        return playing.count_groups(state) == 1

    def replay(self, board: Board, moves: Iterable[str]) -> State:
        return playing.replay(board, playing.start(board), moves)

    def describe(self, board: Board, state: State, move: str) -> str:
        return describe(read_move(board, move))

    def progress(self, board: Board, state: State) -> float:
        return (len(state) - playing.count_groups(state)) / (len(state) - 1)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        made = read_move(board, move)
        cell = (made.x, made.y) if isinstance(made, Fix) else board.home(made.piece)
        return Touch((cell,), str(made.piece), isinstance(made, Lift))

    def cutting_pattern(self, board: Board) -> CuttingPattern:
        if not board.layout:
            return cut.pattern(board)
        from puzzlewright.kinds.jigsaw.shaped.pattern import pattern

        return pattern(board, board.layout)

    def remark(self, board: Board, request: Request) -> str:
        if board.blank:
            return ""
        level, remarks = rating.rate(board, Budget()).level, []
        if level != request.level:
            remarks.append(
                gettext(
                    "At {size}, or {area:,} pieces, it rates {level}.",
                    size=board.size,
                    area=len(board.pieces),
                    level=level_name(level),
                )
            )
        if board.stretch in (FLATTEST, TALLEST):
            remarks.append(gettext("The picture is cropped to suit the grid."))
        if request.photo and request.photo.opacity and not request.options.shape:
            remarks.append(
                gettext("The picture is partly transparent: the shape 'image' follows its outline.")
            )
        return " ".join(remarks)

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        if doubt := _doubt_about(board, photo):
            warnings.warn(doubt, stacklevel=2)
        return {}

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.jigsaw.stage import stage

        return stage(board, self.stage_limit, names)

    def illustrate_stage(self, board: Board, stage: Stage, photo: Photo) -> Stage:
        from puzzlewright.kinds.jigsaw.stage import illustrate

        return illustrate(board, stage, photo)


def _doubt_about(board: Board, photo: Photo | None) -> str:
    if photo and board.blank:
        return gettext("A blank jigsaw shows no picture.")
    if board.digest and not photo:
        return gettext(
            "This jigsaw was cut from a photo. Without `image`, it shows a drawing instead."
        )
    if board.digest and photo and photo.digest != board.digest:
        return gettext("This jigsaw was cut from another photo. This one is cropped to fit.")
    return ""


KIND = Jigsaw()
