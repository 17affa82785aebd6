SAMPLE = "hanoi:3x3:BBA:AAB"


def point(hand, puzzle, move):
    floor = puzzle.size.height - 1
    hand.drag(*(hand.cell(puzzle.size, "ABCD".index(peg), floor) for peg in move))


def type_in(hand, puzzle, move):
    hand.key(*move.lower())
