"""Finding every marked sentence, and writing the catalogue that a translator fills in."""

import io
import re
import tomllib
from collections.abc import Iterator
from contextlib import redirect_stderr
from typing import Any

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from puzzlewright.core.catalogue import PACKAGE
from puzzlewright.core.words import TITLES
from puzzlewright.publish.box.showcase import SHOWCASE, reworded

_SOURCES = [("**.py", "python"), ("**.js", "javascript")]
_OPTIONS = {"**.js": {"parse_template_string": True, "jsx": False}}
_MARKERS: dict[str, Any] = {
    "gettext": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "marked": None,
}
_PICTURES = "media/pictures/things.py"
_LEVEL_TITLE = re.compile(r"^\w.* # ([^|\n]*[^|\s])", re.MULTILINE)

Sentence = str | tuple[str, ...]
"""One, or a singular and a plural."""


def template() -> Catalog:
    """Every sentence once, in the order of the source, with the files that say it."""
    catalogue = Catalog()
    for file, context, sentence in _sentences():
        catalogue.add(sentence, locations=[(file, None)], context=context).flags.clear()  # type: ignore[list-item]
    return catalogue


def catalogue_text(sentences: Catalog, translations: Catalog) -> str:
    """A .po file of the template's sentences, with those translations that still apply."""
    merged = Catalog(translations.locale)
    merged.mime_headers = [("Plural-Forms", translations.plural_forms)]
    for message in list(sentences)[1:]:
        entry = message.clone()
        known = translations.get(message.id, message.context)
        if known and known.id == message.id:
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags = known.flags & {"fuzzy"}
        else:
            entry.string = ("",) * translations.num_plurals if message.pluralizable else ""
            entry.flags = set()
        merged[entry.id] = entry
    stream = io.BytesIO()
    # With no dates and no line numbers, the file changes only when a sentence does.
    write_po(stream, merged, width=0, omit_header=True, include_lineno=False)
    return f"{_header(translations)}\n{stream.getvalue().decode().rstrip()}\n"


def _header(translations: Catalog) -> str:
    locale = translations.locale
    fields = {
        "Project-Id-Version": "puzzlewright",
        "Language": str(locale or ""),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": translations.plural_forms,
    }
    name = f" in {locale.english_name}" if isinstance(locale, Locale) else ""
    lines = [f"# The sentences of puzzlewright{name}. See docs/languages.md.", 'msgid ""']
    lines += ['msgstr ""', *(f'"{field}: {value}\\n"' for field, value in fields.items())]
    return "\n".join(lines) + "\n"


def _sentences() -> Iterator[tuple[str, str | None, Sentence]]:
    with redirect_stderr(io.StringIO()):  # Babel warns of each f-string, even one in a value.
        found = list(extract_from_dir(PACKAGE, _SOURCES, _OPTIONS, _MARKERS))
    for file, _, sentence, _, context in found:
        yield file, TITLES if file == _PICTURES else context, sentence
    for levels in sorted(PACKAGE.glob("kinds/*/levels.txt")):
        for title in _LEVEL_TITLE.findall(levels.read_text(encoding="utf-8")):
            yield levels.relative_to(PACKAGE).as_posix(), TITLES, title
    said: list[str] = []

    def note(sentence: str) -> str:
        said.append(sentence)
        return sentence

    reworded(tomllib.loads(SHOWCASE.read_text(encoding="utf-8")), note)
    yield from ((SHOWCASE.relative_to(PACKAGE).as_posix(), None, sentence) for sentence in said)
