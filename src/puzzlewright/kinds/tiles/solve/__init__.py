"""Solutions, counts and hints, from any position."""

from collections.abc import Collection
from itertools import islice

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import Unsolvable
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.tiles import rules
from puzzlewright.kinds.tiles.rules import Board, Laid, Picture, State
from puzzlewright.kinds.tiles.solve.search import UNLIMITED, Search, unpaired
from puzzlewright.protocol import Hint, Solution, Tally

_PICTURES_COMPARED = 64
_TRIES_TO_SAVE_A_TILE = 20_000


def fair_count(board: Board) -> int:
    """The ways to turn the whole board."""
    return 4 if board.size.width == board.size.height else 2


def turns_of(board: Board, picture: Picture) -> int:
    """How many different pictures come of turning this one. A pinwheel gives only itself."""
    width, height = board.size
    faces = [face or "" for face in picture]
    if [rules.turned(face, 2) for face in reversed(faces)] != faces:
        return fair_count(board)
    clockwise = [faces[y * width + x] for x in range(width) for y in reversed(range(height))]
    is_pinwheel = [rules.turned(face, 1) for face in clockwise] == faces
    return 2 if width == height and not is_pinwheel else 1


def begin(board: Board, budget: Budget) -> tuple[Search, Picture]:
    """A search of the empty board, paused at its first picture. Raises `Unsolvable`."""
    strays, rim = unpaired("".join(board.tiles)), 2 * sum(board.size)
    if strays > rim:
        raise Unsolvable(
            gettext(
                "{strays} edges have no other half, and the rim has room for only {rim}.",
                strays=strays,
                rim=rim,
            )
        )
    search = Search(board, (None,) * board.size.area, budget)
    for finished in search.pictures():
        return search, finished
    raise Unsolvable(gettext("However the tiles are placed and turned, some edges don't match."))


def solve(board: Board, state: State, budget: Budget) -> Solution:
    return way_to(board, state, _target(board, rules.picture(board, state), budget))


def count(board: Board, limit: int | None, budget: Budget) -> Tally:
    search, first = begin(board, budget)
    search.run(limit or UNLIMITED)
    way = way_to(board, rules.start(board), first)
    return Tally(search.found, way, alike=turns_of(board, first))


def hint(board: Board, state: State, budget: Budget) -> Hint:
    shown = rules.picture(board, state)
    target = _target(board, shown, budget)
    laid, ways = None, 0
    if wrong := _wrong(shown, target):
        clashes = [cell for cell in rules.clashing(board.size, shown) if cell in wrong]
        cell = (clashes or wrong)[0]
        why = (
            marked("{step}: it doesn't match a neighbour.")
            if clashes
            else marked("{step}: the tiles so far lead to a dead end.")
        )
    else:
        free = [cell for cell, face in enumerate(shown) if not face]
        loose = rules.loose(board, state)
        spare = {face for tile in loose for face in rules.faces_of(board.tiles[tile])}
        demanded = {cell: rules.demands(board.size, shown, cell) for cell in free}
        ways, cell = min(
            (sum(rules.fits(face, demanded[cell]) for face in spare), cell) for cell in free
        )
        laid = _showing(board, loose, target[cell])
        if not demanded[cell]:
            why = marked("{step}: a solution starts that way.")
        elif ways == 1:
            why = marked("{step}: nothing else fits there.")
        else:
            why = marked(
                "{step}: of the {ways} ways to fill that cell, this one leads to a solution."
            )
    move = rules.spell_move(board, cell, laid)
    return Hint(move, gettext(why, step=rules.describe(board, state, move), ways=ways))


def _target(board: Board, shown: Picture, budget: Budget) -> Picture:
    """A finished picture that keeps all that is shown, or else as much of it as can be found."""
    if any(shown) and (finished := _complete(board, shown, budget)):
        return finished
    search, best = begin(board, budget)
    if not any(shown):
        return best
    others = islice(search.pictures(), _PICTURES_COMPARED)
    best = min([best, *others], key=lambda finished: len(_wrong(shown, finished)))
    return best if search.exhausted else _salvage(board, shown, best, budget)


def _salvage(board: Board, shown: Picture, best: Picture, budget: Budget) -> Picture:
    """Better a picture by brief searches, where there are too many pictures to compare."""

    def without(cells: Collection[int]) -> Picture | None:
        kept = tuple(None if cell in cells else face for cell, face in enumerate(shown))
        return _complete(board, kept, budget, _TRIES_TO_SAVE_A_TILE)

    # Give up any one tile, or else more and more, those that clash first.
    clashes = rules.clashing(board.size, shown)
    suspects = clashes + [cell for cell, face in enumerate(shown) if face and cell not in clashes]
    sacrifices = [[cell] for cell in suspects]
    sacrifices += [suspects[:count] for count in range(2, len(_wrong(shown, best)))]
    best = next(filter(None, map(without, sacrifices)), best)
    # Then win back those that can stay after all.
    for saved in _wrong(shown, best):
        best = without(set(_wrong(shown, best)) - {saved}) or best
    return best


def _complete(
    board: Board, shown: Picture, budget: Budget, tries: int = UNLIMITED
) -> Picture | None:
    if rules.clashing(board.size, shown):
        return None
    return shown if all(shown) else next(Search(board, shown, budget).pictures(tries), None)


def _wrong(shown: Picture, target: Picture) -> list[int]:
    return [cell for cell, face in enumerate(shown) if face and face != target[cell]]


def _showing(board: Board, tiles: list[int], face: str | None) -> Laid:
    """The first of these tiles that can show a face, turned to show it."""
    choices = (Laid(tile, turn) for tile in tiles for turn in range(4))
    return next(laid for laid in choices if rules.turned(board.tiles[laid.tile], laid.turn) == face)


def way_to(board: Board, state: State, target: Picture) -> Solution:
    wrong = _wrong(rules.picture(board, state), target)
    moves = [rules.spell_move(board, cell, None) for cell in wrong]
    kept = [None if cell in wrong else laid for cell, laid in enumerate(state)]
    loose = rules.loose(board, kept)
    for cell, face in enumerate(target):
        if not kept[cell]:
            laid = _showing(board, loose, face)
            loose.remove(laid.tile)
            moves.append(rules.spell_move(board, cell, laid))
    return Solution(tuple(moves), optimal=not wrong)
