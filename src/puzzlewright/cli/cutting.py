"""The command `cut`."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from itertools import islice
from typing import Any

import click

from puzzlewright.cli import flags
from puzzlewright.cli.inputs import Inputs
from puzzlewright.cli.terminal import announce, echo
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import replacing
from puzzlewright.publish.cutting import BLEED_MM, MIN_NECK_MM, PIECE_MM, Cutting, cut

_MEASURES = ("width", "height", "outlines", "kerf", "bed", "min_neck")


@click.command("cut", cls=flags.KindCommand)
@click.argument("argument", metavar="INPUT")
@flags.required_output
@click.option("--width", type=float, metavar="MM", help=f"By default, {PIECE_MM} mm a column.")
@click.option(
    "--height", type=float, metavar="MM", help="Instead of --width, or with it to stretch."
)
@click.option("--outlines", is_flag=True, help="A closed outline for each piece.")
@click.option(
    "--kerf", default=0.0, metavar="MM", help="The beam's width. Offsets and spreads the outlines."
)
@click.option("--bed", metavar="WxH", help="The largest sheet, in mm. Spread pieces take several.")
@click.option("--tray", metavar="FILE", help="Also write a frame and its back, as .svg or .dxf.")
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
    argument: str,
    output: str,
    tray: str | None,
    picture: str | None,
    bleed: float | None,
    **rest: Any,
) -> None:
    """Write a jigsaw's cutting lines as .svg or .dxf, in real millimetres.

    \b
    Example:
      puzzlewright cut jigsaw --image cat.jpg --pieces 48 --width 280 -o cat.svg --picture cat.pdf
    """
    measures = {name: rest.pop(name) for name in _MEASURES}
    if bleed is not None and not picture:
        raise InvalidInput("--bleed goes with --picture.")
    if picture and measures["kerf"]:
        raise InvalidInput("--kerf spreads the pieces apart, so --picture would not match them.")
    if tray == "-":
        raise InvalidInput("--tray takes the name of a file.")
    sources = [argument, rest.get("image"), *rest.get("exclude", ())]
    puzzles = list(islice(Inputs([argument], rest).puzzles(), 2))
    if len(puzzles) != 1:
        raise InvalidInput(f"A cut is of one puzzle, not {'several' if puzzles else 'none'}.")
    cutting = cut(puzzles[0], **measures)
    sheets, trays = cutting.files_for(output), cutting.tray_for(tray) if tray else {}
    flags.refuse_overwriting(sources, *sheets, *trays, picture)
    files: dict[str, Iterable[bytes]] = {
        name: (part.encode("utf-8", "replace") for part in text)
        for name, text in (sheets | trays).items()
        if name != "-"
    }
    if picture:
        files[picture] = [cutting.picture_for(picture, BLEED_MM if bleed is None else bleed)]
    _write_all(files)
    if cutting.kerf:
        click.echo(_spread_remark(cutting), err=True)
    if output == "-":
        echo("".join(sheets["-"]))
    else:
        announce(*sheets, *trays)


def _write_all(files: Mapping[str, Iterable[bytes]]) -> None:
    """No file takes its place until all are drafted, so a failure leaves none."""
    with ExitStack() as drafts:
        for name, content in files.items():
            draft = drafts.enter_context(replacing(name))
            draft.writelines(content)
            # There may be more sheets than a process can hold open.
            draft.close()


def _spread_remark(cutting: Cutting) -> str:
    from puzzlewright.publish.cutting.plans import spell_size

    sheets = cutting.sheets
    size = spell_size(max(sheet.width for sheet in sheets), max(sheet.height for sheet in sheets))
    if len(sheets) > 1:
        return f"The spread pieces take {len(sheets):,} sheets of up to {size} mm."
    offer = "" if cutting.bed else " --bed WxH splits it."
    return f"The spread pieces take a sheet of {size} mm.{offer}"
