"""The inner loop of the exact search. It runs as it stands on lists, and compiled on arrays.

The tray fills from the top. Each column is covered down to some row, and those rows make a
*skyline* of level *ledges*. A *valley* is a level stretch with a wall on each side. The square that
covers a valley's left cell must have its corner there, so trying each distinct side on that one
cell meets every finished picture exactly once. The search always takes the narrowest valley, which
has the fewest choices, and drops a position as soon as:

- a valley's width, or the depth under a ledge, is no sum of the sides that are left;
- the pieces that are small enough for a valley, or for the shallow ledges, have too little area;
- it is in the memo, which holds how many pictures each recent position led to.

In a shaped tray, the open cells of a band of like columns form *shafts*, one above another. A
ledge lies within one shaft, and drops to the top of the next when it reaches the floor.

All state is in the arguments, so a search can stop after any number of steps and go on later.
"""

from typing import Any

Numbers = Any
"""A list of integers, or an array of 64-bit ones."""

# A ledge is one number: the column after its last, the first row to cover, and its shaft.
FIELD = 11
FIELD_MASK = (1 << FIELD) - 1
SHUT = FIELD_MASK
"""The row of a ledge that has nothing left to cover."""

# The registers.
DEPTH, FOUND, STEPS, RACK, WANTED, STRIDE, LUCK, SYMMETRIC_WIDTH, REGISTERS = range(9)
# A frame, one for each piece placed.
LEDGES, VALLEY, X, Y, ROOM, CHOICE, FOUND_BEFORE, STEPS_BEFORE, FRAME = range(9)
# An entry of the memo, whose ledges come last.
PICTURES, ENTRY_RACK, ENTRY_LEDGES = range(3)
ENTRY = 16

PAUSED, EXHAUSTED, ENOUGH = range(3)

_SUM_BITS = 62
_ALL_SUMS = (1 << _SUM_BITS) - 1
_WORTH_KEEPING = 12
"""The fewest steps that a position must have cost to go in the memo."""
_LOW_31 = (1 << 31) - 1


def advance(
    registers: Numbers,
    frames: Numbers,
    skylines: Numbers,
    rack: Numbers,
    shafts: Numbers,
    memo: Numbers,
    last_step: int,
) -> int:
    """Search until it is over, or has taken `last_step` steps in all.

    `rack` has three numbers for each distinct side, largest first: the side, how many are left,
    and what one adds to the rack's number. `shafts` has the top and the floor of each.
    """
    stride = registers[STRIDE]
    if registers[STEPS] == 0:
        registers[STEPS] = 1
        if _only_units(rack):
            registers[FOUND] = 1
            return ENOUGH
        if not _survey(frames, 0, skylines, 0, rack, shafts):
            return EXHAUSTED
    while registers[STEPS] < last_step:
        frame, row = registers[DEPTH] * FRAME, registers[DEPTH] * stride
        choice = _next_choice(registers, frames, frame, rack)
        if choice == len(rack):
            if frame == 0:
                return EXHAUSTED
            if len(memo) and registers[STEPS] - frames[frame + STEPS_BEFORE] >= _WORTH_KEEPING:
                pictures = registers[FOUND] - frames[frame + FOUND_BEFORE]
                _remember(memo, registers[RACK], skylines, row, frames[frame + LEDGES], pictures)
            registers[DEPTH] -= 1
            _restock(registers, rack, frames[frame - FRAME + CHOICE], 1)
            continue
        registers[STEPS] += 1
        _restock(registers, rack, choice, -1)
        ledges = _place(frames, frame, skylines, row, row + stride, rack[choice], shafts)
        frame, row = frame + FRAME, row + stride
        frames[frame + LEDGES] = ledges
        pictures = 0
        if _only_units(rack):
            pictures = 1
        elif _survey(frames, frame, skylines, row, rack, shafts):
            pictures = _recall(memo, registers[RACK], skylines, row, ledges) if len(memo) else -1
        if pictures < 0:
            frames[frame + FOUND_BEFORE] = registers[FOUND]
            frames[frame + STEPS_BEFORE] = registers[STEPS]
            registers[DEPTH] += 1
            continue
        registers[FOUND] += pictures
        if registers[FOUND] >= registers[WANTED]:
            registers[DEPTH] += 1
            return ENOUGH
        _restock(registers, rack, choice, 1)
    return PAUSED


def _restock(registers: Numbers, rack: Numbers, choice: int, change: int) -> None:
    rack[choice + 1] += change
    registers[RACK] += change * rack[choice + 2]


def _only_units(rack: Numbers) -> bool:
    """Whether what is left fills the rest in exactly one way, since the areas agree."""
    index = 0
    while index < len(rack) and rack[index + 1] == 0:
        index += 3
    return index == len(rack) or bool(rack[index] == 1)


def _next_choice(registers: Numbers, frames: Numbers, frame: int, rack: Numbers) -> int:
    """Move a frame on to the next side to try, and give its index in the rack."""
    choice: int = frames[frame + CHOICE] + 3
    while choice < len(rack):
        side = rack[choice]
        if rack[choice + 1] and side <= frames[frame + ROOM]:
            # A rectangle can be mirrored until its largest corner piece is at the top left.
            mirrored = (
                frames[frame + Y] == 0
                and frames[frame + X] + side == registers[SYMMETRIC_WIDTH]
                and side > rack[frames[CHOICE]]
                and frame > 0
            )
            if not mirrored and not _passes_over(registers):
                break
        choice += 3
    frames[frame + CHOICE] = choice
    return choice


def _passes_over(registers: Numbers) -> bool:
    """A search with a seed for luck skips one choice in eight, and so tries other openings."""
    if not registers[LUCK]:
        return False
    registers[LUCK] = registers[LUCK] * 48271 % _LOW_31
    return bool(registers[LUCK] & 7 == 0)


def _place(
    frames: Numbers, frame: int, skylines: Numbers, old: int, new: int, side: int, shafts: Numbers
) -> int:
    """Write the skyline after a square goes in the frame's valley, and count its ledges."""
    valley, end = frames[frame + VALLEY], new
    left = frames[frame + X]
    edge = left + side
    for index in range(frames[frame + LEDGES]):
        ledge = skylines[old + index]
        right = ledge & FIELD_MASK
        if index >= valley and left < edge:
            top, shaft = frames[frame + Y] + side, ledge >> 2 * FIELD
            if top == shafts[shaft + 1]:
                top = shafts[shaft + 2]
                shaft = 0 if top == SHUT else shaft + 2
            lowered = (shaft << FIELD | top) << FIELD | min(right, edge)
            end = _append(skylines, new, end, lowered)
            left = right
            if right <= edge:
                continue
        end = _append(skylines, new, end, ledge)
    return end - new


def _append(skylines: Numbers, row: int, end: int, ledge: int) -> int:
    if end > row and skylines[end - 1] >> FIELD == ledge >> FIELD:
        end -= 1
    skylines[end] = ledge
    return end + 1


def _survey(
    frames: Numbers, frame: int, skylines: Numbers, row: int, rack: Numbers, shafts: Numbers
) -> bool:
    """Aim a frame at the narrowest valley. False means that the position is hopeless."""
    ledges = frames[frame + LEDGES]
    narrowest = wall = floor = SHUT
    first = start = 0
    sums = _side_sums(rack)
    for index in range(ledges):
        ledge = skylines[row + index]
        right, top = ledge & FIELD_MASK, ledge >> FIELD & FIELD_MASK
        floor = min(floor, shafts[(ledge >> 2 * FIELD) + 1])
        beside = skylines[row + index + 1] >> FIELD & FIELD_MASK if index + 1 < ledges else SHUT
        if beside == top and index + 1 < ledges:
            continue
        if top < wall and top < beside:
            width, depth = right - start, min(wall, beside, floor) - top
            if width < _SUM_BITS and not sums >> width & 1:
                return False
            if _area_within(rack, width, depth) < width * depth:
                return False
            if width < narrowest:
                narrowest = width
                frames[frame + VALLEY], frames[frame + X], frames[frame + Y] = first, start, top
        wall, floor, first, start = top, SHUT, index + 1, right
    frames[frame + ROOM] = _room(frames, frame, skylines, row, shafts, narrowest)
    frames[frame + CHOICE] = -3
    return _depths_can_fill(skylines, row, ledges, rack, shafts, sums)


def _room(
    frames: Numbers, frame: int, skylines: Numbers, row: int, shafts: Numbers, width: int
) -> int:
    """The largest side that fits at the left of the frame's valley."""
    room, reach, index = width, 0, row + frames[frame + VALLEY]
    while reach < room:
        depth = shafts[(skylines[index] >> 2 * FIELD) + 1] - frames[frame + Y]
        room = min(room, max(reach, depth))
        reach = (skylines[index] & FIELD_MASK) - frames[frame + X]
        index += 1
    return room


def _depths_can_fill(
    skylines: Numbers, row: int, ledges: int, rack: Numbers, shafts: Numbers, sums: int
) -> bool:
    for index in range(row, row + ledges):
        depth = _depth(skylines[index], shafts)
        if depth < _SUM_BITS and not sums >> depth & 1:
            return False
        if 0 < depth < rack[0]:
            shallow = left = 0
            for other in range(row, row + ledges):
                right, beneath = skylines[other] & FIELD_MASK, _depth(skylines[other], shafts)
                if beneath <= depth:
                    shallow += (right - left) * beneath
                left = right
            if _area_within(rack, depth, depth) < shallow:
                return False
    return True


def _depth(ledge: int, shafts: Numbers) -> int:
    floor: int = shafts[(ledge >> 2 * FIELD) + 1]
    return floor - (ledge >> FIELD & FIELD_MASK)


def _side_sums(rack: Numbers) -> int:
    """A bit for each short length that some of the sides add up to."""
    sums, index = 1, len(rack) - 3
    while index >= 0 and rack[index] < _SUM_BITS:
        for _ in range(min(rack[index + 1], _SUM_BITS)):
            sums = (sums | sums << rack[index]) & _ALL_SUMS
        index -= 3
    return sums


def _area_within(rack: Numbers, width: int, depth: int) -> int:
    """The most that the pieces can cover of a strip this wide and this deep."""
    area, index = 0, len(rack) - 3
    while index >= 0 and rack[index] <= width:
        area += rack[index + 1] * rack[index] * min(rack[index], depth)
        index -= 3
    return area


def _entry(memo: Numbers, rack_number: int, skylines: Numbers, row: int, ledges: int) -> int:
    digest = rack_number % _LOW_31
    for index in range(row, row + ledges):
        digest = (digest ^ digest >> 15 ^ skylines[index] & _LOW_31) * 1_540_483_477 & _LOW_31
    return (digest * (len(memo) // ENTRY) >> 31) * ENTRY


def _remember(
    memo: Numbers, rack_number: int, skylines: Numbers, row: int, ledges: int, pictures: int
) -> None:
    if ledges <= ENTRY - ENTRY_LEDGES:
        entry = _entry(memo, rack_number, skylines, row, ledges)
        memo[entry + PICTURES], memo[entry + ENTRY_RACK] = pictures, rack_number
        for index in range(ledges):
            memo[entry + ENTRY_LEDGES + index] = skylines[row + index]


def _recall(memo: Numbers, rack_number: int, skylines: Numbers, row: int, ledges: int) -> int:
    """How many pictures this very position led to, or -1 if that is not known."""
    entry = _entry(memo, rack_number, skylines, row, ledges)
    if ledges > ENTRY - ENTRY_LEDGES or memo[entry + ENTRY_RACK] != rack_number:
        return -1
    for index in range(ledges):
        if memo[entry + ENTRY_LEDGES + index] != skylines[row + index]:
            return -1
    pictures: int = memo[entry + PICTURES]
    return pictures
