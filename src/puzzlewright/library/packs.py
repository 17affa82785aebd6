"""Puzzles in chapters, with the settings to publish them by."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.words import gettext, spoken
from puzzlewright.library.puzzle import Puzzle, Puzzles, each_puzzle, retitled


@dataclass(frozen=True)
class Chapter:
    title: str
    puzzles: tuple[Puzzle, ...]
    introduction: str
    settings: Mapping[str, Any] = field(hash=False)
    """Its own `per_page` and `instructions` on paper."""
    copy: int
    """Which pupil's sheet it belongs to, counting from 1, or else 0."""

    def __init__(
        self,
        title: str,
        puzzles: Puzzles,
        *,
        introduction: str = "",
        settings: Mapping[str, Any] | None = None,
        copy: int = 0,
    ) -> None:
        vars(self).update(
            title=title,
            puzzles=tuple(each_puzzle(puzzles)),
            introduction=introduction,
            settings=dict(settings or {}),
            copy=copy,
        )


@dataclass(frozen=True)
class Pack:
    """What a page or a booklet is made from. Going through it gives every puzzle in order."""

    chapters: Sequence[Chapter]
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Arguments for `page` and `booklet`. Each takes its own, and those given to it win."""

    def __iter__(self) -> Iterator[Puzzle]:
        return (puzzle for chapter in self.chapters for puzzle in chapter.puzzles)


def titles_of(chapters: Sequence[Chapter]) -> list[str]:
    """Their headings. One of several has a number for want of a title."""
    return [
        chapter.title or (gettext("Chapter {number}", number=number) if chapters[1:] else "")
        for number, chapter in enumerate(chapters, 1)
    ]


def as_pack(puzzles: Puzzles, most: int) -> Pack:
    """A list of puzzles is a pack of one chapter."""
    if not isinstance(puzzles, Pack):
        puzzles = Pack([Chapter("", itertools.islice(each_puzzle(puzzles), most + 1))])
    if not 1 <= sum(1 for _ in puzzles) <= most:
        raise InvalidInput(gettext("This takes 1 to {most:,} puzzles.", most=most))
    if not spoken():
        return puzzles
    chapters = [
        replace(chapter, puzzles=tuple(map(_with_picture_retitled, chapter.puzzles)))
        for chapter in puzzles.chapters
    ]
    return replace(puzzles, chapters=chapters)


def _with_picture_retitled(puzzle: Puzzle) -> Puzzle:
    """One made earlier is known by its credits, so that a title of the maker's own is kept."""
    from puzzlewright.media import pictures

    title, author = puzzle.credits.title, puzzle.credits.author
    picture = pictures.find(title) if title and author else None
    return retitled(puzzle) if picture and picture.credits.author in author else puzzle
