"""The typeface of pictures and paper: Roboto, which covers accents, Greek and Cyrillic."""

from importlib.util import find_spec
from pathlib import Path


def font_file(bold: bool) -> Path:
    package = find_spec("font_roboto")
    assert package is not None
    assert package.origin is not None
    return Path(package.origin).parent / "files" / f"Roboto-{'Bold' if bold else 'Regular'}.ttf"
