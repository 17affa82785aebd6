"""What every kind must have: a start position, legal moves and a goal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.media.scene import Scene
from puzzlewright.protocol.results import Rating, Solution
from puzzlewright.protocol.sources import Request

Board = TypeVar("Board")
State = TypeVar("State")


class Essentials(ABC, Generic[Board, State]):
    """Three names and ten methods. From these, each role of a `Kind` has a default.

    A *board* is all that a puzzle text says. A *state* is a position reached in play. Both are
    frozen, hashable and picklable. A *move* is a short string with no spaces.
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
