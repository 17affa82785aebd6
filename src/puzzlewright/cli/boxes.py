"""The command `box`."""

import json
from contextlib import ExitStack

import click

from puzzlewright.cli import flags
from puzzlewright.cli.terminal import announce, printer, progress, write_starter
from puzzlewright.publish.box import STARTER, box


@click.command("box")
@click.argument("file", required=False)
@flags.output
@click.option("--walkthrough", metavar="FILE", help="Also write the clicks that open it, as JSON.")
@click.option("--fragment", is_flag=True, help="Leave off the document around it, for pasting.")
@click.option("--init", metavar="FILE", help="Write a starter box file, and do nothing else.")
@flags.lang
def box_command(
    file: str | None,
    output: str | None,
    walkthrough: str | None,
    fragment: bool,
    init: str | None,
    lang: str | None,
) -> None:
    """Compile a puzzle box that needs no JavaScript. With no FILE, the showcase.

    \b
    Example:
      puzzlewright box --init my.toml
      puzzlewright box my.toml -o box.html
    """
    if init:
        write_starter(init, STARTER)
        return
    if not output:
        raise click.UsageError("Say where the box goes, as in: -o box.html")
    flags.refuse_overwriting([file], output, walkthrough)
    with progress("Building the box"):
        built = box(file, lang=lang)
    with ExitStack() as files:
        files.enter_context(printer(output))(built.fragment if fragment else built.html)
        if walkthrough:
            files.enter_context(printer(walkthrough))(json.dumps(built.walkthrough))
    announce(output)
