"""Writing a puzzle in another format."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.words import gettext
from puzzlewright.library.positions import Moves, replay, scene_of
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.library.solving import answer
from puzzlewright.media.scene import Scene

PICTURE_FORMATS = ("svg", "png")


def convert(
    puzzles: Sequence[Puzzle],
    format_name: str,
    *,
    answered: bool = False,
    moves: Moves | None = None,
) -> bytes:
    """The puzzles as one file. A picture can show the answer, or the position after `moves`."""
    format_name = format_name.lower().lstrip(".")
    if format_name in PICTURE_FORMATS:
        if len(puzzles) != 1:
            raise InvalidInput(
                gettext(
                    "One {format_name} holds one puzzle, not {length}.",
                    format_name=format_name,
                    length=len(puzzles),
                )
            )
        if answered and moves is not None:
            raise InvalidInput(gettext("A picture shows `answer` or `moves`, not both."))
        [puzzle] = puzzles
        scene = puzzle.scene(answer(puzzle)) if answered else scene_of(replay(puzzle, moves or ()))
        credits = puzzle.credits if answered else replace(puzzle.credits, title=puzzle.heading)
        return _picture(scene, format_name, str(credits).removeprefix("| "))
    if moves is not None:
        raise InvalidInput(gettext("`moves` goes with `to=svg` or `to=png`."))
    if format_name == "text":
        if answered:
            raise _no_place_for_answer(format_name)
        return "".join(f"{puzzle.line}\n" for puzzle in puzzles).encode()
    for kind in {puzzle.kind.name: puzzle.kind for puzzle in puzzles}.values():
        if format_name not in kind.formats:
            offer = suggestion(format_name, ("text", *kind.formats, *PICTURE_FORMATS))
            raise InvalidInput(
                gettext(
                    "{format_name} is no format for {kind}. {offer}",
                    format_name=quoted(format_name),
                    kind=kind.name,
                    offer=offer,
                )
            )
    if len({puzzle.kind.name for puzzle in puzzles}) > 1:
        raise InvalidInput(
            gettext(
                "A {format_name} file holds puzzles of one kind. Use `to=text`.",
                format_name=format_name,
            )
        )
    boards = [(puzzle.board, puzzle.credits) for puzzle in puzzles]
    kind = puzzles[0].kind
    if not answered:
        return _as_bytes(kind.write(boards, format_name))
    written = kind.write_answered(boards, list(map(answer, puzzles)), format_name)
    if written is None:
        raise _no_place_for_answer(format_name)
    return _as_bytes(written)


def _as_bytes(written: str | bytes) -> bytes:
    return written.encode() if isinstance(written, str) else written


def _no_place_for_answer(format_name: str) -> InvalidInput:
    return InvalidInput(
        gettext(
            "The format {name} has no place for `answer`. Use `to=svg` or `to=png`.",
            name=format_name,
        )
    )


def _picture(scene: Scene, format_name: str, title: str) -> bytes:
    if format_name == "svg":
        from puzzlewright.media.svg import to_svg

        return to_svg(scene, title).encode()
    from puzzlewright.media.png import to_png

    return to_png(scene)
