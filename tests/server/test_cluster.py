"""Two nodes on real PostgreSQL and Redis, with things being killed."""

import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sql
from websockets.exceptions import ConnectionClosed

from tests.support.servers import Node, Postgres, Race, Redis, bearer, eventually
from tests.support.tools import command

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


def test_a_move_made_just_after_redis_dies_reaches_the_other_node(cluster):
    first, second, _, redis = cluster
    _, ann, bo = started_race(first, second)
    ann.plays(0, "B+1")
    bo.hears("progress")
    redis.crash()
    ann.plays(1, "B+1")
    while bo.hears("progress")["racers"][0][2] != 2:
        pass


def test_a_read_only_database_is_unhealthy_and_logged(capfd):
    with Postgres() as postgres, Node(postgres.url) as node:
        node.ready()
        engine = sql.create_engine(postgres.url, isolation_level="AUTOCOMMIT")
        with engine.connect() as connection:
            connection.exec_driver_sql("ALTER SYSTEM SET default_transaction_read_only = on")
            connection.exec_driver_sql("SELECT pg_reload_conf()")
        engine.dispose()
        assert eventually(lambda: node.http.get("/healthz").status_code == 503)
        assert node.http.post("/api/puzzles", json={"puzzle": SMALL}).status_code == 503
    assert "read-only" in capfd.readouterr().err


def test_results_insight_and_removal_on_postgresql(cluster):
    first, second, postgres, _ = cluster
    receipt = first.http.post("/api/puzzles", json={"puzzle": SMALL, "title": "a\0b"}).json()
    code, author = receipt["code"], bearer(receipt["token"])
    results, insight = f"/api/puzzles/{code}/results", f"/api/insight/puzzle:{code}"
    for moves in (SOLUTION, ["B+1", "B+1", "A+2"]):
        second.http.post(results, json={"name": "Ann", "moves": moves}, headers=author)
    assert [row["moves"] for row in first.http.get(results).json()] == [2]
    for events in (["B+2"], SOLUTION, ["B+2"]):
        second.http.put(f"{insight}/plays/{'a' * 8}", json={"events": events})
    assert first.http.get(insight, headers=author).json()["figures"]["finished"] == 1

    race = Race(first, puzzle=code)
    racer = race.join("Bo", second)
    assert "Bo" in second.http.get(f"{race.path}/results.csv", headers=race.host).text
    for thing in (f"race:{race.code}", f"puzzle:{code}"):
        assert command("site", "remove", thing, "--database", postgres.url).status == 0
    assert first.http.get(results).status_code == 404
    with pytest.raises(ConnectionClosed, match="4404"):
        racer.hears("nothing")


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
