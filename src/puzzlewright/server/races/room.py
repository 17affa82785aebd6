"""One race on one node: the sockets that are here, and what each must be told."""

import asyncio
import json
import time
from collections import deque
from typing import Any

from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.words import gettext
from puzzlewright.library.puzzle import Puzzle, parse
from puzzlewright.server.races.run import Run
from puzzlewright.server.races.store import Row, Snapshot

REPLACED, REMOVED, GONE, TOO_SLOW = 4001, 4003, 4404, 1013
"""Close codes. Only after the last should a client come back by itself."""

_MOST_UNSENT = 200
_SILENCE_SECONDS = 1


def encode(message_type: str, /, **fields: object) -> str:
    return json.dumps({"type": message_type, **fields}, separators=(",", ":"))


def _outline(snapshot: Snapshot) -> object:
    """All of a snapshot that ordinary moves don't change."""
    racers = {racer["id"]: (racer["name"], racer["seconds"]) for racer in snapshot.standings}
    return snapshot.race, racers


class Guest:
    """A socket's place in a room. Sending never waits, so a slow client delays nobody."""

    def __init__(self, seat: Row | None) -> None:
        self.seat = seat
        """Its run as the database had it on arrival; None for one who only watches."""
        self.run: Run | None = None
        self.sequence = 0
        """The number of its last accepted message."""
        self.outbox: deque[str] = deque()
        self.has_mail = asyncio.Event()
        self.dismissed: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def send(self, message: str) -> None:
        if len(self.outbox) >= _MOST_UNSENT:
            self.dismiss(TOO_SLOW)
        else:
            self.outbox.append(message)
            self.has_mail.set()

    def dismiss(self, close_code: int) -> None:
        if not self.dismissed.done():
            self.dismissed.set_result(close_code)


class Room:
    def __init__(self, snapshot: Snapshot) -> None:
        self.guests: set[Guest] = set()
        self.snapshot = snapshot
        self.puzzle: Puzzle = parse(snapshot.race.entry["text"])
        self.phase = snapshot.phase()
        self.refreshing = asyncio.Lock()
        self.last_heard = 0.0
        """When news last came from another node."""
        self._news: dict[int, list[Any]] = {}

    def admit(self, guest: Guest, **welcome: object) -> None:
        if seat := guest.seat:
            for other in self.guests:
                if other.seat and other.seat.racer == seat.racer:
                    other.dismiss(REPLACED)
            same_round = seat.round == self.snapshot.race.number
            saved = (seat.moves.split(), seat.seconds) if same_round else ((), None)
            guest.run = Run(self.puzzle, self.snapshot.race.number, *saved)
        self.guests.add(guest)
        moves = guest.run.moves if guest.run else []
        guest.send(encode("welcome", you=seat and seat.racer, moves=moves, **welcome))
        guest.send(self._state())

    def update(self, snapshot: Snapshot) -> None:
        """Take a fresh snapshot, and tell everyone if it differs."""
        before, self.snapshot = self.snapshot, snapshot
        race = snapshot.race
        if (race.number, race.entry) != (before.race.number, before.race.entry):
            self.puzzle = parse(race.entry["text"])
            self._news = {}
            for guest in self.guests:
                guest.run = guest.seat and Run(self.puzzle, race.number)
        present = {racer["id"] for racer in snapshot.standings}
        for guest in self.guests:
            if guest.seat and guest.seat.racer not in present:
                guest.dismiss(REMOVED)
        if _outline(snapshot) != _outline(before):
            self.announce()
        elif time.monotonic() - self.last_heard > _SILENCE_SECONDS:
            self._pass_on_saved_progress(before)

    def _pass_on_saved_progress(self, before: Snapshot) -> None:
        """With no news from other nodes, their players' progress comes from the database."""
        here = {guest.seat.racer for guest in self.guests if guest.seat}
        if news := [
            [racer["id"], racer["progress"], racer["count"], None]
            for racer in self.snapshot.standings
            if racer["id"] not in here and racer not in before.standings
        ]:
            self.spread(self.snapshot.race.number, news)

    def announce(self) -> None:
        self.phase = self.snapshot.phase()
        self._broadcast(self._state())

    def _state(self) -> str:
        state = self.snapshot.public()
        # The database is a moment behind the moves that were judged here.
        live = {
            guest.seat.racer: {"progress": guest.run.progress, "count": len(guest.run.moves)}
            for guest in self.guests
            if guest.seat and guest.run
        }
        state["racers"] = [racer | live.get(racer["id"], {}) for racer in state["racers"]]
        return encode("race", **state)

    def judge(self, guest: Guest, number: int, keep: int, add: list[str]) -> None:
        """Raises `IllegalMove`."""
        if not (guest.seat and guest.run):
            raise IllegalMove(gettext("You are only watching."))
        if number != guest.run.number or self.snapshot.phase() != "running":
            raise IllegalMove(gettext("That round is not running."))
        guest.run.change(keep, add, time.time() - self.snapshot.race.starts)
        self._news[guest.seat.racer] = guest.run.news(guest.seat.racer)

    def take_news(self) -> list[list[Any]]:
        news, self._news = self._news, {}
        return list(news.values())

    def spread(self, number: int, news: list[list[Any]]) -> None:
        if number == self.snapshot.race.number:
            self._broadcast(encode("progress", racers=news))

    def _broadcast(self, message: str) -> None:
        for guest in self.guests:
            guest.send(message)
