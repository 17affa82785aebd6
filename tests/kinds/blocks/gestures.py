SAMPLE = "blocks:4x4:ooBoAABoooooCCoo"


def point(hand, puzzle, move):
    piece, board = hand.box(f'[data-piece="{move[0]}"]'), hand.box("[data-board]")
    travel = int(move[1:]) * board.width / puzzle.size.width
    x, y = piece.centre
    hand.drag((x, y), (x + travel, y) if piece.width > piece.height else (x, y + travel))


def type_in(hand, puzzle, move):
    piece = hand.box(f'[data-piece="{move[0]}"]')
    ways = ("Left", "Right") if piece.width > piece.height else ("Up", "Down")
    hand.key(move[0].lower(), *[f"Arrow{ways[move[1] == '+']}"] * int(move[2:]))
