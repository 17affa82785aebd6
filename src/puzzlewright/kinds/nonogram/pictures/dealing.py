"""Which thing each turn of a batch shows.

The subject's things are shuffled into a deck, and dealt one a turn. A thing with no form at the
level is passed over. Later rounds show other forms of the same things, and then the deck is spent.
All of this follows from the turn alone, so that any worker may take any turn.
"""

from functools import lru_cache

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds.nonogram.pictures.search import Attempt, Order, search
from puzzlewright.kinds.nonogram.rules import Board
from puzzlewright.media import pictures
from puzzlewright.protocol import Found, Request

_FORMS_OF_ONE_THING = 12
_FEWEST_ROUNDS = 2
_CELLS_TO_GIVE_UP_AFTER = 24_000
_FEWEST_TO_GIVE_UP_AFTER = 4
_USUAL_AREA = 400


class Deck:
    def __init__(self, request: Request) -> None:
        options, self.batch = request.options, request.batch
        names = _shuffled(options.subject, self.batch)
        # Each level starts elsewhere, so that a book with one seed has different things in each.
        cut = LEVELS.index(request.level) * len(names) // len(LEVELS)
        self.names = names[cut:] + names[:cut]
        self.order = Order(request.level, request.size, options.colours, insistent=not names[1:])

    def is_spent(self, turn: int) -> bool:
        rounds = max(_FEWEST_ROUNDS, _FORMS_OF_ONE_THING // len(self.names))
        return turn >= rounds * len(self.names) or _is_hopeless(self.names, self.order, self.batch)

    def deal(self, turn: int) -> Found[Board] | None:
        round_number, place = divmod(turn, len(self.names))
        found = _forms(self.names[place], self.order, self.batch, round_number + 1)
        if len(found) <= round_number:
            return None
        _, form, board, _ = found[round_number]
        return Found(board, form.thing.credits, recipe=str(form))


@lru_cache(maxsize=8)
def _shuffled(subject: str | None, batch: str) -> tuple[str, ...]:
    names = list(pictures.names() if subject is None else pictures.subject(subject))
    Rng("deck", batch).shuffle(names)
    return tuple(names)


@lru_cache(maxsize=8)
def _is_hopeless(names: tuple[str, ...], order: Order, batch: str) -> bool:
    """Whether the first things all fail, as at a size where no picture is hard enough."""
    area = order.size.area if order.size else _USUAL_AREA
    sample = names[: max(_FEWEST_TO_GIVE_UP_AFTER, _CELLS_TO_GIVE_UP_AFTER // area)]
    return not any(_forms(name, order, batch, 1) for name in sample)


@lru_cache(maxsize=1024)
def _forms(name: str, order: Order, batch: str, most: int) -> list[Attempt]:
    """Up to so many forms that meet the order, each in a style or a size of its own."""
    if most > 1 and len(fewer := _forms(name, order, batch, most - 1)) < most - 1:
        return fewer
    found: dict[object, Attempt] = {}
    for attempt in search(pictures.picture(name), order, Rng("forms", batch, name), Budget()):
        if not attempt.miss:
            found.setdefault((attempt.form.style, attempt.form.size), attempt)
            if len(found) == most:
                break
    return list(found.values())
