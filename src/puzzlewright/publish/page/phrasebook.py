"""The translations that one page carries, as `player/words.js` reads them.

In the scripts, each translated sentence gives way to a number, so a page holds every sentence once
for each of its languages, and a page in one language holds no English.
"""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from puzzlewright.core.catalogue import Language, key_of
from puzzlewright.core.words import TITLES
from puzzlewright.publish.page.bundle import Bundle

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_SUM = rf"{_STRING}(?:\s*\+\s*{_STRING})*"
_CALL = re.compile(
    rf"\b(?:(gettext|marked)\(({_SUM})|(ngettext|pgettext)\(({_SUM}),\s*({_SUM}))(?=\s*[,)])"
)

Phrasebook = dict[str, Any]


def with_phrasebook(
    code: Bundle, languages: Sequence[Language], named: Sequence[str] = ()
) -> tuple[Bundle, Phrasebook]:
    """`named` are the keys of sentences in the page's data, which are looked up by their text."""
    named = ["", *named]  # So that no sentence's number is false.
    numbers: dict[tuple[str, tuple[str, ...]], int] = {}

    def numbered(call: re.Match[str]) -> str:
        function, *sums = filter(None, call.groups())
        english = tuple(map(_value, sums))
        key = key_of(english[1], english[0]) if function == "pgettext" else english[0]
        if not any(key in language.sentences for language in languages):
            return call[0]
        forms = english[1:] if function == "pgettext" else english
        number = numbers.setdefault((key, forms), len(named) + len(numbers))
        return f"{function}({number}{',0' * (len(sums) - 1)}"

    scripts = {part: _CALL.sub(numbered, script) for part, script in code.scripts.items()}
    pages = {
        language.code: {
            "forms": language.forms,
            "sentences": [
                *(language.sentences.get(key, ("",))[0] for key in named),
                *(_entry(language, key, english) for key, english in numbers),
            ],
        }
        for language in languages
    }
    return code._replace(scripts=scripts), {"named": named, "languages": pages}


def keys_in(data: Mapping[str, Any], languages: Sequence[Language]) -> list[str]:
    """Those of the sentences and titles that a page's data holds in English."""
    said = [data["noscript"], *(text for kind in data["kinds"].values() for text in kind.values())]
    puzzles = json.dumps([data["puzzles"], data["dailies"], data["features"].get("stock")])
    titles = [key_of(field, TITLES) for field in dict.fromkeys(re.split(r'["|]', puzzles))]
    return [key for key in (*said, *titles) if any(key in one.sentences for one in languages)]


def _value(strings: str) -> str:
    return "".join(map(ast.literal_eval, re.findall(_STRING, strings)))


def _entry(language: Language, key: str, english: tuple[str, ...]) -> str | list[str]:
    """A sentence, or its plural forms, with English for whatever the language lacks."""
    forms = language.sentences.get(key, ())
    if len(english) == 1:
        return (forms or english)[0]
    singular = language.forms.get("one")
    return [
        forms[index] if index < len(forms) else english[index != singular]
        for index in range(max(language.forms.values()) + 1)
    ]
