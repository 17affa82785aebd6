"""Install the programs that tests and linters use, as far as this machine allows.

What can't be had is reported, and the tests that need it then skip (or, in CI, fail).
"""

import argparse
import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CHROMIUM_SHELL = "chromium-headless-shell"
"""The same engine with no window around it, which opens a page in under half the time."""

# For `make test-all`: Debian's package for each program.
FULL_SUITE = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "pg_ctlcluster": "postgresql",
    "redis-server": "redis-server",
}


def succeeds(*command: str) -> bool:
    print("+", *command, flush=True)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode == 0


@functools.cache
def apt_is_ready() -> bool:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return is_root and bool(shutil.which("apt-get")) and succeeds("apt-get", "update", "-qq")


def apt_install(*packages: str) -> bool:
    return apt_is_ready() and succeeds("apt-get", "install", "-y", "-qq", *packages)


def prepare_node() -> bool:
    stamp = ROOT / "node_modules" / ".installed"
    if stamp.exists() and stamp.stat().st_mtime >= (ROOT / "package.json").stat().st_mtime:
        return True
    if not shutil.which("npm"):
        apt_install("nodejs", "npm")
    npm = shutil.which("npm")
    if not npm or not succeeds(npm, "install", "--no-audit", "--no-fund"):
        return False
    stamp.touch()
    return True


def prepare_chromium() -> bool:
    if not shutil.which(CHROMIUM_SHELL):
        apt_install(CHROMIUM_SHELL)  # Without it, tests are only slower.
    return (
        any(map(shutil.which, CHROMIUM_NAMES))
        or apt_install("chromium")
        or succeeds(sys.executable, "-m", "playwright", "install", "chromium")
    )


def prepare_full_suite() -> bool:
    missing = [package for program, package in FULL_SUITE.items() if not shutil.which(program)]
    return (not missing or apt_install(*missing)) and prepare_geckodriver()


def prepare_geckodriver() -> bool:
    """Debian has no package of it, and conda-forge has."""
    prefix = Path(sys.prefix) / "gecko"
    if shutil.which("geckodriver") or (prefix / "bin" / "geckodriver").exists():
        return True
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    arguments = ("create", "-y", "-q", "-p", str(prefix), "-c", "conda-forge", "geckodriver")
    return conda is not None and succeeds(conda, *arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--node", action="store_true", help="only the JavaScript tools")
    parser.add_argument("--all", action="store_true", help="more browsers, and servers")
    arguments = parser.parse_args()
    steps = {"the JavaScript tools": prepare_node}
    if not arguments.node:
        steps["Chromium"] = prepare_chromium
    if arguments.all:
        steps["Firefox, WebKit, PostgreSQL and Redis"] = prepare_full_suite
    for what, prepare in steps.items():
        if not prepare():
            print(f"\n*** Could not install {what}. Tests that need it will be SKIPPED. ***\n")


if __name__ == "__main__":
    main()
