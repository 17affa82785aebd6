"""Reading the translations of a language from its catalogue, a .po file."""

import functools
import gettext
import hashlib
import io
import json
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from babel import Locale, UnknownLocaleError
from babel.numbers import format_decimal, get_decimal_symbol

from puzzlewright.core import cache
from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.reading import read_prose
from puzzlewright.core.words import CONTEXT_MARK

if TYPE_CHECKING:
    from babel.messages import Catalog

PACKAGE = Path(__file__).parents[1]
LANGUAGES = ("en", "es", "de", "fr", "pt")

_MOST_FORMS = 10
_SAMPLE_COUNTS = (*range(1, 120), 0, 1_000_000)
"""Between them, they meet every plural form of every language."""


@dataclass(frozen=True)
class Language:
    name: str
    """What `load_language` finds it by, in this process or in a worker."""
    locale: Locale
    sentences: Mapping[str, tuple[str, ...]]
    """Each English sentence's translation, in every plural form that it has."""
    forms: Mapping[str, int]
    """Which of those forms goes with `one`, `few` and so on, as `Intl.PluralRules` names them.

    `0` has an entry of its own, because catalogues differ over it within one language.
    """

    @property
    def code(self) -> str:
        return str(self.locale).replace("_", "-")

    def say(self, sentence: str, context: str | None = None) -> str:
        return self.sentences.get(key_of(sentence, context), (sentence,))[0]

    def say_of(self, sentence: str, count: int) -> str | None:
        forms = self.sentences.get(sentence, ())
        index = self.forms.get(str(count), self.forms[self.locale.plural_form(count)])
        return forms[index] if index < len(forms) else None

    def number(self, number: int) -> str:
        return format_decimal(number, locale=self.locale)

    @property
    def decimal_mark(self) -> str:
        return get_decimal_symbol(self.locale)


ENGLISH = Language("en", Locale("en"), {}, {"one": 0, "other": 1})


def key_of(sentence: str, context: str | None) -> str:
    return f"{context}{CONTEXT_MARK}{sentence}" if context else sentence


def load_language(lang: str) -> Language:
    """From one of `LANGUAGES`, or from the path of a .po file."""
    if lang.lower().endswith(".po"):
        return _language(read_prose(lang), lang)
    code = lang.strip().lower()
    if code not in LANGUAGES:
        raise InvalidInput(f"`lang` can't be {quoted(lang)}. {suggestion(code, LANGUAGES)}")
    if shipped_catalogue(code):
        return _shipped(code)
    if code != "en":
        warnings.warn(f"There is no catalogue for {code}, so this is in English.", stacklevel=1)
    return ENGLISH


def shipped_catalogue(code: str) -> Path | None:
    file = PACKAGE / "languages" / f"{code}.po"
    return file if file.exists() else None


def shipped_codes() -> list[str]:
    """English first."""
    return [code for code in LANGUAGES if code == "en" or shipped_catalogue(code)]


def shipped_languages() -> list[Language]:
    return list(map(load_language, shipped_codes()))


def catalogue_for(code: str | None) -> "Catalog":
    """What ships for a language, or else an empty catalogue with its rule for plurals."""
    from babel.messages import Catalog

    if code in LANGUAGES and (file := shipped_catalogue(code)):
        return parse_catalogue(file.read_text(encoding="utf-8"), file.name)
    try:
        return Catalog(Locale.parse(code.replace("-", "_")) if code else None)
    except (UnknownLocaleError, ValueError):
        raise InvalidInput(f"{quoted(str(code))} is no code of a language, such as pl.") from None


def parse_catalogue(text: str, path: str) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        catalogue = read_po(io.StringIO(text), abort_invalid=True)
        if not catalogue.locale:
            raise ValueError('its header needs a line such as "Language: de"')
        _plural_forms(catalogue)
    except (PoFileError, UnknownLocaleError, ValueError, ArithmeticError, LookupError) as error:
        raise InvalidInput(f"{path} is not a catalogue: {error}.") from None
    return catalogue


@functools.cache
def _shipped(code: str) -> Language:
    return _language((PACKAGE / "languages" / f"{code}.po").read_text(encoding="utf-8"), code)


@functools.lru_cache(4)
def _language(text: str, name: str) -> Language:
    """Babel takes longer over a catalogue than a small job does, so what it finds is cached."""

    def read() -> bytes:
        catalogue = parse_catalogue(text, name)
        found = [str(catalogue.locale), dict(_translations(catalogue)), _plural_forms(catalogue)]
        return json.dumps(found).encode()

    digest = hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]
    place = f"languages/{cache.source_digest(Path(__file__))}/{digest}.json"
    # Anyone can send the studio a catalogue, so only those that ship go to the disk.
    stored = cache.cached(place, read) if name in LANGUAGES else read()
    locale, sentences, forms = json.loads(bytes(stored))
    sentences = {key: tuple(said) for key, said in sentences.items()}
    return Language(name, Locale.parse(locale), sentences, forms)


def _plural_forms(catalogue: "Catalog") -> dict[str, int]:
    locale, form_of = Locale.parse(catalogue.locale), gettext.c2py(catalogue.plural_expr)
    forms = {locale.plural_form(count): form_of(count) for count in reversed(_SAMPLE_COUNTS)}
    forms = {"other": form_of(2), **forms, "0": form_of(0)}
    if not all(0 <= form < _MOST_FORMS for form in forms.values()):
        raise ValueError(f"its Plural-Forms must give 0 to {_MOST_FORMS - 1}")
    return forms


def _translations(catalogue: "Catalog") -> Iterator[tuple[str, tuple[str, ...]]]:
    for message in catalogue:
        sentence = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else (*(message.string or ()),)
        if sentence and forms and all(forms) and not message.fuzzy:
            yield key_of(sentence, message.context), forms
