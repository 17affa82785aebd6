"""Draw docs/studio.png: the studio at work. Run it as `python -m scripts.draw_studio`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browsers import CHROMIUM_FLAGS, chromium_path
from tests.support.studios import Studio

PICTURE = Path(__file__).parent.parent / "docs" / "studio.png"
WORK = """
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


def main() -> None:
    with (
        Studio() as studio,
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=chromium_path(playwright), args=CHROMIUM_FLAGS
        ) as browser,
    ):
        page = browser.new_page(viewport={"width": 1216, "height": 760})
        page.set_default_timeout(0)
        page.goto(f"{studio.url}/studio")
        with page.expect_file_chooser() as asked:
            page.get_by_role("button", name="Open a work file").click()
        asked.value.set_files({"name": "rings.toml", "mimeType": "", "buffer": WORK.encode()})
        page.locator(".stage:not([aria-busy]) .strip li").wait_for()
        page.locator(".entry").evaluate("(entry) => entry.closest('section').scrollIntoView()")
        page.locator(".sample img").nth(3).wait_for()
        shot = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
    shot.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
