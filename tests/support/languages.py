"""A made-up language, in which every marked sentence is told from any unmarked one."""

import collections
import functools
import re

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from puzzlewright.publish.template import template

sentences = functools.cache(template)
InContext = collections.namedtuple("InContext", "context sentence")


def write_catalogue(path, locale, translations):
    catalogue = Catalog(locale, fuzzy=False)
    for english, translated in translations.items():
        context, sentence = english if isinstance(english, InContext) else (None, english)
        catalogue.add(sentence, translated, context=context)
    with path.open("wb") as stream:
        write_po(stream, catalogue)
    return str(path)


def pseudo_catalogue(folder):
    """Each sentence is the English between « and »."""
    translations = {
        InContext(message.context, message.id): tuple(f"«{form}»" for form in message.id)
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
