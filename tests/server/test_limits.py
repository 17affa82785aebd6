"""No request takes much memory, disk or time from the others."""

import datetime
import os
import sys
import tracemalloc

import pytest

import puzzlewright as pw
from puzzlewright.core.cache import CACHE_VARIABLE
from puzzlewright.core.errors import GaveUp
from puzzlewright.server import insight, jobs
from puzzlewright.server.dailies import Dailies, daily_key, utc_today
from puzzlewright.server.pool import Pool
from puzzlewright.server.refusals import Refusal
from tests.server.loops import run_async


class InPlace:
    """A pool that works in this process, and counts its jobs."""

    jobs = 0

    async def run(self, _seconds, job, *arguments):
        self.jobs += 1
        return job(*arguments)


def test_a_long_play_on_a_huge_board_keeps_few_positions():
    clues = "/".join(["1"] * 1000)
    crosses = [f"cross@{number % 1000},{number // 1000}" for number in range(1200)]
    tracemalloc.start()
    try:
        events = [*crosses, *["-"] * 200]
        summary = insight.summarise(f"nonogram:1000x1000:{clues}:{clues}", events, 1)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (summary["moves"], summary["quit_cells"]) == (1000, {"999,0": 1})
    assert peak < 60e6


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process's data.")
def test_a_job_that_outgrows_its_memory_is_refused_and_the_pool_goes_on():
    async def outgrow():
        pool = Pool(1, most_waiting=0, search_mb=0)
        try:
            with pytest.raises(GaveUp, match="memory"):
                await pool.run(60, bytearray, 600_000_000)
            return await pool.run(60, len, "abc")
        finally:
            pool.close()

    assert run_async(outgrow()) == 3


def test_a_races_size_is_checked_before_any_work(http, monkeypatch):
    # A kind that doesn't exist would be the worker's complaint.
    refused = http.post("/api/races", json={"kind": "chess", "level": "expert", "size": "100x100"})
    assert (refused.status_code, "2,500 cells" in refused.text) == (422, True)
    monkeypatch.setattr(jobs, "rate", lambda *_, **__: pytest.fail("It was rated."))
    clues = "/".join(["1"] * 100)
    with pytest.raises(pw.InvalidInput, match="2,500 cells"):
        jobs.examine_for_race(f"nonogram:100x100:{clues}:{clues}", 10)


def test_distant_dailies_are_rationed_kept_off_the_disk_and_made_apart(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    own, visitors = InPlace(), InPlace()
    dailies = Dailies(own, visitors)

    def ask(days, address="one"):
        day = str(utc_today() + datetime.timedelta(days))
        return dailies.entry(daily_key("", "maze", day, "easy"), {"client": (address, 0)})

    async def flood():
        for days in range(100, 1000):
            await ask(days)

    async def flood_and_go_on():
        with pytest.raises(Refusal, match="Too many"):
            await flood()
        assert not (tmp_path / "dailies").exists()
        return await ask(0), await ask(100), await ask(5000, "another")

    assert (
        run_async(flood_and_go_on())[0]["text"] == pw.daily("maze", utc_today(), level="easy").text
    )
    assert (own.jobs, 120 < visitors.jobs < 200) == (1, True)


def test_old_dailies_are_pruned_from_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    for date in ("2027-01-01", "2027-01-02"):
        jobs.cached_daily(daily_key("", "maze", date, "easy"))
    old, recent = sorted(tmp_path.glob("dailies/*/*"))
    os.utime(old, (0, 0))
    jobs.prune_dailies()
    assert (old.exists(), recent.exists()) == (False, True)
