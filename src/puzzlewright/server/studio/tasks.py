"""How a task is declared, and how a worker carries one out."""

import base64
import contextlib
import functools
import importlib
import json
import pkgutil
import warnings
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pydantic

from puzzlewright.core.enclosures import enclosing
from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.recall import Memory, recalling
from puzzlewright.core.words import gettext, speaking

F = TypeVar("F", bound=Callable[..., Any])

Tables = dict[str, Any]
"""A pack or box file, as plain values."""

_MAKERS = f"{__package__}.makers"
_MEMORIES = 4
_tasks: dict[str, Callable[..., Any]] = {}


@dataclass(frozen=True)
class File:
    """What a task's result may hold, anywhere in it. The page gets a `File`."""

    name: str
    type: str
    content: bytes


class Order(NamedTuple):
    task: str
    tables: Tables
    given: Mapping[str, Any]
    """The task's further arguments."""
    files: Mapping[str, Path]
    """Uploads, by the names that the tables use."""
    lang: str | None


def task(function: F) -> F:
    """Offer a function to the page, as `MODULE.FUNCTION`.

    It takes the work's tables, and then whatever the page gives by name, checked against its
    annotations. It can open the work's own files and no others. Its warnings are shown as notes.
    """
    module = function.__module__.rpartition(".")[2]
    _tasks[f"{module}.{function.__name__}"] = pydantic.validate_call(function)
    return function


@functools.cache
def load_tasks() -> None:
    for maker in pkgutil.iter_modules(importlib.import_module(_MAKERS).__path__):
        importlib.import_module(f"{_MAKERS}.{maker.name}")


def carry_out(order: Order) -> tuple[Any, list[str]]:
    """The result, and the notes."""
    load_tasks()
    files = {name: path.read_bytes() for name, path in order.files.items()}
    memory = _memory_for(order.lang, *order.files.items())
    # The language comes first, since the operator's own catalogue is a file of the server's.
    with speaking(order.lang), enclosing(files, alone=True), recalling(memory), noting() as notes:
        if order.task not in _tasks:
            raise InvalidInput(gettext("The studio has no task {name}.", name=quoted(order.task)))
        try:
            result = _tasks[order.task](order.tables, **order.given)
        except pydantic.ValidationError as error:
            place, cause = error.errors()[0]["loc"][0], error.errors()[0]["msg"]
            raise InvalidInput(f"`{place}`: {cause}.") from None
    return result, notes


def carry_out_as_json(order: Order) -> str:
    """Encoded here, to spare the event loop."""
    result, notes = carry_out(order)
    return json.dumps({"result": result, "notes": notes}, default=_encoded)


@contextlib.contextmanager
def noting() -> Iterator[list[str]]:
    """A list that holds the block's warnings once it ends, each only once."""
    notes: list[str] = []
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always", UserWarning)
        yield notes
    notes += dict.fromkeys(str(one.message) for one in heard if one.category is UserWarning)


def retell(notes: Iterable[str]) -> None:
    """Warn again of what `noting` kept back."""
    for note in notes:
        warnings.warn(note, stacklevel=1)


@contextlib.contextmanager
def hushing(unwanted: Container[str]) -> Iterator[None]:
    """Keep back the notes that a preview shows in its own way."""
    with noting() as notes:
        yield
    retell(note for note in notes if note not in unwanted)


@functools.lru_cache(_MEMORIES)
def _memory_for(*_circumstances: object) -> Memory:
    return {}


def _encoded(file: File) -> dict[str, str]:
    return {"name": file.name, "type": file.type, "base64": base64.b64encode(file.content).decode()}
