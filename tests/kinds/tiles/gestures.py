import re

SAMPLE = "tiles:2x2:DABC,EFGb,AEcH,gDFh"


def _read(move):
    return [part and int(part) for part in re.split("lift|r|@|,", move)[-4:]]


def _turns_short(hand, tile, turn):
    script = "(tile) => document.querySelector(`[data-piece='${tile}']`).dataset.turn"
    return (turn - int(hand.evaluate(script, tile))) % 4


def _focus(hand):
    return hand.box(":focus").centre


def _walk_to(hand, x, y, reach):
    """Bring the focus to a point with the arrow keys."""
    hand.key("ArrowLeft")
    for _ in range(30):
        right, down = (goal - now for goal, now in zip((x, y), _focus(hand), strict=True))
        if max(abs(right), abs(down)) < reach:
            return
        across = ("ArrowLeft", "ArrowRight")[right > 0]
        hand.key(across if abs(right) > abs(down) else ("ArrowUp", "ArrowDown")[down > 0])
    raise AssertionError(f"The arrow keys never reach {x},{y}")


def point(hand, puzzle, move):
    *placing, x, y = _read(move)
    cell = hand.cell(puzzle.size, x, y)
    if move.startswith("lift"):
        hand.drag(cell, hand.box(".rack").centre)
        return
    tile, turn = placing
    piece = hand.box(f'[data-piece="{tile}"]').centre
    while _turns_short(hand, tile, turn):
        hand.click(piece)
    hand.drag(piece, cell)


def type_in(hand, puzzle, move):
    *placing, x, y = _read(move)
    reach = hand.box("[data-board]").width / puzzle.size.width / 4
    if move.startswith("lift"):
        _walk_to(hand, *hand.cell(puzzle.size, x, y), reach)
        hand.key("Delete")
        return
    tile, turn = placing
    _walk_to(hand, *hand.box(f'[data-piece="{tile}"]').centre, reach)
    hand.key("Enter")
    hand.key(*"r" * _turns_short(hand, tile, turn))
    _walk_to(hand, *hand.cell(puzzle.size, x, y), reach)
    hand.key("Enter")
