"""A kind of puzzle: a start position, legal moves and a goal."""

from __future__ import annotations

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.options import NoOptions
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Level, Size, plural
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol.results import Hint, Rating, Solution, Tally, Touch
from puzzlewright.protocol.sources import DailyMaker, Found, Request

if TYPE_CHECKING:
    from puzzlewright.media.gadgets.graph import Control
    from puzzlewright.media.gadgets.machines import Names
    from puzzlewright.media.gadgets.stage import Stage

Board = TypeVar("Board")
State = TypeVar("State")


class Kind(ABC, Generic[Board, State]):
    """Everything that the toolkit knows about one kind of puzzle.

    A *board* is all that a puzzle text says. A *state* is a position reached in play. Both are
    frozen, hashable and picklable. A *move* is a short string with no spaces.

    The abstract methods are required. Every other member has a default, and members added in
    later releases will have one too.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    rules: ClassVar[str]
    """A sentence or two that hold on a screen and on paper."""

    @abstractmethod
    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        """Read the parts of a text after `kind:WxH:`, or raise `InvalidInput`."""

    @abstractmethod
    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        """The size and the fields of the board's one text."""

    @abstractmethod
    def start(self, board: Board) -> State: ...

    @abstractmethod
    def moves(self, board: Board, state: State) -> Iterable[str]:
        """Every legal move."""

    @abstractmethod
    def play(self, board: Board, state: State, move: str) -> State:
        """The state after a move. Raises `IllegalMove`, with the reason."""

    @abstractmethod
    def solved(self, board: Board, state: State) -> bool: ...

    @abstractmethod
    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        """Moves from this state to the goal. Raises `Unsolvable` or `GaveUp`."""

    @abstractmethod
    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        """A solvable, unsolved board of that level. Raises `GaveUp` promptly if there is none."""

    @abstractmethod
    def rate(self, board: Board, budget: Budget) -> Rating:
        """Measure the difficulty. Raises `Unsolvable` or `GaveUp`."""

    @abstractmethod
    def draw(self, board: Board, state: State) -> Scene: ...

    # Playing and solving

    def replay(self, board: Board, moves: Iterable[str]) -> State:
        """The state after these moves. An `IllegalMove` carries the index of the culprit."""
        state = self.start(board)
        for index, move in enumerate(moves):
            try:
                state = self.play(board, state, move)
            except IllegalMove as error:
                error.index = index
                raise
        return state

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        """The next move from an unsolved state. Following hints must always reach the goal."""
        moves = self.solve(board, state, budget).moves
        step = self.describe(board, state, moves[0])
        return Hint(moves[0], f"{step}: it starts a solution of {plural(len(moves), 'move')}.")

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        """Count finished pictures, stopping at `limit`. Raises `Unsolvable` if there are none."""
        return Tally(1, self.solve(board, self.start(board), budget))

    def fair_count(self, board: Board) -> int:
        """How many solutions a puzzle with one answer has: 4 where the board can be turned."""
        return 1

    def describe(self, board: Board, state: State, move: str) -> str:
        """A legal move in words, without a full stop."""
        return f"Play {move}"

    def progress(self, board: Board, state: State) -> float:
        """A quick estimate from 0 to 1 of how far along a player is, for rivals to see."""
        return float(self.solved(board, state))

    def touch(self, board: Board, state: State, move: str) -> Touch:
        """What a legal move from this state does."""
        return Touch()

    # Making

    options: ClassVar[type] = NoOptions
    """A dataclass of `option` fields. Each becomes a flag of `new`."""
    makes_from_photo: ClassVar[bool] = False
    """Whether `generate` looks at `Request.photo`."""

    def remark(self, board: Board, request: Request) -> str:
        """What the maker should know about a board that was just generated."""
        return ""

    def twins(self, board: Board) -> Iterable[Board]:
        """The boards that are this one mirrored, turned or relabelled."""
        return ()

    def daily_makers(self) -> Sequence[DailyMaker[Board]]:
        """Every version of the dailies, oldest first."""
        return [DailyMaker(1, date.min, self._generate_daily)]

    def _generate_daily(self, day: date, level: Level, series: str, budget: Budget) -> Board:
        rng = Rng("daily", self.name, 1, day.isoformat(), level, series)
        return self.generate(Request(level, None, self.options()), rng, budget)

    # Outside formats

    grid_syntax: ClassVar[GridSyntax | None] = None
    """Set it, with `read_grid`, to read typed grids."""
    formats: ClassVar[tuple[str, ...]] = ()
    """The names that `write` takes."""

    def read_line(self, line: str) -> Board | None:
        """Read a format with a puzzle on each line. None means that the line is not in it."""
        return None

    def read_document(self, text: str) -> Sequence[Found[Board]] | None:
        """Read a whole file in a format of this kind's own. None means that it is not in one."""
        return None

    def read_grid(self, grid: Grid) -> Board | None:
        """Read a typed grid whose cells fit `grid_syntax`. None means that it is not this kind."""
        return None

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
        """One file in one of `formats`. Raises `InvalidInput` if it can't hold these puzzles."""
        raise NotImplementedError(format_name)

    # Showing

    answer_is_moves: ClassVar[bool] = False
    """Whether the answer is the way to the goal, rather than how the board looks at the end."""

    def sketch(self, board: Board, state: State) -> Sketch:
        """A drawing for the terminal."""
        return []

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return self.sketch(board, self.replay(board, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return self.draw(board, self.replay(board, moves))

    def draw_pieces(self, board: Board) -> Scene | None:
        """Loose pieces to cut out, at the scale of `draw`."""
        return None

    def illustrate(self, board: Board, scene: Scene, photo: Photo) -> Scene:
        """One of this kind's scenes, with the maker's photo worked in."""
        return scene

    # The page

    page_options: ClassVar[type] = NoOptions
    """A dataclass of `option` fields. Each becomes a flag of `page` and `play`."""
    photo_side: ClassVar[int] = 0
    """The longer side, in pixels, of a photo on the page; 0 where the kind shows none."""
    daily_levels: ClassVar[tuple[Level, ...]] = ("medium",)
    """The levels of its dailies in the collection."""

    @property
    def folder(self) -> Path:
        """Where `play.js` and `play.css` are, and `edit.js` and `levels.txt` if it has them."""
        return Path(inspect.getfile(type(self))).parent

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        """JSON for the kind's view, from its `page_options`. Raises `InvalidInput`."""
        return {}

    # The puzzle box

    stage_size: ClassVar[Size | None] = None
    """The size of a puzzle made for a box, where the usual one would not fit."""
    stage_instructions: ClassVar[str] = ""
    """How `controls` are clicked, where `rules` is not enough."""

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        """Script-free machinery, given its `page_options`. Raises `Unsolvable` or `GaveUp`.

        By default it is the graph of every state, each shown by `draw`.
        """
        from puzzlewright.media.gadgets.graph import Game, graph_stage, require_small

        require_small(self.count_states(board, budget) or 0)
        game = Game(
            self.start(board),
            partial(self.controls, board),
            partial(self.play, board),
            partial(self.solved, board),
            partial(self.draw, board),
        )
        return graph_stage(game, names, budget, f"{self.rules} {self.stage_instructions}")

    def count_states(self, board: Board, budget: Budget) -> int | None:
        """How many states there are, where that is quicker to tell than to list them."""
        return None

    def controls(self, board: Board, state: State) -> Iterable[Control]:
        """The moves that the default stage offers. Enough of them must reach the goal."""
        from puzzlewright.media.gadgets.graph import Control

        return [Control(move, move) for move in self.moves(board, state)]


AnyKind = Kind[Any, Any]
