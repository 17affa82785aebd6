"""The site under load, on loopback: one server process, and racers in this one."""

import asyncio
import json
import random
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from statistics import quantiles
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.harness import Peers, Row, duration, verify
from scripts.prepare_tests import CHROMIUM_NAMES
from tests.support import browsers, servers

_PUZZLE = "blocks:4x4:ooBoAABooooooooo"
_RACERS, _A_RACE = 500, 40
_MOVES, _MOVE_SECONDS = 40, 0.5
_FEW_RACES = 20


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


async def _set_up(http: httpx.AsyncClient, size: int) -> tuple[str, dict[str, str], list[_Racer]]:
    while (created := await http.post("/api/races", json={"puzzle": _PUZZLE})).status_code == 429:
        await asyncio.sleep(1)
    path, host = f"/api/races/{created.json()['code']}", servers.bearer(created.json()["token"])
    racers = []
    for number in range(size):
        token = secrets.token_hex(8)
        await http.post(
            f"{path}/racers", json={"name": f"P{number}"}, headers=servers.bearer(token)
        )
        address = f"ws://127.0.0.1:{http.base_url.port}{path}/socket"
        racers.append(racer := _Racer(await connect(address, proxy=None, max_queue=None)))
        await racer.socket.send(json.dumps({"type": "hello", "token": token}))
        racer.id = (await racer.until(type="welcome"))["you"]
    return path, host, racers


async def _start(
    http: httpx.AsyncClient, path: str, host: dict[str, str], racers: list[_Racer]
) -> None:
    await http.post(f"{path}/start", headers=host)
    for racer in racers:
        await racer.until(phase="running")


async def _latencies(http: httpx.AsyncClient) -> list[float]:
    """From sending each move to its arrival at each rival."""
    sizes = [min(_A_RACE, _RACERS - first) for first in range(0, _RACERS, _A_RACE)]
    races = [await _set_up(http, size) for size in sizes]
    await asyncio.gather(*(_start(http, *race) for race in races))
    everyone = [racer for _, _, racers in races for racer in racers]
    sent: dict[tuple[int, int], float] = {}
    arrivals: list[tuple[int, float, str | bytes]] = []

    async def play(racer: _Racer) -> None:
        await asyncio.sleep(random.random() * _MOVE_SECONDS)
        for count in range(_MOVES):
            sent[racer.id, count + 1] = time.perf_counter()
            await racer.send(count, "B-1" if count % 2 else "B+1")
            await asyncio.sleep(_MOVE_SECONDS)

    async def listen(racer: _Racer) -> None:
        async for message in racer.socket:
            arrivals.append((racer.id, time.perf_counter(), message))

    listeners = [asyncio.create_task(listen(racer)) for racer in everyone]
    await asyncio.gather(*map(play, everyone))
    await asyncio.gather(*(racer.socket.close() for racer in everyone), *listeners)
    latencies = [
        arrived - sent[mover, count]
        for rival, arrived, message in arrivals
        for mover, _, count, _ in json.loads(message).get("racers", ())
        if mover != rival
    ]
    verify(len(latencies) == _MOVES * sum(size * (size - 1) for size in sizes), "moves were lost")
    return latencies


async def _finish_races(http: httpx.AsyncClient, count: int) -> None:
    async def finish(race: tuple[str, dict[str, str], list[_Racer]]) -> None:
        await _start(http, *race)
        for racer in race[2]:
            await racer.send(0, "B+2", "A+2")
        for racer in race[2]:
            await racer.until(phase="over")
            await racer.socket.close()

    for _ in range(count // _FEW_RACES):
        await asyncio.gather(*map(finish, [await _set_up(http, 4) for _ in range(_FEW_RACES)]))


async def _load(url: str, server: psutil.Process) -> list[Row]:
    async with httpx.AsyncClient(base_url=url, timeout=120, trust_env=False) as http:
        await _finish_races(http, _FEW_RACES)
        few = server.memory_info().rss / 1e6
        await _finish_races(http, 9 * _FEW_RACES)
        many = server.memory_info().rss / 1e6
        percentiles = quantiles(await _latencies(http), n=100)
    work = f"{_RACERS} racers, {_A_RACE} a race, 2 moves a second: 99% reach rivals within"
    median, slow = percentiles[49], percentiles[98]
    return [
        Row(work, duration(slow), f"median: {duration(median)}", None, "100 ms", slow <= 0.1),
        Row(
            f"memory after {10 * _FEW_RACES} races",
            f"{many:.1f} MB",
            f"after {_FEW_RACES}: {few:.1f} MB",
        ),
    ]


def measure(peers: Peers) -> Iterator[Row]:
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.Node(f"sqlite:///{folder}/site.db", "--max-races", 1000) as node,
    ):
        node.ready()
        if chromium := next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None):
            score = browsers.lighthouse(node.url, chromium, "performance")["performance"]
            yield Row("Lighthouse performance, home page", str(score), target="98", met=score >= 98)
        yield from asyncio.run(_load(node.url, psutil.Process(node.process.pid)))
