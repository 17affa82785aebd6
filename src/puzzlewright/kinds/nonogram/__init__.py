"""Nonogram: ink the cells that the clues of each row and column describe."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.grid import Grid
from puzzlewright.core.options import option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size
from puzzlewright.kinds.nonogram import draw, formats, generate, hints, non, rate, rules, solve
from puzzlewright.kinds.nonogram.rules import OPEN, Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Found, Hint, Kind, Rating, Request, Solution, Tally, Touch

_MOST_COLOURS = len(generate.PALETTE)
_XML = re.compile(r"<(?:!DOCTYPE\s+pbn|puzzle(?:set)?)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Options:
    colours: int = option(1, f"How many colours of ink, up to {_MOST_COLOURS}.")

    def __post_init__(self) -> None:
        if not 1 <= self.colours <= _MOST_COLOURS:
            raise InvalidInput(f"--colours runs from 1 to {_MOST_COLOURS}, not {self.colours}.")


class Nonogram(Kind[Board, State]):
    name = "nonogram"
    title = "Nonogram"
    rules = (
        "Fill cells to find the picture. The numbers give the runs of filled cells in each row "
        "and column, in order, with a gap between runs of one colour."
    )
    options = Options
    makes_from_photo = True
    grid_syntax = formats.GRID_SYNTAX
    formats = ("non", "xml", "pattern")
    stage_size = Size(8, 8)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return rules.parse(size, fields)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, rules.spell(board)

    def start(self, board: Board) -> State:
        return rules.start(board)

    def moves(self, board: Board, state: State) -> Iterable[str]:
        values = rules.verbs(board)
        marks = ((cell, value) for cell in range(len(state)) for value in values)
        return rules.spell_moves(board, marks)

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board, state, [move])

    def replay(self, board: Board, moves: Iterable[str]) -> State:
        return rules.play(board, rules.start(board), moves)

    def solved(self, board: Board, state: State) -> bool:
        return all(rules.lines_met(board, state))

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        picture = solve.completion(board, state, budget)
        return Solution(solve.moves_to(board, state, picture), state == rules.start(board))

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        if request.photo:
            from puzzlewright.kinds.nonogram.tracing import make_fair, trace

            traced = trace(request.photo, request.size, request.options.colours)
            return make_fair(traced, request.level, rng, budget)
        side = generate.DEFAULT_SIDES[request.level]
        size = request.size or Size(side, side)
        return generate.generate(size, request.level, request.options.colours, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        return hints.hint(board, state, budget)

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        solutions, pictures = solve.census(board, limit, budget)
        first = Solution(solve.moves_to(board, rules.start(board), pictures[0]), optimal=True)
        return Tally(
            solutions, first, draw.sketch_doubt(board, *pictures) if pictures[1:] else None
        )

    def describe(self, board: Board, state: State, move: str) -> str:
        [(cell, value)] = rules.read_moves(board, [move])
        return hints.describe(board, cell, value)

    def progress(self, board: Board, state: State) -> float:
        met = zip(rules.lines_met(board, state), board.clues, strict=True)
        inked = [done for done, clue in met if clue or not done]
        return sum(inked) / len(inked) if inked else 1

    def touch(self, board: Board, state: State, move: str) -> Touch:
        [(cell, value)] = rules.read_moves(board, [move])
        y, x = divmod(cell, board.size.width)
        return Touch(((x, y),), takes_back=state[cell] not in (OPEN, value))

    def remark(self, board: Board, request: Request) -> str:
        if not request.photo:
            return ""
        from puzzlewright.kinds.nonogram.tracing import remark, trace

        return remark(board, trace(request.photo, request.size, request.options.colours))

    def twins(self, board: Board) -> Iterable[Board]:
        return rules.twins(board)

    def read_line(self, line: str) -> Board | None:
        return formats.read_pattern(line)

    def read_document(self, text: str) -> Sequence[Found[Board]] | None:
        if not _XML.search(text):
            return non.read(text)
        from puzzlewright.kinds.nonogram import webpbn

        return webpbn.read(text)

    def read_grid(self, grid: Grid) -> Board | None:
        return formats.read_grid(grid)

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
        if format_name == "non":
            return non.write(puzzles)
        if format_name == "xml":
            from puzzlewright.kinds.nonogram import webpbn

            return webpbn.write(puzzles)
        return "".join(
            f"{credits.after(formats.write_pattern(board))}\n" for board, credits in puzzles
        )

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return draw.sketch_picture(board, self.replay(board, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return draw.draw_answer(board, self.replay(board, moves))

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        picture = solve.picture_for_hints(board)
        return {"picture": picture} if picture else {}

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.nonogram.stage import stage

        return stage(board, names, budget)


KIND = Nonogram()
