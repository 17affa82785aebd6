"""Building each stage's machinery."""

import os
from dataclasses import replace
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput, blaming
from puzzlewright.core.options import build_options, flags_of
from puzzlewright.core.tables import refuse_unknown
from puzzlewright.core.words import gettext
from puzzlewright.kinds import get_kind
from puzzlewright.library.loading import load, read_line
from puzzlewright.library.making import new
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.media.gadgets.lock import Lock
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.sliders import drawer, screw
from puzzlewright.media.gadgets.stage import Stage, Step
from puzzlewright.publish.box.plan import STAGE_KEYS, Plan, StagePlan

_SECONDS_A_STAGE = 60
_REQUEST_KEYS = ("size", "level", "seed", "image")


class Built(NamedTuple):
    title: str
    stage: Stage
    clues: tuple[tuple[str, ...], ...]
    """For each key, what its press puts in the rack."""
    lock: Lock | None = None

    @property
    def key_count(self) -> int:
        return len(self.clues)

    def steps(self, code: int) -> list[Step]:
        return self.lock.dial(self.lock.codes[code]) if self.lock else list(self.stage.steps)


def build_stage(plan: Plan, wanted: StagePlan, names: Names) -> Built:
    with blaming(wanted.label):
        if wanted.content == "lock":
            lock = Lock(wanted.values, names)
            return Built(wanted.title or gettext("Lock"), lock.stage(), _clues(wanted), lock)
        if wanted.content == "drawer":
            [note] = wanted.values
            return Built(wanted.title or gettext("Drawer"), drawer(note), _clues(wanted, note))
        if wanted.content == "screw":
            return Built(wanted.title or gettext("Screw"), screw(), _clues(wanted))
        puzzle = _puzzle(plan, wanted)
        kind = puzzle.kind
        shown = _own(wanted, kind.page_options)
        options: object = build_options(kind.page_options, shown, kind.name)
        stage = kind.stage(puzzle.board, options, names, Budget(_SECONDS_A_STAGE))
        stage = replace(stage, instructions=stage.instructions or gettext(kind.rules))
        return Built(
            wanted.title or puzzle.credits.title or gettext(kind.title), stage, _clues(wanted)
        )


def _clues(wanted: StagePlan, found: str = "") -> tuple[tuple[str, ...], ...]:
    reveals = [*wanted.reveals, *[""] * (wanted.key_count - len(wanted.reveals))]
    return tuple(tuple(filter(None, (found, clue))) for clue in reveals)


def _own(wanted: StagePlan, options: type) -> dict[str, object]:
    names = [flag.name for flag in flags_of(options)]
    return {name: wanted.settings[name] for name in names if name in wanted.settings}


def _puzzle(plan: Plan, wanted: StagePlan) -> Puzzle:
    """From a text, a file, or a kind's name."""
    [source] = wanted.values
    with blaming(gettext("The key 'puzzle'")):
        puzzle = read_line(source)
        if puzzle is None and os.path.isfile(plan.folder / source):  # noqa: PTH113 (it never raises)
            puzzle, *others = load(plan.folder / source)
            if others:
                raise InvalidInput(
                    gettext("{source} holds several puzzles, and a stage takes one.", source=source)
                )
        kind = puzzle.kind if puzzle else get_kind(source.lower())
    known = [*STAGE_KEYS, *(flag.name for flag in flags_of(kind.page_options))]
    if puzzle is None:
        known += [*_REQUEST_KEYS, *(flag.name for flag in flags_of(kind.options))]
    refuse_unknown(wanted.settings, known)
    if puzzle:
        return puzzle
    request = {key: str(wanted.settings[key]) for key in _REQUEST_KEYS if key in wanted.settings}
    level = request.get("level", "medium" if "size" in request else "easy")
    return new(
        kind.name,
        size=request.get("size", kind.stage_size),
        level=level,
        # Without a seed, the same file must still give the same box.
        seed=request.get("seed", f"{plan.title} {wanted.label}"),
        image=plan.folder / request["image"] if "image" in request else None,
        **_own(wanted, kind.options),
    )
