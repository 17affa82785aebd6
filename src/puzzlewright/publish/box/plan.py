"""What a box file asks for, and the order in which it can be opened.

A *key* is the glowing button that a solved stage offers. A lock has one for each code.
"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from puzzlewright.core.errors import Unsolvable, blaming
from puzzlewright.core.words import gettext
from puzzlewright.publish.box.finishes import Finish

CONTENTS = ("puzzle", "lock", "drawer", "screw")
STAGE_KEYS = ("name", "title", "after", "reveals", *CONTENTS)


class Key(NamedTuple):
    stage: int
    code: int = 0


@dataclass(frozen=True)
class StagePlan:
    index: int
    label: str
    """How a message names it."""
    name: str
    title: str
    content: str
    """One of `CONTENTS`."""
    values: tuple[str, ...]
    """The puzzle or the drawer's note, or each code."""
    reveals: tuple[str, ...]
    """A clue for each key, or none."""
    settings: Mapping[str, Any]
    """The rest of its table, for the kind."""

    @property
    def key_count(self) -> int:
        return len(self.values) if self.content == "lock" else 1

    def blamed(self) -> AbstractContextManager[None]:
        return blaming(self.label, table=("stage", self.index))


@dataclass(frozen=True)
class Plan:
    title: str
    finish: Finish
    reward: str
    reward_link: str
    reward_picture: str
    stages: tuple[StagePlan, ...]
    waits: tuple[tuple[Key, ...], ...]
    """The keys that each stage waits for."""
    reward_waits: tuple[Key, ...]
    folder: Path
    """Where the files that it names are."""
    seed: str
    """Of the stages that have none. It is the same in every language."""

    def route(self) -> list[Key]:
        """The keys that lead to the reward, in an order in which they can be pressed."""
        self.every_key()  # Refuses a stage that can never open, even one off the route.
        return self.keys_for(self.reward_waits)

    def every_key(self) -> list[Key]:
        """In an order in which they can be pressed, with a lock's further codes left late."""
        firsts = [Key(index) for index in range(len(self.stages))]
        others = [
            Key(index, code)
            for index, stage in enumerate(self.stages)
            for code in range(1, stage.key_count)
        ]
        return self.keys_for([*firsts, *others])

    def keys_for(self, wanted: Sequence[Key]) -> list[Key]:
        """These, each after all that it waits for."""
        pressed: dict[Key, None] = {}

        def press(key: Key, waiting: tuple[int, ...]) -> None:
            if key.stage in waiting:
                circle = [self.stages[index].label for index in waiting[waiting.index(key.stage) :]]
                stage, others = circle[0], ", ".join(circle[1:])
                error = Unsolvable(
                    gettext(
                        "{stage} can never be opened: it waits for itself, through {others}.",
                        stage=stage,
                        others=others,
                    )
                    if others
                    else gettext("{stage} can never be opened: it waits for itself.", stage=stage)
                )
                error.table = "stage", key.stage
                raise error
            if key not in pressed:
                for earlier in self.waits[key.stage]:
                    press(earlier, (*waiting, key.stage))
                pressed[key] = None

        for key in wanted:
            press(key, ())
        return list(pressed)
