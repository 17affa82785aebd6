"""A finished page, and its HTML."""

import base64
import functools
import hashlib
import html
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from puzzlewright.core.files import StrPath, write_whole
from puzzlewright.publish.page.bundle import HERE, Bundle

Tag = tuple[str, Mapping[str, str]]
"""An element for the head, such as `meta`, and its attributes."""


@dataclass(frozen=True, repr=False)
class Page:
    """One HTML file that plays offline."""

    _data: Mapping[str, Any]
    _code: Bundle

    @property
    def html(self) -> str:
        return render(self)

    def save(self, path: StrPath) -> Path:
        """Write the file, whole or not at all."""
        return write_whole(path, self.html)

    def _repr_html_(self) -> str:
        source = html.escape(self.html)
        return f'<iframe srcdoc="{source}" title="Puzzle" width="100%" height="640"></iframe>'


def render(
    page: Page,
    nonce: str | None = None,
    head: Sequence[Tag] = (),
    changes: Mapping[str, Any] | None = None,
) -> str:
    """The HTML. With a nonce it leaves the policy to a header. `changes` override its data."""
    policy = content_policy(
        _hashes(page._code.scripts.values()), _hashes(page._code.styles.values())
    )
    data = {**page._data, "policy": policy, **(changes or {})}
    return _template().render(
        title=data["title"],
        # An escaped "<" can neither end the script element nor open a comment in it.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        icon="data:image/svg+xml;base64," + base64.b64encode(icon_svg()).decode(),
        policy=policy,
        nonce=nonce,
        head=head,
        scripts=page._code.scripts,
        styles=page._code.styles,
    )


def content_policy(scripts: str, styles: str, workers: str = "blob:") -> str:
    """Style attributes are allowed for the sake of the puzzle box, which is made of them."""
    return (
        f"default-src 'none'; script-src {scripts}; style-src {styles}; "
        f"style-src-attr 'unsafe-inline'; worker-src {workers}; base-uri 'none'; "
        "form-action 'none'; img-src data: blob:"
    )


@functools.cache
def icon_svg() -> bytes:
    return (HERE / "icon.svg").read_bytes()


def _hashes(sources: Iterable[str]) -> str:
    digests = (hashlib.sha256(source.encode()).digest() for source in sources)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


@functools.cache
def _template() -> jinja2.Template:
    source = (HERE / "page.html.jinja").read_text(encoding="utf-8")
    return jinja2.Environment(autoescape=True, trim_blocks=True).from_string(source)
