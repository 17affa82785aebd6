"""The reward: text, links or a picture on a scroll, none of it plain in the source."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from puzzlewright.core.errors import blaming
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.markup import Area, div, style, with_attribute
from puzzlewright.media.gadgets.pictures import lettering, lines_of, secret_picture, size_to_fit
from puzzlewright.media.photo import load_photo
from puzzlewright.publish.box.plan import Plan

WIDTH = 292
ROD = 14
"""The height of the rod at each end of the scroll."""

_MARGIN, _TALLEST = 16, 470
_PHOTO_SIDE, _PHOTO_BYTES, _TALLEST_PHOTO = 800, 90_000, 340
_LINK_COLOUR = "#12479c"
# An address ends before the punctuation of its sentence, and before a bracket that it didn't open.
_ADDRESS = re.compile(
    r"""(?:https?://|\bwww\.)(?:[^\s<>"“”«»()\u3001\u3002\uff0c]|\([^\s()]*\))+(?<![.,;:!?'’…\]])""",
    re.IGNORECASE,
)
# The marks around an address go on its line, or they would be stranded on the next.
_SET_APART = re.compile(rf"""([(<\["“«]*{_ADDRESS.pattern}[)>\]"”»….,;:!?]*)""", re.IGNORECASE)


class _Part(NamedTuple):
    html: str
    height: float
    link: str


class Reward:
    def __init__(self, plan: Plan) -> None:
        addresses = set(map(_link, _ADDRESS.findall(plan.reward)))
        # With only one address, a click anywhere on the scroll follows it.
        self._link = plan.reward_link or (addresses.pop() if len(addresses) == 1 else "")
        self._parts = [self._photo(plan)] if plan.reward_picture else []
        self._parts += self._words(plan, _TALLEST - self.height)

    @property
    def height(self) -> float:
        return sum(part.height for part in self._parts) + 2 * _MARGIN

    def html(self, area: Area) -> str:
        content = "".join(
            _linked(link, "".join(part.html for part in parts))
            for link, parts in groupby(self._parts, key=lambda part: part.link)
        )
        sheet = area.div(
            div(content, margin_top=_MARGIN),
            visibility="visible",
            background=materials.PARCHMENT,
            box_shadow="inset 0 0 22px #b9822c77,0 0 22px 6px #ffd76acc,0 14px 24px #000",
        )
        rods = (
            Area(area.x - 12, top, area.width + 24, ROD).div(
                visibility="visible",
                background=f"linear-gradient(#0003,#fff8 30%,#0000 55%,#0007),{materials.BRASS}",
                border_radius=ROD / 2,
                box_shadow="0 3px 5px #0007",
            )
            for top in (area.y - ROD, area.bottom)
        )
        return with_attribute("data-reward", sheet) + "".join(rods)

    def _photo(self, plan: Plan) -> _Part:
        with blaming("`reward_picture`"):
            photo = load_photo(plan.folder / plan.reward_picture)
        width = WIDTH - 2 * _MARGIN
        height = min(_TALLEST_PHOTO, round(width * photo.size.height / photo.size.width))
        image = f"url({photo.data_url(_PHOTO_SIDE, _PHOTO_BYTES)}) center/contain no-repeat"
        html = div(height=height, margin=f"0 {_MARGIN}px", background=image)
        return _Part(html, height, self._link)

    def _words(self, plan: Plan, room: float) -> Iterator[_Part]:
        """Each address stands on lines of its own, so that it can be a link of its own."""
        pieces = _SET_APART.split(plan.reward or plan.reward_link)
        size = size_to_fit("\n".join(pieces), WIDTH - _MARGIN, room, range(10, 23))
        for place, piece in enumerate(pieces):
            is_address = place % 2 == 1
            if words := piece.strip():
                is_blue = is_address or (plan.reward_link and len(pieces) == 1)
                colour = _LINK_COLOUR if is_blue else materials.NIGHT
                scene = lettering(
                    words, WIDTH - _MARGIN, _one_line_size(words) if is_address else size, colour
                )
                scene = replace(scene, left=-_MARGIN / 2, width=WIDTH)
                html = div(height=scene.height, background=secret_picture(scene))
                is_own_link = is_address and plan.reward not in (plan.reward_link, "")
                link = _link(_ADDRESS.findall(piece)[0]) if is_own_link else self._link
                yield _Part(html, scene.height, link)


def _one_line_size(address: str) -> int:
    fitting = (size for size in range(12, 19) if len(lines_of(address, WIDTH - _MARGIN, size)) == 1)
    return max(fitting, default=12)


def _link(address: str) -> str:
    return f"https://{address}" if address.lower().startswith("www.") else address


def _linked(link: str, content: str) -> str:
    if not link:
        return content
    address = "".join(f"&#{ord(char)};" for char in link)
    return f'<a href="{address}" style="{style(display="block")}">{content}</a>'
