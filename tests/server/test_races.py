import asyncio
import contextlib
import csv
import io
import json
import time
from socket import socketpair
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest
import uvicorn
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

import puzzlewright as pw
from puzzlewright.core.rng import Rng
from puzzlewright.library.positions import replay, touch
from puzzlewright.server import timeline
from puzzlewright.server.races.room import TOO_SLOW, Guest
from puzzlewright.server.races.run import Run
from puzzlewright.server.races.timing import Arrival, finish_time
from puzzlewright.server.races.wire import DirectProtocol
from tests.server.loops import run_async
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


def exported(race):
    sheet = race.node.http.get(f"{race.path}/results.csv", headers=race.host).content
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))


def test_removal_keeps_past_rounds_and_can_be_taken_back(node):
    race = Race(node, puzzle=SMALL)
    ann, bo, cy = race.join("Ann"), race.join("Bo"), race.join("Cy")

    def remove(racer):
        node.http.delete(f"{race.path}/racers/{racer.welcome['you']}", headers=race.host)
        assert close_code(racer) == 4003

    def places():
        return [(row["round"], row["place"], row["name"]) for row in exported(race)]

    race.command("start")
    ann.hears("race", phase="running")
    ann.plays(0, "B+2", "A+2")
    bo.plays(0, "B+1")
    readmit_ann, readmit_bo = (f"racers/{one.welcome['you']}/readmit" for one in (ann, bo))
    remove(bo)
    assert places() == [("1", "1", "Ann"), ("1", "", "Cy")]
    assert node.http.post(f"{race.path}/{readmit_bo}", headers=bearer(bo.token)).status_code == 403
    assert [race.command(readmit_bo).status_code for _ in "12"] == [204, 404]
    bo.connect(node)
    assert bo.welcome["moves"] == ["B+1"]
    bo.plays(1, "B+1", "A+2")
    race.command("end")

    remove(ann)
    race.command("rounds")
    remove(cy)
    first = [("1", "1", "Ann"), ("1", "2", "Bo"), ("1", "", "Cy")]
    assert places() == [*first, ("2", "", "Bo")]
    race.command(readmit_ann)
    assert places() == [*first, ("2", "", "Ann"), ("2", "", "Bo")]


def test_a_rivals_nickname_is_refused_however_it_is_spelled(node):
    race = Race(node, puzzle=SMALL)

    def join(name, token=""):
        entrant = {"name": name}
        return node.http.post(f"{race.path}/racers", json=entrant, headers=bearer(token or "x"))

    assert join("Ann", "ann").status_code == join("ANN", "ann").status_code == 201
    for name in ["ann", " Ann ", "A\u200bnn", "\u0410nn", "\uff21nn", "Ann\ufe0f", "Ann\u3164"]:
        assert join(name).status_code == 409, ascii(name)
    assert [join(name).status_code for name in ("Anne", "Ånn", "Ann")] == [201, 201, 409]


def test_a_host_lists_their_own_races(node):
    host, asked = bearer("a teacher"), {"puzzle": SMALL}
    codes = [node.http.post("/api/races", json=asked, headers=host).json()["code"] for _ in "12"]
    node.http.post(f"/api/races/{codes[1]}/racers", json={"name": "Ann"})
    listed = node.http.get("/api/races", headers=host).json()
    assert [(race["code"], race["players"]) for race in listed] == [(codes[1], 1), (codes[0], 0)]
    assert node.http.get("/api/races", headers=bearer("a pupil")).json() == []


@pytest.mark.parametrize("ending", ["", "/", "#/", "?from=chat", "#/leaders/puzzle:x"])
def test_a_short_link_names_a_races_puzzle(node, ending):
    link = node.http.post("/api/puzzles", json={"puzzle": SMALL}).json()["url"]
    assert node.http.post("/api/races", json={"puzzle": link + ending}).status_code == 201


@pytest.mark.full
def test_a_racer_cannot_backdate_a_finish_while_the_site_is_up(node):
    race = Race(node, puzzle=SMALL)
    ann, bo = race.join("Ann"), race.join("Bo")
    race.command("start")
    bo.hears("race", phase="running")
    ann.socket.close()
    time.sleep(1.5)
    ann.connect(node)
    claim = {"round": 1, "sequence": 1, "keep": 0, "add": ["B+2", "A+2"], "at": 0.4}
    ann.socket.send(json.dumps({"type": "moves", **claim}))
    ann.hears("saved")
    assert float(exported(race)[0]["seconds"]) > 1.5


@pytest.mark.parametrize(
    ("watched", "outage", "claimed", "is_first", "expected"),
    [
        (59.5, None, 20, True, (60, False)),
        (10, None, 20, True, (20, True)),
        (10, None, 20, False, (20, True)),
        (10, None, 59.9, False, (60, False)),
        (10, None, 3, True, (10, True)),
        (10, None, 99, True, (60, True)),
        (10, None, None, True, (60, True)),
        (0, None, 0, True, (0.65, True)),
        (59.5, (10, 55), 20, True, (20, True)),
        (59.5, (10, 15), 12, True, (60, False)),
        (40, (10, 35), 20, True, (20, True)),
    ],
)
def test_a_racers_clock_is_believed_only_within_an_outage(
    watched, outage, claimed, is_first, expected
):
    """The finish arrives 60 seconds into the round."""
    began, ended = (1000 + seconds for seconds in outage) if outage else (None, None)
    race = SimpleNamespace(
        starts=1000, watched=1000 + watched, outage_began=began, outage_ended=ended
    )
    assert finish_time(race, 10, Arrival(1060, claimed, is_first)) == expected


def test_a_run_follows_any_undos():
    puzzle, rng = made("sliding", "hard"), Rng("undo")

    async def follow():
        run, game = Run(puzzle, 1, asyncio.Lock()), random_game(puzzle, 200)
        for _ in range(80):
            keep = max(0, len(run.moves) - rng.below(rng.choice([3, 40])))
            add = game[keep : keep + rng.below(rng.choice([3, 60]))]
            with pytest.raises(pw.IllegalMove):
                await run.change(keep // 2, [*game[keep // 2 : keep], "999"])
            await run.change(keep, add)
            moves = game[: keep + len(add)]
            ghost = (
                [*touch(replay(puzzle, moves[:-1]), moves[-1]).cells[0], 1, 1] if moves else None
            )
            progress = round(replay(puzzle, moves).progress, 3)
            assert run.news(7) == [7, progress, len(moves), ghost]

    run_async(follow())


@pytest.mark.parametrize("length", [50, 4096, 4800])
def test_a_move_or_an_undo_replays_no_more_in_a_long_game(length, monkeypatch):
    steps, step = [], timeline.step
    monkeypatch.setattr(timeline, "step", lambda *both: steps.append(both) or step(*both))

    async def count():
        run = Run(pw.parse(SMALL), 1, asyncio.Lock())
        await run.change(0, ["B+1", "B-1"] * (length // 2))
        steps.clear()
        await run.change(length - 1, [])
        await run.change(length - 1, ["B+1"])
        await run.change(length - 1, ["B-1"])

    run_async(count())
    assert len(steps) <= 4


def test_a_long_message_lets_other_work_through():
    async def count_turns():
        run, turns = Run(pw.parse(SMALL), 1, asyncio.Lock()), 0
        judging = asyncio.create_task(run.change(0, ["B+1", "B-1"] * 1000))
        while not judging.done():
            turns += 1
            await asyncio.sleep(0)
        return turns, len(run.moves)

    turns, moves = run_async(count_turns())
    assert (turns > 100, moves) == (True, 2000)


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


def test_a_socket_is_paused_only_while_its_messages_pile_up():
    async def check():
        protocol = DirectProtocol(uvicorn.Config(Mock()), uvicorn.server.ServerState(), {})
        protocol.transport = transport = Mock()
        message = Frame(Opcode.TEXT, b"{}")
        for _ in range(3):
            protocol.handle_text(message)
            assert (await protocol.receive())["text"] == "{}"
        assert transport.mock_calls == []
        for _ in range(3):
            protocol.handle_text(message)
        assert transport.mock_calls == [call.pause_reading()]
        for _ in range(3):
            await protocol.receive()
        assert transport.mock_calls == [call.pause_reading(), call.resume_reading()]

    run_async(check())


def test_a_flood_closes_the_socket(node):
    racer = Race(node, puzzle=SMALL).join("Ann")
    with contextlib.suppress(ConnectionClosed):  # The second may be enough.
        for _ in range(3):
            racer.send(0, *["B+1"] * 5000)
    assert close_code(racer) == 4429


def test_a_client_that_never_reads_is_dropped_and_never_waited_for():
    async def flood():
        ours, theirs = socketpair()
        with theirs:
            loop = asyncio.get_running_loop()
            transport, _ = await loop.create_connection(asyncio.Protocol, sock=ours)
            guest = Guest(transport)
            for _ in range(5000):
                guest.send(bytes(1000))
            unsent = transport.get_write_buffer_size()
            transport.abort()
        return guest.dismissed.result(), unsent < 600_000

    assert run_async(flood()) == (TOO_SLOW, True)
