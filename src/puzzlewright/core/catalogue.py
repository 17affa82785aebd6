"""Reading the translations of a language from its catalogue, a .po file."""

import functools
import gettext
import io
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.reading import read_text
from puzzlewright.core.words import CONTEXT_MARK

PACKAGE = Path(__file__).parents[1]
LANGUAGES = ("en", "es", "de", "fr", "pt")

_SAMPLE_COUNTS = (*range(1, 120), 0, 1_000_000)
"""Between them, they meet every plural form of every language."""


@dataclass(frozen=True)
class Language:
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


ENGLISH = Language(Locale("en"), {}, {"one": 0, "other": 1})


def key_of(sentence: str, context: str | None) -> str:
    return f"{context}{CONTEXT_MARK}{sentence}" if context else sentence


def load_language(lang: str) -> Language:
    """From one of `LANGUAGES`, or from the path of a .po file."""
    if lang.lower().endswith(".po"):
        return _parsed(read_text(lang), lang)
    code = lang.strip().lower()
    if code not in LANGUAGES:
        raise InvalidInput(f"`lang` can't be {quoted(lang)}. {suggestion(code, LANGUAGES)}")
    if shipped := shipped_catalogue(code):
        return _shipped(shipped)
    if code != "en":
        warnings.warn(f"There is no catalogue for {code}, so this is in English.", stacklevel=1)
    return ENGLISH


def shipped_catalogue(code: str) -> Path | None:
    file = PACKAGE / "languages" / f"{code}.po"
    return file if file.exists() else None


@functools.cache
def _shipped(file: Path) -> Language:
    return _parsed(file.read_text(encoding="utf-8"), file.name)


def catalogue_for(code: str | None) -> Catalog:
    """What ships for a language, or else an empty catalogue with its rule for plurals."""
    if code in LANGUAGES and (file := shipped_catalogue(code)):
        return parse_catalogue(file.read_text(encoding="utf-8"), file.name)
    try:
        return Catalog(Locale.parse(code.replace("-", "_")) if code else None)
    except (UnknownLocaleError, ValueError):
        raise InvalidInput(f"{quoted(str(code))} is no code of a language, such as pl.") from None


def parse_catalogue(text: str, path: str) -> Catalog:
    try:
        catalogue = read_po(io.StringIO(text), abort_invalid=True)
        if not catalogue.locale:
            raise ValueError('its header needs a line such as "Language: de"')
        gettext.c2py(catalogue.plural_expr)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise InvalidInput(f"{path} is not a catalogue: {error}.") from None
    return catalogue


def _parsed(text: str, path: str) -> Language:
    catalogue = parse_catalogue(text, path)
    locale, form_of = Locale.parse(catalogue.locale), gettext.c2py(catalogue.plural_expr)
    forms = {locale.plural_form(count): form_of(count) for count in reversed(_SAMPLE_COUNTS)}
    forms = {"other": form_of(2), **forms, "0": form_of(0)}
    return Language(locale, dict(_translations(catalogue)), forms)


def _translations(catalogue: Catalog) -> Iterator[tuple[str, tuple[str, ...]]]:
    for message in catalogue:
        sentence = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else (*(message.string or ()),)
        if sentence and forms and all(forms) and not message.fuzzy:
            yield key_of(sentence, message.context), forms
