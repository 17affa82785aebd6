"""A finished page, and its HTML."""

import base64
import functools
import hashlib
import html
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from puzzlewright.core.files import StrPath, write_whole
from puzzlewright.core.words import spoken
from puzzlewright.media.scene import RED, Paint, Rect, Scene
from puzzlewright.media.svg import to_svg
from puzzlewright.publish.page.bundle import Bundle, script_json
from puzzlewright.publish.page.modules import HERE

ICON = Scene(
    16,
    16,
    (
        Rect(0, 0, 16, 16, Paint("#4d2f1a")),
        Rect(2, 2, 8, 5, Paint(RED), 1),
        Rect(11, 5, 3, 9, Paint("#edcf9c"), 1),
        Rect(2, 9, 8, 5, Paint("#d5a466"), 1),
    ),
)

Tag = tuple[str, Mapping[str, str]]
"""An element for the head, such as `meta`, and its attributes."""


@dataclass(frozen=True, repr=False)
class Page:
    """One HTML file that plays offline."""

    _data: Mapping[str, Any]
    _code: Bundle
    _head: Sequence[Tag] = ()
    _phrasebook: Mapping[str, Any] | None = None

    @property
    def html(self) -> str:
        return render(self)

    def save(self, path: StrPath) -> Path:
        """Write the file, whole or not at all."""
        return write_whole(path, self.html)

    def _repr_html_(self) -> str:
        source = html.escape(self.html)
        return f'<iframe srcdoc="{source}" title="Puzzle" width="100%" height="640"></iframe>'


def in_spoken_language(data: Mapping[str, Any], code: Bundle, head: Sequence[Tag] = ()) -> Page:
    """A page that carries the language in use, and no other."""
    language = spoken()
    if not language or (language.code == "en" and not language.sentences):
        return Page(data, code, head)
    from puzzlewright.publish.page.phrasebook import with_phrasebook

    code, phrasebook = with_phrasebook(code, [language])
    return Page(data, code, head, phrasebook)


def render(
    page: Page,
    nonce: str | None = None,
    head: Sequence[Tag] = (),
    changes: Mapping[str, Any] | None = None,
    features: Mapping[str, Any] | None = None,
) -> str:
    """The HTML. With a nonce it leaves the policy to a header.

    `changes` override the page's data, and `features` add to the data for its features.
    """
    scripts, styles = page._code
    policy = content_policy(_hashes(scripts.values()), _hashes(styles.values()))
    data = {**page._data, **(changes or {})}
    if "extras" in scripts:  # Only a larger page saves pages of its own.
        data["policy"] = policy
    data["features"] = {**data["features"], **(features or {})}
    return _template().render(
        title=data["title"],
        lang=data["lang"],
        noscript=data.pop("noscript"),
        data=script_json(data),
        phrasebook=page._phrasebook and script_json(page._phrasebook, in_ascii=False),
        icon="data:image/svg+xml;base64," + base64.b64encode(to_svg(ICON).encode()).decode(),
        policy=policy,
        nonce=nonce,
        head=[*page._head, *head],
        scripts=scripts,
        styles=styles,
    )


def content_policy(scripts: str, styles: str, *, own_origin: bool = False) -> str:
    """A file may ask for nothing. A site's page may ask its `own_origin`."""
    own = " 'self'" if own_origin else ""
    return (
        f"default-src 'none'; script-src {scripts}; style-src {styles}; worker-src blob:{own}; "
        f"img-src data: blob:{own}; base-uri 'none'; form-action 'none'"
        + (f"; connect-src{own}; manifest-src{own}" if own_origin else "")
    )


def _hashes(sources: Iterable[str]) -> str:
    digests = (hashlib.sha256(source.encode()).digest() for source in sources)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


@functools.cache
def _template() -> jinja2.Template:
    source = (HERE / "page.html.jinja").read_text(encoding="utf-8")
    return jinja2.Environment(autoescape=True, trim_blocks=True).from_string(source)
