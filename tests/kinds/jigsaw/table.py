"""Finding things on a jigsaw's canvas, from the frame's box and the saved places of the pieces."""

import io

from PIL import Image

import puzzlewright as pw

SAVED = """() => {
  const key = `puzzlewright:1:game:${document.querySelector("[data-puzzle]").dataset.puzzle}`;
  return JSON.parse(localStorage[key]).memo;
}"""


class Table:
    def __init__(self, hand):
        self.hand = hand
        self.board = pw.parse(hand.hook("puzzle")).board

    @classmethod
    def tidied(cls, hand):
        """Nothing is saved until something moves."""
        hand.press("Tidy")
        return cls(hand)

    @property
    def scale(self):
        return self.hand.box("[data-board]").width / self.board.size.width

    def on_screen(self, x, y):
        box, scale = self.hand.box("[data-board]"), self.scale
        return box.x + x * scale, box.y + y * scale

    def pose(self, piece):
        x, y, turns = self.hand.evaluate(SAVED)[3 * piece : 3 * piece + 3]
        return x / 100, y / 100, turns // 100

    def piece(self, piece, dx=0, dy=0):
        x, y, _ = self.pose(piece)
        return self.on_screen(x + dx, y + dy)

    def cell(self, x, y):
        return self.on_screen(x + 0.5, (y + 0.5) * self.board.row_height)

    def screenshot(self):
        return Image.open(io.BytesIO(self.hand.page.screenshot())).convert("RGB")

    def colour(self, point):
        return self.screenshot().getpixel(tuple(map(round, point)))
