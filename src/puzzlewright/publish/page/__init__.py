"""Building the one-file game."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import StrPath
from puzzlewright.kinds import all_kinds
from puzzlewright.library.levels import Graded, shipped_levels
from puzzlewright.library.puzzle import Puzzle, as_puzzle
from puzzlewright.media.photo import load_photo
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.page.bundle import FEATURES, bundle, minified
from puzzlewright.publish.page.document import Page
from puzzlewright.publish.page.entries import EntryWriter, grade
from puzzlewright.publish.page.looks import Looks

MAX_PUZZLES = 5000


def page(
    puzzles: Puzzle | str | Iterable[Puzzle | str] | None = None,
    *,
    title: str = "",
    message: str = "",
    theme: str = "auto",
    accent: str | None = None,
    image: StrPath | None = None,
    **options: Any,
) -> Page:
    """A page of one puzzle, a pack of several, or with none the whole collection.

    `message` is shown on a win. `options` are the kinds' own flags for pages.
    """
    looks = Looks(title, message, theme, accent)
    if puzzles is None:
        if image:
            raise InvalidInput(
                "A picture needs a puzzle to carry it, such as: sliding --image FILE"
            )
        return collection(looks, options)
    chosen = _gathered([puzzles] if isinstance(puzzles, Puzzle | str) else puzzles, image)
    kinds = _kinds_of(chosen)
    single = len(chosen) == 1
    default_title = kinds[0].title if len(kinds) == 1 else "Puzzles"
    data = looks.data((single and chosen[0].credits.title) or default_title)
    extras = [] if single else [FEATURES / "browse.js"]
    return assemble(kinds, map(grade, chosen), extras, data, options)


def collection(looks: Looks, options: Mapping[str, Any]) -> Page:
    kinds = [kind for kind in all_kinds() if _playable(kind)]
    levels = [level for kind in kinds for level in shipped_levels(kind)]
    editors = [kind.folder / "edit.js" for kind in kinds if (kind.folder / "edit.js").exists()]
    return assemble(
        kinds, levels, [FEATURES / "browse.js", *editors], looks.data("Puzzlewright"), options
    )


def assemble(
    kinds: Sequence[AnyKind],
    puzzles: Iterable[Graded],
    extras: Sequence[Path],
    data: Mapping[str, Any],
    options: Mapping[str, Any],
) -> Page:
    writer = EntryWriter(kinds, options)
    whole = {
        "id": hashlib.sha256(repr(sorted(data.items())).encode()).hexdigest()[:8],
        "kinds": {kind.name: {"title": kind.title, "rules": kind.rules} for kind in kinds},
        "puzzles": [writer.entry(puzzle) for puzzle in puzzles],
        "photos": writer.photos,
        "dailies": [],
        "features": {},
        **data,
    }
    return Page(whole, minified(bundle(kinds, extras)))


def _playable(kind: AnyKind) -> bool:
    return (kind.folder / "play.js").exists()


def _gathered(puzzles: Iterable[Puzzle | str], image: StrPath | None) -> list[Puzzle]:
    chosen: list[Puzzle] = []
    for puzzle in puzzles:
        chosen.append(as_puzzle(puzzle))
        if len(chosen) > MAX_PUZZLES:
            raise InvalidInput(f"A page holds at most {MAX_PUZZLES:,} puzzles.")
    if not chosen:
        raise InvalidInput("There are no puzzles to put on the page.")
    if not image:
        return chosen
    if not any(puzzle.kind.photo_side for puzzle in chosen):
        raise InvalidInput(f"A {chosen[0].kind.name} page has no place for a picture.")
    photo = load_photo(image)
    return [replace(puzzle, photo=photo) if puzzle.kind.photo_side else puzzle for puzzle in chosen]


def _kinds_of(puzzles: Sequence[Puzzle]) -> list[AnyKind]:
    kinds = list({puzzle.kind.name: puzzle.kind for puzzle in puzzles}.values())
    for kind in kinds:
        if not _playable(kind):
            raise InvalidInput(f"The kind {kind.name} has no play.js, so no page can play it.")
    return kinds
