"""The kinds of puzzle, a folder each, and the registry that loads them when asked."""

import functools
import importlib
from typing import TYPE_CHECKING, cast

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.words import gettext
from puzzlewright.protocol import AnyKind

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

ENTRY_POINT_GROUP = "puzzlewright.kinds"

BUILT_IN = (
    "blocks",
    "sliding",
    "squares",
    "jigsaw",
    "nonogram",
    "lights",
    "maze",
    "hanoi",
    "tiles",
)


def kind_names() -> tuple[str, ...]:
    """The built-in kinds, then those that other packages register."""
    return BUILT_IN + tuple(sorted(_plugins().names - set(BUILT_IN)))


def is_kind(name: str) -> bool:
    return name in BUILT_IN or (name.isidentifier() and name in _plugins().names)


@functools.cache
def get_kind(name: str) -> AnyKind:
    if not is_kind(name):
        raise InvalidInput(
            gettext(
                "{name} is no kind of puzzle. {offer}",
                name=quoted(name),
                offer=suggestion(name, kind_names()),
            )
        )
    if name in BUILT_IN:
        return cast(AnyKind, importlib.import_module(f"{__name__}.{name}").KIND)
    return cast(AnyKind, _plugins()[name].load())


def all_kinds() -> list[AnyKind]:
    return [get_kind(name) for name in kind_names()]


@functools.cache
def _plugins() -> "EntryPoints":
    from importlib.metadata import entry_points

    return entry_points(group=ENTRY_POINT_GROUP)
