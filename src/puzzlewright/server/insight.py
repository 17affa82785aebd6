"""What people did with a puzzle: one play boiled down, and many plays added up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import Any

from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.values import Cell, level_from
from puzzlewright.core.words import gettext
from puzzlewright.library.positions import start
from puzzlewright.protocol import Touch
from puzzlewright.server.timeline import Timeline

UNDO, HINT = "-", "?"

_MAPS = ("placements", "taken_back", "hint_cells", "hint_progress", "quit_cells", "quit_progress")
_STRUGGLE_FLOORS = (0.15, 0.35, 0.6)
"""The share of players who gave up or took a hint, from which a puzzle is medium, hard, expert."""
_LARGEST_TOUCH = 2500


def summarise(text: str, events: Sequence[str], seconds: float) -> dict[str, Any]:
    """Replay moves, undos and hints. Only counts are kept, not the moves. Raises `IllegalMove`."""
    line = Timeline(start(text))
    counts: dict[str, Counter[str]] = {name: Counter() for name in _MAPS}

    def note_place(prefix: str) -> None:
        counts[f"{prefix}_cells"].update(map(_cell_name, line.last_touch.cells[:_LARGEST_TOUCH]))
        counts[f"{prefix}_progress"][f"{min(int(line.here.progress * 10), 9)}0%"] += 1

    finished = False
    for event in events:
        if event == HINT:
            note_place("hint")
        elif event == UNDO:
            if not line.moves:
                raise IllegalMove(gettext("There is no move to undo."))
            counts["taken_back"].update(_piece_of(line.last_touch))
            for move in line.rewind(len(line.moves) - 1):
                line.play(move)
        else:
            line.play(event)
            last = line.last_touch
            if last.takes_back:
                counts["taken_back"].update(_piece_of(last))
            else:
                counts["placements"].update(map(_cell_name, last.cells[:_LARGEST_TOUCH]))
            if finished := line.here.solved:
                break
    if not finished:
        note_place("quit")
    return {"finished": finished, "moves": len(line.moves), "seconds": seconds, **counts}


def _cell_name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _piece_of(last: Touch) -> list[str]:
    return [last.piece] if last.piece else [f"cell {_cell_name(cell)}" for cell in last.cells[:1]]


def add_up(entry: dict[str, Any], plays: Iterable[dict[str, Any]]) -> dict[str, Any]:
    started = struggled = 0
    moves, seconds = [], []
    maps: dict[str, Counter[str]] = {name: Counter() for name in _MAPS}
    for play in plays:
        started += 1
        struggled += not play["finished"] or bool(play["hint_progress"])
        if play["finished"]:
            moves.append(play["moves"])
            seconds.append(play["seconds"])
        for name, counts in maps.items():
            counts.update(play[name])
    figures = {
        "started": started,
        "finished": len(moves),
        "hints": maps["hint_progress"].total(),
        "median_moves": median(moves) if moves else None,
        "par": entry["par"],
        "median_seconds": median(seconds) if seconds else None,
        "measured_level": level_from(struggled / started, _STRUGGLE_FLOORS) if started else None,
        "solver_level": entry["level"],
    }
    ordered = {name: dict(counts.most_common()) for name, counts in maps.items()}
    return {"puzzle": entry["text"], "title": entry.get("title", ""), "figures": figures, **ordered}


def as_rows(report: dict[str, Any]) -> Iterator[Sequence[object]]:
    yield "measure", "item", "value"
    yield "title", "", report["title"]
    yield from ((name, "", value) for name, value in report["figures"].items())
    for name in _MAPS:
        for item, count in report[name].items():
            # A tenth's key has two digits, as programs that read the JSON expect.
            yield name, "0%" if item == "00%" else item, count
