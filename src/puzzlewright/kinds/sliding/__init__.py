"""Sliding: numbered tiles and one gap, as in the fifteen puzzle."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate, pairwise

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.grid import write_grid, write_lines
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Level, Size
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.sliding import (
    draw,
    formats as reading,
    generate,
    goals,
    rate as rating,
    rules,
    solve,
    stage as staging,
)
from puzzlewright.kinds.sliding.rules import GAP, Board, State
from puzzlewright.kinds.sliding.solve.stages import next_step
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Edition, Hint, Kind, Request, Solution, Tally, Touch

_CELLS_A_PAGE_SOLVES, _MOVES_A_PAGE_FINDS = 9, 24


class Sliding(Kind[Board, State]):
    name = "sliding"
    title = marked("Sliding")
    rules = marked(
        "Slide tiles into the gap until they read 1, 2, 3 and so on, with the gap last, "
        "unless another goal is shown."
    )
    played_with = "pieces"
    paper_rules = marked(
        "Lay out the tiles as shown. Slide one tile at a time into the gap until they are in "
        "order: 1, 2, 3 and so on, with the gap last, unless another goal is shown."
    )
    answer_key = marked("Each number is the tile that slides into the gap next.")
    paper_example = "sliding:3x3:1,2,3,0,4,6,7,5,8"
    notation = (
        "The text lists the tiles row by row, with 0 for the gap, and then any other goal in the "
        "same way. A move is the number of a tile next to the gap, such as 5, which slides into it."
    )
    options = reading_options = goals.Options
    grid_syntax = reading.GRID_SYNTAX
    formats = ("fifteen", "grid")
    answer_is_moves = True
    photo_side = 1200
    stage_limit = 6
    stage_size = Size(3, 2)

    rate = staticmethod(rating.rate)
    read_line = staticmethod(reading.read_line)
    read_grid = staticmethod(reading.read_grid)
    complete = staticmethod(reading.complete)
    controls = staticmethod(staging.controls)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        if len(fields) > 2:
            raise InvalidInput(gettext("After the size come the tiles, and perhaps a goal."))
        return rules.make_board(size, *map(rules.read_tiles, fields))

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, [",".join(map(str, board.start)), *reading.unsaid(board).values()]

    def start(self, board: Board) -> State:
        return board.start

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return [str(state[cell]) for cell in rules.neighbours(board.size)[state.index(GAP)]]

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board.size, state, move)

    def solved(self, board: Board, state: State) -> bool:
        return state == board.goal

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        tiles, optimal = solve.solve(board, state, budget)
        return Solution(tuple(map(str, tiles)), optimal)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        side = 3 if request.level in ("easy", "medium") else 4
        goal = request.options.goal
        size = request.size or goals.size_of(goal) or Size(side, side)
        return generate.generate(size, request.level, rng, budget, goal)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        if board.size.area <= solve.OPTIMAL_CELLS:
            tiles = solve.solve(board, state, budget)[0]
            step = self.describe(board, state, str(tiles[0]))
            return Hint(
                str(tiles[0]),
                ngettext(
                    "{step}: the shortest way takes {count:,} move.",
                    "{step}: the shortest way takes {count:,} moves.",
                    len(tiles),
                    step=step,
                ),
            )
        goals.require_solvable(board, state)
        moved, homeward = next_step(board.size, board.numbered(state), board.gap)
        tile, *helped = board.named([moved, *homeward])
        why = (
            marked("{step}: it is the quickest way to bring {tiles} home.")
            if helped
            else marked("{step}: it is the quickest way to finish the last corner.")
        )
        step = self.describe(board, state, str(tile))
        return Hint(str(tile), gettext(why, step=step, tiles=", ".join(map(str, helped))))

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        return Tally(1, self.solve(board, board.start, budget))

    def describe(self, board: Board, state: State, move: str) -> str:
        step = state.index(GAP) - state.index(int(move))
        if abs(step) == 1:
            way = marked("Slide {tile} right") if step > 0 else marked("Slide {tile} left")
        else:
            way = marked("Slide {tile} down") if step > 0 else marked("Slide {tile} up")
        return gettext(way, tile=move)

    def progress(self, board: Board, state: State) -> float:
        at_first = max(rules.distance(board.size, board.numbered(board.start)), 1)
        return max(0, 1 - rules.distance(board.size, board.numbered(state)) / at_first)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        y, x = divmod(state.index(GAP), board.size.width)
        return Touch(((x, y),), move)

    def pack_solution(self, board: Board, moves: Sequence[str]) -> str:
        """The way that the gap goes at each move, as N, E, S or W."""
        if board.size.area <= _CELLS_A_PAGE_SOLVES or len(moves) <= _MOVES_A_PAGE_FINDS:
            return ""
        ways = {-1: "W", 1: "E", -board.size.width: "N", board.size.width: "S"}
        states = accumulate(moves, partial(self.play, board), initial=board.start)
        gaps = [state.index(GAP) for state in states]
        return "".join(ways[after - before] for before, after in pairwise(gaps))

    def daily_editions(self) -> Sequence[Edition[Board]]:
        from puzzlewright.kinds.sliding import dailies

        return [*super().daily_editions(), dailies.second]

    def twins(self, board: Board) -> Iterable[Board]:
        turned = Size(board.size.height, board.size.width)
        mirrored = rules.mirrored(board.size, board.numbered(board.start))
        if board.has_usual_goal:
            return [Board(turned, mirrored)]
        keeps_goal = turned == board.size and rules.mirror(turned)[0][board.gap] == board.gap
        return [Board(turned, board.named(mirrored), board.goal)] if keeps_goal else []

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
        if format_name == "grid":
            return write_grid(puzzles, reading.grid_rows, reading.unsaid)
        return write_lines(puzzles, reading.write_line)

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def draw_pieces(self, board: Board) -> Scene:
        return draw.draw(board, board.goal, framed=False)

    def illustrate(self, board: Board, scene: Scene, photo: Photo) -> Scene:
        return draw.illustrate(board, scene, photo)

    def count_states(self, board: Board, budget: Budget) -> int:
        return staging.count_states(board)

    def stock_sizes(self, level: Level) -> Sequence[str]:
        return {"easy": ("3x3", "4x3", "4x4"), "medium": ("3x3", "3x3", "4x3")}.get(level, ())


KIND = Sliding()
