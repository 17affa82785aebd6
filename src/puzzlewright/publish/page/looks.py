"""The maker's words and colours."""

import re
from dataclasses import dataclass
from typing import Any

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.values import one_line
from puzzlewright.core.words import gettext
from puzzlewright.publish.settings import short

THEMES = ("auto", "wood", "dark", "seaside", "contrast")
MAX_TITLE, MAX_MESSAGE = 200, 2000

_MIDDLE_LUMINANCE = 0.179
"""Where black and white text have the same contrast."""


@dataclass(frozen=True)
class Looks:
    title: str = ""
    message: str = ""
    theme: str = "auto"
    accent: str | None = None

    def data(self, default_title: str) -> dict[str, Any]:
        theme = re.sub(r"high[- ]?", "", self.theme.strip().lower())
        if theme not in THEMES:
            raise InvalidInput(
                gettext(
                    "{theme} is not a theme. {offer}",
                    theme=quoted(theme),
                    offer=suggestion(theme, THEMES),
                )
            )
        return {
            "title": one_line(short("title", self.title, MAX_TITLE)) or default_title,
            "message": one_line(short("message", self.message, MAX_MESSAGE)),
            "theme": theme,
            "accent": _accent(self.accent) if self.accent else None,
        }


def _accent(typed: str) -> tuple[str, str]:
    """The colour as `#rrggbb`, and black or white to write on it."""
    from PIL import ImageColor

    try:
        rgb = ImageColor.getrgb(re.sub(r"^(?=([0-9a-fA-F]{3}){1,2}$)", "#", typed.strip()))[:3]
        colour = "#" + bytes(rgb).hex()
    except ValueError:
        raise InvalidInput(
            gettext("{typed} is not a colour. Try #1f6b5c or teal.", typed=quoted(typed))
        ) from None
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in rgb)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return colour, "#000000" if luminance > _MIDDLE_LUMINANCE else "#ffffff"
