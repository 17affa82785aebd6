"""The commands `solve`, `check`, `hint` and `rate`."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any

import click

from puzzlewright.cli import flags, reports
from puzzlewright.cli.inputs import Inputs, read_moves
from puzzlewright.cli.terminal import echo, printer, tracked
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.parallel import ordered_map
from puzzlewright.library.puzzle import Puzzle

_batch = flags.together(
    click.argument("arguments", metavar="INPUT...", nargs=-1, required=True),
    flags.timeout,
    flags.as_json,
    flags.output,
    flags.reading,
)
_replay = flags.together(
    click.argument("argument", metavar="INPUT"),
    click.argument("moves", metavar="[MOVE]...", nargs=-1),
    flags.moves_file,
    flags.as_json,
    flags.output,
    flags.reading,
)


class _Unreadable(Exception):
    """Keeps a batch with bad input from writing its file."""


def _print_reports(
    examine: Callable[[Puzzle], reports.Finding],
    inputs: Inputs,
    as_json: bool,
    output: str | None,
) -> int:
    found = ordered_map(partial(reports.report, examine, as_json), inputs.sources(), inputs.workers)
    statuses = {0}
    with suppress(_Unreadable), closing(found), printer(output) as write:
        for text, exit_status, is_error in tracked(found, "Working:", inputs.expected):
            statuses.add(exit_status)
            if is_error or (output and exit_status == InvalidInput.exit_status):
                echo(text, err=True)
            else:
                write(text)
        if InvalidInput.exit_status in statuses:
            raise _Unreadable
    return max(statuses)


@click.command("solve", cls=flags.KindCommand)
@click.option("--solutions", is_flag=True, help="Count the solutions too.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Stop counting here.")
@click.option("--unique", is_flag=True, help="Exit with 1 unless there is exactly one solution.")
@_batch
def solve_command(
    arguments: tuple[str, ...],
    solutions: bool,
    limit: int | None,
    unique: bool,
    timeout: float | None,
    as_json: bool,
    output: str | None,
    **rest: Any,
) -> int:
    """Solve puzzles. INPUT is a puzzle text, a file, - for standard input, or a kind's name.

    \b
    Example:
      puzzlewright solve blocks:4x4:ooBoAABooooooooo
    """
    inputs = Inputs(arguments, rest)
    examine = partial(
        reports.solution_of, count=solutions, limit=limit, unique=unique, timeout=timeout
    )
    return _print_reports(examine, inputs, as_json, output)


@click.command("rate", cls=flags.KindCommand)
@_batch
def rate_command(
    arguments: tuple[str, ...],
    timeout: float | None,
    as_json: bool,
    output: str | None,
    **rest: Any,
) -> int:
    """Give each puzzle's level, and the figures behind it.

    \b
    Example:
      puzzlewright rate levels.txt --json
    """
    inputs = Inputs(arguments, rest)
    examine = partial(reports.rating_of, timeout=timeout)
    return _print_reports(examine, inputs, as_json, output)


@click.command("check", cls=flags.KindCommand)
@_replay
def check_command(
    argument: str,
    moves: tuple[str, ...],
    moves_file: str | None,
    as_json: bool,
    output: str | None,
    **rest: Any,
) -> int:
    """Replay moves, and say whether they are legal and solve the puzzle.

    \b
    Example:
      puzzlewright check blocks:4x4:ooBoAABooooooooo B+2 A+2
    """
    inputs = Inputs([argument], rest)
    examine = partial(reports.verdict_on, moves=read_moves(moves_file, moves))
    return _print_reports(examine, inputs, as_json, output)


@click.command("hint", cls=flags.KindCommand)
@flags.timeout
@_replay
def hint_command(
    argument: str,
    moves: tuple[str, ...],
    moves_file: str | None,
    timeout: float | None,
    as_json: bool,
    output: str | None,
    **rest: Any,
) -> int:
    """Give the next move after these, and why.

    \b
    Example:
      puzzlewright hint sliding:3x3:8,6,7,2,5,4,3,0,1 5 6
    """
    inputs = Inputs([argument], rest)
    examine = partial(reports.hint_for, moves=read_moves(moves_file, moves), timeout=timeout)
    return _print_reports(examine, inputs, as_json, output)
