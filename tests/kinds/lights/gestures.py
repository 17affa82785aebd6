from puzzlewright.core.values import parse_placement

SAMPLE = "lights:4x3:100101101101"

_FOCUSED = """() => [...document.querySelectorAll("[data-board] button")]
  .indexOf(document.activeElement)"""


def point(hand, puzzle, move):
    _, x, y = parse_placement(move, puzzle.size)
    hand.click(hand.cell(puzzle.size, x, y))


def type_in(hand, puzzle, move):
    _, x, y = parse_placement(move, puzzle.size)
    hand.key("ArrowUp")
    row, column = divmod(hand.evaluate(_FOCUSED), puzzle.size.width)
    hand.key(*["ArrowRight"] * (x - column), *["ArrowLeft"] * (column - x))
    hand.key(*["ArrowDown"] * (y - row), *["ArrowUp"] * (row - y), "Space")
