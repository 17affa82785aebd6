"""The page around a box: a table under a lamp, which fills whatever window it has."""

from puzzlewright.media.gadgets.markup import div
from puzzlewright.publish.box.finishes import Finish

_TABLE_DEPTH = 96
"""How far up the box the table's far edge lies."""


def room(finish: Finish, box: str) -> str:
    boards = "repeating-linear-gradient(#0000 0 44px,#0002 0 46px)"
    shadow = "radial-gradient(250px 40px at 50% 88px,#1007 45%,#0000)"
    light = "radial-gradient(50% 260px at 50% 60px,#ffe9b044,#0000)"
    table = div(
        flex=f"1 0 {_TABLE_DEPTH + 8}px",
        margin_top=-_TABLE_DEPTH,
        background=f"{shadow},{light},linear-gradient(#2014,#0000 50px),{boards},{finish.table}",
        box_shadow="0 -1px 0 #fff3,0 -8px 24px #2013",
    )
    return div(
        div(flex="1 0 8px"),
        div(box),
        table,
        display="flex",
        flex_direction="column",
        min_height="100vh",
        min_width="min-content",
        background=finish.wall,
    )
