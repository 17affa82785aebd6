"""Reading the tables of a box file into a plan. docs/boxes.md has the format."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from puzzlewright.core.errors import InvalidInput, blaming, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.reading import MAX_LINE_CHARACTERS
from puzzlewright.core.tables import (
    LONGEST_TEXT,
    lower_keys,
    refuse_unknown,
    require_version,
    tables_at,
    text_at,
    texts_at,
)
from puzzlewright.core.values import one_line
from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets.lock import MOST_CODES, MOST_DIALS
from puzzlewright.publish.box.finishes import FINISHES, Finish
from puzzlewright.publish.box.plan import CONTENTS, STAGE_KEYS, Key, Plan, StagePlan

FORMAT_VERSION = 1
MOST_STAGES = 40

_REWARD_KEYS = ("reward", "reward_link", "reward_picture", "reward_after")
_BOX_KEYS = ("version", "title", "lang", "finish", *_REWARD_KEYS, "stage")


def make_plan(document: Mapping[str, Any], folder: Path) -> Plan:
    table = lower_keys(document)
    refuse_unknown(table, _BOX_KEYS)
    require_version(table, FORMAT_VERSION)
    tables = tables_at(table, "stage")
    if len(tables) > MOST_STAGES:
        raise InvalidInput(
            gettext(
                "A box holds at most {most} stages, not {length}.",
                most=MOST_STAGES,
                length=len(tables),
            )
        )
    stages = tuple(_stage(index, item) for index, item in enumerate(tables))
    waits = []
    for index, (stage, item) in enumerate(zip(stages, tables, strict=True)):
        with stage.blamed():
            if any(stage.name and other.name == stage.name for other in stages[:index]):
                raise InvalidInput(
                    gettext("An earlier stage has the name {stage} too.", stage=quoted(stage.name))
                )
            by_default = (Key(index - 1),) if index else ()
            waits.append(_keys(item, "after", stages) if "after" in item else by_default)
    awaited = {key.stage for keys in waits for key in keys}
    loose_ends = tuple(Key(index) for index in range(len(stages)) if index not in awaited)
    reward_waits = _keys(table, "reward_after", stages) or loose_ends
    reward, link, picture = (text_at(table, f"reward{end}") for end in ("", "_link", "_picture"))
    if not (reward or link or picture):
        raise InvalidInput(gettext("A box needs a `reward`: what it says when it opens."))
    if not link and _is_link(reward):
        link = reward
    if link and not _is_link(link):
        raise InvalidInput(gettext("`reward_link` must be an address that starts with https://."))
    title = one_line(text_at(table, "title"))
    title, seed = title or gettext("Puzzle box"), title or "Puzzle box"
    finish = _finish(text_at(table, "finish").lower() or "walnut")
    return Plan(
        title, finish, reward, link, picture, stages, tuple(waits), reward_waits, folder, seed
    )


def _finish(name: str) -> Finish:
    if name not in FINISHES:
        raise InvalidInput(
            gettext(
                "There is no finish {name}. {offer}",
                name=quoted(name),
                offer=suggestion(name, list(FINISHES)),
            )
        )
    return FINISHES[name]


def _is_link(text: str) -> bool:
    return text.lower().startswith(("https://", "http://")) and len(text.split()) == 1


def _stage(index: int, table: Mapping[str, Any]) -> StagePlan:
    label = gettext("Stage {number}", number=index + 1)
    with blaming(label, table=("stage", index)):
        name = text_at(table, "name").lower()
    label += f" ({quoted(name)})" if name else ""
    with blaming(label, table=("stage", index)):
        contents = [key for key in CONTENTS if table.get(key, False) is not False]
        if contents != ["puzzle"]:
            refuse_unknown(table, STAGE_KEYS)
        if len(contents) != 1:
            raise InvalidInput(
                gettext("It needs exactly one of the keys {choices}.", choices=", ".join(CONTENTS))
            )
        [content] = contents
        if content == "lock":
            values = _codes(texts_at(table, content))
        else:
            longest = MAX_LINE_CHARACTERS if content == "puzzle" else LONGEST_TEXT
            values = ("" if table[content] is True else text_at(table, content, longest),)
        settings = {key: value for key, value in table.items() if key not in STAGE_KEYS}
        title, reveals = one_line(text_at(table, "title")), texts_at(table, "reveals")
        stage = StagePlan(index, label, name, title, content, values, reveals, settings)
        if len(reveals) > stage.key_count:
            raise InvalidInput(gettext("`reveals` takes one clue, or one for each code of a lock."))
    return stage


def _codes(typed: Sequence[str]) -> tuple[str, ...]:
    codes = tuple(map(_as_code, typed))
    if not 1 <= len(codes) <= MOST_CODES or len(set(codes)) < len(codes):
        raise InvalidInput(
            gettext("`lock` takes 1 to {most} codes, all different.", most=MOST_CODES)
        )
    if len(set(map(len, codes))) > 1 or not 1 <= len(codes[0]) <= MOST_DIALS:
        raise InvalidInput(
            gettext(
                "`lock` takes codes of one length, of 1 to {most} digits or letters.",
                most=MOST_DIALS,
            )
        )
    return codes


def _as_code(typed: str) -> str:
    return one_line(typed).replace(" ", "").upper()


def _keys(table: Mapping[str, Any], field: str, stages: Sequence[StagePlan]) -> tuple[Key, ...]:
    """Read references: a stage's name or number, with `:CODE` for one code of a lock."""
    known = {str(index + 1): index for index in range(len(stages))}
    known |= {stage.name: index for index, stage in enumerate(stages) if stage.name}
    keys = []
    for reference in texts_at(table, field):
        name, _, code = (part.strip() for part in reference.lower().partition(":"))
        if name not in known:
            offer = suggestion(name, list(known))
            raise InvalidInput(
                gettext(
                    "The key '{field}' names no stage: {name}. {offer}",
                    field=field,
                    name=quoted(name),
                    offer=offer,
                )
            )
        stage = stages[known[name]]
        if code and (stage.content != "lock" or _as_code(code) not in stage.values):
            raise InvalidInput(
                gettext(
                    "The key '{field}': {stage} has no code {code}.",
                    field=field,
                    stage=stage.label,
                    code=quoted(code),
                )
            )
        keys.append(Key(known[name], stage.values.index(_as_code(code)) if code else 0))
    return tuple(dict.fromkeys(keys))
