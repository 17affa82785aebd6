"""The box that ships, whose own words are in the catalogue."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

SHOWCASE = Path(__file__).with_name("showcase.toml")

_WHOLLY_WORDS = ("title", "reward", "drawer", "reveals")
_WORDS_AFTER = {"note": "=", "puzzle": " # "}


def reworded(table: Mapping[str, Any], say: Callable[[str], str]) -> dict[str, Any]:
    """The tables of a box, with all that a visitor reads put through `say`."""

    def said(key: str, value: Any) -> Any:
        if isinstance(value, list):
            return [said(key, each) for each in value]
        if isinstance(value, Mapping):
            return reworded(value, say)
        if key in _WORDS_AFTER:
            code, mark, words = value.partition(_WORDS_AFTER[key])
            return code + mark + (words and say(words))
        return say(value) if key in _WHOLLY_WORDS else value

    return {key: said(key, value) for key, value in table.items()}
