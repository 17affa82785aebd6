"""A player's hand on a page: real pointer and key input, the same in every browser."""

import time
from typing import NamedTuple

from tests.support.tools import node_file

_PATIENCE_SECONDS = 40


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self):
        return self.x + self.width / 2, self.y + self.height / 2


class Hand:
    """Subclasses supply `evaluate`, `click`, `drag` and `key`. Points are in CSS pixels."""

    def until(self, function, argument=None):
        """Wait for a JavaScript function to return something true, and return that."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (value := self.evaluate(function, argument)):
            assert time.monotonic() < deadline, f"Never true: {function} with {argument}"
            time.sleep(0.02)
        return value

    def hook(self, name):
        """A link changes the screen only after its click has returned, so wait for a game."""
        hooks = """() => {
          const game = document.querySelector("[data-puzzle]");
          return game && { ...game.dataset };
        }"""
        return self.until(hooks).get(name)

    @property
    def moves(self):
        return self.hook("moves").split()

    @property
    def solved(self):
        return self.hook("solved") == "true"

    @property
    def text(self):
        return self.evaluate("() => document.body.innerText")

    def sees(self, text):
        return self.until("(text) => document.body.innerText.includes(text)", text)

    def settle(self):
        """Take pieces in flight to where they are going."""
        self.evaluate(
            """() => document.getAnimations()
              .filter((motion) => motion.effect.getComputedTiming().endTime < Infinity)
              .forEach((motion) => motion.finish())"""
        )

    def box(self, selector):
        self.settle()
        return Box(
            *self.until(
                """(selector) => {
                  const box = document.querySelector(selector)?.getBoundingClientRect();
                  return box && [box.x, box.y, box.width, box.height];
                }""",
                selector,
            )
        )

    def cell(self, size, x, y):
        """The middle of a cell of the board."""
        box = self.box("[data-board]")
        return box.x + (x + 0.5) * box.width / size[0], box.y + (y + 0.5) * box.height / size[1]

    def press(self, name):
        """Click the button or link that has this name, or whose text starts with it."""
        self.settle()
        point = self.until(
            """(name) => {
              const all = [...document.querySelectorAll("button, a")];
              const label = (node) => node.getAttribute("aria-label") ?? node.textContent.trim();
              const node = all.find((node) => label(node) === name)
                ?? all.find((node) => label(node).startsWith(name));
              node?.scrollIntoView({block: "nearest"});
              const box = node?.getBoundingClientRect();
              return box && [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            name,
        )
        self.click(point)

    def hint(self, *, by_key=False):
        if by_key:
            self.key("?")
        else:
            self.press("Hint")
        return self.until("() => document.querySelector('[data-puzzle]').dataset.hint")


class Mouse(Hand):
    """A mouse and a keyboard in Chromium. `page` is Playwright's."""

    def __init__(self, page):
        self.page = page

    def evaluate(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def click(self, point):
        self.page.mouse.click(*point)

    def drag(self, *points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point, steps=2)
        self.page.mouse.up()

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def violations(self):
        """What axe-core finds on the screen."""
        self.settle()
        self.page.evaluate(node_file("axe-core/axe.min.js").read_text(encoding="utf-8"))
        found = self.page.evaluate("() => axe.run()")["violations"]
        return [(fault["id"], [node["html"][:120] for node in fault["nodes"]]) for fault in found]


class Finger(Mouse):
    def __init__(self, page):
        super().__init__(page)
        self._session = page.context.new_cdp_session(page)

    def touch(self, phase, *points, radius=1):
        """Send touchStart, touchMove, touchEnd or touchCancel, with every finger that is down."""
        size = {"radiusX": radius, "radiusY": radius}
        fingers = [{"x": x, "y": y, "id": index, **size} for index, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})

    def click(self, point, radius=0):
        """With a radius, the browser may move the tap to a button that the fingertip touches."""
        if radius:
            self.touch("touchStart", point, radius=radius)
            self.touch("touchEnd")
        else:
            self.page.touchscreen.tap(*point)

    def drag(self, *points):
        self.touch("touchStart", points[0])
        for point in points[1:]:
            self.touch("touchMove", point)
        # Lifting a moving finger is a fling, and the browser spends the next tap on stopping it.
        time.sleep(0.12)
        self.touch("touchMove", points[-1])
        self.touch("touchEnd")


class Driven(Hand):
    """A mouse and a keyboard through Selenium, for Firefox and WebKit."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def _chain(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self.driver, duration=0)

    def click(self, point):
        self.drag(point)

    def drag(self, *points):
        actions = self._chain().w3c_actions
        actions.pointer_action.move_to_location(*map(round, points[0])).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*map(round, point))
        actions.pointer_action.pointer_up()
        actions.perform()

    def key(self, *keys):
        from selenium.webdriver import Keys

        names = [key.replace("Arrow", "Arrow_").upper() if len(key) > 1 else "" for key in keys]
        typed = [getattr(Keys, name, key) for name, key in zip(names, keys, strict=True)]
        self._chain().send_keys(*typed).perform()
