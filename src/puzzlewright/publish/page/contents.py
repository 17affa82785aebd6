"""What goes into a page, gathered before it is built."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.options import build_options, flags_of
from puzzlewright.core.words import gettext, language_code
from puzzlewright.library.levels import Graded
from puzzlewright.library.packs import Chapter, titles_of
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.page.bundle import Bundle, bundle, minified, web_folder
from puzzlewright.publish.page.document import Page, Tag, in_spoken_language
from puzzlewright.publish.page.modules import FEATURES

_PHOTO_BYTES = 1_000_000


def is_playable(kind: AnyKind) -> bool:
    return (web_folder(kind) / "play.js").exists()


def page_id(looks: Mapping[str, Any]) -> str:
    """By looks alone, so that a page which is rebuilt with more puzzles keeps its saves."""
    return hashlib.sha256(repr(sorted(looks.items())).encode()).hexdigest()[:8]


def entry_of(graded: Graded) -> dict[str, Any]:
    """A puzzle's text, grade and credits, as a page holds them."""
    puzzle, level, par, solution = graded
    names = {"title": puzzle.heading, "prize": puzzle.prize}
    credits = {"author": puzzle.credits.author, "licence": puzzle.credits.terms}
    entry = {"text": puzzle.text, "level": level, "par": par, **names, **credits}
    extras = {"extras": {"solution": solution}} if solution else {}
    return {key: value for key, value in entry.items() if value} | extras


def held(graded: Graded, abridged: str = "") -> str:
    """One of many puzzles of a known kind and level, in few bytes. `features/held.js` reads it."""
    entry = entry_of(graded)
    fields = abridged or entry["text"].partition(":")[2]
    parts = [fields, str(graded.par or ""), graded.solution]
    parts += [entry.get(key, "") for key in ("title", "prize", "author", "licence")]
    return "|".join(part.replace("|", "¦") for part in parts).rstrip("|")


class Contents:
    """The data and the modules of one page. `player/types.js` has the shapes of the data."""

    def __init__(
        self, kinds: Sequence[AnyKind], looks: Mapping[str, Any], options: Mapping[str, Any]
    ) -> None:
        self.kinds = list({kind.name: kind for kind in kinds}.values())
        self.modules: list[Path] = []
        self.head: list[Tag] = []
        self.data: dict[str, Any] = {
            "id": page_id(looks),
            **looks,
            "lang": language_code(),
            "noscript": gettext(
                "This puzzle needs JavaScript. "
                "If this is a preview, save the file and open it in a web browser."
            ),
            "kinds": {
                kind.name: {"title": gettext(kind.title), "rules": gettext(kind.rules)}
                for kind in self.kinds
            },
            "puzzles": [],
            "chapters": [],
            "photos": [],
            "dailies": [],
            "features": {},
        }
        self._photo_indexes: dict[tuple[str, int], int] = {}
        self._options: dict[str, Any] = {}
        unused = set(options)
        for kind in self.kinds:
            if not is_playable(kind):
                raise InvalidInput(
                    gettext(
                        "The kind {kind} has no play.js, so no page can play it.", kind=kind.name
                    )
                )
            names = {flag.name for flag in flags_of(kind.page_options)} & set(options)
            own = {name: options[name] for name in names}
            self._options[kind.name] = build_options(kind.page_options, own, kind.name)
            unused -= names
        if unused:
            raise InvalidInput(
                gettext("No kind on this page has the option `{unused}`.", unused=min(unused))
            )

    def entry(self, graded: Graded) -> dict[str, Any]:
        """A puzzle as the page holds it. Each photo is held once."""
        puzzle, kind = graded.puzzle, graded.puzzle.kind
        entry = entry_of(graded)
        if extras := kind.page_extras(puzzle.board, self._options[kind.name], puzzle.photo):
            entry["extras"] = {**entry.get("extras", {}), **extras}
        if puzzle.photo and kind.photo_side:
            key = (puzzle.photo.digest, kind.photo_side)
            if key not in self._photo_indexes:
                self._photo_indexes[key] = len(self.data["photos"])
                self.data["photos"].append(puzzle.photo.data_url(kind.photo_side, _PHOTO_BYTES))
            entry["photo"] = self._photo_indexes[key]
        return entry

    def add_puzzles(self, puzzles: Sequence[Graded], *, with_extras: bool = True) -> None:
        self.data["puzzles"] += map(self.entry if with_extras else entry_of, puzzles)
        if len(puzzles) > 1:
            self.modules.append(FEATURES / "browse.js")

    def divide(self, chapters: Sequence[Chapter]) -> None:
        """Deal the puzzles into these chapters, unless they are only a list."""
        if any(titles := titles_of(chapters)):
            self.data["chapters"] = titles
            places = (index for index, chapter in enumerate(chapters) for _ in chapter.puzzles)
            for entry, index in zip(self.data["puzzles"], places, strict=True):
                entry["chapter"] = index

    def add_dailies(self, series: list[dict[str, Any]]) -> None:
        self.data["dailies"] += series
        self.modules.append(FEATURES / "dailies.js")

    def build(self) -> Page:
        return in_spoken_language(self.data, self._code(), self.head)

    def build_in_every_language(self) -> Page:
        """A page that follows the browser, and has a chooser. Its data must be in English."""
        from puzzlewright.core.catalogue import shipped_languages
        from puzzlewright.publish.page.phrasebook import keys_in, with_phrasebook

        languages = shipped_languages()
        code = self._code(FEATURES / "languages.js")
        code, phrasebook = with_phrasebook(code, languages, keys_in(self.data, languages))
        return Page(self.data, code, self.head, phrasebook)

    def _code(self, *more: Path) -> Bundle:
        return minified(bundle(self.kinds, [*self.modules, *more]))
