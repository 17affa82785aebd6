"""From a request to a maze: its outline, size and ends, and what to tell the maker."""

import math
from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Credits, Level, Size, level_name, parse_level
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.maze import rules, solve
from puzzlewright.kinds.maze.board import LARGEST, Board
from puzzlewright.kinds.maze.grids import GRIDS, grid_of
from puzzlewright.kinds.maze.making.generate import Maker
from puzzlewright.kinds.maze.making.ground import Ground, ground_of
from puzzlewright.kinds.maze.making.options import CELLS_A_LOOP, Options
from puzzlewright.kinds.maze.making.survey import Survey, standard
from puzzlewright.protocol import Found, Request

if TYPE_CHECKING:
    from puzzlewright.kinds.maze.making.stencils import Stencil

_SMALLEST = 2
_FEWEST_CELLS = 4
_LEAST_LETTER_HEIGHT = 3
_LEGIBLE_LETTER_HEIGHTS = {"square": 10, "tri": 13, "hex": 13, "round": 13}

# Each of these has a figure for each level.
_USUAL_SIZES = {
    "square": (Size(8, 8), Size(10, 10), Size(16, 16), Size(24, 24)),
    "tri": (Size(11, 7), Size(17, 10), Size(25, 15), Size(35, 21)),
    "hex": (Size(8, 9), Size(10, 12), Size(15, 17), Size(22, 26)),
    "round": (Size(10, 10), Size(14, 14), Size(20, 20), Size(28, 28)),
}
_SHAPE_AREAS = (220, 400, 680, 1100)
_LETTER_HEIGHTS = (13, 15, 18, 22)
_WORD_WIDTHS = (60, 80, 110, 140)
_CORRIDOR_MILLIMETRES = (13, 9.5, 7, 5)

_GROWTH = (1, 1.25, 1.6, 2, 3)
"""An outline that is too thin for its level at the usual size is tried so much larger."""


def generate(request: Request, rng: Rng, budget: Budget) -> Board:
    options, stencil = request.options, _stencil(request)
    ends = options.ends or _natural_ends(options, stencil)
    best = None
    for size in _sizes(request, stencil):
        ground = ground_of(options.grid, size, stencil)
        if request.size and stencil and _is_too_coarse(ground, stencil):
            raise InvalidInput(
                gettext(
                    "{size} is too small for this outline. Give a larger `size`, or none.",
                    size=size,
                )
            )
        if len(ground.cells) < _FEWEST_CELLS:
            continue
        _require_room_for_loops(ground, options.loops)
        maker = Maker(ground, request.level, ends, options.style, options.loops, rng)
        if (best := maker.best(budget) or best) and best.misleads:
            break
    if not best:
        raise _none_turned_up(request.level, size, options.loops)
    return best.board


def second_edition(day: date, level: Level, series: str, budget: Budget) -> Board:
    """Triangles at the weekend, and squares on other days."""
    rng = Rng("daily", "maze", 2, day.isoformat(), level, series)
    options = Options(grid="tri" if day.weekday() >= 5 else "square")
    return generate(Request(level, None, options), rng, budget)


def make(request: Request, rng: Rng, budget: Budget) -> Found[Board]:
    """A picture of the library brings its artist's credit, and a word is the title."""
    board = generate(request, rng, budget)
    if request.options.shape:
        from puzzlewright.media import pictures

        if picture := pictures.find(request.options.shape):
            return Found(board, picture.credits)
    return Found(board, Credits(request.options.word))


def from_recipe(recipe: str) -> Found[Board]:
    """A shipped level in the shape of a picture: its name, grid, level and seed."""
    shape, grid, level, seed = recipe.split()
    request = Request(parse_level(level), None, Options(grid=grid, shape=shape))
    return make(request, Rng("level", "maze", seed), Budget())


def size_for_space(request: Request, width: float, height: float, lettering: float) -> Size | None:
    """An outline keeps the size at which it can be recognised."""
    options, rung = request.options, LEVELS.index(request.level)
    if options.shape or options.word or request.photo:
        return None
    grid = GRIDS[options.grid]
    # The arrows and margins, in corridors. Only those of squares keep to the left and right.
    beside, above = (2.8, 0.4) if grid.name == "square" else (1.6, 1.6)
    fewest = math.sqrt(math.prod(grid_of(grid.name, _USUAL_SIZES[grid.name][rung]).extent))
    room = min(width, height) if grid.name == "round" else math.sqrt(width * height)
    corridor = min(_CORRIDOR_MILLIMETRES[rung], room / (fewest + beside))
    size = grid.covering(width / corridor - beside, height / corridor - above)
    return Size(*(max(_FEWEST_CELLS, min(side, LARGEST)) for side in size))


def remarks(board: Board, request: Request) -> Iterator[str]:
    ground = ground_of(board.grid, board.size, _stencil(request))
    if request.size and request.size != board.size:
        yield gettext("A round maze is as wide as it is high, so it is {size}.", size=board.size)
    joined, dropped = ground.mending
    if joined:
        yield ngettext(
            "{count:,} island of the outline is joined on by a bridge.",
            "{count:,} islands of the outline are joined on by bridges.",
            joined,
        )
    if dropped:
        yield ngettext(
            "{count:,} island of the outline is dropped, as too small.",
            "{count:,} islands of the outline are dropped, as too small.",
            dropped,
        )
    survey = Survey(board, rules.trail(board, solve.route(board, board.start, Budget())))
    least = standard(ground, request.level, board.start, board.goal)
    # A survey can't follow the crow round loops.
    if not request.options.loops and survey.merit(least) < 1:
        yield gettext("This maze has too little room to mislead well. A larger one would.")


def _stencil(request: Request) -> "Stencil | None":
    shape, word, photo = request.options.shape, request.options.word, request.photo
    if not (given := sum(map(bool, (shape, word, photo)))):
        return None
    if given > 1:
        raise InvalidInput(gettext("A maze has one outline: give `shape`, `word` or `image`."))
    from puzzlewright.kinds.maze.making import stencils

    if photo:
        return stencils.of_photo(photo)
    return stencils.of_word(word) if word else stencils.of_shape(shape, request.size)


def _natural_ends(options: Options, stencil: "Stencil | None") -> str:
    if stencil:
        return "corners" if options.word else "farthest"
    return "centre" if options.grid == "round" else "corners"


def _sizes(request: Request, stencil: "Stencil | None") -> list[Size]:
    """The sizes to try, in order."""
    name, rung = request.options.grid, LEVELS.index(request.level)
    if request.size:
        request.size.require(_SMALLEST, LARGEST, marked("A new maze"))
        return [GRIDS[name].covering(*request.size) if name == "round" else request.size]
    if not stencil:
        return [_USUAL_SIZES[name][rung]]
    if stencil.capital:
        # A long word has fewer cells to a letter, to leave a pencil more room between its walls.
        fitting = _WORD_WIDTHS[rung] * stencil.capital / stencil.ink.width
        letter = min(_LETTER_HEIGHTS[rung], max(fitting, _LEGIBLE_LETTER_HEIGHTS[name]))
        usual = letter / stencil.capital
    else:
        usual = math.sqrt(_SHAPE_AREAS[rung] / stencil.area)
    # Triangles leave a rougher edge, and each is larger.
    scales = [usual * growth * (1.25 if name == "tri" else 1) for growth in _GROWTH]
    if stencil.typed and name == "square":
        scales = [1, *(math.ceil(scale) for scale in scales)]
    width, height = stencil.reach(name == "round")
    sizes = (GRIDS[name].covering(width * scale, height * scale) for scale in scales)
    return list(dict.fromkeys(_within_limits(size) for size in sizes))


def _is_too_coarse(ground: Ground, stencil: "Stencil") -> bool:
    if stencil.capital and stencil.capital * stencil.scale(ground.grid) < _LEAST_LETTER_HEIGHT:
        return True
    return len(ground.cells) < _FEWEST_CELLS


def _within_limits(size: Size) -> Size:
    longest = max(*size, LARGEST)
    return Size(*(max(_SMALLEST, side * LARGEST // longest) for side in size))


def _require_room_for_loops(ground: Ground, loops: int) -> None:
    most = len(ground.cells) // CELLS_A_LOOP
    if not 0 <= loops <= most:
        raise InvalidInput(
            gettext(
                "`loops` runs from 0 to {most:,} at {size}, not {loops:,}.",
                most=most,
                size=ground.grid.size,
                loops=loops,
            )
        )


def _none_turned_up(level: Level, size: Size, loops: int) -> GaveUp:
    if loops:
        return GaveUp(
            ngettext(
                "No {level} {size} maze with {count:,} loop turned up. Try another size or level.",
                "No {level} {size} maze with {count:,} loops turned up. Try another size or level.",
                loops,
                level=level_name(level),
                size=size,
            )
        )
    return GaveUp(
        gettext(
            "No {level} {size} maze turned up. Try another size or level.",
            level=level_name(level),
            size=size,
        )
    )
