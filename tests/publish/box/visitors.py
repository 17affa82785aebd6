"""Clicking through a box, in any browser, with scripts off."""

import base64
import contextlib
import io
import json
import math
import re

from PIL import Image, ImageChops

from tests.support import browsers
from tests.support.hands import Driven, Mouse

_AIM = """([x, y]) => {
  const box = () => document.querySelector("[data-box]").getBoundingClientRect();
  const onScreen = box().top + y;
  if (onScreen < 40 || onScreen > innerHeight - 40) scrollBy(0, onScreen - innerHeight / 2);
  return [box().left + x, box().top + y];
}"""


def words_drawn_in(html):
    pictures = map(base64.b64decode, re.findall(r"svg\+xml;base64,([\w+/=]+)", html))
    return re.findall("([^>]*)</text>", b"".join(pictures).decode())


class Visitor:
    def __init__(self, hand, walkthrough):
        self.hand, self.walkthrough = hand, walkthrough

    def aim(self, point):
        return tuple(self.hand.evaluate(_AIM, list(point)))

    def click(self, *points):
        for point in points:
            self.hand.click(self.aim(point))

    def follow(self, steps):
        self.click(*(point for step in steps for point in step["clicks"]))

    def hits(self, point, selector):
        return self.hand.evaluate(
            "([[x, y], selector]) => !!document.elementFromPoint(x, y)?.closest(selector)",
            [self.aim(point), selector],
        )

    def can_press(self, step):
        return self.hits(step["clicks"][0], "summary")

    @property
    def sees_reward(self):
        return self.hits(self.walkthrough["reward"], "[data-reward]")

    def picture(self):
        self.hand.settle()
        return Image.open(io.BytesIO(self.hand.page.screenshot())).convert("RGB")

    def looks_like(self, picture):
        """Two paintings of one state may differ faintly, along a few edges."""
        difference = ImageChops.difference(self.picture(), picture).convert("L")
        return sum(difference.histogram()[32:]) < 50

    def drawn_words(self):
        """The lines in the encoded pictures that are rendered."""
        styles = self.hand.evaluate(
            """() => [...document.querySelectorAll("[style*=base64]")]
              .filter((node) => node.checkVisibility() && node.matches("details details *"))
              .map((node) => node.getAttribute("style"))"""
        )
        return words_drawn_in("".join(styles))

    def open_box(self):
        """Follow the walkthrough. One click short of each key, that key must still be shut."""
        steps = self.walkthrough["steps"]
        for step, following in zip(steps, [*steps[1:], None], strict=True):
            self.click(*step["clicks"][:-1])
            assert not self.sees_reward
            if following and step["move"] and not following["move"]:
                assert not self.can_press(following), step
            assert self.hits(step["clicks"][-1], "summary"), step
            self.click(step["clicks"][-1])
        assert self.sees_reward


@contextlib.contextmanager
def chromium_at(zoom, playwright, folder):
    """Real zoom is a preference. A device scale factor would not make lengths fractional."""
    (folder / "Default").mkdir(parents=True)
    level = {"partition": {"default_zoom_level": {"x": math.log(zoom) / math.log(1.2)}}}
    (folder / "Default" / "Preferences").write_text(json.dumps(level))
    with playwright.chromium.launch_persistent_context(
        folder,
        executable_path=browsers.chromium_path(playwright),
        args=["--headless=new", *browsers.CHROMIUM_FLAGS],
        no_viewport=True,
        java_script_enabled=False,
    ) as context:
        page = context.new_page()
        yield Mouse(page), page.goto


@contextlib.contextmanager
def firefox_at(zoom):
    preferences = {"layout.css.devPixelsPerPx": str(zoom), "javascript.enabled": False}
    with browsers.firefox(preferences) as driver:
        yield Driven(driver), driver.get


@contextlib.contextmanager
def webkit_plain():
    """Its driver has no zoom, and needs scripts. This setting turns off only a page's own."""
    with browsers.webkit("--enable-javascript-markup=false") as driver:
        yield Driven(driver), driver.get
