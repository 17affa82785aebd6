import asyncio
import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from puzzlewright.core.rng import Rng
from puzzlewright.server.races.room import TOO_SLOW, Guest
from puzzlewright.server.races.run import Run
from tests.support.kinds import made, random_game
from tests.support.servers import Race, bearer

SMALL = "blocks:4x4:ooBoAABooooooooo"


def close_code(racer):
    with pytest.raises(ConnectionClosed) as closed:
        racer.hears("nothing")
    return closed.value.rcvd.code


def test_a_race_from_lobby_to_rematch(node):
    race = Race(node, puzzle=SMALL)
    ann = race.join("=Ann")
    assert race.command("start").status_code == 409
    bo, pest = race.join("Bo"), race.join("Pest")
    assert node.http.post(f"{race.path}/start", headers=bearer(ann.token)).status_code == 403
    node.http.delete(f"{race.path}/racers/{pest.welcome['you']}", headers=race.host)
    assert close_code(pest) == 4003
    assert race.command("start").status_code == 204
    assert ann.hears("race", phase="countdown")["entry"] is None
    ann.send(0, "B+2")
    assert "not running" in ann.hears("refused")["reason"]
    assert ann.hears("race", phase="running")["entry"]["text"] == SMALL

    ann.plays(0, "B+1")
    [[who, _, count, ghost]] = bo.hears("progress")["racers"]
    assert (who, count, ghost) == (ann.welcome["you"], 1, [2, 1, 1, 2])
    ann.send(1, "A+2")
    assert ann.hears("refused")["moves"] == ["B+1"]
    ann.connect(node)
    assert ann.welcome["moves"] == ["B+1"]
    bo.plays(0, "B+2", "A+2")
    ann.plays(0, "B+2", "A+2")
    assert [racer["name"] for racer in ann.hears("race", phase="over")["racers"]] == ["Bo", "=Ann"]

    assert race.command("rounds").json() == {"round": 2}
    assert [racer["count"] for racer in bo.hears("race", round=2, phase="lobby")["racers"]] == [
        0,
        0,
    ]
    sheet = node.http.get(f"{race.path}/results.csv", headers=race.host).content
    rows = list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert [row[:3] for row in rows[1:3]] == [["1", "1", "Bo"], ["1", "2", "'=Ann"]]


def test_a_run_follows_any_undos():
    puzzle, rng = made("sliding", "hard"), Rng("undo")
    run, game = Run(puzzle, 1), random_game(puzzle, 200)
    for _ in range(100):
        keep = max(0, len(run.moves) - rng.below(40))
        run.change(keep, game[keep : keep + rng.below(45)], 0)
        state = puzzle.kind.replay(puzzle.board, run.moves)
        assert run.news(7)[:3] == [
            7,
            round(puzzle.kind.progress(puzzle.board, state), 3),
            len(run.moves),
        ]


def test_a_class_of_forty_fits_and_one_more_does_not(node):
    race = Race(node, kind="maze")
    joins = [node.http.post(f"{race.path}/racers", json={"name": f"P{n}"}) for n in range(41)]
    assert [join.status_code for join in joins] == [201] * 40 + [429]


def test_a_socket_checks_its_origin(node):
    race = Race(node, puzzle=SMALL)
    with pytest.raises(InvalidStatus, match="403"):
        connect(race.socket_url(), origin="https://example.org", proxy=None).__enter__()
    with connect(race.socket_url(), origin=node.url, proxy=None) as accepted:
        assert accepted.response.status_code == 101


@pytest.mark.parametrize(
    ("message", "code"), [("junk", 1008), ("x" * 200_000, 1009)], ids=["junk", "large"]
)
def test_bad_messages_close_the_socket(node, message, code):
    racer = Race(node, puzzle=SMALL).join("Ann")
    racer.socket.send(message)
    assert close_code(racer) == code


def test_a_flood_closes_the_socket(node):
    racer = Race(node, puzzle=SMALL).join("Ann")
    for _ in range(3):
        racer.send(0, *["B+1"] * 5000)
    assert close_code(racer) == 4429


def test_a_client_that_never_reads_is_dropped_and_never_waited_for():
    async def flood():
        guest = Guest(None)
        for _ in range(1000):
            guest.send("news")
        return guest.dismissed.result(), len(guest.outbox)

    # In a thread of its own, because the browser tests may have an event loop running in this one.
    with ThreadPoolExecutor() as thread:
        assert thread.submit(asyncio.run, flood()).result() == (TOO_SLOW, 200)
