SAMPLE = "maze:4x3:square:6aec3c552911"

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def point(hand, puzzle, move):
    kind, board = puzzle.kind, puzzle.board
    here = kind.replay(board, hand.moves)
    cells = board.cell(here), board.cell(kind.play(board, here, move))
    hand.drag(*(hand.cell(puzzle.size, x, y) for x, y in cells))


def type_in(hand, puzzle, move):
    hand.key(ARROWS[move])
