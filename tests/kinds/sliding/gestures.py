SAMPLE = "sliding:3x3:4,1,3,7,2,5,0,8,6"


def point(hand, puzzle, move):
    hand.click(hand.box(f'[data-piece="{move}"]').centre)


def type_in(hand, puzzle, move):
    kind, board = puzzle.kind, puzzle.board
    way = kind.describe(board, kind.replay(board, hand.moves), move).split()[-1]
    hand.key(f"Arrow{way.capitalize()}")
