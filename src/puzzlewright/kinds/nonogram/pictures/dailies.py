"""Edition 2 of the dailies: a list of forms for each level, taken in turn.

The forms were found once and are listed in `dailies-2.txt`, so no search or solver has a say in a
day's puzzle. Neither that file nor anything here may change.
"""

from datetime import date
from functools import cache
from pathlib import Path

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level
from puzzlewright.kinds.nonogram.pictures.forms import Form, board_of
from puzzlewright.kinds.nonogram.rules import Board
from puzzlewright.protocol import Found

_NEVER_MIRRORED = ("money-bag", "treble-clef", "notes", "earth")


@cache
def listed(level: Level) -> list[list[str]]:
    """The recipes of each thing. There are more things than days in a year."""
    lines = Path(__file__).with_name("dailies-2.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.partition(" ") for line in lines)
    return [recipes.split(" | ") for grade, _, recipes in rows if grade == level]


def daily(day: date, level: Level, series: str) -> Found[Board]:
    """A thing that comes round again has its next form, or is mirrored, which keeps its level."""
    things = list(listed(level))
    Rng("daily", "nonogram", 2, level, series).shuffle(things)
    lap, place = divmod(day.toordinal(), len(things))
    turns, choice = divmod(lap, len(things[place]))
    form = Form.parse(things[place][choice])
    mirrored = turns % 2 and form.thing.name not in _NEVER_MIRRORED
    return Found(board_of(form.ink()[:, ::-1] if mirrored else form.ink()), form.thing.credits)
