"""A made-up language, in which every marked sentence is told from any unmarked one."""

import collections
import functools
import re

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from puzzlewright.core.catalogue import load_language
from puzzlewright.publish.template import template

_IN_ANY_LANGUAGE = ("English", "Español", "Deutsch", "Français", "Português", "SVG", "DXF", "ISBN")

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
    return [word for word in re.findall(r"[^\W\d]{3,}", text) if word not in _IN_ANY_LANGUAGE]


def said(lang, sentence):
    return load_language(lang).say(sentence)


def all_text(page):
    """What is shown or can be unfolded, and what a screen reader is told."""
    return page.evaluate("""() => {
      const body = document.body.cloneNode(true);
      for (const node of body.querySelectorAll("script, noscript, style, textarea")) node.remove();
      const labels = [...body.querySelectorAll("*")].flatMap((node) =>
        ["aria-label", "title", "placeholder", "alt"].map((name) => node.getAttribute(name) ?? ""));
      const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) labels.push(texts.currentNode.data);
      return labels.join(" ");
    }""")


def misfits(page):
    """The words that are broken in the middle or off the screen, and whether the page scrolls."""
    return page.evaluate("""() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      const found = scrollWidth > clientWidth ? ["(the page)"] : [];
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const range = new Range();
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}{2,}/gu)) {
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          const [first, ...rest] = range.getClientRects();
          const isBroken = rest.some((part) => part.top > first.top + 2);
          const scrolls = texts.currentNode.parentElement.closest(".strip");
          if (isBroken || (!scrolls && first?.right > innerWidth)) found.push(word);
        }
      }
      return found;
    }""")
