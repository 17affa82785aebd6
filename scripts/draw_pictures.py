"""Draw the manual's pictures from the product. Run it as `python -m scripts.draw_pictures`.

Nothing here uses the library of things, whose art is other people's: no whimsies, and no
picture nonograms.
"""

import io
import json
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Locator, Page, sync_playwright

import puzzlewright as pw
from tests.support.browsers import headless_chromium
from tests.support.studios import Studio

DOCS = Path(__file__).parent.parent / "docs"
WIDTH, GAP, CORNER = 1600, 14, 14

KINDS: dict[str, dict[str, Any]] = {
    "blocks": {},
    "sliding": {},
    "squares": {},
    "jigsaw": {},
    "nonogram": {"pattern": True},
    "lights": {},
    "maze": {},
    "hanoi": {},
    "tiles": {},
}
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
WORKSHEET = """
title = "Round and round"
book = false
name_line = true
copies = 24
paper = "a4"
per_page = 1
design = "children"
seed = 3

[[chapter]]
puzzles = "maze"
grid = "round"
level = "hard"
"""


def spread() -> Image.Image:
    """Two facing pages of a book, on a desk."""
    left_page, border, desk, spine = 9, 14, 205, 170
    book = pw.booklet(pw.load_pack(BOOK))
    left, right = (
        pypdfium2.PdfDocument(book.preview(index))[0].render(scale=0.75).to_pil().convert("L")
        for index in (left_page, left_page + 1)
    )
    both = Image.new("L", (2 * (left.width + border) + 1, left.height + 2 * border), desk)
    both.paste(spine, (border, border, both.width - border, both.height - border))
    both.paste(left, (border, border))
    both.paste(right, (border + left.width + 1, border))
    return both


def game(browser: Browser) -> Image.Image:
    """The home screen of a page with a few puzzles of every kind."""
    batches = [pw.new_many(kind, 4, seed=5, **options) for kind, options in KINDS.items()]
    puzzles = [puzzle for batch in batches for puzzle in batch]
    page = _showing(browser, pw.page(puzzles, title="Puzzlewright").html, 1120, 760)
    for kind in KINDS:
        page.locator(f".host.{kind}").wait_for()
    return _shot(page)


def jigsaw(browser: Browser) -> Image.Image:
    """A heart, with two pieces still loose."""
    puzzle = pw.new("jigsaw", shape="heart", pieces=36, seed=7)
    placings = [move for move in pw.start(puzzle).moves if "@" in move]
    record = json.dumps({"moves": " ".join(placings[:20] + placings[21:23] + placings[24:])})
    key = f"puzzlewright:1:game:{puzzle.text}"
    resume = f"localStorage.setItem({json.dumps(key)}, {json.dumps(record)})"
    page = _showing(browser, pw.page(puzzle).html, 640, 860, resume)
    page.get_by_role("button", name="Tidy").click()
    return _shot(page.locator("[data-puzzle] .host"))


def box(browser: Browser) -> Image.Image:
    page = _showing(browser, pw.box().html, 420, 800)
    return _shot(page.locator("[data-box]"))


def studio(browser: Browser) -> Image.Image:
    with Studio() as server:
        page = _tab(browser, 1120, 760)
        page.goto(f"{server.url}/studio")
        with page.expect_file_chooser() as asked:
            page.get_by_role("button", name="Open a work file").click()
        asked.value.set_files({"name": "rings.toml", "mimeType": "", "buffer": WORKSHEET.encode()})
        page.locator(".stage:not([aria-busy]) .strip li").wait_for()
        page.locator(".entry").evaluate("(entry) => entry.closest('section').scrollIntoView()")
        page.locator(".sample img").nth(3).wait_for()
        return _shot(page)


def _tab(browser: Browser, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height}, locale="en")
    page.set_default_timeout(120_000)
    return page


def _showing(browser: Browser, html: str, width: int, height: int, first: str = ";") -> Page:
    """A tab with this page in it, at an address of its own so that it has storage."""
    page = _tab(browser, width, height)
    page.add_init_script(first)
    page.route("**", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto("http://localhost/")
    return page


def _shot(what: Page | Locator) -> Image.Image:
    return Image.open(io.BytesIO(what.screenshot(animations="disabled")))


def in_rows(*rows: list[Image.Image]) -> Image.Image:
    """Each row is scaled to the full width, with rounded corners on a clear ground."""
    heights = [
        round((WIDTH - GAP * (len(row) - 1)) / sum(one.width / one.height for one in row))
        for row in rows
    ]
    sheet = Image.new("RGBA", (WIDTH, sum(heights) + GAP * (len(rows) - 1)))
    top = 0
    for row, height in zip(rows, heights, strict=True):
        left = 0
        for picture in row:
            size = (picture.width * height // picture.height, height)
            mask = Image.new("L", size)
            ImageDraw.Draw(mask).rounded_rectangle((0, 0, *size), CORNER, 255)
            sheet.paste(picture.resize(size, Image.Resampling.LANCZOS), (left, top), mask)
            left += size[0] + GAP
        top += height + GAP
    return sheet


def main() -> None:
    pages = spread()
    pages.quantize(16).save(DOCS / "spread.png", optimize=True)
    with sync_playwright() as playwright, headless_chromium(playwright) as browser:
        overview = in_rows([game(browser), studio(browser)], [pages, jigsaw(browser), box(browser)])
    overview.save(DOCS / "overview.webp", quality=85, method=6)


if __name__ == "__main__":
    main()
