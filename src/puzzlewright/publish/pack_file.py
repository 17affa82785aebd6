"""Reading a pack file. docs/packs.md has the format."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from puzzlewright.core.errors import InvalidInput, blaming, quoted, with_keys
from puzzlewright.core.files import StrPath
from puzzlewright.core.options import Flag, convert_value, flags_of
from puzzlewright.core.reading import MAX_LINE_CHARACTERS, read_text
from puzzlewright.core.tables import (
    lower_keys,
    read_tables,
    refuse_unknown,
    require_version,
    tables_at,
    text_at,
    texts_at,
)
from puzzlewright.core.values import one_line
from puzzlewright.core.words import gettext
from puzzlewright.kinds import all_kinds
from puzzlewright.library.copies import MAX_PUZZLES, Batch, dealt
from puzzlewright.library.inputs import Inputs
from puzzlewright.library.packs import Chapter, Pack
from puzzlewright.publish.page import page
from puzzlewright.publish.paper import booklet
from puzzlewright.publish.paper.space import space_of
from puzzlewright.publish.settings import settings_of

FORMAT_VERSION = 1

_MAKING = {"size": str, "level": tuple, "seed": str, "count": int, "image": str, "kind": str}
_PER_CHAPTER = ("per_page", "instructions")
_COPIES = Flag("copies", int, "", ())


def load_pack(source: StrPath | Mapping[str, Any], **settings: Any) -> Pack:
    """Read a pack file, or the same tables as a dictionary, and make its puzzles.

    `settings` take the place of keys at the top of the file. One process makes the puzzles, unless
    they give `jobs`.
    """
    settings.setdefault("jobs", 1)
    if isinstance(source, Mapping):
        return _pack(source, Path(), settings)
    text = read_text(source)
    with blaming(str(source)):
        return _pack(read_tables(text), Path(source).parent, settings)


def _pack(document: Mapping[str, Any], folder: Path, given: Mapping[str, Any]) -> Pack:
    making, publishing = _making_keys(), _publishing_keys()
    with with_keys():
        top = lower_keys(document)
        require_version(top, FORMAT_VERSION)
        refuse_unknown(top, ["version", "chapter", "copies", *making, *publishing])
        tables = tables_at(top, "chapter")
        defaults, settings = _values(top, making | {"copies": _COPIES}), _values(top, publishing)
    # Taken before the caller's settings are, since those must never change the puzzles.
    on_paper = defaults | settings
    # The file's own paths start from its folder, and the caller's from where the caller is.
    for name, ending in (("lang", ".po"), ("answers", ".pdf")):
        if settings.get(name, "").lower().endswith(ending):
            settings[name] = str(folder / settings[name])
    settings |= {name: value for name, value in given.items() if name in publishing}
    defaults |= {name: value for name, value in given.items() if name not in publishing}
    if "image" in given:
        defaults["image"] = Path(given["image"]).resolve()
    if "exclude" in given:
        defaults["exclude"] = [os.path.abspath(file) for file in given["exclude"]]  # noqa: PTH100
    # Without a seed, one file must still give the same puzzles on paper and on a page.
    seed = defaults.get("seed", one_line(text_at(top, "title")))
    copies = defaults.pop("copies", None)
    hands: list[list[Chapter]] = []
    unused = set(defaults) - {"seed"}
    for number, table in enumerate(tables, 1):
        with blaming(gettext("Chapter {number}", number=number)), with_keys():
            refuse_unknown(table, ["title", "puzzles", "introduction", *_PER_CHAPTER, *making])
            defaults["seed"] = seed if number == 1 else f"{seed}/{number}"
            own = _values(table, {name: publishing[name] for name in _PER_CHAPTER})
            arguments, flags = _arguments(table), _values(table, making)
            usable = Inputs(arguments, {}).usable_flags
            unused -= usable
            earlier = [puzzle for hand in hands for chapter in hand for puzzle in chapter.puzzles]
            space = space_of(on_paper | flags | own)
            flags = {name: defaults[name] for name in usable & set(defaults)} | flags
            inputs = Inputs(arguments, flags, folder, earlier, space)
            shares = dealt(inputs, 1 if copies is None else copies, MAX_PUZZLES - len(earlier))
            hands.append(_chapters(table, own, shares, numbered=copies is not None))
    if unused:
        raise InvalidInput(gettext("No chapter has a use for {key}.", key=quoted(min(unused))))
    return Pack(tuple(chapter for copy in zip(*hands, strict=True) for chapter in copy), settings)


def _arguments(table: Mapping[str, Any]) -> tuple[str, ...]:
    arguments = texts_at(table, "puzzles", MAX_LINE_CHARACTERS)
    if not all(arguments) or not arguments:
        raise InvalidInput(gettext('It needs the key puzzles, as in: puzzles = "maze"'))
    return arguments


def _chapters(
    table: Mapping[str, Any], own: Mapping[str, Any], shares: list[list[Batch]], *, numbered: bool
) -> list[Chapter]:
    """The chapter of one table, once for each copy."""
    return [
        Chapter(
            one_line(text_at(table, "title")),
            [puzzle for batch in batches for puzzle in batch],
            introduction=text_at(table, "introduction"),
            settings=own,
            copy=copy if numbered else 0,
        )
        for copy, batches in enumerate(shares, 1)
    ]


def _values(table: Mapping[str, Any], keys: Mapping[str, Flag]) -> dict[str, Any]:
    for name in set(table) & set(keys):
        if isinstance(table[name], list | dict) and keys[name].type is not tuple:
            raise InvalidInput(gettext("`{name}` takes one value, not a list.", name=name))
    return {name: convert_value(keys[name], table[name]) for name in table if name in keys}


def _making_keys() -> dict[str, Flag]:
    """What a chapter may set, and the top may set for every chapter."""
    shared = [Flag(name, type_, "", ()) for name, type_ in {**_MAKING, "exclude": tuple}.items()]
    own = [flag for kind in all_kinds() for flag in flags_of(kind.options)]
    # Kinds that share an option may differ in its choices, so each checks its own.
    return {flag.name: flag._replace(choices=()) for flag in (*own, *shared)}


def _publishing_keys() -> dict[str, Flag]:
    keys = {flag.name: flag for kind in all_kinds() for flag in flags_of(kind.page_options)}
    keys |= {**settings_of(page), **settings_of(booklet), "answers": Flag("answers", str, "", ())}
    for_dailies = ("daily", "days", "edition")
    return {name: keys[name] for name in keys if name not in (*_MAKING, *for_dailies, "jobs")}
