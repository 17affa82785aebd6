"""Compiling a puzzle box that needs no JavaScript."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from puzzlewright.core.errors import blaming, with_keys
from puzzlewright.core.files import StrPath, write_whole
from puzzlewright.core.reading import read_text
from puzzlewright.core.tables import MAX_FILE_CHARACTERS, read_tables, unpacked
from puzzlewright.core.words import gettext, language_code, speaking
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.publish.box.cabinet import Cabinet, Moment
from puzzlewright.publish.box.finishes import FINISHES, Finish
from puzzlewright.publish.box.plan import make_plan
from puzzlewright.publish.box.room import room
from puzzlewright.publish.box.showcase import SHOWCASE, reworded
from puzzlewright.publish.box.stages import build_stages

STARTER = Path(__file__).with_name("starter.toml")


@dataclass(frozen=True, repr=False)
class Box:
    title: str
    fragment: str
    """The box alone, to paste into another page."""
    walkthrough: Mapping[str, Any]
    """The clicks that open it."""
    lang: str = "en"
    _finish: Finish = FINISHES["walnut"]

    @property
    def html(self) -> str:
        return (
            f'<!doctype html>\n<html lang="{self.lang}"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(self.title)}</title></head>"
            f'<body style="margin:0">{room(self._finish, self.fragment)}</body></html>\n'
        )

    def save(self, path: StrPath) -> Path:
        """Write the whole document."""
        return write_whole(path, self.html)

    def _repr_html_(self) -> str:
        return self.fragment


def box(source: StrPath | Mapping[str, Any] | None = None, *, lang: str | None = None) -> Box:
    """Compile a box file, or the same tables as a dictionary. With neither, the showcase."""
    with speaking(lang), with_keys():
        if isinstance(source, Mapping):
            return _compile(source, Path())
        if source is None:
            return _compile(reworded(read_tables(read_text(SHOWCASE)), gettext), Path())
        text = read_text(source, MAX_FILE_CHARACTERS)
        with blaming(str(source)):
            return _compile(read_tables(text), Path(source).parent)


def _compile(document: Mapping[str, Any], folder: Path) -> Box:
    with unpacked(document) as tables:
        return Assembly(tables, folder).box()


class Assembly:
    """A box's tables, checked and built, with the parts still in view. It gives one `box`."""

    def __init__(self, tables: Mapping[str, Any], folder: Path = Path()) -> None:
        self.plan = make_plan(tables, folder)
        self._route = self.plan.route()
        spelled = json.dumps(tables, sort_keys=True, default=str)
        names = Names("b" + hashlib.sha256(spelled.encode()).hexdigest()[:4])
        self.stages = build_stages(self.plan, names)
        self.cabinet = Cabinet(self.plan, self.stages, names)

    def box(self, moment: Moment | None = None) -> Box:
        # In ASCII, it survives a host that guesses the wrong encoding.
        html = self.cabinet.html(moment or Moment())
        fragment = html.encode("ascii", "xmlcharrefreplace").decode()
        walkthrough = self.cabinet.walkthrough(self._route)
        return Box(self.plan.title, fragment, walkthrough, language_code(), self.plan.finish)
