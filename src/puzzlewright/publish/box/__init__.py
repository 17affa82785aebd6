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
from puzzlewright.core.tables import MAX_FILE_CHARACTERS, lower_keys, read_tables, text_at, unpacked
from puzzlewright.core.words import beside, gettext, language_code, speaking, spoken
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.publish.box.box_file import make_plan
from puzzlewright.publish.box.cabinet import Cabinet, Moment
from puzzlewright.publish.box.finishes import FINISHES, Finish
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
    """Compile a box file, or the same tables as a dictionary. With neither, the showcase.

    `lang` wins over the file's own key.
    """
    with speaking(lang), with_keys():
        if isinstance(source, Mapping):
            return _compile(source, Path(), lang)
        if source is None:
            tables = read_tables(read_text(SHOWCASE))
            return Assembly(reworded(tables, gettext), named_for=tables).box()
        text = read_text(source, MAX_FILE_CHARACTERS)
        with blaming(str(source)):
            return _compile(read_tables(text), Path(source).parent, lang)


def _compile(document: Mapping[str, Any], folder: Path, lang: str | None) -> Box:
    with unpacked(document) as tables:
        return Assembly(tables, folder, lang=lang).box()


class Assembly:
    """A box's tables, checked and built, with the parts still in view. It gives one `box`."""

    def __init__(
        self,
        tables: Mapping[str, Any],
        folder: Path = Path(),
        *,
        lang: str | None = None,
        named_for: Mapping[str, Any] | None = None,
    ) -> None:
        """The names in its markup come from its tables, or from those that it is `named_for`."""
        with speaking(lang or beside(text_at(lower_keys(tables), "lang"), folder)):
            self._language = spoken()
            self.plan = make_plan(tables, folder)
            self._route = self.plan.route()
            spelled = json.dumps(named_for or tables, sort_keys=True, default=str)
            names = Names("b" + hashlib.sha256(spelled.encode()).hexdigest()[:4])
            self.stages = build_stages(self.plan, names)
            self.cabinet = Cabinet(self.plan, self.stages, names)

    def box(self, moment: Moment | None = None) -> Box:
        with speaking(self._language):
            html, code = self.cabinet.html(moment or Moment()), language_code()
        # In ASCII, it survives a host that guesses the wrong encoding.
        fragment = html.encode("ascii", "xmlcharrefreplace").decode()
        walkthrough = self.cabinet.walkthrough(self._route)
        return Box(self.plan.title, fragment, walkthrough, code, self.plan.finish)
