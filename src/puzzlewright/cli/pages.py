"""The commands `page` and `play`."""

import os
from pathlib import Path
from typing import Any

import click

from puzzlewright.cli import flags
from puzzlewright.cli.inputs import Inputs
from puzzlewright.cli.terminal import announce, echo, open_in_browser, progress
from puzzlewright.core.cache import cache_folder
from puzzlewright.kinds import get_kind
from puzzlewright.library.inputs import each, refuse_several
from puzzlewright.publish.page import page
from puzzlewright.publish.page.document import Page
from puzzlewright.publish.page.looks import THEMES
from puzzlewright.publish.settings import settings_of

_page_flags = flags.together(
    click.argument("arguments", metavar="[INPUT]...", nargs=-1),
    click.option("--title", default="", help="The page's title."),
    click.option("--message", default="", help="What a winner is told."),
    click.option("--theme", default="auto", metavar="THEME", help=f"One of {', '.join(THEMES)}."),
    click.option(
        "--accent", metavar="COLOUR", help="A colour for buttons, such as teal or #1f6b5c."
    ),
    click.option("--logo", metavar="FILE", help="A picture to stand above every screen."),
    click.option("--home", metavar="URL", help="Your home page, linked from every screen."),
    click.option("--description", default="", help="The words in the preview of a link."),
    click.option("--preview-image", metavar="URL", help="The picture in the preview of a link."),
    flags.daily,
    click.option("--days", type=int, metavar="N", help="How many days of dailies it holds."),
    click.option(
        "--daily-from", metavar="DATE", help="The first day. Your own puzzles open one a day."
    ),
    flags.edition,
    flags.lang,
    flags.reading,
)
_FOR_DAILIES = ("image", "level", "seed", "jobs")
"""The page takes these only where there is no INPUT to take them."""


def _build(arguments: tuple[str, ...], given: dict[str, Any]) -> Page:
    names = [name for name in settings_of(page) if not (arguments and name in _FOR_DAILIES)]
    settings = flags.given({name: given.pop(name) for name in names})
    inputs = Inputs(arguments, given)
    options = inputs.take_page_options()
    if not arguments:
        inputs.refuse_unused_flags()
        refuse_several(settings, "image")
        settings.setdefault("jobs", None)
    with progress("Building the page"):
        built = page(
            inputs.gathered(settings.get("lang")) if arguments else None, **settings, **options
        )
    if "daily" in settings and "edition" not in settings:
        _mention_newer_edition(each(settings["daily"]))
    return built


def _mention_newer_edition(names: tuple[str, ...]) -> None:
    if (newest := min(len(get_kind(name.lower()).daily_editions()) for name in names)) > 1:
        echo(
            f"These dailies are edition 1. There is a newer one, with no repeat in a year: "
            f"--edition {newest}. It changes every day's puzzle, and players keep their streaks.",
            err=True,
        )


@click.command("page", cls=flags.PageCommand)
@flags.required_output
@_page_flags
def page_command(arguments: tuple[str, ...], output: str, **rest: Any) -> None:
    """Write a game as one HTML file: one puzzle, a pack, or with no INPUT the whole collection.

    \b
    Examples:
      puzzlewright page sliding --image cat.jpg --message "Happy birthday" -o cat.html
      puzzlewright page levels.txt --title "Car park" --accent teal -o pack.html
      puzzlewright page --daily squares --days 730 -o daily.html
    """
    built = _build(arguments, rest)
    if output == "-":
        echo(built.html)
    else:
        announce(built.save(output))


@click.command("play", cls=flags.PageCommand)
@flags.output
@_page_flags
def play_command(arguments: tuple[str, ...], output: str | None, **rest: Any) -> None:
    """Build a page as `page` does, print its path, and open it where there is a browser.

    \b
    Example:
      puzzlewright play blocks --level hard
    """
    built = _build(arguments, rest)
    path = built.save(output or _scratch_file("puzzle" if arguments else "collection")).resolve()
    echo(str(path))
    open_in_browser(path.as_uri())


def _scratch_file(name: str) -> Path:
    """A steady path, because some browsers keep a file's saves by its path."""
    folder = cache_folder() / "pages"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder / f"{name}.html"
    except OSError:
        pass
    import tempfile

    return Path(tempfile.mkdtemp(prefix="puzzlewright-")) / f"{name}.html"
