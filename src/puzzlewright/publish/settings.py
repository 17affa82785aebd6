"""The settings of a way to publish are its keyword arguments, and a pack may carry them."""

import functools
import inspect
import typing
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.options import Flag, flags_of, plain_type
from puzzlewright.core.words import gettext, speaking
from puzzlewright.library.packs import Pack

F = TypeVar("F", bound=Callable[..., Any])


def settings_of(publish: Callable[..., Any]) -> dict[str, Flag]:
    hints = typing.get_type_hints(publish)
    parameters = inspect.signature(publish).parameters.values()
    types = {
        one.name: plain_type(hints[one.name]) for one in parameters if one.kind is one.KEYWORD_ONLY
    }
    return {
        name: Flag(name, type_ if type_ in (bool, int, float) else str, "", ())
        for name, type_ in types.items()
    }


def short(name: str, text: str, longest: int) -> str:
    """The text of a setting, which is refused if it is any longer."""
    if len(text) > longest:
        raise InvalidInput(
            gettext("`{name}` is over the limit of {most:,} characters.", name=name, most=longest)
        )
    return text


def _overruled(pack: Pack, given: Mapping[str, Any]) -> Pack:
    """What the caller gave wins over a chapter's own settings too."""
    chapters = [
        replace(chapter, settings={k: v for k, v in chapter.settings.items() if k not in given})
        for chapter in pack.chapters
    ]
    return replace(pack, chapters=chapters)


def publisher(publish: F) -> F:
    """Fill in the settings that the caller left to the pack, and speak the language of `lang`."""

    @functools.wraps(publish)
    def with_settings(*arguments: Any, **given: Any) -> Any:
        if not arguments and "puzzles" in given:
            arguments = (given.pop("puzzles"),)
        if arguments and isinstance(pack := arguments[0], Pack):
            arguments = (_overruled(pack, given), *arguments[1:])
            own = set(settings_of(publish))
            if "options" in inspect.signature(publish).parameters:
                kinds = {puzzle.kind for puzzle in pack}
                own |= {flag.name for kind in kinds for flag in flags_of(kind.page_options)}
            given = {name: pack.settings[name] for name in own & set(pack.settings)} | given
        with speaking(given.get("lang")):
            return publish(*arguments, **given)

    return cast(F, with_settings)
