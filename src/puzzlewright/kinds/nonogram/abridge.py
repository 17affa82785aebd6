"""A black and white nonogram's clues, with a letter for each run. `web/abridge.js` reads them.

`a` is 0, `b` is 1 and so on, and the last run of each line is a capital.
"""

from string import ascii_lowercase

from puzzlewright.kinds.nonogram.rules import Board, spell


def abridge(board: Board) -> str:
    if board.palette or max(board.size) >= len(ascii_lowercase):
        return ""
    clues = "/".join(spell(board)).split("/")
    words = ("".join(ascii_lowercase[int(run)] for run in clue.split(",")) for clue in clues)
    return f"{board.size}~{''.join(word[:-1] + word[-1].upper() for word in words)}"
