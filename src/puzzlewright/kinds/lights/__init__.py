"""Lights: each press flips a cross of lamps, as in Lights Out."""

from collections.abc import Iterable, Sequence
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.grid import write_grid, write_lines
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size, cell_name
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.lights import (
    algebra,
    draw,
    formats as reading,
    generate,
    rate as rating,
    rules as playing,
    solve,
)
from puzzlewright.kinds.lights.rules import Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage, require_fit
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Edition, Hint, Kind, Request, Solution, Tally, Touch


class Lights(Kind[Board, State]):
    name = "lights"
    title = marked("Lights")
    rules = marked(
        "Pressing a light flips it and its four neighbours. Turn every light on, or "
        "off where the goal is marked as all dark."
    )
    played_with = "screen"
    paper_rules = marked(
        "Pressing a light flips it and the lights above, below and beside it. Circle the lights "
        "to press so that all end up on, or all off where the goal says dark."
    )
    answer_key = marked("Press each light that has a ring, in any order.")
    paper_example = "lights:3x3:101000101"
    notation = (
        "The text has a digit for each light, row by row, where 1 is lit, and ends in dark if the"
        " goal is all dark. The move press@2,0 presses the light in column 2 and row 0, counting "
        "from 0."
    )
    options = reading_options = reading.Options
    grid_syntax = reading.GRID_SYNTAX
    formats = ("flip", "grid")
    stage_size = Size(4, 4)
    stage_limit = Size(6, 6)

    parse = staticmethod(playing.parse)
    rate = staticmethod(rating.rate)
    twins = staticmethod(playing.twins)
    complete = staticmethod(reading.complete)
    read_line = staticmethod(reading.read_line)
    read_grid = staticmethod(reading.read_grid)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        cells = playing.digits(board.size, board.start)
        return board.size, [cells, playing.DARK] if board.dark_goal else [cells]

    def start(self, board: Board) -> State:
        return board.start

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return playing.spell_moves(board.size, playing.everywhere(board.size))

    def play(self, board: Board, state: State, move: str) -> State:
        return playing.play(board.size, state, move)

    def solved(self, board: Board, state: State) -> bool:
        return state == board.goal

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        pattern, optimal = solve.fewest(board, state, budget)
        return Solution(playing.spell_moves(board.size, pattern), optimal)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        size = request.size or generate.USUAL_SIZES[request.level]
        return generate.generate(size, request.level, request.options.dark, rng, budget)

    def daily_editions(self) -> Sequence[Edition[Board]]:
        from puzzlewright.kinds.lights import dailies

        return [*super().daily_editions(), dailies.second]

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        solution = self.solve(board, state, budget)
        move = solution.moves[0]
        _, row = playing.read_move(board.size, move)
        why = (
            marked("{step}: it mends the light above it, and disturbs nothing higher.")
            if row
            else marked("{step}: the presses in the top row decide all the others.")
        )
        left = len(solution.moves)
        way = (
            ngettext(
                "The shortest way takes {count:,} move.",
                "The shortest way takes {count:,} moves.",
                left,
            )
            if solution.optimal
            else ngettext("This way takes {count:,} move.", "This way takes {count:,} moves.", left)
        )
        reason = gettext(why, step=self.describe(board, state, move))
        return Hint(move, f"{reason} {way}")

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        first = self.solve(board, board.start, budget)
        quiet = algebra.equations(board.size).quiet
        solutions = 1 << len(quiet)
        evidence = draw.sketch_quiet(board, min(quiet, key=int.bit_count)) if quiet else None
        return Tally(min(solutions, limit or solutions), first, evidence)

    def describe(self, board: Board, state: State, move: str) -> str:
        x, y = playing.read_move(board.size, move)
        return gettext("Press {cell}", cell=cell_name(x, y))

    def progress(self, board: Board, state: State) -> float:
        at_first = max((board.start ^ board.goal).bit_count(), 1)
        return max(0, 1 - (state ^ board.goal).bit_count() / at_first)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        return Touch((playing.read_move(board.size, move),))

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
        if format_name == "grid":
            return write_grid(puzzles, reading.grid_rows, reading.unsaid)
        return write_lines(puzzles, reading.write_line)

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return draw.sketch(board, board.start, playing.pressed(board.size, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return draw.draw(board, board.start, playing.pressed(board.size, moves))

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.lights.stage import stage

        require_fit(board.size, self.stage_limit)
        return stage(board, self.solve(board, board.start, budget).moves, names)


KIND = Lights()
