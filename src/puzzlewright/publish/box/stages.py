"""Building each stage's machinery."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from puzzlewright.core.budget import Budget, CpuSeconds
from puzzlewright.core.errors import GaveUp, InvalidInput, blaming, quoted
from puzzlewright.core.options import build_options, flags_of
from puzzlewright.core.reading import is_file
from puzzlewright.core.tables import refuse_unknown
from puzzlewright.core.values import Size, parse_size
from puzzlewright.core.words import gettext
from puzzlewright.kinds import all_kinds, get_kind
from puzzlewright.library.asking import Asked, reading_option_names
from puzzlewright.library.inputs import making_options
from puzzlewright.library.listings import read_line
from puzzlewright.library.loading import load
from puzzlewright.library.making import new
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.media.gadgets.lock import Lock
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.sliders import drawer, screw
from puzzlewright.media.gadgets.stage import Stage, Step, require_fit
from puzzlewright.media.photo import load_photo
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.box.plan import STAGE_KEYS, Plan, StagePlan

_SECONDS_A_STAGE = CpuSeconds(60)
_REQUEST_KEYS = ("size", "level", "seed", "image")


class Built(NamedTuple):
    title: str
    stage: Stage
    clues: tuple[tuple[str, ...], ...]
    """For each key, what its press puts in the rack."""
    lock: Lock | None = None
    puzzle: Puzzle | None = None

    @property
    def key_count(self) -> int:
        return len(self.clues)

    def steps(self, code: int) -> list[Step]:
        return self.lock.dial(self.lock.codes[code]) if self.lock else list(self.stage.steps)


def build_stages(plan: Plan, names: Names) -> list[Built]:
    """Every puzzle is read and measured before any is made, so that a mistake costs no wait."""
    sources = {}
    for index, wanted in enumerate(plan.stages):
        if wanted.content == "puzzle":
            with wanted.blamed():
                sources[index] = _source(plan, wanted)
    built = []
    for index, wanted in enumerate(plan.stages):
        with wanted.blamed():
            if source := sources.get(index):
                puzzle = source if isinstance(source, Puzzle) else _make(plan, wanted, source)
                built.append(_puzzle_stage(wanted, puzzle, names))
            else:
                built.append(_gadget_stage(wanted, names))
    return built


def _gadget_stage(wanted: StagePlan, names: Names) -> Built:
    if wanted.content == "lock":
        lock = Lock(wanted.values, names)
        return Built(wanted.title or gettext("Lock"), lock.stage(), _clues(wanted), lock)
    if wanted.content == "drawer":
        [note] = wanted.values
        return Built(wanted.title or gettext("Drawer"), drawer(note), _clues(wanted, note))
    return Built(wanted.title or gettext("Screw"), screw(), _clues(wanted))


def _puzzle_stage(wanted: StagePlan, puzzle: Puzzle, names: Names) -> Built:
    kind = puzzle.kind
    options: object = build_options(kind.page_options, _own(wanted, kind.page_options), kind.name)
    with _advising(kind):
        stage = kind.stage(puzzle.board, options, names, Budget(_SECONDS_A_STAGE))
    if puzzle.photo:
        stage = kind.illustrate_stage(puzzle.board, stage, puzzle.photo)
    credit = " · ".join(filter(None, (puzzle.credits.author, puzzle.credits.terms)))
    lines = filter(None, (stage.instructions or gettext(kind.rules), credit))
    prize = puzzle.prize and gettext("The picture: {title}", title=puzzle.prize)
    return Built(
        wanted.title or puzzle.heading or gettext(kind.title),
        replace(stage, instructions="\n".join(lines)),
        _clues(wanted, prize),
        puzzle=puzzle,
    )


def _clues(wanted: StagePlan, found: str = "") -> tuple[tuple[str, ...], ...]:
    reveals = [*wanted.reveals, *[""] * (wanted.key_count - len(wanted.reveals))]
    return tuple(tuple(filter(None, (found, clue))) for clue in reveals)


@contextmanager
def _advising(kind: AnyKind) -> Iterator[None]:
    """Follow a refusal with what would fit."""
    try:
        yield
    except GaveUp as error:
        size = kind.stage_size
        if isinstance(kind.stage_limit, int):
            rows = math.isqrt(kind.stage_limit)
            size = Size(kind.stage_limit // rows, rows)
        if size is None:
            advice = gettext("A smaller `size` may fit.")
        else:
            advice = gettext(
                "For one that fits, try {puzzle} with {size} and {level}.",
                puzzle=f"`puzzle={kind.name}`",
                size=f"`size={size}`",
                level="`level=easy`",
            )
        raise GaveUp(f"{error} {advice}") from None


def _own(wanted: StagePlan, options: type) -> dict[str, object]:
    names = [flag.name for flag in flags_of(options)]
    return {name: wanted.settings[name] for name in names if name in wanted.settings}


def _source(plan: Plan, wanted: StagePlan) -> Puzzle | AnyKind:
    """The puzzle in a text or a file, or else the kind that is to make one."""
    [source] = wanted.values
    names = reading_option_names(*all_kinds()) if wanted.settings else ()
    asked = Asked(None, {name: wanted.settings[name] for name in names if name in wanted.settings})
    with blaming("`puzzle`"):
        puzzle = read_line(source, asked)
        if puzzle is None and is_file(plan.folder / source):
            puzzle, *others = load(plan.folder / source, **asked.options)
            if others:
                raise InvalidInput(
                    gettext("{source} holds several puzzles, and a stage takes one.", source=source)
                )
        kind = puzzle.kind if puzzle else get_kind(source.lower())
    known = [*STAGE_KEYS, *(flag.name for flag in flags_of(kind.page_options))]
    if puzzle:
        known += [*reading_option_names(kind), *(["image"] if kind.photo_side else [])]
    else:
        known += [*_REQUEST_KEYS, *(flag.name for flag in flags_of(kind.options))]
    refuse_unknown(wanted.settings, known)
    if puzzle and "image" in wanted.settings:
        return replace(puzzle, photo=load_photo(plan.folder / str(wanted.settings["image"])))
    if puzzle is None and kind.stage_limit and "size" in wanted.settings:
        with _advising(kind):
            require_fit(parse_size(str(wanted.settings["size"])), kind.stage_limit)
    return puzzle or kind


def seed_of(plan: Plan, wanted: StagePlan) -> str:
    """Without one of its own, the same file must still give the same box."""
    name = f" ({quoted(wanted.name)})" if wanted.name else ""
    return str(wanted.settings.get("seed", f"{plan.seed} Stage {wanted.index + 1}{name}"))


def _make(plan: Plan, wanted: StagePlan, kind: AnyKind) -> Puzzle:
    request = {key: str(wanted.settings[key]) for key in _REQUEST_KEYS if key in wanted.settings}
    with _advising(kind):
        return new(
            kind.name,
            size=request.get("size", kind.stage_size),
            level=request.get("level", "medium" if "size" in request else "easy"),
            seed=seed_of(plan, wanted),
            image=plan.folder / request["image"] if "image" in request else None,
            **making_options(kind, wanted.settings, plan.folder),
        )
