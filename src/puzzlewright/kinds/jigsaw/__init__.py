"""Jigsaws: a photo or a drawing cut into pieces, or a blank one to solve by shape alone."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.jigsaw import cut, draw, generate, rate, rules, solve
from puzzlewright.kinds.jigsaw.board import FLATTEST, TALLEST, Board, parse, spell
from puzzlewright.kinds.jigsaw.rules import State
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Hint, Kind, Rating, Request, Solution, Tally, Touch
from puzzlewright.protocol.cutting import CuttingPattern


class Jigsaw(Kind[Board, State]):
    name = "jigsaw"
    title = "Jigsaw"
    rules = "Fit all the pieces together, each tab in its socket and the flat sides on the border."
    options = generate.Options
    makes_from_photo = True
    photo_side = 2400

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return parse(size, fields)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, spell(board)

    def start(self, board: Board) -> State:
        return rules.start(board)

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return rules.moves(board, state)

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board, state, rules.read_move(board, move))

    def solved(self, board: Board, state: State) -> bool:
        return rules.count_groups(state) == 1

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return solve.solve(board, state, budget)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        return generate.generate(request, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def replay(self, board: Board, moves: Iterable[str]) -> State:
        return rules.replay(board, rules.start(board), moves)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        return solve.hint(board, state, budget)

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        return solve.count(board, limit, budget)

    def describe(self, board: Board, state: State, move: str) -> str:
        return rules.describe(rules.read_move(board, move))

    def progress(self, board: Board, state: State) -> float:
        return (len(state) - rules.count_groups(state)) / (len(state) - 1)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        made = rules.read_move(board, move)
        cell = (made.x, made.y) if isinstance(made, rules.Fix) else board.home(made.piece)
        return Touch((cell,), str(made.piece), isinstance(made, rules.Lift))

    def remark(self, board: Board, request: Request) -> str:
        if board.blank:
            return ""
        level, remarks = rate.rate(board, Budget()).level, []
        if level != request.level:
            remarks.append(f"At {board.size}, or {board.size.area:,} pieces, it rates {level}.")
        if board.stretch in (FLATTEST, TALLEST):
            remarks.append("The picture is cropped to suit the grid.")
        return " ".join(remarks)

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def draw_pieces(self, board: Board) -> Scene | None:
        return draw.draw_pieces(board)

    def illustrate(self, board: Board, scene: Scene, photo: Photo) -> Scene:
        return draw.illustrate(board, scene, photo)

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        if doubt := _doubt_about(board, photo):
            warnings.warn(doubt, stacklevel=2)
        return {}

    def cutting_pattern(self, board: Board) -> CuttingPattern:
        return cut.pattern(board)


def _doubt_about(board: Board, photo: Photo | None) -> str:
    if photo and board.blank:
        return "A blank jigsaw shows no picture."
    if board.digest and not photo:
        return "This jigsaw was cut from a photo. Without --image, it shows a drawing instead."
    if board.digest and photo and photo.digest != board.digest:
        return "This jigsaw was cut from another photo. This one is cropped to fit."
    return ""


KIND = Jigsaw()
