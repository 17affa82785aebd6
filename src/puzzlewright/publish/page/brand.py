"""What ties a page to its maker's own site: a logo, a way home, and the preview of a link to it."""

import base64
import io
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.files import StrPath
from puzzlewright.core.reading import read_text
from puzzlewright.core.values import one_line
from puzzlewright.core.words import gettext
from puzzlewright.media.photo import load_photo
from puzzlewright.publish.page.contents import Contents
from puzzlewright.publish.page.document import Tag
from puzzlewright.publish.page.modules import FEATURES

_DATA_URL = re.compile(r"data:image/[\w+]+;base64,[\w+/=]+")
_LOGO_PIXELS = (480, 96)
_MOST_SVG_BYTES = 200_000


@dataclass(frozen=True)
class Brand:
    logo: str
    """As a data URL."""
    home: str
    description: str
    preview_image: str

    @classmethod
    def read(
        cls, logo: StrPath | None, home: str | None, description: str, preview_image: str | None
    ) -> "Brand":
        if logo and not _DATA_URL.fullmatch(str(logo)):
            logo = read_logo(Path(logo))
        return cls(
            str(logo or ""),
            _address("home", home, may_be_a_path=True) if home else "",
            one_line(description),
            _address("preview_image", preview_image) if preview_image else "",
        )

    def mark(self, contents: Contents) -> Contents:
        if self.logo or self.home:
            contents.data["features"]["brand"] = {"logo": self.logo, "home": self.home}
            contents.modules.append(FEATURES / "brand.js")
        contents.head += self._preview(contents)
        return contents

    def _preview(self, contents: Contents) -> list[Tag]:
        kind, *others = contents.data["kinds"].values()
        about = ", ".join(one["title"] for one in (kind, *others)) if others else kind["rules"]
        description = self.description or about
        graph = {"title": contents.data["title"], "description": description, "type": "website"}
        if self.preview_image:
            graph["image"] = self.preview_image
        card = "summary_large_image" if self.preview_image else "summary"
        return [
            ("meta", {"name": "description", "content": description}),
            ("meta", {"name": "twitter:card", "content": card}),
            *(("meta", {"property": f"og:{key}", "content": text}) for key, text in graph.items()),
        ]


def _address(name: str, typed: str, *, may_be_a_path: bool = False) -> str:
    """A web address. One that is typed as `example.org/blog` is given its `https://`."""
    address = typed.strip()
    if may_be_a_path and address.startswith(("/", "./", "../")):
        return address
    if may_be_a_path and ":" not in address:
        address = f"https://{address}"
    try:
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and " " not in parts.netloc:
            return address
    except ValueError:
        pass
    raise InvalidInput(
        gettext(
            "`{name}` is a web address that starts with https://, not {typed}.",
            name=name,
            typed=quoted(typed),
        )
    )


def read_logo(path: Path) -> str:
    """As a data URL, which `logo` also takes."""
    if path.suffix.lower() == ".svg":
        return f"data:image/svg+xml;base64,{base64.b64encode(_drawing(path)).decode()}"
    photo = load_photo(path)
    image = photo.image.copy()
    if photo.opacity:
        image.putalpha(photo.opacity)
    image.thumbnail(_LOGO_PIXELS)
    image.save(png := io.BytesIO(), "PNG", optimize=True)
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"


def _drawing(path: Path) -> bytes:
    """An SVG from its root on, since what comes before may name another encoding."""
    text = read_text(path)
    start = text.find("<svg")
    if start < 0 or "</svg>" not in text or len(text) > _MOST_SVG_BYTES:
        raise InvalidInput(
            gettext(
                "{name} is not a whole SVG picture of at most {most} KB.",
                name=str(path),
                most=_MOST_SVG_BYTES // 1000,
            )
        )
    return text[start:].encode()
