"""Writing a puzzle in another format."""

from collections.abc import Sequence

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.library.solving import answer

PICTURE_FORMATS = ("svg", "png")


def convert(puzzles: Sequence[Puzzle], format_name: str, *, answered: bool = False) -> bytes:
    """The puzzles as one file. `answered` draws the answer, in a picture format."""
    format_name = format_name.lower().lstrip(".")
    if format_name in PICTURE_FORMATS:
        if len(puzzles) != 1:
            raise InvalidInput(f"One {format_name} holds one puzzle, not {len(puzzles)}.")
        return _picture(puzzles[0], format_name, answered)
    if answered:
        raise InvalidInput(f"--answer goes with --to {' or '.join(PICTURE_FORMATS)}.")
    if format_name == "text":
        return "".join(f"{puzzle.line}\n" for puzzle in puzzles).encode()
    for kind in {puzzle.kind.name: puzzle.kind for puzzle in puzzles}.values():
        if format_name not in kind.formats:
            offer = suggestion(format_name, ("text", *kind.formats, *PICTURE_FORMATS))
            raise InvalidInput(f"{quoted(format_name)} is no format for {kind.name}. {offer}")
    if len({puzzle.kind.name for puzzle in puzzles}) > 1:
        raise InvalidInput(f"A {format_name} file holds puzzles of one kind. Use --to text.")
    boards = [(puzzle.board, puzzle.credits) for puzzle in puzzles]
    return puzzles[0].kind.write(boards, format_name).encode()


def _picture(puzzle: Puzzle, format_name: str, answered: bool) -> bytes:
    scene = puzzle.scene(answer(puzzle) if answered else None)
    if format_name == "svg":
        from puzzlewright.media.svg import to_svg

        return to_svg(scene, str(puzzle.credits)).encode()
    from puzzlewright.media.png import to_png

    return to_png(scene)
