"""The command `print`."""

from contextlib import ExitStack
from typing import Any

import click

from puzzlewright.cli import flags
from puzzlewright.cli.inputs import Inputs
from puzzlewright.cli.terminal import echo, progress
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import replacing
from puzzlewright.library.packs import Pack
from puzzlewright.publish.paper import Answers, booklet

_FORMAT = (
    "title",
    "paper",
    "per_page",
    "gutter",
    "large_print",
    "name_line",
    "cutouts",
    "sort",
    "link",
    "lang",
)


@click.command("print", cls=flags.KindCommand)
@click.argument("arguments", metavar="INPUT...", nargs=-1, required=True)
@flags.required_output
@click.option("--title", default="", help="The heading of every page.")
@click.option("--paper", default="a4", help="a4 (default), letter or 6x9.")
@click.option("--per-page", type=int, metavar="N", help="1 to 6 puzzles a page; 2 by default.")
@click.option(
    "--gutter", default=6.0, metavar="MM", help="More margin at the binding; 6 by default."
)
@click.option("--large-print", is_flag=True, help="16-point type, and one puzzle a page.")
@click.option("--name-line", is_flag=True, help="A line for a name on each page.")
@click.option(
    "--cutouts/--no-cutouts", default=None, help="Pieces to cut out; by default, at 1 or 2 a page."
)
@click.option("--sort", is_flag=True, help="From easy to expert.")
@click.option("--link", metavar="BASE", help="A QR code opens each puzzle on this page or site.")
@click.option("--answers", metavar="WHERE", help="back (default), none or FILE.pdf.")
@flags.lang
@flags.reading
def print_command(
    arguments: tuple[str, ...], output: str, answers: str | None, **rest: Any
) -> None:
    """Write a booklet as PDF, with answers.

    \b
    Example:
      puzzlewright print maze --count 30 --name-line --answers key.pdf -o class.pdf
    """
    settings = flags.given({name: rest.pop(name) for name in _FORMAT})
    with progress("Making the booklet"), ExitStack() as drafts:
        puzzles = Inputs(arguments, rest).gathered()
        filed = puzzles.settings if isinstance(puzzles, Pack) else {}
        files = _files(output, answers or filed.get("answers", "back"))
        flags.refuse_overwriting(arguments, *(path for path, _ in files))
        made = booklet(puzzles, jobs=rest["jobs"], **settings)
        for path, part in files:
            drafts.enter_context(replacing(path)).write(made.pdf(part))
    echo("\n".join(path for path, _ in files))


def _files(output: str, answers: str) -> list[tuple[str, Answers]]:
    if answers.lower().endswith(".pdf"):
        return [(output, "none"), (answers, "only")]
    if answers.lower() not in ("back", "none"):
        raise InvalidInput("--answers takes back, none, or the name of a .pdf file.")
    return [(output, "back" if answers.lower() == "back" else "none")]
