"""The translations that one page carries."""

from puzzlewright.core.words import CONTEXT_MARK, spoken
from puzzlewright.publish.page.bundle import Bundle, script_json


def with_catalogue(code: Bundle) -> Bundle:
    """Put the sentences that these scripts use ahead of them, where a worker finds them too."""
    language = spoken()
    if not language or not language.sentences:
        return code
    # A long sentence is written as a sum of strings.
    source = "".join(code.scripts.values()).replace('"+"', "").replace("\\", "")
    used = {
        key: forms
        for key, forms in language.sentences.items()
        if key.replace(CONTEXT_MARK, '","') in source
    }
    catalogue = {"language": language.code, "forms": language.forms, "sentences": used}
    player = f'"use strict";globalThis.catalogue={script_json(catalogue)};{code.scripts["player"]}'
    return code._replace(scripts={**code.scripts, "player": player})
