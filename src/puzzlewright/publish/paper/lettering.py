"""Typefaces, and measuring and breaking lines of text."""

import functools
import hashlib
import io
import struct
from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import StrPath
from puzzlewright.core.reading import open_bytes
from puzzlewright.core.values import words_in
from puzzlewright.core.words import gettext

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

BLACK, GREY, WHITE = "#000000", "#555555", "#ffffff"

_MOST_FONT_MB = 100


class Face(NamedTuple):
    package: str
    name: str
    content: bytes = b""
    """The file itself, of a face that is in no package."""


SANS = Face("font_roboto", "Roboto-Regular")
SANS_BOLD = Face("font_roboto", "Roboto-Bold")
SANS_BLACK = Face("font_roboto", "Roboto-Black")
SERIF = Face("font_source_serif_pro", "SourceSerifPro-Regular")
SERIF_BOLD = Face("font_source_serif_pro", "SourceSerifPro-Semibold")
SERIF_ITALIC = Face("font_source_serif_pro", "SourceSerifPro-It")
ROUNDED = Face("font_fredoka_one", "FredokaOne-Regular")


@functools.cache
def font_of(face: Face) -> "TTFont":
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    if face.content:
        font = TTFont(face.name, io.BytesIO(face.content))
        # ReportLab takes two fonts of one inner name for the same.
        font.face.name += f"-{face.name}".encode()
    else:
        package = find_spec(face.package)
        assert package is not None
        assert package.origin is not None
        font = TTFont(face.name, str(Path(package.origin).parent / "files" / f"{face.name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def read_face(path: StrPath) -> Face:
    """The maker's own font."""
    from reportlab.pdfbase.ttfonts import TTFError

    with open_bytes(path) as stream:
        content = stream.read(_MOST_FONT_MB * 10**6)
    face = Face("", hashlib.sha256(content).hexdigest()[:12], content or b" ")
    try:
        font_of(face)
    except (TTFError, struct.error, LookupError, ValueError, AssertionError):
        raise InvalidInput(
            gettext(
                "`font` takes a TrueType font that may be embedded, and {path} is not one.",
                path=path,
            )
        ) from None
    return face


def has_letters(face: Face, text: str) -> bool:
    glyphs = font_of(face).face.charToGlyph
    return all(ord(char) in glyphs for char in text)


@dataclass(frozen=True)
class Type:
    """A face at a size."""

    face: Face
    size: float
    colour: str = BLACK
    leading: float = 1.35
    spare: Face | None = None
    """The maker's own font."""

    @property
    def line(self) -> float:
        return self.size * self.leading

    def suited_to(self, text: str) -> "Type":
        """Itself, or where the face lacks a letter, the maker's font or else Roboto."""
        if has_letters(self.face, text):
            return self
        if self.spare and has_letters(self.spare, text):
            return replace(self, face=self.spare)
        return replace(self, face=SANS if self.face in (SANS, SERIF, SERIF_ITALIC) else SANS_BOLD)

    def runs(self, text: str) -> list[tuple[Face, str]]:
        """The text in parts, each with its face, since a font may have one script alone."""
        face, spare = self.suited_to(text).face, self.spare
        if not spare or has_letters(face, text):
            return [(face, text)]
        parts = groupby(text, lambda letter: face if has_letters(face, letter) else spare)
        return [(own, "".join(letters)) for own, letters in parts]

    def width(self, text: str) -> float:
        return sum(font_of(face).stringWidth(run, self.size) for face, run in self.runs(text))

    def wrap(self, text: str, room: float) -> list[str]:
        """Type is never made smaller, so a word that is wider than the room is cut."""
        lines: list[str] = []
        for word in words_in(text):
            if lines and self.width(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
                continue
            while word:
                cut = self._fitting(word, room)
                lines.append(word[:cut])
                word = word[cut:]
        return lines

    def shortened(self, text: str, room: float) -> str:
        if self.width(text) <= room:
            return text
        return text[: self._fitting(text, room - self.width("…"))].rstrip() + "…"

    def _fitting(self, text: str, room: float) -> int:
        """How many of its characters fit, and at least one."""
        if self.width(text) <= room:
            return len(text)
        return next((end for end in range(1, len(text)) if self.width(text[: end + 1]) > room), 1)
