"""How any part of a site or a studio says no."""

from puzzlewright.core.errors import PuzzleError


class Refusal(PuzzleError):
    """A request that gets this HTTP status."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status
