"""The site under load, on loopback: one server process, and racers in this one."""

import asyncio
import gc
import itertools
import json
import random
import resource
import secrets
import tempfile
import time
from collections import Counter
from collections.abc import Collection, Iterator
from statistics import median_low, quantiles
from typing import Any

import httpx
import psutil
from playwright.sync_api import sync_playwright
from websockets.asyncio.client import ClientConnection, connect
from websockets.frames import Frame, Opcode

import puzzlewright as pw
from benchmarks.harness import Peers, Row, duration, verify
from tests.support import browsers, kinds, servers

_SMALL = "blocks:4x4:ooBoAABooooooooo"
_RACERS, _A_RACE = 1000, 40
_MESSAGES, _MESSAGE_SECONDS, _UNDO_EVERY = 40, 0.5, 10
_HEAD_START = 60
"""Moves that each racer has made before the timing begins."""
_FEW_RACES = 20
_LAST_SEQUENCE = _MESSAGES + 1
_PATIENCE_SECONDS = 120
_LIGHTHOUSE_RUNS = 5


class _Racer:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.id = 0

    async def until(self, **fields: object) -> Any:
        while not fields.items() <= (message := json.loads(await self.socket.recv())).items():
            pass
        return message

    async def send(self, keep: int, *moves: str) -> None:
        change = {"round": 1, "sequence": keep + 1, "keep": keep, "add": moves}
        await self.socket.send(json.dumps({"type": "moves", **change}))


class _Recorder(asyncio.Protocol):
    """Takes a socket over and only notes what arrives when, to stay out of the measurement."""

    def __init__(self, racer: _Racer) -> None:
        self.arrivals: list[tuple[float, bytes]] = []
        self._transport, self._unread = racer.socket.transport, b""
        self.fault = ""
        """Why the server stopped taking this racer's moves, if it did."""
        self._transport.set_protocol(self)

    def connection_lost(self, error: Exception | None) -> None:
        self.fault = self.fault or f"a socket was dropped ({error})"

    def write(self, opcode: Opcode, payload: bytes) -> None:
        self._transport.write(Frame(opcode, payload).serialize(mask=True))

    def data_received(self, data: bytes) -> None:
        now, data = time.perf_counter(), self._unread + data
        while len(data) >= 4:
            start, length = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + length:
                break
            if data[0] & 0xF == Opcode.PING:
                self.write(Opcode.PONG, data[start : start + length])
            elif data[0] & 0xF == Opcode.TEXT:
                self.arrivals.append((now, data[start : start + length]))
            elif data[0] & 0xF == Opcode.CLOSE:
                self.fault = f"a socket was closed with {int.from_bytes(data[start : start + 2])}"
            data = data[start + length :]
        self._unread = data


async def _set_up(
    http: httpx.AsyncClient, puzzle: str, size: int
) -> tuple[str, dict[str, str], list[_Racer]]:
    while (created := await http.post("/api/races", json={"puzzle": puzzle})).status_code == 429:
        await asyncio.sleep(1)
    verify(created.is_success, created.text)
    path, host = f"/api/races/{created.json()['code']}", servers.bearer(created.json()["token"])
    racers = []
    for number in range(size):
        token = secrets.token_hex(8)
        await http.post(
            f"{path}/racers", json={"name": f"P{number}"}, headers=servers.bearer(token)
        )
        address = f"ws://127.0.0.1:{http.base_url.port}{path}/socket"
        socket = await connect(address, proxy=None, max_queue=None, ping_interval=None)
        racers.append(racer := _Racer(socket))
        await racer.socket.send(json.dumps({"type": "hello", "token": token}))
        racer.id = (await racer.until(type="welcome"))["you"]
    return path, host, racers


async def _start(
    http: httpx.AsyncClient, path: str, host: dict[str, str], racers: list[_Racer]
) -> None:
    await http.post(f"{path}/start", headers=host)
    for racer in racers:
        await racer.until(phase="running")


def _hard_games() -> list[tuple[str, list[str]]]:
    """A hard puzzle of each kind, with random moves that don't finish it."""
    games, length = [], _HEAD_START + _MESSAGES
    for name in kinds.KINDS:
        puzzle = pw.new(name, level="hard", seed=1)
        tries = (kinds.random_game(puzzle, length + 1, seed) for seed in range(100))
        games.append((puzzle.text, next(moves for moves in tries if len(moves) > length)))
    return games


async def _play(recorder: _Recorder, moves: list[str]) -> list[tuple[int, float]]:
    """After each message: how many moves stand, and when it was sent."""
    sent, count, turn = [], _HEAD_START, random.randrange(_UNDO_EVERY)
    await asyncio.sleep(random.random() * _MESSAGE_SECONDS)
    for number in range(_MESSAGES):
        is_undo = number % _UNDO_EVERY == turn
        keep, add = (count - 1, []) if is_undo else (count, [moves[count]])
        change = {"type": "moves", "round": 1, "sequence": number + 2, "keep": keep, "add": add}
        count = keep + len(add)
        sent.append((count, time.perf_counter()))
        recorder.write(Opcode.TEXT, json.dumps(change).encode())
        await asyncio.sleep(_MESSAGE_SECONDS)
    return sent


async def _await_answers(recorders: Collection[_Recorder]) -> None:
    """Silence alone may be a server that is behind, so first wait for it to save the last moves."""
    last = b'{"type":"saved","sequence":%d}' % _LAST_SEQUENCE
    deadline = time.monotonic() + _PATIENCE_SECONDS
    await asyncio.sleep(1)  # Reading the arrivals would delay those that are still on their way.
    for recorder in recorders:
        while all(message != last for _, message in reversed(recorder.arrivals)):
            verify(not recorder.fault, recorder.fault)
            verify(time.monotonic() < deadline, "a racer's last move was never saved")
            await asyncio.sleep(0.2)
    await asyncio.sleep(1)


def _delays(
    rival: int, recorder: _Recorder, sent: dict[int, list[tuple[int, float]]]
) -> Iterator[float]:
    """A move has arrived once news comes of it, or of a later one."""
    heard: Counter[int] = Counter()
    for arrived, message in recorder.arrivals:
        for mover, _, count, _ in json.loads(message).get("racers", ()):
            waiting = [move for move in sent[mover][heard[mover] :] if move[1] < arrived]
            counts = [number for number, _ in waiting]
            if mover != rival and count in counts:
                # After an undo a count comes twice, and late news is of the second.
                delivered = waiting[: len(counts) - counts[::-1].index(count)]
                heard[mover] += len(delivered)
                yield from (arrived - when for _, when in delivered)


async def race_load(http: httpx.AsyncClient, server: psutil.Process, total: int) -> list[Row]:
    sizes = [min(_A_RACE, total - first) for first in range(0, total, _A_RACE)]
    games = list(itertools.islice(itertools.cycle(_hard_games()), len(sizes)))
    races = [await _set_up(http, text, size) for (text, _), size in zip(games, sizes, strict=True)]
    await asyncio.gather(*(_start(http, *race) for race in races))
    everyone = {
        racer: moves for (_, moves), race in zip(games, races, strict=True) for racer in race[2]
    }
    for racer, moves in everyone.items():
        await racer.send(0, *moves[:_HEAD_START])
    for racer in everyone:
        await racer.until(type="saved")
    await asyncio.sleep(1)
    recorders = {racer.id: _Recorder(racer) for racer in everyone}

    gc.disable()  # A pause in this process would count against the server.
    before = sum(server.cpu_times()[:2])
    played = await asyncio.gather(*(_play(recorders[r.id], moves) for r, moves in everyone.items()))
    await _await_answers(recorders.values())
    heard = sum(len(recorder.arrivals) for recorder in recorders.values())
    cpu = sum(server.cpu_times()[:2]) - before
    gc.enable()
    for racer in everyone:
        racer.socket.transport.abort()

    sent = dict(zip(recorders, played, strict=True))
    delays = [delay for who in recorders for delay in _delays(who, recorders[who], sent)]
    lost = _MESSAGES * sum(size * (size - 1) for size in sizes) - len(delays)
    verify(not lost, f"{lost:,} moves never reached a rival")
    percentiles = quantiles(delays, n=100)
    median, slow = percentiles[49], percentiles[98]
    work = f"{total:,} racers, {_A_RACE} a race, 2 moves a second: 99% reach rivals within"
    share = f"{cpu / (_MESSAGES * _MESSAGE_SECONDS):.0%} of a core, for {heard:,} messages out"
    return [
        Row(work, duration(slow), f"median: {duration(median)}"),
        Row("the server's CPU time for each move", duration(cpu / total / _MESSAGES), share),
    ]


async def _finish_races(http: httpx.AsyncClient, count: int) -> None:
    async def finish(race: tuple[str, dict[str, str], list[_Racer]]) -> None:
        await _start(http, *race)
        for racer in race[2]:
            await racer.send(0, "B+2", "A+2")
        for racer in race[2]:
            await racer.until(phase="over")
            await racer.socket.close()

    for _ in range(count // _FEW_RACES):
        await asyncio.gather(
            *map(finish, [await _set_up(http, _SMALL, 4) for _ in range(_FEW_RACES)])
        )


async def _load(url: str, server: psutil.Process) -> list[Row]:
    async with httpx.AsyncClient(base_url=url, timeout=120, trust_env=False) as http:
        await _finish_races(http, _FEW_RACES)
        few = server.memory_info().rss / 1e6
        await _finish_races(http, 9 * _FEW_RACES)
        many = server.memory_info().rss / 1e6
        rows = await race_load(http, server, _RACERS)
    return [
        *rows,
        Row(
            f"memory after {10 * _FEW_RACES} races",
            f"{many:.1f} MB",
            f"after {_FEW_RACES}: {few:.1f} MB",
        ),
    ]


def _lighthouse(address: str) -> Row:
    with sync_playwright() as playwright:
        chromium = browsers.chromium_path(playwright)
    scores = [
        browsers.lighthouse(address, chromium, "performance")["performance"]
        for _ in range(_LIGHTHOUSE_RUNS)
    ]
    spread = f"{min(scores)} to {max(scores)}"
    return Row("Lighthouse performance, home page", f"{median_low(scores)} ({spread})")


def measure(peers: Peers) -> Iterator[Row]:
    # Each racer is an open file in both processes, and the usual limit is 1,024.
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, 4 * _RACERS), most))
    # On a cold cache, checking a hard puzzle includes compiling its solver.
    flags = ("--max-races", 1000, "--check-seconds", 120)
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.Node(f"sqlite:///{folder}/site.db", *flags) as node,
    ):
        node.ready()
        yield _lighthouse(node.url)
        yield from asyncio.run(_load(node.url, psutil.Process(node.process.pid)))
