"""State without scripts.

A *machine* is a group of `details` elements with one name, so that one is open at a time. The open
one's content has a width that stands for its state. A *register* is a box that shrinks to fit some
machines, so its size is a number with a digit for each. What lies inside it reads that size as
`100%`, or within a container as `100cqw` and `100cqh`, and decodes the digits.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from puzzlewright.media.gadgets.lengths import Condition, Length
from puzzlewright.media.gadgets.markup import Area, div

UNIT = 4
"""Pixels for a count of one. With thresholds half-way between, it survives any zoom."""
AXIS_CAPACITY = 1 << 20
"""The numbers that a width or a height holds. Browsers' floats fail from about 2**23."""

_ASIDE = 999
"""Further than any stage is wide."""


class Names:
    """Names for machines. The prefix keeps two boxes on one page apart."""

    def __init__(self, prefix: str = "box") -> None:
        self._names: Iterator[str] = (f"{prefix}-{number}" for number in itertools.count())

    def fresh(self) -> str:
        return next(self._names)


def target(area: Area, when: Condition | None = None, **properties: object) -> str:
    """Where a click counts for the summary that holds this."""
    if when:
        properties["width"] = when.then(area.width)
    return area.div(visibility="visible", **properties)


def scenery(area: Area, *children: str, **properties: object) -> str:
    """Something to see inside a register, which lets clicks through."""
    return area.div(*children, visibility="visible", pointer_events="none", **properties)


def details(targets: str, content: str, name: str = "", *, is_open: bool = False) -> str:
    """One state. Its summary inherits `hidden` from the register, so no key can reach it."""
    attributes = (f' name="{name}"' if name else "") + (" open" if is_open else "")
    summary = f'<summary style="display:block">{targets}</summary>'
    return f"<details{attributes}>{summary}{content}</details>"


def fitted(*children: str, **properties: object) -> str:
    """A box at the origin that shrinks to fit what is open inside it, and can't be seen or hit."""
    place = {"position": "absolute", "left": "0", "top": "0", "width": "max-content"}
    return div(*children, **place, visibility="hidden", **properties)


def container(*children: str, layer: int | None = None, **properties: object) -> str:
    """Gives the size of a fitted box as `100cqw` and `100cqh`. Unlike `100%`, those can animate."""
    inner = div(*children, **properties) if properties else "".join(children)
    stacking = {} if layer is None else {"z_index": str(layer)}
    return div(inner, position="absolute", inset="0", container_type="size", **stacking)


@dataclass
class Machine:
    """Made by a register. With no `name` it is a toggle: one element, open in state 1."""

    name: str
    variable: str
    count: int
    start: int
    place: int
    upright: bool
    """Whether it counts in the register's height. Targets can't read such a machine."""
    _targets: dict[int, list[str]] = field(default_factory=dict)
    _faces: dict[int, list[str]] = field(default_factory=dict)

    @property
    def value(self) -> Length:
        return Length(f"var(--{self.variable})")

    def is_in(self, state: int) -> Condition:
        if state == 0:
            return Condition(self.value)
        return (
            Condition(state - self.value) if state == self.count - 1 else self.value.equals(state)
        )

    def enter(
        self, state: int, area: Area, when: Condition | None = None, **properties: object
    ) -> None:
        """A click on the area leads to this state. `when` must be false in the state itself."""
        self._targets.setdefault(state, []).append(target(area, when, **properties))

    def step(self, source: int, state: int, area: Area, **properties: object) -> None:
        """A click on the area leads from one state to another. In the rest, it lies far aside."""
        aside = self.value * _ASIDE - (source * _ASIDE - area.x)
        self.enter(state, area, None, left=aside, **properties)

    def face(self, state: int, html: str) -> None:
        """Show this in that state alone. It must hold no text, or find-in-page would open it."""
        self._faces.setdefault(state, []).append(html)

    def decoded(self, size: str) -> str:
        digits = (Length(size) + UNIT / 2) / (UNIT * self.place)
        return (digits % self.count).floor().css

    def html(self) -> str:
        # With none open the digit is 0, so that state needs an element only to hold something.
        first = 0 if 0 in self._targets or 0 in self._faces else 1
        return "".join(map(self._state, range(first, self.count)))

    def _state(self, state: int) -> str:
        axis = "height" if self.upright else "width"
        weight = div(**{axis: UNIT * self.place * state}) if state else ""
        content = weight + "".join(self._faces.get(state, ()))
        targets = "".join(self._targets.get(state, ()))
        return details(targets, content, self.name, is_open=state == self.start)


class Register:
    """Machines that can read each other, and the pictures and shutters that read them."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._machines: list[Machine] = []
        self._places = [1, 1]
        self._layers: dict[int | None, list[str]] = {}
        self._variables: dict[str, object] = {}

    def machine(self, count: int, start: int = 0) -> Machine:
        return self._add(self._names.fresh(), count, start, upright=False)

    def toggle(self, area: Area | None = None) -> Machine:
        """A bit that a click on the area, or on any target of state 1, flips. Forty will fit."""
        toggle = self._add("", 2, 0, upright=self._places[0] * 2 > AXIS_CAPACITY)
        if area:
            toggle.enter(1, area)
        return toggle

    def _add(self, name: str, count: int, start: int, upright: bool) -> Machine:
        place = self._places[upright]
        if place * count > AXIS_CAPACITY:
            raise OverflowError("The register is full.")
        self._places[upright] *= count
        self._machines.append(
            Machine(name, f"m{len(self._machines)}", count, start, place, upright)
        )
        return self._machines[-1]

    def define(self, value: Length) -> Length:
        """A short name for a long expression, for use in what `show` is given."""
        name = f"v{len(self._variables)}"
        self._variables[f"__{name}"] = value.css
        return Length(f"var(--{name})")

    def show(self, *html: str, layer: int | None = None) -> None:
        """Add elements whose styles may read any machine, in any property, at a `z-index`."""
        self._layers.setdefault(layer, []).extend(html)

    def html(self) -> str:
        across = [machine for machine in self._machines if not machine.upright]
        upright = [machine for machine in self._machines if machine.upright]
        for_readers = {
            f"__{machine.variable}": machine.decoded("100cqh" if machine.upright else "100cqw")
            for machine in self._machines
        }
        readers = [container(*html, layer=layer) for layer, html in self._layers.items()]
        return fitted(
            div(*(machine.html() for machine in across), display="flex"),
            *(machine.html() for machine in upright),
            div(*readers, **for_readers, **self._variables) if readers else "",
            **{f"__{machine.variable}": machine.decoded("100%") for machine in across},
        )
