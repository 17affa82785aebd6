"""Reading a pack file. docs/packs.md has the format."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from puzzlewright.core.errors import InvalidInput, blaming, quoted, with_keys
from puzzlewright.core.files import StrPath
from puzzlewright.core.options import Flag, convert_value, flags_of
from puzzlewright.core.reading import MAX_LINE_CHARACTERS, read_text
from puzzlewright.core.tables import (
    MAX_FILE_CHARACTERS,
    lower_keys,
    read_tables,
    refuse_unknown,
    require_version,
    tables_at,
    text_at,
    texts_at,
    unpacked,
)
from puzzlewright.core.values import one_line
from puzzlewright.core.words import beside, gettext, speaking
from puzzlewright.kinds import all_kinds
from puzzlewright.library.copies import MAX_PUZZLES, dealt
from puzzlewright.library.inputs import Inputs
from puzzlewright.library.packs import Chapter, Pack
from puzzlewright.library.picks import PICK_KEYS, Picks
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.publish.page import page
from puzzlewright.publish.page.brand import read_logo
from puzzlewright.publish.paper import booklet
from puzzlewright.publish.paper.space import space_of
from puzzlewright.publish.settings import settings_of

FORMAT_VERSION = 1

_MAKING = {"size": str, "level": tuple, "seed": str, "count": int, "image": str, "kind": str}
_CHAPTER_KEYS = ("title", "puzzles", "introduction")
_PER_CHAPTER = ("per_page", "instructions")
_COPIES = Flag("copies", int, "", ())
_DAILY_TYPES = {"daily": tuple, "days": int, "edition": int, "level": tuple, "seed": str}
_FOR_DAILIES = {name: Flag(name, type_, "", ()) for name, type_ in _DAILY_TYPES.items()}


def load_pack(source: StrPath | Mapping[str, Any], **settings: Any) -> Pack:
    """Read a pack file, or the same tables as a dictionary, and make its puzzles.

    `settings` take the place of keys at the top of the file. One process makes the puzzles, unless
    they give `jobs`.
    """
    settings.setdefault("jobs", 1)
    if isinstance(source, Mapping):
        with unpacked(source) as tables:
            return _pack(tables, Path(), settings)
    text = read_text(source, MAX_FILE_CHARACTERS)
    with blaming(str(source)), unpacked(read_tables(text)) as tables:
        return _pack(tables, Path(source).parent, settings)


def _pack(document: Mapping[str, Any], folder: Path, given: Mapping[str, Any]) -> Pack:
    making, publishing = _making_keys(), _publishing_keys()
    with with_keys():
        top = lower_keys(document)
        require_version(top, FORMAT_VERSION)
        is_daily = "daily" in top and "chapter" not in top
        own = _FOR_DAILIES if is_daily else making | {"copies": _COPIES}
        refuse_unknown(top, ["version", "chapter", *own, *publishing])
        tables = [] if is_daily else tables_at(top, "chapter")
        defaults, settings = _values(top, own), _values(top, publishing)
    # Taken before the caller's settings are, since those must never change the puzzles.
    on_paper = defaults | settings
    # The file's own paths start from its folder, and the caller's from where the caller is.
    if "lang" in settings:
        settings["lang"] = beside(settings["lang"], folder)
    for name, endings in (("answers", ".pdf"), ("font", "")):
        if settings.get(name) and settings[name].lower().endswith(endings):
            settings[name] = str(folder / settings[name])
    if settings.get("logo") and "logo" not in given:
        settings["logo"] = read_logo(folder / settings["logo"])
    settings |= {name: value for name, value in given.items() if name in publishing}
    defaults |= {name: value for name, value in given.items() if name not in publishing}
    if is_daily:
        return Pack((), settings | defaults)
    if "image" in given:
        defaults["image"] = Path(given["image"]).resolve()
    if "exclude" in given:
        defaults["exclude"] = [os.path.abspath(file) for file in given["exclude"]]  # noqa: PTH100
    # Without a seed, one file must still give the same puzzles on paper and on a page.
    defaults.setdefault("seed", one_line(text_at(top, "title")))
    with speaking(settings.get("lang")):
        return Pack(_chapters(tables, defaults, on_paper, folder), settings)


class _Draft(NamedTuple):
    """One table's chapter, before its picks."""

    chapter: Chapter
    inputs: Inputs
    picks: Picks
    copies: list[list[Puzzle]]


def _chapters(
    tables: list[dict[str, Any]], defaults: dict[str, Any], on_paper: dict[str, Any], folder: Path
) -> tuple[Chapter, ...]:
    """Each table's chapter, once for each copy."""
    making, publishing = _making_keys(), _publishing_keys()
    seed, copies = defaults["seed"], defaults.pop("copies", None)
    unused = set(defaults) - {"seed"}
    drafts: list[_Draft] = []
    for index, table in enumerate(tables):
        with _in_chapter(index):
            refuse_unknown(table, [*_CHAPTER_KEYS, *_PER_CHAPTER, *PICK_KEYS, *making])
            defaults["seed"] = f"{seed}/{index + 1}" if index else seed
            own = _values(table, {name: publishing[name] for name in _PER_CHAPTER})
            arguments, flags = _arguments(table), _values(table, making)
            usable = Inputs(arguments, {}).usable_flags
            unused -= usable
            earlier = _puzzles_of(drafts)
            space = space_of(on_paper | flags | own)
            flags = {name: defaults[name] for name in usable & set(defaults)} | flags
            inputs = Inputs(arguments, flags, folder, earlier, space)
            title, introduction = one_line(text_at(table, "title")), text_at(table, "introduction")
            chapter = Chapter(title, (), introduction=introduction, settings=own)
            shares = dealt(inputs, 1 if copies is None else copies, MAX_PUZZLES - len(earlier))
            puzzles = [[puzzle for batch in batches for puzzle in batch] for batches in shares]
            drafts.append(_Draft(chapter, inputs, Picks.at(table), puzzles))
    if unused:
        raise InvalidInput(gettext("No chapter has a use for {key}.", key=quoted(min(unused))))
    # Picks come last, so that one changes no puzzle but its own.
    for index, draft in enumerate(drafts):
        with _in_chapter(index):
            draft.picks.among(draft.copies, draft.inputs, _puzzles_of(drafts))
    return tuple(
        replace(draft.chapter, puzzles=tuple(draft.copies[copy]), copy=copy + 1 if copies else 0)
        for copy in range(copies or 1)
        for draft in drafts
    )


@contextmanager
def _in_chapter(index: int) -> Iterator[None]:
    place = gettext("Chapter {number}", number=index + 1)
    with blaming(place, table=("chapter", index)), with_keys():
        yield


def _puzzles_of(drafts: list[_Draft]) -> list[Puzzle]:
    return [puzzle for draft in drafts for copy in draft.copies for puzzle in copy]


def _arguments(table: Mapping[str, Any]) -> tuple[str, ...]:
    arguments = texts_at(table, "puzzles", MAX_LINE_CHARACTERS)
    if not all(arguments) or not arguments:
        raise InvalidInput(gettext('It needs the key puzzles, as in: puzzles = "maze"'))
    return arguments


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
    return {name: keys[name] for name in keys if name not in (*_MAKING, *_FOR_DAILIES, "jobs")}
