"""What the author of a kind relies on."""

import datetime
import inspect
import typing

import pytest

import puzzlewright as pw
from puzzlewright import kinds, protocol
from puzzlewright.protocol import DailyMaker
from puzzlewright.protocol.roles.playing import Playing
from tests.support.kinds import made
from tests.support.tools import command


def own_classes_in(hint):
    if inspect.isclass(hint) and hint.__module__.startswith("puzzlewright"):
        yield hint
    for part in (
        hint if isinstance(hint, list) else (typing.get_origin(hint), *typing.get_args(hint))
    ):
        if part is not None and part is not hint:
            yield from own_classes_in(part)


def hints_of(thing):
    members = [thing]
    if inspect.isclass(thing):
        public = (member for name, member in inspect.getmembers(thing) if name[0] != "_")
        members += [getattr(member, "fget", getattr(member, "func", member)) for member in public]
    for member in members:
        if inspect.isfunction(member) or member is thing:
            hints = typing.get_type_hints(member, localns=LATE_IMPORTS)
            yield from (hint for name, hint in hints.items() if name[0] != "_")


LATE_IMPORTS = {"Language": object, "Image": protocol.Image}


def test_every_type_that_a_public_member_names_is_exported():
    public = [getattr(home, name) for home in (pw, protocol) for name in home.__all__]
    defined = [thing for thing in public if inspect.isclass(thing) or inspect.isfunction(thing)]
    named = {one for thing in defined for hint in hints_of(thing) for one in own_classes_in(hint)}
    assert len(named) > 25
    assert [one for one in named if one not in defined] == []


@pytest.fixture
def maze_kind():
    return type(made("maze").kind)


def test_a_kind_that_cannot_count_says_so(maze_kind, monkeypatch):
    monkeypatch.setattr(maze_kind, "count", Playing.count)
    found = pw.solve(made("maze"), count=True)
    assert (found.status, found.solutions, found.unique) == ("solved", None, None)
    assert pw.solve("maze:2x2:square:2828", count=True).solutions == 0
    unique = command("solve", made("maze"), "--unique")
    assert (unique.status, "can't tell" in unique.out) == (3, True)


def test_a_built_in_kind_whose_folder_is_missing_fails_loudly(monkeypatch):
    monkeypatch.setattr(kinds, "BUILT_IN", (*kinds.BUILT_IN, "lost"))
    with pytest.raises(ModuleNotFoundError, match="lost"):
        kinds.all_kinds()


def constant(puzzle):
    return lambda day, level, series, budget: puzzle.board


def test_a_later_edition_leaves_the_first_alone(maze_kind, monkeypatch):
    first, editions = pw.daily("maze", "2027-01-01"), made("maze").kind.daily_editions()
    newest = len(editions) + 1
    assert "--edition can't be" in command("daily", "maze", "--edition", newest).err
    monkeypatch.setattr(maze_kind, "daily_editions", lambda _: [*editions, constant(made("maze"))])
    assert pw.daily("maze", "2027-01-01") == pw.daily("maze", "2027-01-01", edition=1) == first
    assert command("daily", "maze", "--edition", newest).lines == [made("maze").text]
    page = pw.page(daily="maze", edition=newest, seed="made up by a test", days=1)
    assert made("maze").text.partition(":")[2] in page.html


def test_daily_makers_switch_by_date(maze_kind, monkeypatch):
    old, new = made("maze"), made("maze", seed=2)
    makers = [
        DailyMaker(1, datetime.date.min, constant(old)),
        DailyMaker(2, datetime.date(2040, 1, 1), constant(new)),
    ]
    monkeypatch.setattr(maze_kind, "daily_makers", lambda _: makers)
    assert [pw.daily("maze", day) for day in ("2039-12-31", "2040-01-01")] == [old, new]
