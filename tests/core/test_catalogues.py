import re

import pytest

from puzzlewright.core.catalogue import LANGUAGES, catalogue_for
from tests.support.languages import sentences

each_language = pytest.mark.parametrize("code", LANGUAGES[1:])


def forms(said):
    return [said] if isinstance(said, str) else list(said)


def entries(catalogue):
    return {(message.context, *forms(message.id)): message for message in catalogue if message.id}


def fixed_parts(text):
    """Placeholders, and the names of settings."""
    return set(re.findall(r"\{[^{}]*\}|`[^`]*`", text))


@each_language
def test_no_entry_is_missing_or_stale(code):
    wanted, held = entries(sentences()), entries(catalogue_for(code))
    done = {key for key, entry in held.items() if all(forms(entry.string)) and not entry.fuzzy}
    cure = f"Run: puzzlewright catalogue --update src/puzzlewright/languages/{code}.po"
    assert (set(wanted) - done, set(held) - set(wanted)) == (set(), set()), cure


@each_language
def test_every_translation_has_the_placeholders_of_its_sentence(code):
    for (_, *english), entry in entries(catalogue_for(code)).items():
        allowed = fixed_parts(" ".join(english))
        for source, translated in zip(english, forms(entry.string), strict=True):
            assert not translated or fixed_parts(source) <= fixed_parts(translated) <= allowed, (
                source
            )
