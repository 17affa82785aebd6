"""Two nodes on real PostgreSQL and Redis, with things being killed."""

import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.servers import Node, Postgres, Race, Redis, eventually

pytestmark = pytest.mark.full

SMALL = "blocks:4x4:ooBoAABooooooooo"
SOLUTION = ["B+2", "A+2"]


@pytest.fixture
def cluster():
    """The nodes start together on an empty database, so they also race to migrate it."""
    with Postgres() as postgres, Redis() as redis:
        flags = (postgres.url, "--redis", redis.url)
        with Node(*flags) as first, Node(*flags) as second:
            yield first.ready(), second.ready(), postgres, redis


def started_race(first, second):
    race = Race(first, puzzle=SMALL)
    ann, bo = race.join("Ann", first), race.join("Bo", second)
    race.command("start")
    for racer in (ann, bo):
        racer.hears("race", phase="running")
    return race, ann, bo


def test_players_resume_on_the_other_node(cluster):
    first, second, _, _ = cluster
    _, ann, bo = started_race(first, second)
    ann.plays(0, "B+2")
    assert bo.hears("progress")["racers"][0][0] == ann.welcome["you"]
    first.kill()
    ann.connect(second)
    assert ann.welcome["moves"] == ["B+2"]
    ann.plays(1, "A+2")
    bo.plays(0, *SOLUTION)
    assert [racer["name"] for racer in bo.hears("race", phase="over")["racers"]] == ["Ann", "Bo"]


def test_nothing_acknowledged_is_lost_when_redis_and_the_database_restart(cluster):
    first, second, postgres, redis = cluster
    _, ann, bo = started_race(first, second)
    codes, moves, stop = [], [], threading.Event()

    def publish():
        while not stop.wait(0.2):
            response = second.http.post("/api/puzzles", json={"puzzle": SMALL})
            assert response.status_code in (201, 503)
            codes.extend([response.json()["code"]] if response.status_code == 201 else [])

    def wiggle():
        for move in itertools.cycle(["B+1", "B-1"]):
            if stop.is_set():
                return
            ann.plays(len(moves), move)
            moves.append(move)

    def wait_for_more():
        before = len(codes), len(moves)
        eventually(lambda: len(codes) > before[0] + 2 and len(moves) > before[1] + 2)

    with ThreadPoolExecutor() as threads:
        load = [threads.submit(publish), threads.submit(wiggle)]
        try:
            for server in (redis, postgres):
                wait_for_more()
                server.crash()
                time.sleep(1.5)
                server.start()
            wait_for_more()
        finally:
            stop.set()
        for work in load:
            work.result()

    assert all(first.http.get(f"/api/puzzles/{code}").status_code == 200 for code in codes)
    while bo.hears("progress")["racers"][0][2] < len(moves):
        pass
    first.kill()
    ann.connect(second)
    assert ann.welcome["moves"] == moves
