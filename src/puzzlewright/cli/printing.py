"""The command `print`."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import Any

import click

from puzzlewright.cli import flags
from puzzlewright.cli.inputs import Inputs
from puzzlewright.cli.terminal import announce, progress, write_starter
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import replacing
from puzzlewright.core.words import speaking
from puzzlewright.library.copies import dealt
from puzzlewright.library.packs import Chapter, Pack
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.publish.paper import STARTER, Answers, booklet
from puzzlewright.publish.settings import settings_of

_pages = flags.together(
    click.option("--title", help="Of the book, or at the top of every sheet."),
    click.option("--paper", metavar="SIZE", help="a4 (default), letter, a5, 6x9, 170x240mm, ..."),
    click.option("--design", metavar="NAME", help="modern (default), classic or children."),
    click.option("--font", metavar="FILE.ttf", help="For the scripts that its own fonts lack."),
    click.option("--per-page", type=int, metavar="N", help="1 to 6; by default 2, or 1 in a book."),
    click.option("--gutter", type=float, metavar="MM", help="More margin at the binding."),
    click.option("--large-print", is_flag=True, help="Nothing under 16 pt, clues included."),
    click.option("--first-page", type=int, metavar="N", help="The number of the first page."),
    click.option("--page-numbers/--no-page-numbers", default=True, help="Shown by default."),
    click.option("--show-level", metavar="HOW", help="word (default), symbol or none."),
    click.option("--cutouts/--no-cutouts", default=None, help="Loose pieces, to cut out."),
    click.option("--sort", is_flag=True, help="From easy to expert."),
    click.option("--link", metavar="BASE", help="A QR code opens each puzzle on this page."),
    click.option("--answers", metavar="WHERE", help="back (default), none or FILE.pdf."),
)
_worksheets = flags.together(
    click.option("--name-line", is_flag=True, help="A line for a name on each page."),
    click.option("--copies", type=int, metavar="N", help="Different puzzles for each of N pupils."),
    click.option("--instructions", metavar="TEXT", help="Your own words, in place of the rules."),
)
_books = flags.together(
    click.option("--press", is_flag=True, help="A book that keeps a printer's rules."),
    click.option("--book/--no-book", default=None, help="Front matter and chapters, or sheets."),
    click.option("--subtitle", help="For a book's title page."),
    click.option("--author", help="For its title page and copyright."),
    click.option("--publisher", help="For its title and copyright pages."),
    click.option("--copyright", help="Your own words for its copyright page."),
    click.option("--isbn", help="For its copyright page."),
    click.option("--introduction", help="The text of its introduction."),
)


@click.command("print", cls=flags.KindCommand)
@click.argument("arguments", metavar="INPUT...", nargs=-1)
@flags.output
@click.option(
    "--init",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Write a starter pack file, by default book.toml, and do nothing else.",
)
@_pages
@_worksheets
@_books
@flags.lang
@flags.reading
def print_command(
    arguments: tuple[str, ...],
    output: str | None,
    init: str | None,
    answers: str | None,
    **rest: Any,
) -> None:
    """Write a book or worksheets as PDF, with answers.

    \b
    Examples:
      puzzlewright print maze --copies 30 --name-line --answers key.pdf -o class.pdf
      puzzlewright print --init book.toml
      puzzlewright print book.toml --paper 8.5x11 --press -o book.pdf
    """
    if init is not None:
        write_starter(init or output or "book.toml", STARTER)
        return
    if not arguments or not output:
        raise click.UsageError("Give an INPUT and a file, as in: print maze -o mazes.pdf")
    settings = flags.given(
        {name: rest.pop(name) for name in settings_of(booklet) if name != "jobs"}
    )
    with progress("Making the booklet"), ExitStack() as drafts:
        with speaking(settings.get("lang")):
            puzzles = _gathered(Inputs(arguments, rest), settings)
        filed = puzzles.settings if isinstance(puzzles, Pack) else {}
        files = _files(output, answers or filed.get("answers", "back"))
        flags.refuse_overwriting(arguments, *(path for path, _ in files))
        made = booklet(puzzles, jobs=rest["jobs"], **settings)
        for path, part in files:
            drafts.enter_context(replacing(path)).write(made.pdf(part))
    announce(*(path for path, _ in files))


def _gathered(inputs: Inputs, settings: Mapping[str, Any]) -> Pack | Iterator[Puzzle]:
    """Each copy starts a new page. So does each level, unless they were asked to share one."""
    has_levels = len(inputs.levels) > 1
    if inputs.is_pack or not (has_levels or "copies" in inputs.flags):
        return inputs.gathered(settings.get("lang"))
    copies = inputs.flags.pop("copies", None)
    share_a_page = (inputs.expected or 0) <= settings.get("per_page", 0) or settings.get("sort")
    sheets = 1 if share_a_page else len(inputs.levels)
    photos = max(1, len(inputs.photos))
    chapters = []
    for copy, batches in enumerate(dealt(inputs, 1 if copies is None else copies), 1):
        for sheet in range(sheets):
            # Batches come by kind, then by level, then by picture.
            own = (batch for at, batch in enumerate(batches) if at // photos % sheets == sheet)
            puzzles = [puzzle for batch in own for puzzle in batch]
            chapters.append(Chapter("", puzzles, copy=copy if copies else 0))
    return Pack(chapters)


def _files(output: str, answers: str) -> list[tuple[str, Answers]]:
    if answers.lower().endswith(".pdf"):
        return [(output, "none"), (answers, "only")]
    if answers.lower() not in ("back", "none"):
        raise InvalidInput("--answers takes back, none, or the name of a .pdf file.")
    return [(output, "back" if answers.lower() == "back" else "none")]
