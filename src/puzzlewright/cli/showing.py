"""The commands `show` and `convert`."""

from typing import Any

import click

from puzzlewright.cli import flags
from puzzlewright.cli.inputs import Inputs
from puzzlewright.cli.reports import heading
from puzzlewright.cli.terminal import coloured, echo, printer, tracked
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import write_whole
from puzzlewright.library.converting import convert
from puzzlewright.library.loading import require

_inputs = click.argument("arguments", metavar="INPUT...", nargs=-1, required=True)


@click.command("show", cls=flags.KindCommand)
@_inputs
@flags.output
@flags.reading
def show_command(arguments: tuple[str, ...], output: str | None, **rest: Any) -> int:
    """Draw puzzles in the terminal.

    \b
    Example:
      puzzlewright show blocks --level expert
    """
    exit_status = 0
    with printer(output) as write:
        for entry in Inputs(arguments, rest).entries():
            if isinstance(entry, InvalidInput) and not output:
                echo(f"Error: {entry}", err=True)
                exit_status = entry.exit_status
                continue
            puzzle = require(entry)
            sketch = puzzle.kind.sketch(puzzle.board, puzzle.kind.start(puzzle.board))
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
@click.option("--answer", is_flag=True, help="Draw the answer, in svg or png.")
@flags.output
@flags.reading
def convert_command(
    arguments: tuple[str, ...], format_name: str, answer: bool, output: str | None, **rest: Any
) -> None:
    """Write puzzles in another format.

    \b
    Example:
      puzzlewright convert board.csv --to text
    """
    puzzles = list(tracked(Inputs(arguments, rest).puzzles(), "Reading:"))
    content = convert(puzzles, format_name, answered=answer)
    if output and output != "-":
        write_whole(output, content)
    else:
        click.echo(content, nl=False)
