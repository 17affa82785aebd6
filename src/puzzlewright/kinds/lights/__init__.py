"""Lights: each press flips a cross of lamps, as in Lights Out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.grid import Grid, write_grid, write_lines
from puzzlewright.core.options import option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size, plural
from puzzlewright.kinds.lights import algebra, draw, formats, generate, rate, rules, solve
from puzzlewright.kinds.lights.rules import Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Hint, Kind, Rating, Request, Solution, Tally, Touch


@dataclass(frozen=True)
class Options:
    dark: bool = option(False, "Make all dark the goal, as in Lights Out.")


class Lights(Kind[Board, State]):
    name = "lights"
    title = "Lights"
    rules = (
        "Pressing a light flips it and its four neighbours. "
        "Turn every light on, or off where the goal is marked as all dark."
    )
    options = Options
    grid_syntax = formats.GRID_SYNTAX
    formats = ("flip", "grid")
    stage_size = Size(4, 4)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return rules.parse(size, fields)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        cells = rules.digits(board.size, board.start)
        return board.size, [cells, rules.DARK] if board.dark_goal else [cells]

    def start(self, board: Board) -> State:
        return board.start

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return rules.spell_moves(board.size, rules.everywhere(board.size))

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board.size, state, move)

    def solved(self, board: Board, state: State) -> bool:
        return state == board.goal

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        pattern, optimal = solve.fewest(board, state, budget)
        return Solution(rules.spell_moves(board.size, pattern), optimal)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        size = request.size or generate.USUAL_SIZES[request.level]
        return generate.generate(size, request.level, request.options.dark, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        solution = self.solve(board, state, budget)
        move = solution.moves[0]
        _, row = rules.read_move(board.size, move)
        why = (
            "it mends the light above it, and disturbs nothing higher"
            if row
            else "the presses in the top row decide all the others"
        )
        way = "The shortest way" if solution.optimal else "This way"
        step = self.describe(board, state, move)
        return Hint(move, f"{step}: {why}. {way} takes {plural(len(solution.moves), 'move')}.")

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        first = self.solve(board, board.start, budget)
        quiet = algebra.equations(board.size).quiet
        solutions = 1 << len(quiet)
        evidence = draw.sketch_quiet(board, min(quiet, key=int.bit_count)) if quiet else None
        return Tally(min(solutions, limit or solutions), first, evidence)

    def describe(self, board: Board, state: State, move: str) -> str:
        x, y = rules.read_move(board.size, move)
        return f"Press {x},{y}"

    def progress(self, board: Board, state: State) -> float:
        at_first = max((board.start ^ board.goal).bit_count(), 1)
        return max(0, 1 - (state ^ board.goal).bit_count() / at_first)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        return Touch((rules.read_move(board.size, move),))

    def twins(self, board: Board) -> Iterable[Board]:
        return rules.twins(board)

    def read_line(self, line: str) -> Board | None:
        return formats.read_line(line)

    def read_grid(self, grid: Grid) -> Board | None:
        return formats.read_grid(grid)

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
        if format_name == "grid":
            return write_grid(puzzles, formats.grid_rows)
        return write_lines(puzzles, formats.write_line)

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return draw.sketch(board, board.start, rules.pressed(board.size, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return draw.draw(board, board.start, rules.pressed(board.size, moves))

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.lights.stage import stage

        return stage(board, lambda: self.solve(board, board.start, budget), names)


KIND = Lights()
