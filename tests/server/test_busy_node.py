"""What keeps a node with many racers from pausing."""

import gc
import weakref
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from puzzlewright.server.races import garbage, hub
from tests.server.loops import run_async


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    collector = garbage.Collector()
    yield collector
    collector.rest()


def test_new_garbage_goes_at_once_and_old_garbage_in_time(collector, monkeypatch):
    old = Knot()
    collector.collect_new()
    old, new = weakref.ref(old), weakref.ref(Knot())
    collector.collect_new()
    assert (bool(old()), bool(new())) == (True, False)
    monkeypatch.setattr(garbage, "_LONGEST_ASIDE_SECONDS", -1)
    collector.collect_new()
    assert old() is None


def test_an_idle_node_collects_as_python_does(collector):
    collector.collect_new()
    collector.rest()
    assert (gc.isenabled(), gc.get_freeze_count()) == (True, 0)


def test_racers_take_turns_to_be_saved_and_a_finisher_goes_first():
    def guest(racer, seconds):
        run = SimpleNamespace(number=1, moves=[], progress=0, seconds=seconds, uncertain=False)
        return Mock(seat=SimpleNamespace(racer=racer, connection=1), run=run, sequence=1)

    batches = []

    async def write(_query, changes):
        batches.append([change["who"] for change in changes])
        return {(change["who"], 1) for change in changes}

    guests = [guest(racer, 9.5 if racer == 199 else None) for racer in range(200)]

    async def save_all():
        node = hub.Hub(SimpleNamespace(write=write), None)
        for one in guests:
            node.save_soon("race", one)
        await node.close()

    run_async(save_all())
    assert batches == [[199, *range(79)], list(range(79, 159)), list(range(159, 199))]
    assert {one.send.call_count for one in guests} == {1}
