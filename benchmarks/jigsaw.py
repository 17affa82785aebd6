"""Large jigsaws: the cost of a page, of cutting lines and of a picture, and frames a second."""

import math
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import puzzlewright as pw
from benchmarks.harness import Peers, Row, command, duration, in_turns, timed, usage, verify
from tests.support.browsers import headless_chromium

if TYPE_CHECKING:
    from playwright.sync_api import Page

_MOVES = 240
_LARGE = "jigsaw:83x60:classic:1:v1:drawn"

_COUNT_FRAMES = """() => {
  const frames = (window.frameTimes = []);
  const note = (time) => frames === frameTimes && frames.push(time) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""


def measure(peers: Peers) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        photo, page = Path(folder) / "photo.jpg", Path(folder) / "page.html"
        _write_photo(photo)
        yield from _making(photo, page)
        yield from _playing(page)
        yield from _cutting(Path(folder))
        drawing = command("convert", _LARGE, "--to", "png", "--answer")
        [seconds] = in_turns(3, lambda: usage(drawing).seconds)
        yield Row("jigsaw: the answer of 4,980 pieces as PNG, CPU", duration(seconds))
    largest = pw.new("jigsaw", size="100x50", seed=1)
    moves, solving = timed(lambda: pw.solve(largest).moves)
    verdict, checking = timed(lambda: pw.check(largest, moves))
    verify(verdict.status == "solved", largest.text)
    yield Row("jigsaw: solve and check 5,000 pieces", f"{duration(solving)}, {duration(checking)}")


def _write_photo(path: Path) -> None:
    """Noise at every scale, which is harder to compress than most photos. It lies on its side."""
    import numpy as np
    from PIL import Image

    random, size = np.random.default_rng(1), (4000, 3000)
    image = Image.new("RGB", size)
    for octave, cells in enumerate((4, 20, 100, 400, 1000), 1):
        noise = Image.fromarray(random.integers(0, 256, (3 * cells, 4 * cells, 3), np.uint8))
        image = Image.blend(image, noise.resize(size, Image.Resampling.BILINEAR), 1 / octave)
    exif = Image.Exif()
    exif[0x0112] = 6
    image.save(path, quality=92, exif=exif)


def _making(photo: Path, page: Path) -> Iterator[Row]:
    """The whole command, start-up included."""
    flags = ["--image", str(photo), "--pieces", "1000", "--level", "expert", "-o", str(page)]
    seconds, megabytes, _ = usage(command("page", "jigsaw", *flags))
    verify("jigsaw:27x37:" in page.read_text("utf-8"), "the photo is not upright")
    size = page.stat().st_size / 1e6
    work = "jigsaw: 12 megapixels into 1,000 pieces"
    yield Row(f"{work}, CPU", duration(seconds))
    yield Row(f"{work}, memory", f"{megabytes:.0f} MB")
    yield Row(f"{work}, page", f"{size:.2f} MB")


def _cutting(folder: Path) -> Iterator[Row]:
    for name, flags in (("DXF", []), ("DXF with a kerf", ["--kerf", "0.2"])):
        seconds, megabytes, _ = usage(command("cut", _LARGE, *flags, "-o", folder / "cut.dxf"))
        work = f"jigsaw: 4,980 pieces as {name}"
        yield Row(f"{work}, CPU", duration(seconds))
        yield Row(f"{work}, memory", f"{megabytes:.0f} MB")


def _playing(file: Path) -> Iterator[Row]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = headless_chromium(playwright)
        page = browser.new_page(viewport={"width": 1440, "height": 900}, offline=True)
        page.goto(file.as_uri())
        page.get_by_role("button", name="Hint").click()
        start, goal = _middle(page, ".hinted"), _middle(page, ".goal")
        rate = _frame_rate(page, start, goal)
        verify(page.get_attribute("main", "data-moves") == "0@0,0", "the piece was not dragged")
        work = "among 1,000 pieces, frames a second"
        yield Row(f"jigsaw: dragging {work}", f"{rate:.0f}")
        rate = _frame_rate(page, _middle(page, "[data-board]"), goal)
        yield Row(f"jigsaw: panning {work}", f"{rate:.0f}")
        browser.close()


def _middle(page: "Page", selector: str) -> tuple[float, float]:
    box = page.locator(selector).bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _frame_rate(page: "Page", start: tuple[float, float], end: tuple[float, float]) -> float:
    """Press the real mouse, and count frames while it circles over the table."""
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + 10, start[1] + 10)
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    page.evaluate(_COUNT_FRAMES)
    for step in range(_MOVES):
        page.mouse.move(720 + 500 * math.cos(step / 20), 400 + 200 * math.sin(step / 20))
    times: list[float] = page.evaluate("() => frameTimes")
    page.mouse.move(*end)
    page.mouse.up()
    return 1000 * (len(times) - 1) / (times[-1] - times[0])
