"""The commands `rules`, `show` and `convert`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from puzzlewright.cli import flags
from puzzlewright.cli.inputs import Inputs, read_moves
from puzzlewright.cli.reports import heading
from puzzlewright.cli.terminal import coloured, echo, printer, tracked
from puzzlewright.core.errors import IllegalMove, InvalidInput, with_flags
from puzzlewright.core.files import write_whole
from puzzlewright.kinds import get_kind, kind_names
from puzzlewright.library.converting import convert
from puzzlewright.library.loading import require
from puzzlewright.library.positions import replay, state_of

_PICTURE_STARTS = {
    ".png": (b"\x89PNG",),
    ".svg": (b"<svg", b"<?xml"),
    **dict.fromkeys((".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".pdf", ".dxf"), ()),
}
"""How a file with each ending must start. No format of `convert` suits the last of them."""

_inputs = click.argument("arguments", metavar="INPUT...", nargs=-1, required=True)


@contextmanager
def _counting_moves() -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise IllegalMove(f"Move {(error.index or 0) + 1} is illegal. {error}") from None


@click.command("rules")
@click.argument("names", metavar="[KIND]...", nargs=-1)
@flags.as_json
def rules_command(names: tuple[str, ...], as_json: bool) -> None:
    """Print the rules of these kinds, or of all, and how their texts and moves are written.

    \b
    Example:
      puzzlewright rules blocks
    """
    for kind in [get_kind(name.lower()) for name in names or kind_names()]:
        fields = {"kind": kind.name, "rules": kind.rules, "notation": kind.notation}
        echo(json.dumps(fields) if as_json else "\n".join([*fields.values(), ""]))


@click.command("show", cls=flags.KindCommand)
@_inputs
@flags.moves_file
@flags.output
@flags.reading
def show_command(
    arguments: tuple[str, ...], moves_file: str | None, output: str | None, **rest: Any
) -> int:
    """Draw puzzles in the terminal, at the start or after some moves.

    \b
    Example:
      puzzlewright show blocks --level expert
    """
    exit_status, moves = 0, read_moves(moves_file)
    with _counting_moves(), printer(output) as write:
        for entry in Inputs(arguments, rest).entries():
            if isinstance(entry, InvalidInput) and not output:
                echo(f"Error: {with_flags(entry)}", err=True)
                exit_status = entry.exit_status
                continue
            puzzle = require(entry)
            sketch = puzzle.kind.sketch(puzzle.board, state_of(replay(puzzle, moves)))
            write(f"{heading(puzzle)}\n{coloured(sketch)}\n")
    return exit_status


@click.command("convert", cls=flags.KindCommand)
@_inputs
@click.option(
    "--to",
    "format_name",
    metavar="FORMAT",
    required=True,
    help="text, svg, png, or a kind's own, such as grid, rush, fifteen, non or xml.",
)
@click.option(
    "--answer", is_flag=True, help="Draw the answer in svg or png; write it in non or xml."
)
@flags.moves_file
@flags.output
@flags.reading
def convert_command(
    arguments: tuple[str, ...],
    format_name: str,
    answer: bool,
    moves_file: str | None,
    output: str | None,
    **rest: Any,
) -> None:
    """Write puzzles in another format.

    \b
    Example:
      puzzlewright convert board.csv --to text
    """
    puzzles = list(tracked(Inputs(arguments, rest).puzzles(), "Reading:"))
    moves = read_moves(moves_file) if moves_file else None
    with _counting_moves():
        content = convert(puzzles, format_name, answered=answer, moves=moves)
    if output and output != "-":
        _require_true_ending(output, format_name, content)
        write_whole(output, content)
    else:
        click.echo(content, nl=False)


def _require_true_ending(output: str, format_name: str, content: bytes) -> None:
    ending = Path(output).suffix.lower()
    if ending in _PICTURE_STARTS and not content.startswith(_PICTURE_STARTS[ending]):
        raise InvalidInput(
            f"--to {format_name} doesn't write a {ending} file, so {output} would not open. "
            "Change one of them."
        )
