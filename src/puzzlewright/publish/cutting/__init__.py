"""Files for a laser cutter: the lines in real millimetres, and the picture to glue on."""

import math
import warnings
from dataclasses import dataclass
from pathlib import Path

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.files import StrPath, write_whole
from puzzlewright.core.words import gettext
from puzzlewright.library.puzzle import Puzzle, as_puzzle
from puzzlewright.protocol.cutting import Cuttable
from puzzlewright.publish.cutting import plans, writers
from puzzlewright.publish.cutting.picture import print_picture
from puzzlewright.publish.cutting.plans import Plan

PIECE_MM = 25
"""How wide a piece is, unless a width is given."""
MIN_NECK_MM = 2.0
BLEED_MM = 3.0

_WIDTH_LIMITS, _KERF_LIMITS, _NECK_LIMITS, _BLEED_LIMITS = (1, 100_000), (0, 5), (0, 100), (0, 50)


@dataclass(frozen=True, repr=False)
class Cutting:
    """A puzzle at its real size, ready to be written."""

    puzzle: Puzzle
    width: float
    height: float
    plan: Plan

    def file_for(self, path: StrPath) -> str:
        """The lines as SVG or DXF, by the ending of a file's name. `-` stands for SVG."""
        ending = Path(path).suffix.lower()
        if ending == ".svg" or path == "-":
            return writers.to_svg(self.plan, self.puzzle.line)
        if ending == ".dxf":
            return writers.to_dxf(self.plan)
        raise InvalidInput(
            gettext("{path} should end in .svg or .dxf.", path=quoted(str(path), 200))
        )

    def picture_for(self, path: StrPath, bleed: float = BLEED_MM) -> bytes:
        """The photo at the size of the cut, with this many millimetres more on each side."""
        _require(bleed, _BLEED_LIMITS, "bleed")
        if not self.puzzle.photo:
            raise InvalidInput(gettext("There is no photo to print. Give it with `image`."))
        return print_picture(self.puzzle.photo, self.width, self.height, bleed, path)

    def save(self, path: StrPath) -> Path:
        return write_whole(path, self.file_for(path))


def cut(
    puzzle: Puzzle | str,
    *,
    width: float | None = None,
    outlines: bool = False,
    kerf: float = 0,
    min_neck: float = MIN_NECK_MM,
) -> Cutting:
    """Plan the cutting of a puzzle. Measures are in millimetres.

    By default each line is cut once. `outlines` gives each piece a closed outline instead, and a
    `kerf` grows those by half of it and spreads them apart. A neck under `min_neck` is a warning.
    """
    puzzle = as_puzzle(puzzle)
    if not isinstance(puzzle.kind, Cuttable):
        raise InvalidInput(
            gettext("A {kind} puzzle has no lines to cut. Try a jigsaw.", kind=puzzle.kind.name)
        )
    if width is not None:
        _require(width, _WIDTH_LIMITS, "width")
    _require(kerf, _KERF_LIMITS, "kerf")
    _require(min_neck, _NECK_LIMITS, "min_neck")
    pattern = puzzle.kind.cutting_pattern(puzzle.board)
    scale = PIECE_MM if width is None else width / pattern.width
    neck = pattern.neck * scale
    if kerf >= neck:
        raise InvalidInput(
            gettext(
                "A kerf of {kerf} mm is wider than a neck of {neck} mm.",
                kerf=f"{kerf:g}",
                neck=f"{neck:.2f}",
            )
        )
    if neck < min_neck:
        enough = math.ceil(pattern.width * scale * min_neck / neck)
        warnings.warn(
            gettext(
                "The thinnest neck is {neck} mm, under the minimum of {min_neck} mm, and may "
                "snap. Use fewer pieces, or a width of {enough} mm.",
                neck=f"{neck:.2f}",
                min_neck=f"{min_neck:g}",
                enough=enough,
            ),
            stacklevel=2,
        )
    if kerf:
        plan = plans.spread_outlines(pattern, scale, kerf)
    else:
        plan = plans.outlines(pattern, scale) if outlines else plans.single_lines(pattern, scale)
    return Cutting(puzzle, pattern.width * scale, pattern.height * scale, plan)


def _require(millimetres: float, limits: tuple[float, float], setting: str) -> None:
    low, high = limits
    if not low <= millimetres <= high:
        raise InvalidInput(
            gettext(
                "`{setting}` runs from {low:,} to {high:,} mm, not {millimetres}.",
                setting=setting,
                low=low,
                high=high,
                millimetres=f"{millimetres:g}",
            )
        )
