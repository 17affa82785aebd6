"""All the rooms of one node, and the loops that save and reload their state."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from puzzlewright.core.words import marked
from puzzlewright.server.database import Database
from puzzlewright.server.races import store, timing
from puzzlewright.server.races.bus import Bus
from puzzlewright.server.races.garbage import Collector
from puzzlewright.server.races.room import GONE, REPLACED, Guest, News, Room
from puzzlewright.server.races.wire import encode
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import MAX_SOCKETS_A_RACE

_COUNTDOWN_SECONDS = 0.04
_SAVE_SECONDS = 0.1
_MOST_A_SAVE = 80
"""On a busy node racers take turns, so that one row and one answer cover several moves."""
_COLLECT_SECONDS = 0.05
_POLL_SECONDS = 1

_log = logging.getLogger("puzzlewright")


class Hub:
    def __init__(self, database: Database, redis: str | None) -> None:
        self._database = database
        self._rooms: dict[str, Room] = {}
        self._unsaved: dict[Guest, str] = {}
        """Guests whose moves are judged and not yet committed, with their races' codes."""
        self._bus = Bus(redis, self._hear) if redis else None
        self._tasks: set[asyncio.Task[None]] = set()
        self._collector = Collector()

    def start(self) -> None:
        self._spawn(_repeat(self._end_countdowns, _COUNTDOWN_SECONDS))
        self._spawn(_repeat(self._save, _SAVE_SECONDS))
        self._spawn(_repeat(self._collect_garbage, _COLLECT_SECONDS))
        # For changes whose news was lost, or that an operator made from the command line.
        self._spawn(_repeat(self._poll, _POLL_SECONDS))
        if self._bus:
            self._spawn(self._bus.send_forever())
            self._spawn(self._bus.listen_forever())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with contextlib.suppress(SQLAlchemyError):
            while self._unsaved:
                await self._save()
        self._collector.rest()
        if self._bus:
            await self._bus.close()

    def _spawn(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def enter(
        self, guest: Guest, code: str, player: str, watch: bool, **welcome: object
    ) -> Room:
        """One who only wants to `watch` leaves their seat to their other tab. Raises `Refusal`."""
        snapshot = await self._database.read(store.snapshot, code)
        removed = None
        if not watch and (racer := await self._database.read(store.find_racer, code, player)):
            guest.seat = await self._database.write(store.take_seat, code, player)
            removed = None if guest.seat else racer.id
        room = self._rooms.get(code) or Room(snapshot, partial(self._relay, code))
        if guest.seat is None and len(room.guests) >= MAX_SOCKETS_A_RACE:
            raise Refusal(429, marked("Too many people are watching this race."))
        self._rooms[code] = room
        # Read again, now that the room can hear of changes.
        await self._refresh(code, room)
        if guest.seat:
            guest.run = await room.resume(guest.seat)
        room = self._rooms.setdefault(code, room)
        room.admit(guest, host=snapshot.race.host == player, removed=removed, **welcome)
        return room

    def leave(self, code: str, room: Room, guest: Guest) -> None:
        room.guests.discard(guest)
        if not room.guests and self._rooms.get(code) is room:
            del self._rooms[code]

    def save_soon(self, code: str, guest: Guest) -> None:
        self._unsaved[guest] = code

    async def changed(self, code: str) -> None:
        """Call this after committing any change to a race."""
        if self._bus:
            self._bus.publish(race=code)
        if room := self._rooms.get(code):
            await self._refresh(code, room)

    def _relay(self, code: str, number: int, news: News) -> None:
        if self._bus:
            self._bus.publish(race=code, round=number, news=news)

    def _hear(self, message: dict[str, Any]) -> None:
        if room := self._rooms.get(message["race"]):
            if "news" in message:
                room.spread(message["round"], message["news"])
            else:
                self._spawn(self._refresh(message["race"], room))

    async def _refresh(self, code: str, room: Room) -> None:
        async with room.refreshing:
            try:
                room.update(await self._database.read(store.snapshot, code))
            except SQLAlchemyError:
                pass  # The next poll tries again.
            except Refusal:
                for guest in room.guests:
                    guest.dismiss(GONE)

    async def _poll(self) -> None:
        if running := [code for code, room in self._rooms.items() if room.phase == "running"]:
            # Rooms must go on hearing from a database that can only be read.
            with contextlib.suppress(SQLAlchemyError):
                await self._database.write(timing.note_watched, running, time.time())
        for code, room in list(self._rooms.items()):
            await self._refresh(code, room)

    async def _end_countdowns(self) -> None:
        for room in self._rooms.values():
            if room.phase == "countdown" and room.snapshot.phase() != "countdown":
                room.announce()

    async def _collect_garbage(self) -> None:
        if any(room.phase in ("countdown", "running") for room in self._rooms.values()):
            self._collector.collect_new()
        else:
            self._collector.rest()

    async def _save(self) -> None:
        """Commit changed runs in one transaction, and only then acknowledge their moves."""
        # Finishers go first, and then those who have waited longest.
        due = sorted(self._unsaved, key=lambda guest: not guest.run or guest.run.seconds is None)
        batch = {guest: self._unsaved.pop(guest) for guest in due[:_MOST_A_SAVE]}
        if not batch:
            return
        changes = {guest: _change_of(guest) for guest in batch}
        sequences = {guest: guest.sequence for guest in batch}
        try:
            allowed = await self._database.write(store.save_runs, list(changes.values()))
        except BaseException:
            self._unsaved = batch | self._unsaved
            raise
        for guest, change in changes.items():
            if (change["who"], change["connection"]) in allowed:
                guest.send(encode("saved", sequence=sequences[guest]))
            else:
                guest.dismiss(REPLACED)
        for code in {batch[guest] for guest in batch if changes[guest]["seconds"] is not None}:
            self._spawn(self.changed(code))


def _change_of(guest: Guest) -> dict[str, Any]:
    assert guest.seat
    assert guest.run
    return {
        "who": guest.seat.racer,
        "connection": guest.seat.connection,
        "number": guest.run.number,
        "moves": " ".join(guest.run.moves),
        "count": len(guest.run.moves),
        "progress": guest.run.progress,
        "seconds": guest.run.seconds,
        "uncertain": guest.run.uncertain,
    }


async def _repeat(step: Callable[[], Awaitable[None]], seconds: float) -> None:
    """Whatever goes wrong in one step, the races must go on."""
    failing = False
    while True:
        await asyncio.sleep(seconds)
        try:
            await step()
            failing = False
        except SQLAlchemyError:
            pass  # The database has logged it.
        except Exception as error:
            if not failing:
                _log.warning("Will retry: %s", error)
            failing = True
