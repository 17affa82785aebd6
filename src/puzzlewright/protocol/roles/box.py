"""Being a stage of a puzzle box."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, Unsolvable
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets.graph import Control, Game, graph_stage, require_small
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.photo import Photo
from puzzlewright.protocol.essentials import Board, Essentials, State

_SECONDS_TO_COUNT = 2


class InBox(Essentials[Board, State]):
    stage_size: ClassVar[Size | None] = None
    """The size of a puzzle made for a box, where the usual one would not fit."""
    stage_limit: ClassVar[Size | int | None] = None
    """The largest size, or the most cells, that a stage can have. None larger is made for one."""
    stage_choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The values of `level` or an option that a form should offer, where not all suit a box."""
    stage_instructions: ClassVar[str] = ""
    """How `controls` are clicked, where `rules` is not enough."""

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        """Script-free machinery, given its `page_options`. Raises `Unsolvable` or `GaveUp`.

        By default it is the graph of every state, each shown by `draw`.
        """
        game = Game(
            self.start(board),
            partial(self.controls, board),
            partial(self.play, board),
            partial(self.solved, board),
            partial(self.draw, board),
        )
        sentences = filter(None, (self.rules, self.stage_instructions))
        try:
            return graph_stage(game, names, budget, " ".join(map(gettext, sentences)))
        except (GaveUp, Unsolvable):
            # The kind may know a plainer cause, or the whole count. Neither is worth a wait.
            states = None
            with suppress(GaveUp):
                states = self.count_states(board, Budget(_SECONDS_TO_COUNT))
            require_small(states or 0)
            raise

    def illustrate_stage(self, board: Board, stage: Stage, photo: Photo) -> Stage:
        """The stage with the puzzle's photo in it, for a kind that shows one."""
        return stage

    def count_states(self, board: Board, budget: Budget) -> int | None:
        """How many states there are, where that is quicker to tell than to list them."""
        return None

    def controls(self, board: Board, state: State) -> Iterable[Control]:
        """The moves that the default stage offers. Enough of them must reach the goal."""
        return [Control(move, move) for move in self.moves(board, state)]
