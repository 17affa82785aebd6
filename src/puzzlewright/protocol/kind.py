"""A kind of puzzle: the essentials, which it must write, and seven roles, which it may."""

from typing import Any

from puzzlewright.protocol.essentials import Board, State
from puzzlewright.protocol.roles.box import InBox
from puzzlewright.protocol.roles.formats import Formats
from puzzlewright.protocol.roles.making import Making
from puzzlewright.protocol.roles.page import OnPage
from puzzlewright.protocol.roles.paper import OnPaper
from puzzlewright.protocol.roles.playing import Playing
from puzzlewright.protocol.roles.showing import Showing


class Kind(
    OnPaper[Board, State],
    Showing[Board, State],
    Playing[Board, State],
    Making[Board, State],
    Formats[Board, State],
    OnPage[Board, State],
    InBox[Board, State],
):
    """Everything that the toolkit knows about one kind of puzzle.

    Start with `essentials.py`, which has all that is required. Members added in later releases
    will have a default.
    """


AnyKind = Kind[Any, Any]
