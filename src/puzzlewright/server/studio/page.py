"""The studio's page: its scripts, and what its forms need to know about the kinds."""

from pathlib import Path
from typing import Any

from puzzlewright.core.catalogue import LANGUAGES, shipped_codes
from puzzlewright.core.options import Flag, flags_of
from puzzlewright.core.words import gettext, language_code, speaking
from puzzlewright.kinds import all_kinds
from puzzlewright.library.levels import shipped_levels
from puzzlewright.library.making import new
from puzzlewright.library.puzzle import Puzzle, parse
from puzzlewright.media.svg import to_svg
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.page.bundle import joined, minified
from puzzlewright.publish.page.contents import is_playable
from puzzlewright.publish.page.document import Page, in_spoken_language
from puzzlewright.server.studio import limits

_MAIN = Path(__file__).with_name("web") / "main.js"


def studio_page(lang: str | None, is_fixed: bool) -> Page:
    """`web/setup.js` has the shapes of its data."""
    with speaking(lang):
        data = {
            "title": gettext("Puzzlewright studio"),
            "lang": language_code(),
            "noscript": gettext("The studio needs JavaScript."),
            "features": {},
            "kinds": list(map(_described, all_kinds())),
            "languages": {
                "shipped": shipped_codes(),
                "isFixed": is_fixed,
                "isOwn": lang not in (None, *LANGUAGES),
            },
            "limits": {"upload": limits.MOST_UPLOAD_BYTES, "work": limits.MOST_WORK_BYTES},
        }
        return in_spoken_language(data, minified(joined([_MAIN])))


def _described(kind: AnyKind) -> dict[str, Any]:
    return {
        "name": kind.name,
        "title": gettext(kind.title),
        "rules": gettext(kind.rules),
        "picture": to_svg(specimen(kind).scene()),
        "playedWith": kind.played_with,
        "playable": is_playable(kind),
        "edition": len(kind.daily_editions()),
        "takesPicture": kind.makes_from_photo or bool(kind.photo_side),
        "showsPicture": bool(kind.photo_side),
        "stageChoices": dict(kind.stage_choices),
        "readingOptions": _fields(kind.reading_options),
        "options": _fields(kind.options),
        "pageOptions": _fields(kind.page_options),
    }


def specimen(kind: AnyKind) -> Puzzle:
    if kind.paper_example:
        return parse(kind.paper_example)
    shipped = shipped_levels(kind)
    return shipped[0].puzzle if shipped else new(kind.name, level="easy", seed=1)


def _fields(options: type) -> list[dict[str, Any]]:
    defaults = options()
    return [_field(flag, getattr(defaults, flag.name)) for flag in flags_of(options)]


def _field(flag: Flag, default: object) -> dict[str, Any]:
    """An option that was given no words for a form makes do with those of its flag."""
    field = flag.field
    hint = field.hint if field.label else flag.help
    labels = {choice: choice.capitalize() for choice in flag.choices} | dict(field.names)
    return {
        "name": flag.name,
        "type": flag.type.__name__,
        "default": default,
        "label": gettext(field.label or flag.name.replace("_", " ").capitalize()),
        "hint": gettext(hint),
        "choices": [{"value": value, "label": gettext(label)} for value, label in labels.items()],
        "takes": field.takes,
        "common": field.common or not field.label,
        "needsPicture": field.needs_picture,
    }
