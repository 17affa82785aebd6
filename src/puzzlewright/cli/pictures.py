"""The command `pictures`."""

import click

from puzzlewright.cli import flags
from puzzlewright.cli.terminal import printer
from puzzlewright.media import pictures


@click.command("pictures", epilog=f"Topics: {', '.join(pictures.TOPICS)}.")
@click.argument("topic", required=False)
@flags.output
def pictures_command(topic: str | None, output: str | None) -> None:
    """List the names that --subject and --shape take, each with its topics.

    \b
    Example:
      puzzlewright pictures animals
    """
    names = pictures.names(topic)
    members = {one: set(pictures.names(one)) for one in pictures.TOPICS}
    width = max(map(len, names))
    with printer(output) as write:
        for name in names:
            topics = (one for one in members if name in members[one])
            write(f"{name:{width}}  {', '.join(topics)}")
