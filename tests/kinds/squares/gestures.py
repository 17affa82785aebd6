import re

SAMPLE = "squares:6x5:3,3,2,2,2"


def point(hand, puzzle, move):
    what, x, y = re.split("[@,]", move)
    if what == "lift":
        hand.drag(hand.cell(puzzle.size, int(x), int(y)), hand.box(".rack").centre)
        return
    middle = (int(what) - 1) / 2
    goal = hand.cell(puzzle.size, int(x) + middle, int(y) + middle)
    hand.drag(hand.box(f'[data-rack][data-piece="{what}"]').centre, goal)


def type_in(hand, puzzle, move):
    side, x, y = re.split("[@,]", move)
    home = ["ArrowLeft"] * puzzle.size.width + ["ArrowUp"] * puzzle.size.height
    hand.key(side, *home, *["ArrowRight"] * int(x), *["ArrowDown"] * int(y), "Enter")
