"""Nonogram: ink the cells that the clues of each row and column describe."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.nonogram import (
    doubt,
    draw as drawing,
    formats as reading,
    hints,
    orders,
    rate as rating,
    rules as playing,
    solve,
)
from puzzlewright.kinds.nonogram.abridge import abridge
from puzzlewright.kinds.nonogram.formats import files, typed
from puzzlewright.kinds.nonogram.rules import OPEN, Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage, require_fit
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Deferred, Sketch
from puzzlewright.protocol import Edition, Kind, Request, Solution, Tally, Touch
from puzzlewright.protocol.results import spelled_later


class Nonogram(Kind[Board, State]):
    name = "nonogram"
    title = marked("Nonogram")
    rules = marked(
        "Fill cells to find the picture. The numbers give the runs of filled cells in"
        " each row and column, in order, with a gap between runs of one colour."
    )
    paper_rules = marked(
        "Shade squares to reveal a hidden picture. The numbers beside each row and above each "
        "column give the lengths of its runs of shaded squares, in order. Leave at least one "
        "empty square between runs. Put a dot in each square that must stay empty."
    )
    paper_example = "nonogram:7x6:2,2/7/7/5/3/1:2/4/5/5/5/4/2"
    paper_emblem = (
        "nonogram:13x14:1,1/2,2/7/1,3,1/7/3,3,2/5,2/3,1/6,2/8,2/9,1/9,1/2,1,7/3,1,6"
        ":1/6,5/2,3,6/10/3,8/10/2,3,6/6,6/5/4/3,2/2,2,2/1,4"
    )
    notation = (
        "The text has the clues of the rows and then of the columns, with / between lines and 0 "
        "for an empty one. The moves fill@2,0, cross@2,0 and clear@2,0 mark the cell in column 2 "
        "and row 0, counting from 0. In colour, a run such as 3b has a letter, and the move b@2,0"
        " fills with it."
    )
    options = orders.Options
    makes_from_photo = True
    has_par = False
    needs_one_solution = True
    title_is_prize = True
    grid_syntax = typed.GRID_SYNTAX
    formats = ("non", "xml", "pattern", "grid", "pixels")
    typed_format = "non"
    stage_size = Size(10, 10)
    stage_limit = Size(15, 15)

    parse = staticmethod(playing.parse)
    start = staticmethod(playing.start)
    rate = staticmethod(rating.rate)
    draw = staticmethod(drawing.draw)
    hint = staticmethod(hints.hint)
    abridge = staticmethod(abridge)
    twins = staticmethod(playing.twins)
    read_line = staticmethod(reading.read_pattern)
    read_grid = staticmethod(typed.read_grid)
    read_picture = staticmethod(files.read_picture)
    read_answer = staticmethod(typed.read_answer)
    read_document = staticmethod(files.read_document)
    known_answer = staticmethod(files.known_answer)
    write = staticmethod(files.write)
    write_answered = staticmethod(files.write_answered)
    sketch = staticmethod(drawing.sketch)
    generate = staticmethod(orders.generate)
    make = staticmethod(orders.make)
    remark = staticmethod(orders.remark)
    from_recipe = staticmethod(orders.from_recipe)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, playing.spell(board)

    def moves(self, board: Board, state: State) -> Iterable[str]:
        values = playing.verbs(board)
        marks = ((cell, value) for cell in range(len(state)) for value in values)
        return playing.spell_moves(board, marks)

    def play(self, board: Board, state: State, move: str) -> State:
        return playing.play(board, state, [move])

    def replay(self, board: Board, moves: Iterable[str]) -> State:
        return playing.play(board, playing.start(board), moves)

    def solved(self, board: Board, state: State) -> bool:
        return all(playing.lines_met(board, state))

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        picture = solve.completion(board, state, budget)
        moves = partial(solve.moves_to, board, picture, state)
        return spelled_later(moves, optimal=state == playing.start(board))

    def daily_editions(self) -> Sequence[Edition[Board]]:
        return [*super().daily_editions(), orders.second_edition]

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        solutions, pictures = solve.census(board, limit, budget)
        first = spelled_later(partial(solve.moves_to, board, pictures[0]), optimal=True)
        if solutions == 1:
            return Tally(solutions, first)
        one, other = pictures
        return Tally(solutions, first, Deferred(partial(doubt.sketch, board, one, other, budget)))

    def describe(self, board: Board, state: State, move: str) -> str:
        [(cell, value)] = playing.read_moves(board, [move])
        return hints.describe(board, cell, value)

    def progress(self, board: Board, state: State) -> float:
        met = zip(playing.lines_met(board, state), board.clues, strict=True)
        inked = [done for done, clue in met if clue or not done]
        return sum(inked) / len(inked) if inked else 1

    def touch(self, board: Board, state: State, move: str) -> Touch:
        [(cell, value)] = playing.read_moves(board, [move])
        y, x = divmod(cell, board.size.width)
        return Touch(((x, y),), takes_back=state[cell] not in (OPEN, value))

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return drawing.sketch_picture(board, self.replay(board, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return drawing.draw_answer(board, self.replay(board, moves))

    def draw_step(self, board: Board, earlier: Sequence[str], moves: Sequence[str]) -> Scene:
        before, after = (self.replay(board, played) for played in (earlier, [*earlier, *moves]))
        return drawing.draw_step(board, before, after)

    def draw_example(self, board: Board, moves: Sequence[str]) -> Scene:
        return self.draw(board, self.replay(board, moves))

    def size_for_space(
        self, request: Request, width: float, height: float, lettering: float
    ) -> Size | None:
        return None if request.photo else drawing.legible_size(min(width, height), lettering)

    def paper_note(self, board: Board) -> str:
        if not board.palette:
            return ""
        return gettext(
            "Where a number has a letter, use a different pencil or pattern for each letter. "
            "Runs with different letters may touch."
        )

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        picture = solve.picture_for_hints(board)
        return {"picture": picture} if picture else {}

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.nonogram.stage import stage

        require_fit(board.size, self.stage_limit)
        return stage(board, names, budget)


KIND = Nonogram()
