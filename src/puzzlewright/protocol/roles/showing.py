"""Drawing for the terminal and for paper."""

from collections.abc import Sequence
from typing import ClassVar

from puzzlewright.media.changes import with_changes_ringed
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol.essentials import Board, State
from puzzlewright.protocol.roles.playing import Playing


class Showing(Playing[Board, State]):
    answer_is_moves: ClassVar[bool] = False
    """Whether the answer is the way to the goal, rather than how the board looks at the end."""
    title_is_prize: ClassVar[bool] = False
    """Whether a puzzle's title gives it away, and so is shown only on a win and with the answer."""

    def sketch(self, board: Board, state: State) -> Sketch:
        """A drawing for the terminal."""
        return []

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return self.sketch(board, self.replay(board, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return self.draw(board, self.replay(board, moves))

    def draw_step(self, board: Board, earlier: Sequence[str], moves: Sequence[str]) -> Scene:
        """The board after a step of a worked solution. By default, what changed is ringed."""
        before, after = (self.replay(board, played) for played in (earlier, [*earlier, *moves]))
        return with_changes_ringed(self.draw(board, before), self.draw(board, after))

    def draw_pieces(self, board: Board) -> Scene | None:
        """Loose pieces to cut out, at the scale of `draw`."""
        return None

    def illustrate(self, board: Board, scene: Scene, photo: Photo) -> Scene:
        """One of this kind's scenes, with the maker's photo worked in."""
        return scene
