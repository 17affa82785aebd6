"""The commands `studio`, `serve` and `site`."""

import io
import re
import threading
from typing import Any
from urllib.parse import urlsplit

import click

from puzzlewright.cli import flags
from puzzlewright.cli.terminal import echo, how_many, open_in_browser
from puzzlewright.core.errors import InvalidInput
from puzzlewright.server.settings import Settings, StudioSettings, default_database

_STUDIO_PORT = 8642
"""A browser keeps work by address, so the port must be the same from day to day."""
_WHITE, _BLACK = 231, 16
"""In the 256-colour cube, which themes leave alone."""

_database = click.option(
    "--database",
    metavar="FILE|URL",
    envvar="PUZZLEWRIGHT_DATABASE",
    help="An SQLite file, or postgresql+psycopg://...; by default, a file in your data folder.",
)
_seed = click.option("--seed", default="", help="Gives the site dailies of its own.")


@click.command("studio")
@click.option("--port", type=click.IntRange(0, 65535), default=_STUDIO_PORT, show_default=True)
@click.option("--open/--no-open", "opens", default=True, help="Whether to start the browser.")
@flags.lang
def studio_command(port: int, opens: bool, lang: str | None) -> None:
    """Make worksheets, books, jigsaws, boxes and games in the browser, with no flags to learn.

    \b
    Example:
      puzzlewright studio
    """
    from puzzlewright.server import app

    studio = app.create_studio(StudioSettings(lang=lang))
    try:
        listener = app.listen("127.0.0.1", port)
    except InvalidInput as error:
        advice = f"If the studio is running already, go to http://127.0.0.1:{port}/studio"
        raise InvalidInput(f"{error} {advice}") from None
    with listener:
        echo(address := f"http://127.0.0.1:{listener.getsockname()[1]}/studio")
        echo("Leave this running while you work. Ctrl-C stops it.", err=True)
        if opens:
            # Some browsers don't return until they are closed.
            threading.Thread(target=open_in_browser, args=[address], daemon=True).start()
        app.run(studio, listener)


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Serve the whole room, and print a QR code for it.")
@click.option("--public-url", metavar="URL", help="The address that players see, behind a proxy.")
@click.option("--studio", is_flag=True, help="Offer the maker's studio too, at /studio.")
@_database
@click.option("--redis", metavar="URL", envvar="PUZZLEWRIGHT_REDIS", help="Joins several nodes.")
@click.option("--title", default="", help="The site's title.")
@click.option("--theme", default="auto", help="As for `page`.")
@click.option("--accent", metavar="COLOUR", help="As for `page`.")
@_seed
@flags.lang
@click.option("--insight/--no-insight", default=True, help="Whether to count how people play.")
@click.option(
    "--check-seconds",
    type=click.FloatRange(0.1, 600),
    default=Settings.check_seconds,
    help="How long an upload may take to check.",
)
@click.option(
    "--max-races", type=click.IntRange(1), default=Settings.max_races, help="Live at one time."
)
def serve_command(
    host: str,
    port: int,
    lan: bool,
    studio: bool,
    public_url: str | None,
    database: str | None,
    **rest: Any,
) -> None:
    """Run a puzzle site, with dailies, shared puzzles, races and heatmaps.

    \b
    Example:
      puzzlewright serve --lan --title "Room 12"
    """
    from puzzlewright.server import app

    if public_url and not re.fullmatch(r"https?://[^/\s]+/?", public_url):
        raise InvalidInput("--public-url is a site's root, such as https://puzzles.example.org")
    with app.listen("0.0.0.0" if lan and host == "127.0.0.1" else host, port) as listener:
        port = listener.getsockname()[1]
        if lan and not public_url:
            public_url = f"http://{app.lan_address() if host == '127.0.0.1' else host}:{port}"
        if studio:
            rest["studio"] = StudioSettings(
                hosts=(host, urlsplit(public_url or "").hostname or host), lang=rest["lang"]
            )
        site = app.create_app(
            Settings(database or default_database(), public_url=public_url, **rest)
        )
        echo(public_url or f"http://{f'[{host}]' if ':' in host else host}:{port}")
        if studio:
            echo("The studio is there too, at /studio", err=True)
        if lan:
            click.echo(_qr_code(str(public_url)), color=True)
        echo("Ctrl-C stops it. The very first start takes a while to get ready.", err=True)
        app.run(site, listener)


def _qr_code(address: str) -> str:
    """Its blocks are the light squares. It sets both colours, to look alike on any terminal."""
    import segno

    blocks = io.StringIO()
    segno.make_qr(address).terminal(blocks, compact=True)
    rows = blocks.getvalue().splitlines()
    return "\n".join(click.style(row, fg=_WHITE, bg=_BLACK) for row in rows)


@click.group("site")
def site_command() -> None:
    """Look after a site's data, whether it is running or not.

    \b
    Example:
      puzzlewright site remove puzzle:k7mq2xa
    """


def _run(database: str | None, query: str, *arguments: str) -> Any:
    from puzzlewright.server import admin
    from puzzlewright.server.database import open_database

    opened = open_database(database or default_database(), may_create=not database)
    return opened.run(getattr(admin, query), *arguments)


@site_command.command("list")
@_database
def list_command(database: str | None) -> None:
    """List the puzzles, races and nicknames.

    \b
    Example:
      puzzlewright site list
    """
    for line in _run(database, "listing"):
        echo(line)


@site_command.command("remove")
@click.argument("thing")
@_database
def remove_command(thing: str, database: str | None) -> int:
    """Remove puzzle:CODE, race:CODE, name:NICKNAME or daily:KIND[:DATE[:LEVEL]].

    \b
    Example:
      puzzlewright site remove "name:Rude Word"
    """
    removed = _run(database, "remove", thing)
    echo(f"Removed {how_many(removed, 'record')}.")
    return 0 if removed else 1


@site_command.command("insight")
@click.argument("board")
@_database
@_seed
def insight_command(board: str, database: str | None, seed: str) -> None:
    """Print CSV for puzzle:CODE, race:CODE:ROUND or daily:KIND:DATE:LEVEL.

    \b
    Example:
      puzzlewright site insight daily:squares:2027-02-14:hard
    """
    click.echo(_run(database, "insight_csv", board, seed), nl=False)
