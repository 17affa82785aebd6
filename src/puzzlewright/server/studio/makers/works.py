"""Work as the pack or box file that the commands take."""

import json
import re
from typing import Any, Literal

import puzzlewright as pw
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.reading import open_bytes, read_text
from puzzlewright.core.tables import (
    FILES_KEY,
    MAX_FILE_CHARACTERS,
    NOTES_KEY,
    files_in,
    lower_keys,
    read_tables,
    require_version,
    tables_at,
    unpacked,
    write_tables,
)
from puzzlewright.core.words import gettext
from puzzlewright.publish.pack_file import FORMAT_VERSION
from puzzlewright.server.studio.makers.packs import answers_of, pack_of
from puzzlewright.server.studio.tasks import File, Tables, task

PDF, HTML = "application/pdf", "text/html"

_LONGEST_STEM = 60


def file_name(title: object, ending: str) -> str:
    """A name that any system takes, such as `Mazes-for-Foxes.pdf`."""
    stem = "-".join(re.findall(r"\w+", str(title or "")))[:_LONGEST_STEM]
    return f"{stem or gettext('Puzzles')}{ending}"


def own_table(tables: Tables) -> Tables:
    """What the studio keeps in a work for itself."""
    return dict(tables.get(NOTES_KEY, {}))


@task
def save(tables: Tables, *, names: list[str]) -> File:
    """The file, holding the files of these names."""
    text = write_tables(tables, {name: _content(name) for name in names})
    content = text.encode("utf-8", "replace")
    return File(file_name(tables.get("title"), ".toml"), "application/toml", content)


def _content(name: str) -> bytes:
    with open_bytes(name) as stream:
        return stream.read()


@task
def read(_: Tables, *, name: str) -> dict[str, Any]:
    """A file's tables, and the files that it holds."""
    document = _document(name)
    tables = lower_keys({key: document[key] for key in document if key != FILES_KEY})
    require_version(tables, FORMAT_VERSION)
    tables |= {key: tables_at(tables, key) for key in ("chapter", "stage") if key in tables}
    if not isinstance(tables.get(NOTES_KEY), dict):
        tables[NOTES_KEY] = {}
    if not ({"chapter", "stage", "daily"} & set(tables)):
        raise InvalidInput(gettext("{name} is neither a pack file nor a box file.", name=name))
    return {
        # TOML has dates and infinities, which JSON lacks.
        "tables": json.loads(json.dumps(tables, default=str), parse_constant=str),
        "files": [File(held, "", content) for held, content in files_in(document).items()],
    }


@task
def run(_: Tables, *, name: str, command: Literal["print", "page", "box"]) -> File:
    """What a command makes of a file."""
    with unpacked(_document(name)) as tables:
        if command == "box":
            return File("", HTML, pw.box(tables).html.encode())
        pack = pack_of(tables)
        if command == "page":
            return File("", HTML, pw.page(pack).html.encode())
        return File("", PDF, pw.booklet(pack).pdf(answers_of(pack)[0]))


def _document(name: str) -> Tables:
    return read_tables(read_text(name, MAX_FILE_CHARACTERS))
