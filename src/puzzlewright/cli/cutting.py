"""The command `cut`."""

from itertools import islice
from typing import Any

import click

from puzzlewright.cli import flags
from puzzlewright.cli.inputs import Inputs
from puzzlewright.cli.terminal import echo
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import replacing, write_whole
from puzzlewright.publish.cutting import BLEED_MM, MIN_NECK_MM, PIECE_MM, cut


@click.command("cut", cls=flags.KindCommand)
@click.argument("argument", metavar="INPUT")
@flags.required_output
@click.option("--width", type=float, metavar="MM", help=f"By default, {PIECE_MM} mm a column.")
@click.option("--outlines", is_flag=True, help="A closed outline for each piece.")
@click.option(
    "--kerf", default=0.0, metavar="MM", help="The beam's width. Offsets and spreads the outlines."
)
@click.option(
    "--min-neck",
    default=MIN_NECK_MM,
    metavar="MM",
    help=f"Warn of a neck thinner than this; by default {MIN_NECK_MM:g}.",
)
@click.option("--picture", metavar="FILE", help="Also write the --image as .pdf, .png or .jpg.")
@click.option(
    "--bleed",
    type=float,
    metavar="MM",
    help=f"The picture's margin on each side; by default {BLEED_MM:g}.",
)
@flags.reading
def cut_command(
    argument: str, output: str, picture: str | None, bleed: float | None, **rest: Any
) -> None:
    """Write a jigsaw's cutting lines as .svg or .dxf, in real millimetres.

    \b
    Example:
      puzzlewright cut jigsaw --image cat.jpg --pieces 48 --width 280 -o cat.svg --picture cat.pdf
    """
    measures = {name: rest.pop(name) for name in ("width", "outlines", "kerf", "min_neck")}
    if bleed is not None and not picture:
        raise InvalidInput("--bleed goes with --picture.")
    if picture and measures["kerf"]:
        raise InvalidInput("--kerf spreads the pieces apart, so --picture would not match them.")
    puzzles = list(islice(Inputs([argument], rest).puzzles(), 2))
    if len(puzzles) != 1:
        raise InvalidInput(f"A cut is of one puzzle, not {'several' if puzzles else 'none'}.")
    cutting = cut(puzzles[0], **measures)
    lines = cutting.file_for(output)
    if picture:
        # The picture takes its place only once the lines have, so a failure leaves neither.
        with replacing(picture) as stream:
            stream.write(cutting.picture_for(picture, BLEED_MM if bleed is None else bleed))
            _write(output, lines)
    else:
        _write(output, lines)


def _write(output: str, lines: str) -> None:
    echo(lines if output == "-" else str(write_whole(output, lines)))
