SAMPLE = "jigsaw:3x2:classic:7:v1:drawn"


def point(hand, puzzle, move):
    """Drag the hinted piece onto its marked place."""
    hand.drag(hand.box(".hinted").centre, hand.box(".goal").centre)


def type_in(hand, puzzle, move):
    """A hint has chosen the piece: take it to the frame's corner, and from there to its cell."""
    x, y = map(int, move.partition("@")[2].split(","))
    width, height = puzzle.size
    to_corner = ["ArrowLeft"] * (width - 1) + ["ArrowUp"] * (height - 1)
    hand.key("Enter", *to_corner, *["ArrowRight"] * x, *["ArrowDown"] * y, "Enter")
