"""A kind's own options: a frozen dataclass, from which the commands get their flags."""

import dataclasses
import math
import typing
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from puzzlewright.core.errors import InvalidInput, quoted

T = TypeVar("T")


@dataclasses.dataclass(frozen=True)
class NoOptions:
    """For a kind that has none."""


class Flag(NamedTuple):
    """One field of an options class."""

    name: str
    type: type
    """`bool`, `int`, `float`, `str`, or `tuple` for a string that may be given many times."""
    help: str
    choices: tuple[str, ...]


def option(default: T, description: str, choices: Sequence[str] = ()) -> T:
    """Declare a field, with the sentence that `--help` shows for it."""
    metadata = {"help": description, "choices": tuple(choices)}
    return dataclasses.field(default=default, metadata=metadata)


def flags_of(options: type) -> list[Flag]:
    hints = typing.get_type_hints(options)
    return [
        Flag(
            field.name,
            _plain_type(hints[field.name]),
            field.metadata.get("help", ""),
            field.metadata.get("choices", ()),
        )
        for field in dataclasses.fields(options)
    ]


def build_options(options: type[T], given: Mapping[str, object], owner: str) -> T:
    """Fill an options class from typed or Python values. `owner` names the kind in errors."""
    if not given:
        return options()
    flags = {flag.name: flag for flag in flags_of(options)}
    for name in given:
        if name not in flags:
            offer = ", ".join(map(dashed, flags)) or "none"
            raise InvalidInput(f"{dashed(name)} is no option for {owner} here. It has: {offer}.")
    return options(**{name: _convert(flags[name], value) for name, value in given.items()})


def dashed(name: str) -> str:
    return "--" + name.replace("_", "-")


def suggestion(word: str, known: Sequence[str]) -> str:
    """A sentence that offers the nearest of the known words, or else all of them."""
    import difflib

    nearest = difflib.get_close_matches(word.lower()[:50], known, n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from {', '.join(known)}."


def _plain_type(hint: Any) -> type:
    if typing.get_origin(hint) is tuple:
        return tuple
    plain: type = next((arm for arm in typing.get_args(hint) if arm is not type(None)), hint)
    return plain


def _convert(flag: Flag, value: Any) -> object:
    if flag.type is tuple:
        return tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)
    if flag.type is bool:
        if not isinstance(value, bool):
            raise InvalidInput(f"{dashed(flag.name)} is true or false, not {quoted(str(value))}.")
        return value
    try:
        converted = flag.type(str(value).strip())
        if flag.type is float and not math.isfinite(converted):
            raise ValueError(value)
    except ValueError:
        wanted = "a whole number" if flag.type is int else "a number"
        raise InvalidInput(
            f"{dashed(flag.name)} takes {wanted}, not {quoted(str(value))}."
        ) from None
    if flag.choices and (converted := converted.lower()) not in flag.choices:
        raise InvalidInput(
            f"{dashed(flag.name)} can't be {quoted(converted)}. "
            + suggestion(converted, flag.choices)
        )
    return converted
