"""Files for a laser cutter: the lines in real millimetres, a tray, and the picture to glue on."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.files import StrPath, write_whole
from puzzlewright.core.words import gettext, marked
from puzzlewright.library.puzzle import Puzzle, as_puzzle
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Point
from puzzlewright.protocol.cutting import Cuttable, CuttingPattern
from puzzlewright.publish.cutting import measures
from puzzlewright.publish.cutting.measures import BLEED_MM, MIN_NECK_MM, PIECE_MM
from puzzlewright.publish.cutting.picture import print_picture

if TYPE_CHECKING:
    from puzzlewright.publish.cutting.plans import Plan

__all__ = ["BLEED_MM", "MIN_NECK_MM", "PIECE_MM", "Cutting", "cut"]

Files = dict[str, Iterator[str]]
"""By the name of each file, its text in parts: a large one is never held whole."""

_SPREAD = 1.55
"""How much wider the pieces lie when they are apart."""

_LARGE_JIGSAW = marked(
    "The jigsaw needs {size} mm, and the `bed` is {bed} mm. Give a smaller `width`, or a `kerf` to "
    "spread its pieces over several sheets."
)
_LARGE_PIECE = marked(
    "One piece needs {size} mm, and the `bed` is {bed} mm. Give a smaller `width`."
)
_LARGE_TRAY = marked(
    "The `tray` needs {size} mm, and the `bed` is {bed} mm. Give a smaller `width`, or no `tray`."
)


@dataclass(frozen=True, repr=False)
class Cutting:
    """A puzzle at its real size, ready to be written."""

    puzzle: Puzzle
    width: float
    height: float
    sheets: Sequence[Plan]
    pattern: CuttingPattern
    kerf: float
    bed: Point | None

    def files_for(self, path: StrPath) -> Files:
        """The lines as SVG or DXF, by the ending of a file's name. `-` stands for SVG.

        Several sheets are numbered: `cut-1.svg`, `cut-2.svg`.
        """
        return self._files(self.sheets, path)

    def tray_for(self, path: StrPath) -> Files:
        """A frame for the puzzle and a back for the frame, as `files_for` gives the pieces."""
        from puzzlewright.publish.cutting import plans

        scale = self.width / self.pattern.width, self.height / self.pattern.height
        parts = plans.tray_parts(self.pattern, scale, self.kerf)
        return self._files(plans.spread(parts, self.kerf, self.bed, math.inf, _LARGE_TRAY), path)

    def file_for(self, path: StrPath) -> str:
        """The lines of a cut that takes one sheet."""
        self._require_one(self.sheets)
        return "".join(self.files_for(path)[str(path)])

    def picture_for(self, path: StrPath, bleed: float = BLEED_MM) -> bytes:
        """The photo at the size of the cut, with this many millimetres more on each side."""
        measures.require("bleed", bleed)
        return print_picture(self.photo(), self.width, self.height, bleed, path)

    def photo(self) -> Photo:
        """The part of the photo that lies on the pieces."""
        if not (photo := self.puzzle.photo):
            raise InvalidInput(gettext("There is no photo to print. Give it with `image`."))
        pattern = self.pattern
        if pattern.margins:
            return photo.inside(pattern.width, pattern.height, pattern.margins)
        return photo.cropped(self.width / self.height)

    def save(self, path: StrPath) -> Path:
        """Write every sheet, and give the path of the first."""
        written = [write_whole(name, "".join(text)) for name, text in self.files_for(path).items()]
        return written[0]

    def _files(self, sheets: Sequence[Plan], path: StrPath) -> Files:
        from puzzlewright.publish.cutting import writers

        file, names = Path(path), [str(path)]
        if path == "-":
            self._require_one(sheets)
        elif file.suffix.lower() not in (".svg", ".dxf"):
            raise InvalidInput(
                gettext("{path} should end in .svg or .dxf.", path=quoted(str(path), 200))
            )
        if len(sheets) > 1:
            numbers = (str(index + 1).zfill(len(str(len(sheets)))) for index in range(len(sheets)))
            names = [str(file.with_stem(f"{file.stem}-{number}")) for number in numbers]
        dxf = file.suffix.lower() == ".dxf"
        credit, title = str(self.puzzle.credits), self.puzzle.line
        return {
            name: writers.to_dxf(sheet, credit) if dxf else writers.to_svg(sheet, title)
            for name, sheet in zip(names, sheets, strict=True)
        }

    @staticmethod
    def _require_one(sheets: Sequence[Plan]) -> None:
        if len(sheets) > 1:
            raise InvalidInput(
                gettext("This takes {sheets:,} sheets, and each needs a file.", sheets=len(sheets))
            )


def cut(
    puzzle: Puzzle | str,
    *,
    width: float | None = None,
    height: float | None = None,
    outlines: bool = False,
    kerf: float = 0,
    bed: Point | str | None = None,
    min_neck: float = MIN_NECK_MM,
) -> Cutting:
    """Plan the cutting of a puzzle. Measures are in millimetres.

    By default each line is cut once. `outlines` gives each piece a closed outline instead, and a
    `kerf` grows those by half of it and spreads them apart, over as many sheets as the `bed` calls
    for. A neck under `min_neck` is a warning.
    """
    from puzzlewright.publish.cutting import plans

    puzzle = as_puzzle(puzzle)
    if not isinstance(puzzle.kind, Cuttable):
        raise InvalidInput(
            gettext("A {kind} puzzle has no lines to cut. Try a jigsaw.", kind=puzzle.kind.name)
        )
    given = {"width": width, "height": height, "kerf": kerf, "min_neck": min_neck}
    for setting, millimetres in given.items():
        if millimetres is not None:
            measures.require(setting, millimetres)
    room = None if bed is None else measures.read_bed(bed)
    pattern = puzzle.kind.cutting_pattern(puzzle.board)
    scale = measures.scale_for(pattern, width, height)
    width, height = pattern.width * scale[0], pattern.height * scale[1]
    neck = pattern.neck * min(scale)
    measures.require_neck(neck, kerf)
    if kerf:
        pieces = plans.grown_pieces(pattern, scale, kerf)
        sheets = plans.spread(pieces, kerf, room, _SPREAD * width, _LARGE_PIECE)
    else:
        if room:
            plans.require_room((width, height), room, _LARGE_JIGSAW)
        sheets = [(plans.outlines if outlines else plans.single_lines)(pattern, scale)]
    for doubt in measures.doubts(scale, width, neck, min_neck):
        warnings.warn(doubt, stacklevel=2)
    return Cutting(puzzle, width, height, sheets, pattern, kerf, room)
