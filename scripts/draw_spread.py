"""Draw docs/spread.png: two facing pages of a book of mazes."""

from pathlib import Path

import pypdfium2
from PIL import Image

import puzzlewright as pw

PICTURE = Path(__file__).parent.parent / "docs" / "spread.png"
BOOK = {
    "title": "The Long Way Round",
    "paper": "8.5x11",
    "press": True,
    "seed": 2,
    "chapter": [
        {"title": "Hedges", "puzzles": "maze", "count": 5},
        {"title": "Whirlpools", "puzzles": "maze", "grid": "round", "level": "hard", "count": 5},
    ],
}
LEFT_PAGE = 9
SCALE, BORDER, DESK, SPINE = 0.75, 14, 205, 170


def main() -> None:
    book = pw.booklet(pw.load_pack(BOOK))
    left, right = (
        pypdfium2.PdfDocument(book.preview(index))[0].render(scale=SCALE).to_pil().convert("L")
        for index in (LEFT_PAGE, LEFT_PAGE + 1)
    )
    spread = Image.new("L", (2 * (left.width + BORDER) + 1, left.height + 2 * BORDER), DESK)
    spread.paste(SPINE, (BORDER, BORDER, spread.width - BORDER, spread.height - BORDER))
    spread.paste(left, (BORDER, BORDER))
    spread.paste(right, (BORDER + left.width + 1, BORDER))
    spread.quantize(16).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
