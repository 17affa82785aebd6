"""Starting real browsers."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.prepare_tests import CHROMIUM_NAMES, CHROMIUM_SHELL
from tests.support.tools import missing, node_file

CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--mute-audio"]


def chromium_path(playwright):
    path = next(
        filter(None, map(shutil.which, CHROMIUM_NAMES)), playwright.chromium.executable_path
    )
    if not Path(path).exists():
        missing("Chromium")
    return path


def headless_chromium(playwright):
    path = shutil.which(CHROMIUM_SHELL) or chromium_path(playwright)
    return playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@contextlib.contextmanager
def firefox(preferences=None):
    from selenium import webdriver

    binary = shutil.which("firefox") or shutil.which("firefox-esr")
    gecko = shutil.which("geckodriver") or shutil.which(Path(sys.prefix) / "gecko/bin/geckodriver")
    if not (binary and gecko):
        missing("Firefox with geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    for name, value in (preferences or {}).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(gecko))) as driver:
        driver.set_window_size(1000, 900)
        yield driver


@contextlib.contextmanager
def webkit(*arguments):
    from selenium import webdriver

    server = shutil.which("WebKitWebDriver")
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (server and binary and shutil.which("Xvfb")):
        missing("WebKitGTK with Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(binary)
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    with _virtual_screen() as display:
        service = webdriver.WebKitGTKService(server, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(1000, 900)
            yield driver


@contextlib.contextmanager
def _virtual_screen():
    arguments = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


def lighthouse(address, chromium, *categories):
    """Lighthouse's scores for a page, out of 100."""
    flags = ["--headless=new", *CHROMIUM_FLAGS, *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    arguments = [
        node_file(".bin/lighthouse"),
        address,
        "--quiet",
        "--output=json",
        "--no-enable-error-reporting",
        f"--only-categories={','.join(categories)}",
        f"--chrome-flags={' '.join(flags)}",
    ]
    environment = {**os.environ, "CHROME_PATH": chromium}
    report = json.loads(
        subprocess.run(arguments, env=environment, capture_output=True, check=True).stdout
    )
    return {name: round(category["score"] * 100) for name, category in report["categories"].items()}
