"""From a request to a nonogram: a traced photo, a picture of the library, or a pattern."""

from dataclasses import dataclass
from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.options import Field, in_range, option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.nonogram import generate as patterns
from puzzlewright.kinds.nonogram.rules import Board
from puzzlewright.kinds.nonogram.tracing.options import TracingOptions
from puzzlewright.media import pictures as library
from puzzlewright.protocol import Found, Request

_MOST_COLOURS = len(patterns.PALETTE)
_PICTURE_SIDES = range(10, patterns.LARGEST_SIDE + 1)
_NARROWEST_PICTURE = 6


@dataclass(frozen=True)
class Options(TracingOptions):
    colours: int = option(
        1,
        f"How many colours of ink, up to {_MOST_COLOURS}.",
        field=Field(marked("Colours of ink")),
    )
    subject: str | None = option(
        None,
        "A topic or one thing, as the pictures command lists them.",
        field=Field(marked("What the pictures show"), takes="subject", common=True),
    )
    pattern: bool = option(
        False,
        "Make abstract patterns, and not pictures.",
        field=Field(marked("Abstract patterns, not pictures")),
    )

    def __post_init__(self) -> None:
        in_range("colours", self.colours, 1, _MOST_COLOURS)
        if self.subject is not None:
            if self.pattern:
                raise InvalidInput(gettext("A `pattern` has no `subject`. Leave one of them out."))
            library.subject(self.subject)


def generate(request: Request, rng: Rng, budget: Budget) -> Board:
    if request.photo:
        from puzzlewright.kinds.nonogram.tracing.repair import make_fair
        from puzzlewright.kinds.nonogram.tracing.trace import trace

        traced = trace(request.photo, request.size, request.options.colours, request.options)
        return make_fair(traced, request.level, rng, budget)
    side = patterns.DEFAULT_SIDES[request.level]
    size = request.size or Size(side, side)
    return patterns.generate(size, request.level, request.options.colours, rng, budget)


def make(request: Request, rng: Rng, budget: Budget) -> Found[Board] | None:
    def otherwise(warning: str = "") -> Found[Board]:
        return Found(generate(request, rng, budget), warning=warning)

    size, options = request.size, request.options
    if request.photo and (options.subject or options.pattern):
        raise InvalidInput(gettext("An `image` goes with neither `subject` nor `pattern`."))
    if not request.photo:
        options.require_unused()
    if request.photo or options.pattern:
        return otherwise()
    if size and not (max(size) in _PICTURE_SIDES and min(size) >= _NARROWEST_PICTURE):
        return otherwise(marked("That size is too small for pictures, so you get patterns."))
    from puzzlewright.kinds.nonogram.pictures.dealing import Deck

    deck = Deck(request)
    if deck.is_spent(request.turn):
        return otherwise(
            marked("The pictures of that size and level ran out, so patterns make up the rest.")
        )
    return deck.deal(request.turn)


def from_recipe(recipe: str) -> Found[Board]:
    from puzzlewright.kinds.nonogram.pictures.forms import Form

    form = Form.parse(recipe)
    return Found(form.board(), form.thing.credits)


def remark(board: Board, request: Request) -> str:
    if not request.photo:
        return ""
    from puzzlewright.kinds.nonogram.tracing import report
    from puzzlewright.kinds.nonogram.tracing.trace import trace

    options = request.options
    return report.remark(board, trace(request.photo, request.size, options.colours, options))


def second_edition(day: date, level: Level, series: str, _budget: Budget) -> Found[Board]:
    from puzzlewright.kinds.nonogram.pictures.dailies import daily

    return daily(day, level, series)
