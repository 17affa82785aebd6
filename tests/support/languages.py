"""A made-up language, in which every marked sentence is told from any unmarked one."""

import functools
import re

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from puzzlewright.core.catalogue import template

sentences = functools.cache(template)


def write_catalogue(path, locale, translations):
    catalogue = Catalog(locale, fuzzy=False)
    for english, translated in translations.items():
        catalogue.add(english, translated)
    with path.open("wb") as stream:
        write_po(stream, catalogue)
    return str(path)


def pseudo_catalogue(folder):
    """Each sentence is the English between « and »."""
    translations = {
        message.id: tuple(f"«{form}»" for form in message.id)
        if message.pluralizable
        else f"«{message.id}»"
        for message in sentences()
        if message.id
    }
    return write_catalogue(folder / "pseudo.po", "de", translations)


def unmarked_words(text):
    while (stripped := re.sub("«[^«»]*»", " ", text)) != text:
        text = stripped
    return re.findall("[A-Za-z]{3,}", text)
