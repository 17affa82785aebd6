"""A puzzle box."""

from typing import Annotated, Any, Literal

from pydantic import Field

import puzzlewright as pw
from puzzlewright.core.tables import tables_at, unpacked
from puzzlewright.core.words import gettext
from puzzlewright.publish.box import Assembly
from puzzlewright.publish.box.cabinet import Moment
from puzzlewright.publish.box.finishes import FINISHES
from puzzlewright.publish.box.plan import Key, Plan
from puzzlewright.publish.box.stages import seed_of
from puzzlewright.server.studio.makers.pictures import drawn
from puzzlewright.server.studio.makers.works import HTML, file_name
from puzzlewright.server.studio.tasks import File, Tables, task

Look = Literal["front", "door", "clue", "reward"]

_CHAIN_KEYS = ("name", "title", "after")


@task
def preview(
    tables: Tables, *, look: Look = "front", stage: Annotated[int, Field(ge=0)] = 0
) -> dict[str, Any]:
    """The real box, played as far as a stage's `door`, its `clue` or the `reward`."""
    with unpacked(tables) as own:
        assembly = Assembly(own)
    plan = assembly.plan
    return {
        "html": assembly.box(_moment(plan, look, min(stage, len(plan.stages) - 1))).html,
        "height": assembly.cabinet.height,
        "stages": [
            {
                "title": built.title,
                "seed": seed_of(plan, wanted),
                "line": built.puzzle and built.puzzle.line,
                "carriesPicture": bool(built.puzzle and built.puzzle.photo),
                "picture": built.puzzle and drawn(built.puzzle),
            }
            for wanted, built in zip(plan.stages, assembly.stages, strict=True)
        ],
    }


@task
def makeshift(
    tables: Tables, *, look: Look = "front", stage: Annotated[int, Field(ge=0)] = 0
) -> dict[str, Any]:
    """The preview, with a drawer in place of each stage at fault."""
    stages, replaced = list(tables_at(tables, "stage")), set[int]()
    while True:
        try:
            return preview(tables | {"stage": stages}, look=look, stage=stage)
        except pw.PuzzleError as error:
            if not error.table or (index := error.table[1]) in replaced:
                raise
            replaced.add(index)
            kept = {key: value for key, value in stages[index].items() if key in _CHAIN_KEYS}
            stages[index] = kept | {"drawer": gettext("This stage needs a change.")}


def _moment(plan: Plan, look: Look, stage: int) -> Moment:
    match look:
        case "front":
            return Moment()
        case "door":
            return Moment(plan.keys_for(plan.waits[stage]), tray=stage)
        case "clue":
            keys = [Key(stage, code) for code in range(plan.stages[stage].key_count)]
            return Moment(plan.keys_for(keys))
        case "reward":
            return Moment(plan.route(), lid_raised=True)


@task
def download(tables: Tables, *, fragment: bool = False) -> list[File]:
    box = pw.box(tables)
    if fragment:
        return [File(file_name(box.title, ".txt"), "text/plain", box.fragment.encode())]
    return [File(file_name(box.title, ".html"), HTML, box.html.encode())]


@task
def finishes(_: Tables) -> dict[str, dict[str, str]]:
    """The colours of each, for its picture."""
    return {
        name: {
            "case": finish.case,
            "metal": finish.metal[1],
            "strap": finish.ribbon or finish.metal[1],
            **{f"door{number}": colour for number, colour in enumerate(finish.doors)},
        }
        for name, finish in FINISHES.items()
    }
