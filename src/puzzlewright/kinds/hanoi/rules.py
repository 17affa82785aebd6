"""The rules of Hanoi.

Discs are numbered from 1, the smallest. A *stack* is the set of discs on one peg, as bits with
disc 1 lowest, so its top disc is its lowest bit. A state is the stack of every peg.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from puzzlewright.core.errors import IllegalMove, InvalidInput, quoted
from puzzlewright.core.values import Size, plural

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
        raise InvalidInput(f"The size is pegs x discs, and there are 3 or 4 pegs, not {pegs}.")
    if not 1 <= discs <= MOST_DISCS[pegs]:
        raise InvalidInput(f"{pegs} pegs take from 1 to {MOST_DISCS[pegs]} discs, not {discs}.")


def parse(size: Size, fields: Sequence[str]) -> Board:
    require_size(size)
    if len(fields) not in (1, 2):
        raise InvalidInput(
            f"After the size come the start and perhaps a goal, not {len(fields)} fields."
        )
    start = _read_position(size, fields[0], "start")
    goal = _read_position(size, fields[1], "goal") if fields[1:] else usual_goal(size)
    return Board(size, start, goal)


def _read_position(size: Size, letters: str, role: str) -> State:
    pegs, discs = size
    if len(letters) != discs:
        raise InvalidInput(
            f"The {role} has {plural(len(letters), 'letter')}, but needs a peg for each disc: "
            f"{discs} in all."
        )
    for disc, letter in enumerate(letters, 1):
        if letter.upper() not in tuple(PEGS[:pegs]):
            raise InvalidInput(
                f"In the {role}, disc {disc} is on {quoted(letter)}, "
                f"but the pegs are A to {PEGS[pegs - 1]}."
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
            f"{quoted(move)} is not a move. "
            f"Write two different pegs from A to {PEGS[board.pegs - 1]}, as in AC."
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
        raise IllegalMove(f"Peg {PEGS[source]} is empty.")
    if stacks[target] & (bit - 1):
        raise IllegalMove(
            f"Disc {top(bit)} can't go on the smaller disc {top(stacks[target])} "
            f"of peg {PEGS[target]}."
        )
    stacks[source] ^= bit
    stacks[target] |= bit


def describe(board: Board, state: State, move: str) -> str:
    source, target = read_move(board, move)
    return f"Move disc {top(state[source])} from {PEGS[source]} to {PEGS[target]}"
