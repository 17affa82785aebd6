"""The rack in the plinth, where found clues are kept.

The latest lies on top. Each has a numbered tab, which lifts it out to be read in full.
"""

from typing import Any

from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Length
from puzzlewright.media.gadgets.machines import UNIT, details, fitted, scenery, target
from puzzlewright.media.gadgets.markup import Area, div
from puzzlewright.media.gadgets.parts import brass
from puzzlewright.media.gadgets.pictures import artwork, lettering, secret_picture, size_to_fit, tag
from puzzlewright.publish.box.case import Case, Layer

_WIDTH, _MARGIN = 320, 10
_TAB_HEIGHT, _WIDEST_TAB, _TABS_A_ROW = 26, 44, 12
_CARD_HEIGHT = 46


def rack_height(clues: int) -> int:
    rows = -(-clues // _TABS_A_ROW)
    return rows * _TAB_HEIGHT + _CARD_HEIGHT + 2 * _MARGIN if clues else 0


class Rack:
    def __init__(self, case: Case, count: int, name: str) -> None:
        self._case, self._count, self._name = case, count, name
        left = (case.whole.width - _WIDTH) / 2
        self._card = Area(left, case.plinth.bottom - _MARGIN - _CARD_HEIGHT, _WIDTH, _CARD_HEIGHT)

    def html(self) -> str:
        """The empty rack."""
        if not self._count:
            return ""
        hollow = {"background": materials.LINING, "box_shadow": materials.SUNKEN}
        tabs = (
            self._tab(number).div(**hollow, border_radius="7px 7px 0 0")
            for number in range(self._count)
        )
        label = gettext("Clues that you find are kept here.")
        looks = {"color": "#fffb", "font_size": 13, "font_weight": "normal", "overflow": "hidden"}
        return "".join(tabs) + brass(self._card, label, **hollow, **looks)

    def clue(self, number: int, text: str) -> str:
        """One that has been found. It holds no text, since it lies inside a key."""
        tab, layer = self._tab(number), str(Layer.CLUES + number)
        digits = tag("text", str(number + 1), x="50%", y=18, text_anchor="middle")
        label = artwork(
            tab.width, tab.height, tag("g", digits, style="font:bold 14px Arial,sans-serif")
        )
        start = lettering(text, _WIDTH, 14, most_lines=2)
        on_top = f"{secret_picture(start)} 50%/100% {start.height}px no-repeat"
        paper: dict[str, Any] = {"z_index": layer, "cursor": "pointer"}
        targets = [
            target(tab, background=f"{label},#e8d3a2", border_radius="7px 7px 0 0", **paper),
            target(
                self._card, background=f"{on_top},{materials.PARCHMENT}", border_radius=4, **paper
            ),
        ]
        room = self._case.plinth.y
        words = lettering(text, _WIDTH, size_to_fit(text, _WIDTH, room, range(8, 17)))
        height = min(words.height, room)
        # One that fits the rack is read there, where it covers no part of a stage.
        top = self._card.y if height <= _CARD_HEIGHT + _MARGIN else room - height
        in_hand = self._card._replace(y=top, height=height)
        lifted = {"z_index": str(Layer.CLUE_IN_HAND)}
        targets.append(target(in_hand, Length("100%").at_least(UNIT / 2), **paper | lifted))
        card = scenery(
            in_hand,
            background=f"{secret_picture(words)} 0 0/100% 100%,{materials.PARCHMENT}",
            border_radius=4,
            box_shadow=f"0 0 0 2px {materials.LAMP},0 4px 14px #000",
            **lifted,
        )
        lit_tab = scenery(tab, background="#ffb62e80", border_radius="7px 7px 0 0", z_index=layer)
        return fitted(details("".join(targets), div(width=UNIT) + card + lit_tab, self._name))

    def _tab(self, number: int) -> Area:
        row, column = divmod(number, _TABS_A_ROW)
        pitch = min(_WIDEST_TAB, (_WIDTH - 8) // min(self._count, _TABS_A_ROW))
        top = self._card.y - (row + 1) * _TAB_HEIGHT
        return Area(self._card.x + 5 + column * pitch, top, pitch - 2, _TAB_HEIGHT)
