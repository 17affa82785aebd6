"""The whole collection: every kind, with its levels, stock, dailies and editor."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from puzzlewright.core.parallel import Workers
from puzzlewright.core.words import speaking
from puzzlewright.kinds import all_kinds
from puzzlewright.library.levels import shipped_levels
from puzzlewright.library.stock import stock_of
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.box import box
from puzzlewright.publish.page.bundle import web_folder
from puzzlewright.publish.page.contents import Contents, held, is_playable
from puzzlewright.publish.page.looks import Looks
from puzzlewright.publish.page.modules import FEATURES
from puzzlewright.publish.page.series import Span, Wanted, generated_series


def collection(
    looks: Looks, options: Mapping[str, Any], span: Span, series_name: str, workers: Workers
) -> Contents:
    kinds = list(filter(is_playable, all_kinds()))
    contents = Contents(kinds, looks.data("Puzzlewright"), options)
    levels = [level for kind in kinds for level in shipped_levels(kind)]
    # A kind may have to solve a puzzle for its extras, and shipped ones are known to need none.
    contents.add_puzzles(levels, with_extras=bool(options))
    contents.modules.append(FEATURES / "stock.js")
    contents.data["features"]["stock"] = [pile for kind in kinds for pile in _piles(kind)]
    wanted = [one for kind in kinds for one in Wanted.by_the_collection(kind)]
    contents.add_dailies(generated_series(wanted, span, series_name, workers))
    contents.modules += [editor for kind in kinds for editor in web_folder(kind).glob("edit.js")]
    contents.modules.append(FEATURES / "showcase.js")
    contents.data["features"]["showcase"] = _showcase()
    return contents


def add_showcase_languages(contents: Contents) -> None:
    """The box is large and its words are few, so a language holds only the tags that differ."""
    from puzzlewright.core.catalogue import shipped_languages

    features = contents.data["features"]
    english = features["showcase"].split("<")
    features["showcaseIn"] = {}
    for language in shipped_languages()[1:]:
        with speaking(language):
            tags = _showcase().split("<")
        # From the last to the first, so that no change moves another.
        changes = reversed(SequenceMatcher(None, english, tags).get_opcodes())
        features["showcaseIn"][language.code] = [
            [start, end - start, *tags[first:last]]
            for change, start, end, first, last in changes
            if change != "equal"
        ]


def _showcase() -> str:
    # The page's policy forbids style attributes, so its script applies them.
    return box().fragment.replace(' style="', ' data-style="')


def _piles(kind: AnyKind) -> Iterator[dict[str, Any]]:
    for level, pile in groupby(stock_of(kind), lambda graded: graded.level):
        puzzles = [held(graded, kind.abridge(graded.puzzle.board)) for graded in pile]
        yield {"kind": kind.name, "level": level, "puzzles": puzzles}
