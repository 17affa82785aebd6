"""The rules of Hanoi.

Discs are numbered from 1, the smallest. A *stack* is the set of discs on one peg, as bits with
disc 1 lowest, so its top disc is its lowest bit. A state is the stack of every peg.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from puzzlewright.core.errors import IllegalMove, InvalidInput, blaming, quoted
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext, ngettext

PEGS = "ABCD"
MOST_DISCS = {3: 20, 4: 10}
"""By the number of pegs."""

State = tuple[int, ...]
Places = tuple[int, ...]
"""The peg of each disc, smallest first. Every such list is a legal position."""

_MOVES = {
    pegs: {PEGS[a] + PEGS[b]: (a, b) for a, b in permutations(range(pegs), 2)}
    for pegs in MOST_DISCS
}


@dataclass(frozen=True)
class Board:
    size: Size
    start: State
    goal: State

    @property
    def pegs(self) -> int:
        return self.size.width

    @property
    def discs(self) -> int:
        return self.size.height


def require_size(size: Size) -> None:
    pegs, discs = size
    if pegs not in MOST_DISCS:
        raise InvalidInput(
            gettext("The size is pegs x discs, and there are 3 or 4 pegs, not {pegs}.", pegs=pegs)
        )
    if not 1 <= discs <= MOST_DISCS[pegs]:
        raise InvalidInput(
            gettext(
                "{pegs} pegs take from 1 to {most} discs, not {discs}.",
                pegs=pegs,
                most=MOST_DISCS[pegs],
                discs=discs,
            )
        )


def parse(size: Size, fields: Sequence[str]) -> Board:
    require_size(size)
    if len(fields) not in (1, 2):
        raise InvalidInput(
            gettext(
                "After the size come the start and perhaps a goal, not {length} fields.",
                length=len(fields),
            )
        )
    with blaming(gettext("The start")):
        start = _read_position(size, fields[0])
    with blaming(gettext("The goal")):
        goal = _read_position(size, fields[1]) if fields[1:] else usual_goal(size)
    return Board(size, start, goal)


def _read_position(size: Size, letters: str) -> State:
    pegs, discs = size
    if len(letters) != discs:
        raise InvalidInput(
            ngettext(
                "It has {count:,} letter, but needs a peg for each disc: {discs} in all.",
                "It has {count:,} letters, but needs a peg for each disc: {discs} in all.",
                len(letters),
                discs=discs,
            )
        )
    for disc, letter in enumerate(letters, 1):
        if letter.upper() not in tuple(PEGS[:pegs]):
            raise InvalidInput(
                gettext(
                    "Disc {disc} is on {letter}, but the pegs are A to {peg}.",
                    disc=disc,
                    letter=quoted(letter),
                    peg=PEGS[pegs - 1],
                )
            )
    return stacked([PEGS.index(letter) for letter in letters.upper()], pegs)


def spell(board: Board) -> list[str]:
    usual = board.goal == usual_goal(board.size)
    shown = [board.start] if usual else [board.start, board.goal]
    return ["".join(PEGS[peg] for peg in places(state)) for state in shown]


def tower(size: Size, peg: int) -> State:
    return stacked([peg] * size.height, size.width)


def usual_goal(size: Size) -> State:
    return tower(size, size.width - 1)


def stacked(where: Sequence[int], pegs: int) -> State:
    stacks = [0] * pegs
    for bit, peg in enumerate(where):
        stacks[peg] |= 1 << bit
    return tuple(stacks)


def places(state: State) -> Places:
    bits = range(max(state).bit_length())
    return tuple(peg for bit in bits for peg, stack in enumerate(state) if stack >> bit & 1)


def discs_on(stack: int) -> list[int]:
    """From the bottom up."""
    return [disc for disc in range(stack.bit_length(), 0, -1) if stack >> (disc - 1) & 1]


def top(stack: int) -> int:
    """The top disc, or 0 on an empty peg."""
    return (stack & -stack).bit_length()


def largest_astray(state: State, goal: State) -> int:
    """The largest disc that is off its goal peg, or 0. No larger one needs to move."""
    return max(stack ^ wanted for stack, wanted in zip(state, goal, strict=True)).bit_length()


def moves(board: Board, state: State) -> Iterator[str]:
    for move, (source, target) in _MOVES[board.pegs].items():
        if state[source] and not 0 < top(state[target]) < top(state[source]):
            yield move


def read_move(board: Board, move: str) -> tuple[int, int]:
    """The peg that gives a disc, and the peg that takes it."""
    try:
        return _MOVES[board.pegs][move]
    except KeyError:
        raise IllegalMove(
            gettext(
                "{move} is not a move. Write two different pegs from A to {peg}, as in AC.",
                move=quoted(move),
                peg=PEGS[board.pegs - 1],
            )
        ) from None


def play(board: Board, state: State, move: str) -> State:
    stacks = list(state)
    _shift(stacks, *read_move(board, move))
    return tuple(stacks)


def replay(board: Board, played: Iterable[str]) -> State:
    """`play` for a whole game, in place, since a game may run to a million moves."""
    stacks = list(board.start)
    for index, move in enumerate(played):
        try:
            source, target = read_move(board, move)
            _shift(stacks, source, target)
        except IllegalMove as error:
            error.index = index
            raise
    return tuple(stacks)


def _shift(stacks: list[int], source: int, target: int) -> None:
    bit = stacks[source] & -stacks[source]
    if not bit:
        raise IllegalMove(gettext("Peg {peg} is empty.", peg=PEGS[source]))
    if stacks[target] & (bit - 1):
        raise IllegalMove(
            gettext(
                "Disc {bit} can't go on the smaller disc {stacks} of peg {peg}.",
                bit=top(bit),
                stacks=top(stacks[target]),
                peg=PEGS[target],
            )
        )
    stacks[source] ^= bit
    stacks[target] |= bit


def describe(board: Board, state: State, move: str) -> str:
    source, target = read_move(board, move)
    return gettext(
        "Move disc {disc} from {source} to {target}",
        disc=top(state[source]),
        source=PEGS[source],
        target=PEGS[target],
    )
