"""Typefaces, and measuring and breaking lines of text."""

import functools
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

BLACK, GREY, PALE, WHITE = "#000000", "#555555", "#e9e9e9", "#ffffff"


class Face(NamedTuple):
    package: str
    name: str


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

    package = find_spec(face.package)
    assert package is not None
    assert package.origin is not None
    font = TTFont(face.name, str(Path(package.origin).parent / "files" / f"{face.name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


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

    @property
    def line(self) -> float:
        return self.size * self.leading

    def suited_to(self, text: str) -> "Type":
        """Itself, or Roboto where the face lacks a letter: it has the most scripts."""
        if has_letters(self.face, text):
            return self
        return replace(self, face=SANS if self.face in (SANS, SERIF, SERIF_ITALIC) else SANS_BOLD)

    def width(self, text: str) -> float:
        return font_of(self.suited_to(text).face).stringWidth(text, self.size)

    def wrap(self, text: str, room: float) -> list[str]:
        """Type is never made smaller, so a word that is wider than the room is cut."""
        lines: list[str] = []
        for word in text.split():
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
