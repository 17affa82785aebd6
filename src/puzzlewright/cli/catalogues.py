"""The command `catalogue`."""

import click

from puzzlewright.cli import flags
from puzzlewright.cli.terminal import echo, printer
from puzzlewright.core.catalogue import catalogue_for, parse_catalogue
from puzzlewright.core.files import sparing_inputs, write_whole
from puzzlewright.core.reading import read_prose
from puzzlewright.publish.template import catalogue_text, template


@click.command("catalogue")
@click.argument("code", required=False)
@click.option(
    "--update",
    metavar="FILE.po",
    multiple=True,
    help="Add new sentences to this catalogue, and drop those that are gone. May be repeated.",
)
@flags.output
def catalogue_command(code: str | None, update: tuple[str, ...], output: str | None) -> None:
    """Write every sentence as a .po file to translate, for --lang FILE.po.

    CODE is a language, such as pl or pt_PT. One that ships comes with its translations.

    \b
    Example:
      puzzlewright catalogue pl -o pl.po
      puzzlewright catalogue --update pl.po
    """
    if update and (code or output):
        raise click.UsageError("--update rewrites its own file, so it takes no CODE and no -o.")
    if not update:
        translations = catalogue_for(code)
        with printer(output) as write:
            write(catalogue_text(template(), translations).rstrip("\n"))
        return
    with sparing_inputs():  # Apart from the command's, since these are read to be rewritten.
        catalogues = {path: parse_catalogue(read_prose(path), path) for path in update}
    sentences = template()
    for path, translations in catalogues.items():
        echo(str(write_whole(path, catalogue_text(sentences, translations))))
