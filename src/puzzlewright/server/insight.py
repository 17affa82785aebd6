"""What people did with a puzzle: one play boiled down, and many plays added up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any

from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.values import Cell, level_from
from puzzlewright.core.words import gettext
from puzzlewright.library.positions import start, step, touch
from puzzlewright.protocol import Touch

UNDO, HINT = "-", "?"

_MAPS = ("placements", "taken_back", "hint_cells", "hint_progress", "quit_cells", "quit_progress")
_STRUGGLE_FLOORS = (0.15, 0.35, 0.6)
"""The share of players who gave up or took a hint, from which a puzzle is medium, hard, expert."""
_LARGEST_TOUCH = 2500


def summarise(text: str, events: Sequence[str], seconds: float) -> dict[str, Any]:
    """Replay moves, undos and hints. Only counts are kept, not the moves. Raises `IllegalMove`."""
    positions, touches = [start(text)], [Touch()]
    counts: dict[str, Counter[str]] = {name: Counter() for name in _MAPS}

    def note_place(prefix: str) -> None:
        counts[f"{prefix}_cells"].update(map(_cell_name, touches[-1].cells[:_LARGEST_TOUCH]))
        counts[f"{prefix}_progress"][f"{min(int(positions[-1].progress * 10), 9)}0%"] += 1

    finished = False
    for event in events:
        if event == HINT:
            note_place("hint")
        elif event == UNDO:
            if len(positions) == 1:
                raise IllegalMove(gettext("There is no move to undo."))
            positions.pop()
            counts["taken_back"].update(_piece_of(touches.pop()))
        else:
            positions.append(step(positions[-1], event))
            touches.append(last := touch(positions[-2], event))
            if last.takes_back:
                counts["taken_back"].update(_piece_of(last))
            else:
                counts["placements"].update(map(_cell_name, last.cells[:_LARGEST_TOUCH]))
            if finished := positions[-1].solved:
                break
    if not finished:
        note_place("quit")
    return {"finished": finished, "moves": len(positions) - 1, "seconds": seconds, **counts}


def _cell_name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _piece_of(last: Touch) -> list[str]:
    return [last.piece] if last.piece else [f"cell {_cell_name(cell)}" for cell in last.cells[:1]]


def add_up(entry: dict[str, Any], plays: Sequence[dict[str, Any]]) -> dict[str, Any]:
    finished = [play for play in plays if play["finished"]]
    struggled = sum(not play["finished"] or bool(play["hint_progress"]) for play in plays)
    maps: dict[str, Counter[str]] = {name: Counter() for name in _MAPS}
    for play in plays:
        for name, counts in maps.items():
            counts.update(play[name])
    figures = {
        "started": len(plays),
        "finished": len(finished),
        "hints": maps["hint_progress"].total(),
        "median_moves": median(play["moves"] for play in finished) if finished else None,
        "par": entry["par"],
        "median_seconds": median(play["seconds"] for play in finished) if finished else None,
        "measured_level": level_from(struggled / len(plays), _STRUGGLE_FLOORS) if plays else None,
        "solver_level": entry["level"],
    }
    ordered = {name: dict(counts.most_common()) for name, counts in maps.items()}
    return {"puzzle": entry["text"], "title": entry.get("title", ""), "figures": figures, **ordered}


def as_rows(report: dict[str, Any]) -> Iterator[Sequence[object]]:
    yield "measure", "item", "value"
    yield "title", "", report["title"]
    yield from ((name, "", value) for name, value in report["figures"].items())
    for name in _MAPS:
        yield from ((name, item, count) for item, count in report[name].items())
