"""Sentences for people, marked for translation.

Mark a whole sentence, and give what varies in it by name:

    gettext("There is no block {label}.", label=label)
    ngettext("{count:,} move", "{count:,} moves", len(moves))

`player/words.js` does the same for a page, from the same catalogue.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlewright.core.catalogue import Language

PLACEHOLDER = re.compile(r"\{(\w+)(:,)?\}")
"""`{name}`, or `{name:,}` for a number with its thousands grouped."""

TITLES = "title"
"""The context of the titles that ship: those of pictures, their topics, and levels."""
CONTEXT_MARK = "\x04"
"""As in GNU gettext, a sentence with a context is filed under both, with this between them."""

_spoken: ContextVar["Language | None"] = ContextVar("spoken", default=None)


def gettext(sentence: str, /, **values: object) -> str:
    language = _spoken.get()
    return _filled(language.say(sentence) if language else sentence, values)


def pgettext(context: str, sentence: str, /) -> str:
    """For a word that English has in two senses, which other languages may tell apart."""
    language = _spoken.get()
    return language.say(sentence, context) if language else sentence


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form of a sentence that suits a number, which it knows as `count`."""
    language = _spoken.get()
    form = language and language.say_of(one, count)
    return _filled(form or (one if count == 1 else many), {"count": count, **values})


def marked(sentence: str) -> str:
    """Mark a sentence that is written before the language is known, for `gettext` to say later."""
    return sentence


def either(choices: Sequence[str]) -> str:
    """Such as "svg or png"."""
    *earlier, last = choices
    return (
        gettext("{earlier} or {last}", earlier=", ".join(earlier), last=last) if earlier else last
    )


def spoken() -> "Language | None":
    """The language in use. None is English."""
    return _spoken.get()


def language_code() -> str:
    language = _spoken.get()
    return language.code if language else "en"


def language_name() -> str | None:
    """What makes another process speak as this one does."""
    language = _spoken.get()
    return language.name if language else None


@contextmanager
def speaking(lang: "str | Language | None") -> Iterator[None]:
    """Use the language of a code or of a .po file. None keeps the one in use."""
    if isinstance(lang, str):
        from puzzlewright.core.catalogue import load_language

        lang = load_language(lang)
    token = _spoken.set(lang or _spoken.get())
    try:
        yield
    finally:
        _spoken.reset(token)


def beside(lang: str, folder: Path) -> str | None:
    """The `lang` of a file in this folder, from which the path of a catalogue starts."""
    return str(folder / lang) if lang.lower().endswith(".po") else lang or None


def decimal(number: float, form: str = "g") -> str:
    """Formatted, with the decimal mark of the language in use."""
    language = _spoken.get()
    return format(number, form).replace(".", language.decimal_mark if language else ".")


def _filled(sentence: str, values: Mapping[str, object]) -> str:
    # Not `str.format`, by which a catalogue could read the attributes of a value.
    def value_of(placeholder: re.Match[str]) -> str:
        name, grouped = placeholder.groups()
        value, language = values.get(name, placeholder[0]), _spoken.get()
        if grouped and isinstance(value, int):
            return language.number(value) if language else f"{value:,}"
        return str(value)

    return PLACEHOLDER.sub(value_of, sentence) if values else sentence
