"""One race on one node: the sockets that are here, and what each must be told."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.words import gettext
from puzzlewright.library.puzzle import Puzzle, parse
from puzzlewright.server.races.run import Run
from puzzlewright.server.races.store import Row, Snapshot
from puzzlewright.server.races.timing import Arrival, finish_time
from puzzlewright.server.races.wire import encode

REPLACED, REMOVED, GONE, TOO_SLOW = 4001, 4003, 4404, 1013
"""Close codes. A client comes back by itself after `TOO_SLOW`, and after `REMOVED` to watch."""

News = list[list[Any]]

_MOST_UNSENT_BYTES = 500_000
_SPREAD_SECONDS = 0.06
"""A room's moves go out together, at most this often: not a message for every rival's move."""
_SETTLE_SECONDS = 2
"""By now, a move that was heard of is in the database too."""


class _Told(NamedTuple):
    """What the room last heard of a racer."""

    progress: float
    moves: int
    when: float


def _outline(snapshot: Snapshot) -> object:
    """All of a snapshot that ordinary moves don't change."""
    race = snapshot.race
    racers = {racer["id"]: (racer["name"], racer["seconds"]) for racer in snapshot.standings}
    return race.number, race.entry, race.starts, race.ended, racers, snapshot.removed


class Guest:
    """A socket's place in a room. Sending never waits, so a slow client delays nobody."""

    def __init__(self, transport: asyncio.WriteTransport) -> None:
        self.seat: Row | None = None
        """Its run as the database had it on arrival; None for one who only watches."""
        self.run: Run | None = None
        self.sequence = 0
        """The number of its last accepted message."""
        self.dismissed: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._transport = transport

    def send(self, frame: bytes) -> None:
        if self._transport.is_closing() or self.dismissed.done():
            return
        if self._transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.dismiss(TOO_SLOW)
        else:
            self._transport.write(frame)

    def dismiss(self, close_code: int) -> None:
        if not self.dismissed.done():
            self.dismissed.set_result(close_code)


class Room:
    def __init__(self, snapshot: Snapshot, relay: Callable[[int, News], None]) -> None:
        """`relay` passes a round's news on to other nodes."""
        self.guests: set[Guest] = set()
        self.snapshot = snapshot
        self.puzzle: Puzzle = parse(snapshot.race.entry["text"])
        self.phase = snapshot.phase()
        self.refreshing = asyncio.Lock()
        self._relay = relay
        self._long_turn = asyncio.Lock()
        self._movers: dict[int, Run] = {}
        """Whose moves have been judged and not yet spread."""
        self._next_spread = 0.0
        self._told: dict[int, _Told] = {}

    def _new_run(self) -> Run:
        return Run(self.puzzle, self.snapshot.race.number, self._long_turn)

    async def resume(self, seat: Row) -> Run:
        run = self._new_run()
        if seat.round == run.number:
            await run.change(0, seat.moves.split())
            run.seconds, run.uncertain = seat.seconds, seat.uncertain
        return run

    def admit(self, guest: Guest, **welcome: object) -> None:
        if seat := guest.seat:
            for other in self.guests:
                if other.seat and other.seat.racer == seat.racer:
                    older = min(
                        guest, other, key=lambda one: one.seat.connection if one.seat else 0
                    )
                    older.dismiss(REPLACED)
            if not (guest.run and self._is_current(guest.run)):
                guest.run = self._new_run()
        self.guests.add(guest)
        moves = guest.run.moves if guest.run else []
        guest.send(encode("welcome", you=seat and seat.racer, moves=moves, **welcome))
        guest.send(self._state())

    def _is_current(self, run: Run) -> bool:
        return (run.number, run.puzzle) == (self.snapshot.race.number, self.puzzle)

    def update(self, snapshot: Snapshot) -> None:
        """Take a fresh snapshot, and tell everyone if it differs."""
        before, self.snapshot = self.snapshot, snapshot
        race = snapshot.race
        if (race.number, race.entry) != (before.race.number, before.race.entry):
            self.puzzle = parse(race.entry["text"])
            self._movers, self._told = {}, {}
            for guest in self.guests:
                guest.run = guest.seat and self._new_run()
        present = {racer["id"] for racer in snapshot.racers}
        for guest in self.guests:
            if guest.seat and guest.seat.racer not in present:
                guest.dismiss(REMOVED)
        if _outline(snapshot) != _outline(before):
            self.announce()
        self._pass_on_saved_progress()

    def _pass_on_saved_progress(self) -> None:
        """Where news from another node was lost, its players' progress comes from the database."""
        here = {guest.seat.racer for guest in self.guests if guest.seat}
        settled, news = time.monotonic() - _SETTLE_SECONDS, []
        for racer in self.snapshot.standings:
            told = self._told.get(racer["id"], _Told(0, 0, settled))
            saved = racer["progress"], racer["count"]
            if racer["id"] not in here and told.when <= settled and told[:2] != saved:
                news.append([racer["id"], *saved, None])
        if news:
            self.spread(self.snapshot.race.number, news)

    def announce(self) -> None:
        self.phase = self.snapshot.phase()
        self._broadcast(self._state())

    def _state(self) -> bytes:
        def latest(racer: dict[str, Any]) -> dict[str, Any]:
            """The database is a moment behind the news."""
            told = self._told.get(racer["id"])
            if told is None or racer["seconds"] is not None:
                return racer
            return racer | {"progress": told.progress, "count": told.moves}

        state = self.snapshot.public()
        return encode("race", **state | {"racers": list(map(latest, state["racers"]))})

    async def judge(
        self, guest: Guest, number: int, keep: int, add: list[str], arrival: Arrival
    ) -> None:
        """Raises `IllegalMove`."""
        run, race = guest.run, self.snapshot.race
        if not (guest.seat and run):
            raise IllegalMove(gettext("You are only watching."))
        if number != run.number or self.snapshot.phase() != "running":
            raise IllegalMove(gettext("That round is not running."))
        await run.change(keep, add)
        if guest.run is not run:
            raise IllegalMove(gettext("That round is not running."))
        if add and run.solved:
            run.seconds, run.uncertain = finish_time(race, len(run.moves), arrival)
        if not self._movers:
            wait = max(0, self._next_spread - time.monotonic())
            asyncio.get_running_loop().call_later(wait, self._spread_moves)
        self._movers[guest.seat.racer] = run

    def _spread_moves(self) -> None:
        self._next_spread = time.monotonic() + _SPREAD_SECONDS
        movers, self._movers = self._movers, {}
        if news := [run.news(racer) for racer, run in movers.items()]:
            self.spread(self.snapshot.race.number, news)
            self._relay(self.snapshot.race.number, news)

    def spread(self, number: int, news: News) -> None:
        if number == self.snapshot.race.number:
            now = time.monotonic()
            self._told |= {who: _Told(progress, count, now) for who, progress, count, _ in news}
            self._broadcast(encode("progress", racers=news))

    def _broadcast(self, frame: bytes) -> None:
        for guest in self.guests:
            guest.send(frame)
