"""The command line: read the arguments, call the library, print."""

import gc
import importlib
import sys
import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

import click

from puzzlewright.cli.streams import ReaderLeft, guard_streams, restart_for_utf8
from puzzlewright.core.errors import PuzzleError, with_flags
from puzzlewright.core.files import sparing_inputs
from puzzlewright.core.notices import Notice, listening

INTERRUPTED = 130
_OBJECTS_A_COLLECTION = 20_000
"""Compiling and drawing make millions of objects. Python's default spends a sixth of the time
looking for cycles among them."""

# A command's module is imported only when it runs, so the summaries for --help are here.
_COMMANDS = {
    "play": ("pages", "Build a game and open it in the browser."),
    "new": ("making", "Make puzzles."),
    "daily": ("making", "Print the puzzle of the day."),
    "pictures": ("pictures", "List the pictures that subjects and shapes come from."),
    "solve": ("solving", "Solve puzzles, or count their solutions."),
    "check": ("solving", "Replay moves, and say whether they solve a puzzle."),
    "hint": ("solving", "Give the next move, and why."),
    "rate": ("solving", "Measure how hard puzzles are."),
    "rules": ("showing", "Print a kind's rules, and how its moves are written."),
    "show": ("showing", "Draw puzzles in the terminal."),
    "convert": ("showing", "Write puzzles in another format."),
    "page": ("pages", "Write a game as one HTML file."),
    "box": ("boxes", "Compile a puzzle box that needs no JavaScript."),
    "cut": ("cutting", "Write a jigsaw's lines for a laser cutter."),
    "print": ("printing", "Write a booklet as PDF, with answers."),
    "catalogue": ("catalogues", "Write the sentences to translate, as a .po file."),
    "studio": ("serving", "Make books, games and boxes in the browser."),
    "serve": ("serving", "Run a site with dailies, sharing and races."),
    "site": ("serving", "List or remove what a site holds."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            from puzzlewright.core.options import suggestion

            ctx.fail(f"There is no command {cmd_name!r}. {suggestion(cmd_name, list(_COMMANDS))}")
        module = importlib.import_module(f"{__name__}.{_COMMANDS[cmd_name][0]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        from puzzlewright.cli.flags import refuse_repeats

        name, command, rest = super().resolve_command(ctx, args)
        if command:
            refuse_repeats(command, rest)
        return name, command, rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError as error:
            raise ReaderLeft from error  # Click would make it status 1, which means "no".

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="puzzlewright")
def app() -> None:
    """Make a puzzle, prove it fair, and publish it anywhere.

    \b
    Examples:
      puzzlewright play
      puzzlewright page blocks --level hard --count 20 -o pack.html
      puzzlewright solve sliding:3x3:8,6,7,2,5,4,3,0,1
    """


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    try:
        with warnings.catch_warnings(), sparing_inputs(), listening(partial(_show_notice, set())):
            warnings.showwarning = _show_warning
            # Click would expand ~, $ and * even in a message. INPUT expands its own wildcards.
            status = app.main(
                arguments, "puzzlewright", standalone_mode=False, windows_expand_args=False
            )
        sys.stdout.flush()
    except ReaderLeft:
        return 0
    except PuzzleError as error:
        click.echo(f"Error: {with_flags(error)}", err=True)
        return error.exit_status
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        click.echo("Stopped.", err=True)
        return INTERRUPTED
    return int(status or 0)


def main() -> NoReturn:
    restart_for_utf8()
    guard_streams()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    sys.exit(run())


def _show_warning(message: Warning | str, *details: object, **more: object) -> None:
    click.echo(f"Warning: {with_flags(message)}", err=True)


def _show_notice(shown: set[Notice], notice: Notice) -> None:
    from puzzlewright.cli.terminal import echo

    if notice not in shown and (sys.stderr.isatty() or not notice.brief):
        shown.add(notice)
        echo(notice.sentence, err=True)
