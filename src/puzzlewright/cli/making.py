"""The commands `new` and `daily`."""

from functools import partial
from typing import Any

import click

from puzzlewright.cli import flags
from puzzlewright.cli.inputs import Inputs
from puzzlewright.cli.terminal import printer, tracked
from puzzlewright.core.parallel import Workers, ordered_map
from puzzlewright.kinds import get_kind
from puzzlewright.library.dailies import as_date, daily, days_from


@click.command("new", cls=flags.KindCommand)
@click.argument("name", metavar="KIND")
@flags.output
@flags.making
def new_command(name: str, output: str | None, **rest: Any) -> None:
    """Make puzzles, and print their texts, one a line.

    \b
    Example:
      puzzlewright new blocks --level hard --count 20 --seed 7 -o hard.txt
    """
    inputs = Inputs([get_kind(name.lower()).name], rest)
    with printer(output) as write:
        for puzzle in tracked(inputs.puzzles(), "Making:", inputs.expected):
            write(puzzle.line)


@click.command("daily")
@click.argument("name", metavar="KIND")
@click.option("--date", metavar="YYYY-MM-DD", help="The day; by default, today.")
@flags.level
@click.option("--days", default=1, metavar="N", help="Print this many days from that one.")
@click.option("--seed", metavar="SEED", help="A series of your own.")
@flags.output
def daily_command(
    name: str, date: str | None, level: str | None, days: int, seed: str | None, output: str | None
) -> None:
    """Print a day's puzzle. It is the same on every machine and in every release.

    \b
    Example:
      puzzlewright daily squares --date 2027-02-14 --level hard
    """
    make = partial(daily, name, level=level or "medium", seed=seed)
    puzzles = ordered_map(make, days_from(as_date(date), days), Workers())
    with printer(output) as write:
        for puzzle in tracked(puzzles, "Making:", days):
            write(puzzle.text)
