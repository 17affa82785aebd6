"""The translations that one page carries."""

import json

from puzzlewright.core.words import spoken
from puzzlewright.publish.page.bundle import Bundle


def with_catalogue(code: Bundle) -> Bundle:
    """Put the sentences that these scripts use ahead of them, where a worker finds them too."""
    language = spoken()
    if not language or not language.sentences:
        return code
    # A long sentence is written as a sum of strings.
    source = "".join(code.scripts.values()).replace('"+"', "").replace("\\", "")
    used = {english: forms for english, forms in language.sentences.items() if english in source}
    catalogue = {"language": language.code, "forms": language.forms, "sentences": used}
    # An escaped "<" can neither end the script element nor open a comment in it.
    literal = json.dumps(catalogue, separators=(",", ":")).replace("<", "\\u003c")
    player = f'"use strict";globalThis.catalogue={literal};{code.scripts["player"]}'
    return code._replace(scripts={**code.scripts, "player": player})
