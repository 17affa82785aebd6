"""What a box file asks for, checked, and proved to be openable.

A *key* is the glowing button that a solved stage offers. A lock has one for each code.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from puzzlewright.core.errors import InvalidInput, Unsolvable, blaming, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.values import one_line
from puzzlewright.media.gadgets.lock import MOST_CODES, MOST_DIALS

FORMAT_VERSION = 1
MOST_STAGES = 40
LONGEST_TEXT = 2000

_BOX_KEYS = ("version", "title", "reward", "reward_link", "reward_picture", "reward_after", "stage")
_CONTENTS = ("puzzle", "lock", "drawer", "screw")
STAGE_KEYS = ("name", "title", "after", "reveals", *_CONTENTS)


class Key(NamedTuple):
    stage: int
    code: int = 0


@dataclass(frozen=True)
class StagePlan:
    label: str
    """How a message names it."""
    name: str
    title: str
    content: str
    """One of `puzzle`, `lock`, `drawer` and `screw`."""
    values: tuple[str, ...]
    """The puzzle or the drawer's note, or each code."""
    reveals: tuple[str, ...]
    """A clue for each key, or none."""
    settings: Mapping[str, Any]
    """The rest of its table, for the kind."""

    @property
    def key_count(self) -> int:
        return len(self.values) if self.content == "lock" else 1


@dataclass(frozen=True)
class Plan:
    title: str
    reward: str
    reward_link: str
    reward_picture: str
    stages: tuple[StagePlan, ...]
    waits: tuple[tuple[Key, ...], ...]
    """The keys that each stage waits for."""
    reward_waits: tuple[Key, ...]
    folder: Path
    """Where the files that it names are."""

    def route(self) -> list[Key]:
        """The keys that lead to the reward, in an order in which they can be pressed."""
        for index in range(len(self.stages)):
            self._keys_for([Key(index)])
        return self._keys_for(self.reward_waits)

    def _keys_for(self, wanted: Sequence[Key]) -> list[Key]:
        pressed: dict[Key, None] = {}

        def press(key: Key, waiting: tuple[int, ...]) -> None:
            if key.stage in waiting:
                circle = [self.stages[index].label for index in waiting[waiting.index(key.stage) :]]
                through = f", through {' and '.join(circle[1:])}" if circle[1:] else ""
                raise Unsolvable(f"{circle[0]} can never be opened: it waits for itself{through}.")
            if key not in pressed:
                for earlier in self.waits[key.stage]:
                    press(earlier, (*waiting, key.stage))
                pressed[key] = None

        for key in wanted:
            press(key, ())
        return list(pressed)


def refuse_unknown(table: Mapping[str, Any], known: Sequence[str]) -> None:
    for key in table:
        if key not in known:
            raise InvalidInput(f"There is no key {quoted(key)}. {suggestion(key, known)}")


def make_plan(document: Mapping[str, Any], folder: Path) -> Plan:
    table = _lower_keys(document)
    refuse_unknown(table, _BOX_KEYS)
    if table.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise InvalidInput(f"This release reads box files of version {FORMAT_VERSION} only.")
    listed = table.get("stage")
    if not (isinstance(listed, list) and all(isinstance(item, dict) for item in listed) and listed):
        raise InvalidInput("A box needs at least one [[stage]], with two brackets on each side.")
    if len(listed) > MOST_STAGES:
        raise InvalidInput(f"A box holds at most {MOST_STAGES} stages, not {len(listed)}.")
    tables = list(map(_lower_keys, listed))
    stages = tuple(_stage(index, item) for index, item in enumerate(tables))
    waits = []
    for index, (stage, item) in enumerate(zip(stages, tables, strict=True)):
        with blaming(stage.label):
            if any(stage.name and other.name == stage.name for other in stages[:index]):
                raise InvalidInput(f"An earlier stage has the name {quoted(stage.name)} too.")
            by_default = (Key(index - 1),) if index else ()
            waits.append(_keys(item, "after", stages) if "after" in item else by_default)
    awaited = {key.stage for keys in waits for key in keys}
    loose_ends = tuple(Key(index) for index in range(len(stages)) if index not in awaited)
    reward_waits = _keys(table, "reward_after", stages) or loose_ends
    reward, link, picture = (_text(table, f"reward{end}") for end in ("", "_link", "_picture"))
    if not (reward or link or picture):
        raise InvalidInput('A box needs a reward, as in: reward = "Look under the mat"')
    if not link and _is_link(reward):
        link = reward
    if link and not _is_link(link):
        raise InvalidInput("The key 'reward_link' must be an address that starts with https://.")
    title = one_line(_text(table, "title")) or "Puzzle box"
    return Plan(title, reward, link, picture, stages, tuple(waits), reward_waits, folder)


def _is_link(text: str) -> bool:
    return text.lower().startswith(("https://", "http://")) and len(text.split()) == 1


def _lower_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key.lower().replace("-", "_"): value for key, value in table.items()}


def _texts(table: Mapping[str, Any], key: str) -> tuple[str, ...]:
    given = table.get(key, [])
    values = given if isinstance(given, list) else [given]
    for value in values:
        if isinstance(value, bool) or not isinstance(value, str | int):
            raise InvalidInput(f"The key '{key}' takes text in quotes, not {quoted(str(value))}.")
        if key != "puzzle" and len(str(value)) > LONGEST_TEXT:
            raise InvalidInput(f"The key '{key}' takes at most {LONGEST_TEXT:,} characters.")
    return tuple(str(value).strip() for value in values)


def _text(table: Mapping[str, Any], key: str) -> str:
    if isinstance(table.get(key), list):
        raise InvalidInput(f"The key '{key}' takes one text, not a list.")
    return "".join(_texts(table, key))


def _stage(index: int, table: Mapping[str, Any]) -> StagePlan:
    label = f"Stage {index + 1}"
    with blaming(label):
        name = _text(table, "name").lower()
    label += f" ({quoted(name)})" if name else ""
    with blaming(label):
        contents = [key for key in _CONTENTS if table.get(key, False) is not False]
        if contents != ["puzzle"]:
            refuse_unknown(table, STAGE_KEYS)
        if len(contents) != 1:
            raise InvalidInput(f"It needs exactly one of the keys {', '.join(_CONTENTS)}.")
        [content] = contents
        if content == "lock":
            values = _codes(_texts(table, content))
        else:
            values = ("" if table[content] is True else _text(table, content),)
        settings = {key: value for key, value in table.items() if key not in STAGE_KEYS}
        title, reveals = one_line(_text(table, "title")), _texts(table, "reveals")
        stage = StagePlan(label, name, title, content, values, reveals, settings)
        if len(reveals) > stage.key_count:
            raise InvalidInput("The key 'reveals' takes one clue, or one for each code of a lock.")
    return stage


def _codes(typed: Sequence[str]) -> tuple[str, ...]:
    codes = tuple(map(_as_code, typed))
    if not 1 <= len(codes) <= MOST_CODES or len(set(codes)) < len(codes):
        raise InvalidInput(f"The key 'lock' takes 1 to {MOST_CODES} codes, all different.")
    if len(set(map(len, codes))) > 1 or not 1 <= len(codes[0]) <= MOST_DIALS:
        raise InvalidInput(f"The key 'lock' takes codes of one length, from 1 to {MOST_DIALS}.")
    return codes


def _as_code(typed: str) -> str:
    return one_line(typed).replace(" ", "").upper()


def _keys(table: Mapping[str, Any], field: str, stages: Sequence[StagePlan]) -> tuple[Key, ...]:
    """Read references: a stage's name or number, with `:CODE` for one code of a lock."""
    known = {str(index + 1): index for index in range(len(stages))}
    known |= {stage.name: index for index, stage in enumerate(stages) if stage.name}
    keys = []
    for reference in _texts(table, field):
        name, _, code = (part.strip() for part in reference.lower().partition(":"))
        if name not in known:
            offer = suggestion(name, list(known))
            raise InvalidInput(f"The key '{field}' names no stage: {quoted(name)}. {offer}")
        stage = stages[known[name]]
        if code and (stage.content != "lock" or _as_code(code) not in stage.values):
            raise InvalidInput(f"The key '{field}': {stage.label} has no code {quoted(code)}.")
        keys.append(Key(known[name], stage.values.index(_as_code(code)) if code else 0))
    return tuple(dict.fromkeys(keys))
