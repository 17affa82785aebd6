"""The whole collection: every kind, with its levels, dailies and editor."""

from collections.abc import Mapping
from typing import Any

from puzzlewright.core.parallel import Workers
from puzzlewright.kinds import all_kinds
from puzzlewright.library.dailies import editions_in_turn
from puzzlewright.library.levels import shipped_levels
from puzzlewright.publish.box import box
from puzzlewright.publish.page.bundle import web_folder
from puzzlewright.publish.page.contents import Contents, is_playable
from puzzlewright.publish.page.looks import Looks
from puzzlewright.publish.page.modules import FEATURES
from puzzlewright.publish.page.series import Span, Wanted, generated_series


def collection(
    looks: Looks, options: Mapping[str, Any], span: Span, series_name: str, workers: Workers
) -> Contents:
    kinds = list(filter(is_playable, all_kinds()))
    contents = Contents(kinds, looks.data("Puzzlewright"), options)
    contents.add_puzzles([level for kind in kinds for level in shipped_levels(kind)])
    wanted = [
        Wanted(kind, level, editions_in_turn(kind)) for kind in kinds for level in kind.daily_levels
    ]
    contents.add_dailies(generated_series(wanted, span, series_name, workers))
    contents.modules += [editor for kind in kinds for editor in web_folder(kind).glob("edit.js")]
    contents.modules.append(FEATURES / "showcase.js")
    # The page's policy forbids style attributes, so its script applies them.
    contents.data["features"]["showcase"] = box().fragment.replace(' style="', ' data-style="')
    return contents
