SAMPLE = "nonogram:4x4:4/1,1/3/1:3/1,1/1,2/2"


def _read(move):
    verb, place = move.split("@")
    x, y = map(int, place.split(","))
    return verb, x, y


def point(hand, puzzle, move):
    verb, x, y = _read(move)
    if verb != "clear":
        hand.press(verb.capitalize() if len(verb) > 1 else verb)
    hand.click(hand.cell(puzzle.size, x, y))


def type_in(hand, puzzle, move):
    verb, x, y = _read(move)
    width, height = puzzle.size
    hand.key(*["ArrowLeft"] * width, *["ArrowUp"] * height, *["ArrowRight"] * x, *["ArrowDown"] * y)
    hand.key({"fill": "Enter", "cross": "x", "clear": "Delete"}[verb])
