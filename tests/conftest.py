import gc
import itertools
import os

import pytest
from hypothesis import HealthCheck, settings

import puzzlewright as pw
from puzzlewright.core.allowance import forcing
from puzzlewright.core.cache import CACHE_VARIABLE
from tests.support.browsers import headless_chromium
from tests.support.hands import Finger, Mouse
from tests.support.tools import ROOT

os.environ.setdefault(CACHE_VARIABLE, str(ROOT / "build" / "cache"))

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

_COVERING = [ROOT / "tests" / folder for folder in ("kinds", "library", "publish")]


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a browser or a server."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """Coverage slows all Python, so it watches only the tests that are about the kinds' code."""
    for item in items:
        if "playwright" in item.fixturenames or not any(map(item.path.is_relative_to, _COVERING)):
            item.add_marker(pytest.mark.no_cover)


def pytest_collection_finish():
    """All that is loaded by now lasts the whole run, so the garbage collector can skip it."""
    gc.freeze()


@pytest.fixture(params=["plain", "compiled"])
def either_twin(request):
    """Solve in plain Python, and then again in machine code."""
    with forcing(request.param):
        yield


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    with headless_chromium(playwright) as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Open an address and return a hand on it. A script error fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_address(address, *, touch=False, before=None, **options):
        width, height = (360, 700) if touch else (1000, 800)
        options = {"viewport": {"width": width, "height": height}, "has_touch": touch, **options}
        contexts.append(chromium.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        page.on("console", note)
        if before:
            before(page)
        page.goto(address)
        return Finger(page) if touch else Mouse(page)

    yield open_address
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def play(visit, tmp_path):
    """Open a page, or a page of a puzzle, from a file and with no network."""
    numbers = itertools.count()

    def open_page(page, fragment="", **options):
        page = page if hasattr(page, "save") else pw.page(page)
        address = page.save(tmp_path / f"page{next(numbers)}.html").as_uri()
        return visit(f"{address}#{fragment}" if fragment else address, offline=True, **options)

    return open_page


@pytest.fixture(scope="session")
def collection():
    return pw.page()
