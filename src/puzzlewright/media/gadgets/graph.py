"""From any small state graph to HTML, with no search for a layout.

Each state is one `details` element, and its summary holds a target for every edge into it. A target
has a width only while the edge's source is the open state.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, Unsolvable
from puzzlewright.core.search import shortest_path
from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.machines import Machine, Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area, div
from puzzlewright.media.gadgets.parts import shutter
from puzzlewright.media.gadgets.pictures import picture
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot
from puzzlewright.media.scene import INK, Paint, Rect, Scene, Shape, Text

State = TypeVar("State", bound=Hashable)

MOST_STATES = 1000

_TALLEST_PICTURE = 340
_BUTTONS_A_ROW, _BUTTON_HEIGHT = 4, 48


class Edge(NamedTuple):
    move: str
    to: int
    area: Area


class Control(NamedTuple):
    """A move, and how it is clicked."""

    move: str
    where: str | Area
    """A label for a button under the drawing, or a part of the drawing in the scene's units."""


def require_small(states: int, *, exact: bool = True) -> None:
    if states > MOST_STATES:
        raise GaveUp(
            gettext(
                "It has {states:,} states, and the limit for a box is {most:,}.",
                states=states,
                most=MOST_STATES,
            )
            if exact
            else gettext("It has more than {most:,} states, the limit for a box.", most=MOST_STATES)
        )


def wire(register: Register, edges: Sequence[Sequence[Edge]], start: int) -> Machine:
    """A machine with these edges out of each state."""
    machine = register.machine(len(edges), start)
    for source, outgoing in enumerate(edges):
        for edge in outgoing:
            if edge.to != source:
                machine.step(source, edge.to, edge.area)
    return machine


def walk(edges: Sequence[Sequence[Edge]], start: int, first_goal: int) -> tuple[Step, ...]:
    """The fewest clicks to a goal. Goals are the states from `first_goal` on."""
    path = shortest_path(
        start,
        lambda state: [(edge, edge.to) for edge in edges[state]],
        lambda state: state >= first_goal,
        Budget(),
    )
    if path is None:
        raise Unsolvable(gettext("No clicks lead to its goal."))
    return tuple(Step(edge.move, (edge.area.centre,)) for edge in path)


class Game(NamedTuple, Generic[State]):
    """All that the general step needs to know of a puzzle."""

    start: State
    controls: Callable[[State], Iterable[Control]]
    play: Callable[[State, str], State]
    solved: Callable[[State], bool]
    draw: Callable[[State], Scene]


def graph_stage(game: Game[State], names: Names, budget: Budget, instructions: str = "") -> Stage:
    """A stage from a puzzle's own drawing of each state. Raises `GaveUp` if it has too many."""
    controls = _explore(game, budget)
    states = sorted(controls, key=game.solved)
    numbers = {state: number for number, state in enumerate(states)}
    scenes = [game.draw(state) for state in states]
    layout = _Layout(scenes, max(len(_labels(listed)) for listed in controls.values()))
    edges = [
        [
            Edge(control.move, numbers[game.play(state, control.move)], area)
            for control, area in zip(controls[state], layout.areas(controls[state]), strict=True)
        ]
        for state in states
    ]
    start, first_goal = numbers[game.start], sum(not game.solved(state) for state in states)
    register = Register(names)
    machine = wire(register, edges, start)
    frames = [
        [*scene.shapes, *layout.buttons(_labels(controls[state]))]
        for state, scene in zip(states, scenes, strict=True)
    ]
    backdrop, sprites = _paint_frames(machine, frames, layout)
    register.show(shutter(key_slot(layout.area.height), machine.value.at_least(first_goal)))
    html = backdrop + div(register.html(), **sprites)
    return Stage(layout.area.height, html, walk(edges, start, first_goal), 1, instructions)


def _explore(game: Game[State], budget: Budget) -> Mapping[State, list[Control]]:
    """Every state's controls. A solved state has none, so a stage stays solved."""
    controls: dict[State, list[Control]] = {}
    queue, seen = [game.start], {game.start}
    for state in queue:
        budget.check()
        controls[state] = []
        for control in () if game.solved(state) else game.controls(state):
            controls[state].append(control)
            if (following := game.play(state, control.move)) not in seen:
                seen.add(following)
                queue.append(following)
                require_small(len(queue), exact=False)
    return controls


def _labels(controls: list[Control]) -> list[str]:
    return [control.where for control in controls if isinstance(control.where, str)]


class _Layout:
    """One canvas, in the scenes' units, for the drawing and any rows of buttons under it."""

    def __init__(self, scenes: list[Scene], most_buttons: int) -> None:
        left, top = min(scene.left for scene in scenes), min(scene.top for scene in scenes)
        width = max(scene.left + scene.width for scene in scenes) - left
        height = max(scene.top + scene.height for scene in scenes) - top
        self.scale = min((WIDTH - 16) / width, _TALLEST_PICTURE / height)
        self._buttons_top = round(height * self.scale) + 16
        self._columns = max(1, min(most_buttons, _BUTTONS_A_ROW))
        rows = -(-most_buttons // self._columns)
        self.area = Area(0, 0, WIDTH, self._buttons_top + rows * _BUTTON_HEIGHT)
        units = WIDTH / self.scale
        self.canvas = Scene(
            units,
            self.area.height / self.scale,
            (),
            left - (units - width) / 2,
            top - 8 / self.scale,
        )

    def _button(self, index: int) -> Area:
        row, column = divmod(index, self._columns)
        width = WIDTH / self._columns
        return Area(column * width, self._buttons_top + row * _BUTTON_HEIGHT, width, _BUTTON_HEIGHT)

    def areas(self, controls: list[Control]) -> Iterable[Area]:
        buttons = map(self._button, range(len(controls)))
        for _, where in controls:
            if isinstance(where, str):
                yield next(buttons)
            else:
                x, y, width, height = where
                x, y = x - self.canvas.left, y - self.canvas.top
                yield Area(*(round(value * self.scale) for value in (x, y, width, height)))

    def buttons(self, labels: list[str]) -> Iterable[Shape]:
        for index, label in enumerate(labels):
            x, y, width, height = (value / self.scale for value in self._button(index).inset(4))
            x, y = x + self.canvas.left, y + self.canvas.top
            yield Rect(x, y, width, height, Paint("#dcb75f", INK, 1 / self.scale), 6 / self.scale)
            yield Text(x + width / 2, y + height / 2, label, 14 / self.scale, bold=True)


def _paint_frames(
    machine: Machine, frames: list[list[Shape]], layout: _Layout
) -> tuple[str, dict[str, str]]:
    """Give each state its face. Returns what all frames start with, and the sprites of the rest.

    A shape recurs in many frames, so each is declared once and a face only lists its sprites.
    """
    shared = 0
    while all(len(frame) > shared and frame[shared] == frames[0][shared] for frame in frames):
        shared += 1
    uses = Counter(shape for frame in frames for shape in frame[shared:])
    names = {shape: f"s{number}" for number, (shape, _) in enumerate(uses.most_common())}
    for state, frame in enumerate(frames):
        layers = ",".join(f"var(--{names[shape]})" for shape in reversed(frame[shared:]))
        machine.face(state, scenery(layout.area, background=layers or "none"))
    backdrop = picture(replace(layout.canvas, shapes=tuple(frames[0][:shared])))
    sprites = {
        f"__{name}": picture(replace(layout.canvas, shapes=(shape,)))
        for shape, name in names.items()
    }
    return layout.area.div(background=f"{backdrop},{materials.PARCHMENT}", border_radius=6), sprites
