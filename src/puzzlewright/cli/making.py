"""The commands `new` and `daily`."""

from functools import partial
from itertools import chain
from operator import attrgetter
from typing import Any

import click

from puzzlewright.cli import flags, reports
from puzzlewright.cli.inputs import Inputs
from puzzlewright.cli.terminal import printer, tracked
from puzzlewright.core.parallel import Workers, ordered_map
from puzzlewright.kinds import get_kind
from puzzlewright.library.dailies import as_date, daily, days_from
from puzzlewright.library.inputs import each
from puzzlewright.library.puzzle import Puzzle


@click.command("new", cls=flags.KindCommand)
@click.argument("name", metavar="KIND")
@click.option("--json", "as_json", is_flag=True, help="Give each level, par and solution too.")
@flags.output
@flags.making
def new_command(name: str, as_json: bool, output: str | None, **rest: Any) -> None:
    """Make puzzles, and print their texts, one a line.

    \b
    Example:
      puzzlewright new blocks --level hard --count 20 --seed 7 -o hard.txt
    """
    inputs = Inputs([get_kind(name.lower()).name], rest)
    spell = _as_json if as_json else attrgetter("line")
    with printer(output) as write:
        for puzzle in tracked(inputs.puzzles(), "Making:", inputs.expected):
            write(spell(puzzle))


def _as_json(puzzle: Puzzle) -> str:
    return reports.report(reports.making_of, True, puzzle).text


@click.command("daily")
@click.argument("name", metavar="KIND")
@click.option("--date", metavar="YYYY-MM-DD", help="The day; by default, today.")
@flags.level
@click.option("--days", default=1, metavar="N", help="Print this many days from that one.")
@click.option("--seed", metavar="SEED", help="A series of your own.")
@flags.edition
@flags.output
def daily_command(
    name: str,
    date: str | None,
    level: str | tuple[str, ...] | None,
    days: int,
    seed: str | None,
    edition: int | None,
    output: str | None,
) -> None:
    """Print a day's puzzle. It is the same on every machine and in every release.

    \b
    Example:
      puzzlewright daily squares --date 2027-02-14 --level hard
    """
    make = partial(daily, name, seed=seed, edition=1 if edition is None else edition)
    levels = each(level or "medium")
    puzzles = chain.from_iterable(
        ordered_map(partial(make, level=one), days_from(as_date(date), days), Workers())
        for one in levels
    )
    with printer(output) as write:
        for puzzle in tracked(puzzles, "Making:", days * len(levels)):
            write(puzzle.line)
