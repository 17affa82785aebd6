"""Mazes in text: blocks of `#`, or lines such as `+--+` and `o---o`."""

import itertools
import re
from collections.abc import Iterator, Sequence

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.grid import write_grid
from puzzlewright.core.values import Cell, Credits
from puzzlewright.core.words import gettext
from puzzlewright.kinds.maze.board import Board
from puzzlewright.kinds.maze.formats.plan import FLOOR, GOAL, START, WALL, Plan
from puzzlewright.protocol import Found

FORMATS = ("ascii", "grid")

_MARKS = str.maketrans("█s@EeFfg._*", f"{WALL}{START * 2}{GOAL * 5}{FLOOR * 3}")
_BLOCK_ROW = re.compile(r"(?=.*[#█])[#█ ._*@SsEeFfGg]+")
_LINE_ROW = re.compile(r"[-+o|# ._*@SsEeFfGg]*")
_TOP_WALL = re.compile(r"[ SsEeGg]*[+o][-+o SsEeGg]*[+o][ SsEeGg]*")
_FEWEST_ROWS = 3
_FEWEST_DOTTED = 5
"""Across a plan of # and dots that has no letters. A smaller one is more likely a picture."""


def read(text: str) -> list[Found[Board]] | None:
    lines = [line.expandtabs().rstrip() for line in text.split("\n")]
    if len(parts := list(_parts(lines))) > 1:
        mazes = [maze for part in parts for maze in _read_one(part) or ()]
        if len(mazes) > 1:
            return mazes
    return _read_one(lines)


def write(puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
    return write_grid(puzzles, _as_lines if format_name == "ascii" else _as_blocks)


def _parts(lines: list[str]) -> Iterator[list[str]]:
    """Each paragraph that is long enough to be a maze, with the headings above it."""
    part: list[str] = []
    for is_written, run in itertools.groupby(lines, bool):
        part += (paragraph := list(run))
        if is_written and len(paragraph) >= _FEWEST_ROWS:
            yield part
            part = []


def _read_one(lines: list[str]) -> list[Found[Board]] | None:
    return _read_lines(lines) or _read_blocks(lines)


def _read_blocks(lines: list[str]) -> list[Found[Board]] | None:
    runs = itertools.groupby(enumerate(lines), lambda line: bool(_BLOCK_ROW.fullmatch(line[1])))
    numbered = max((list(run) for fits, run in runs if fits), key=len, default=[])
    if len(numbered) < _FEWEST_ROWS:
        return None
    rows = _squared([line for _, line in numbered])
    plan = Plan([row.translate(_MARKS) for row in rows]).thinned()
    dotted = any("." in row or "_" in row for row in rows)
    return _found(plan, lines[: numbered[0][0]]) if _is_a_maze(plan, dotted) else None


def _is_a_maze(plan: Plan, dotted: bool) -> bool:
    """Rows of # are also nonograms, trays and comments, so a maze must show that it is one."""
    gaps, shorter = plan.gaps(), min(plan.width, plan.height)
    if plan.find(START) or plan.find(GOAL):
        return shorter > 1 and bool(plan.find(FLOOR) or (plan.find(START) and plan.find(GOAL)))
    if len(gaps) == 2 and plan.is_lattice():
        return not dotted or shorter >= _FEWEST_DOTTED
    if len(gaps) == 2:
        return plan.is_corridors() and (not dotted or shorter > _FEWEST_DOTTED)
    return not gaps and not dotted and shorter > 3 and plan.is_lattice()


def _read_lines(lines: list[str]) -> list[Found[Board]] | None:
    top = next(
        (at for at, line in enumerate(lines) if "-" in line and _TOP_WALL.fullmatch(line)), None
    )
    if top is None:
        return None
    post = "o" if "o" in lines[top] else "+"
    drawn = list(itertools.takewhile(_LINE_ROW.fullmatch, lines[top:]))
    last = max(at for at, line in enumerate(drawn) if post in line)
    rows = _squared(drawn[: last + 1])
    ys = [y for y, row in enumerate(rows) if post in row]
    xs = sorted({x for y in ys for x, mark in enumerate(rows[y]) if mark == post})
    if len(ys) < 2 or not any("|" in row for row in rows):
        return None

    def mark(across: slice, down: slice) -> str:
        block = "".join(row[across] for row in rows[down]).replace("**", GOAL).translate(_MARKS)
        if {post, "-", "|", WALL} & set(block):
            return WALL
        return START if START in block else GOAL if GOAL in block else FLOOR

    columns = _between(xs)
    marks = [[mark(across, down) for across in columns] for down in _between(ys)]
    for row in marks[::2]:
        row[::2] = WALL * len(xs)
    plan = Plan(["".join(row) for row in marks])
    if not plan.is_lattice():
        return None
    return _found(plan, lines[:top], contest=post == "o")


def _between(posts: list[int]) -> list[slice]:
    edges = [at for post in posts for at in (post, post + 1)]
    return list(map(slice, edges, edges[1:]))


def _squared(lines: list[str]) -> list[str]:
    """Without a common indent, and with the spaces that an editor trims from the ends."""
    indent = min(len(line) - len(line.lstrip()) for line in lines if line)
    width = max(map(len, lines))
    return [line.ljust(width)[indent:] for line in lines]


def _found(plan: Plan, above: list[str], *, contest: bool = False) -> list[Found[Board]]:
    title = next((line.strip() for line in reversed(above) if line.strip()), "")
    credits = Credits.parse(title.removeprefix("Title:").lstrip("# "))
    if ends := plan.ends():
        return [Found(plan.board(*ends), credits)]
    if contest:
        warning = gettext("No ends are marked, so it runs from the bottom left to the centre.")
        start, goals = (1, plan.height - 2), _centre(plan)
    else:
        warning = gettext("No ends are marked, so it runs from the top left to the bottom right.")
        start, goals = (1, 1), [(plan.width - 2, plan.height - 2)]
    half_marked = plan.find(START) or plan.find(GOAL) or plan.gaps()
    if half_marked or not all(plan.is_open(*end) for end in (start, *goals)):
        raise InvalidInput(
            gettext("The maze's ends are unclear. Mark S and E, or leave two gaps in its border.")
        )
    return [Found(plan.board(start, goals), credits, warning)]


def _centre(plan: Plan) -> list[Cell]:
    """The one, two or four rooms in the middle, which a micromouse makes for."""
    columns, rows = (
        {(length // 2 - 1) | 1, length // 2 | 1} for length in (plan.width, plan.height)
    )
    return list(itertools.product(columns, rows))


def _as_blocks(board: Board) -> list[str]:
    if board.grid != "square" or board.start in board.goals:
        raise InvalidInput(
            gettext(
                "Only a maze of squares, with its ends apart, can be drawn in text. Use `to=text`."
            )
        )
    return [row.replace(GOAL, "E") for row in Plan.of(board).rows]


def _as_lines(board: Board) -> list[str]:
    def drawn(mark: str, x: int, y: int) -> str:
        if mark != WALL:
            return mark.center(3 if x % 2 else 1)
        return (("+", "---"), ("|", "###"))[y % 2][x % 2]

    return [
        "".join(drawn(mark, x, y) for x, mark in enumerate(row))
        for y, row in enumerate(_as_blocks(board))
    ]
