"""A kind's own options: a frozen dataclass, from which the commands get their flags."""

import dataclasses
import math
import typing
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.words import gettext

T = TypeVar("T")


@dataclasses.dataclass(frozen=True)
class NoOptions:
    """For a kind that has none."""


class Field(NamedTuple):
    """How the studio shows an option, in marked words for people who use no terminal."""

    label: str = ""
    hint: str = ""
    names: Mapping[str, str] = {}
    """A label for each of its choices, or for values to offer where it takes any."""
    takes: Literal["", "sample", "shape", "subject"] = ""
    """Its choices are pictures: a `sample` puzzle of each, or things from the library."""
    common: bool = False
    """Whether most makers want it. Others are folded away."""
    needs_picture: bool = False


class Flag(NamedTuple):
    """One field of an options class."""

    name: str
    type: type
    """`bool`, `int`, `float`, `str`, or `tuple` for a string that may be given many times."""
    help: str
    choices: tuple[str, ...]
    field: Field = Field()


def option(
    default: T, description: str, choices: Sequence[str] = (), field: Field | None = None
) -> T:
    """Declare a field, with the sentence that `--help` shows for it."""
    metadata = {"help": description, "choices": tuple(choices), "field": field}
    return dataclasses.field(default=default, metadata=metadata)


def flags_of(options: type) -> list[Flag]:
    hints = typing.get_type_hints(options)
    return [
        Flag(
            field.name,
            plain_type(hints[field.name]),
            field.metadata.get("help", ""),
            field.metadata.get("choices", ()),
            field.metadata.get("field") or Field(),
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
            offer = ", ".join(f"`{known}`" for known in flags)
            raise InvalidInput(
                gettext(
                    "`{name}` is no option for {kind} here. It has: {offer}.",
                    name=name,
                    kind=owner,
                    offer=offer,
                )
                if offer
                else gettext(
                    "`{name}` is no option for {kind}, which has none here.", name=name, kind=owner
                )
            )
    return options(**{name: convert_value(flags[name], value) for name, value in given.items()})


def in_range(name: str, value: int, least: int, most: int) -> int:
    """The value of a setting, if it is a whole number within these bounds."""
    if not least <= value <= most or value % 1:
        raise InvalidInput(
            gettext(
                "`{name}` runs from {least} to {most:,}, not {value}.",
                name=name,
                least=least,
                most=most,
                value=value,
            )
        )
    return value


def suggestion(word: str, known: Sequence[str]) -> str:
    """A sentence that offers the nearest of the known words, or else all of them."""
    import difflib

    nearest = difflib.get_close_matches(word.lower()[:50], known, n=1)
    if nearest:
        return gettext("Did you mean '{word}'?", word=nearest[0])
    return gettext("Choose from {choices}.", choices=", ".join(known))


def plain_type(hint: Any) -> type:
    """What `Flag.type` is for an annotation."""
    if typing.get_origin(hint) is tuple:
        return tuple
    plain: type = next((arm for arm in typing.get_args(hint) if arm is not type(None)), hint)
    return plain


def convert_value(flag: Flag, value: Any) -> object:
    """A typed or Python value, as the flag's type."""
    if flag.type is tuple:
        return tuple(map(str, value)) if isinstance(value, list | tuple) else (str(value),)
    wrong = {"name": flag.name, "value": quoted(str(value))}
    if flag.type is bool:
        if not isinstance(value, bool):
            raise InvalidInput(gettext("`{name}` is true or false, not {value}.", **wrong))
        return value
    try:
        converted = flag.type(str(value).strip())
        if flag.type is float and not math.isfinite(converted):
            raise ValueError(value)
    except ValueError:
        raise InvalidInput(
            gettext("`{name}` takes a whole number, not {value}.", **wrong)
            if flag.type is int
            else gettext("`{name}` takes a number, not {value}.", **wrong)
        ) from None
    if flag.choices and (converted := converted.lower()) not in flag.choices:
        offer = suggestion(converted, flag.choices)
        raise InvalidInput(gettext("`{name}` can't be {value}. {offer}", **wrong, offer=offer))
    return converted
