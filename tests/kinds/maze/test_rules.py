import itertools
import math

import pytest

import puzzlewright as pw
from puzzlewright.media.scene import INK, Path
from puzzlewright.media.sketch import plain
from tests.kinds.maze import reference

SMALL = "maze:2x2:square:2c29"
RING = "maze:2x2:square:6c39"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("maze:2x2:square:2c09", "Cell 1,1 is open to the west, but cell 0,1 has a wall"),
        ("maze:2x2:square:ac29", "Cell 0,0 is open to the west, which is the edge"),
        ("maze:2x2:square:0280", "Cell 1,0 is open to the east, which is the edge"),
        ("maze:2x2:square:2c2d", "Cell 1,1 is open to the south, which is the edge"),
        ("maze:2x2:tri:2c29", "Cell 1,0 is open to the south, but it points down"),
        ("maze:2x2:tri:0001", "Cell 1,1 is open to the north, but it points up"),
        ("maze:2x2:square:2c2g", "Cell 1,1 is 'g'"),
        ("maze:2x2:square:2c2", "4 cells, but this has 3"),
        ("maze:2x2:oct:2c29", "square, tri, hex or round"),
        ("maze:2x2:hex:1800", "Cell 1,0 is 8, and on this grid it can be at most 7"),
        ("maze:2x2:hex:4000", "open to the south-west, which is the edge"),
        ("maze:2x2:square:2x00", "Cell 0,0 is open to the east, which is the edge"),
        ("maze:2x2:square:x000", "cell number 0, which is no part"),
        ("maze:2x2:square:2c29:0:4", "cell number 4, which is no part"),
        ("maze:2x2:square:2c29:0,1:3", "one start"),
        ("maze:2x2:square:2c29:0:z", "'z', which is not the number of a cell"),
        ("maze:5x4:round:0", "as wide as it is high"),
        ("maze:2x2:2c29", "two fields"),
        ("maze:501x1:square:0", "1x1 to 500x500"),
    ],
)
def test_a_bad_text_names_its_fault(text, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(text)


def test_a_text_has_one_spelling():
    assert pw.parse("maze:2x2:Square:2C 29").text == SMALL
    assert pw.parse(f"{SMALL}:0:3").text == SMALL
    assert pw.parse(f"{SMALL}:0:3,1,3").text == f"{SMALL}:0:1,3"


@pytest.mark.parametrize(
    ("text", "route"),
    [
        (SMALL, "ES"),
        ("maze:2x2:tri:6838", "SE"),
        ("maze:1x1:square:0", ""),
        ("maze:1x3:square:451", "SS"),
        ("maze:3x1:tri:2a8", "EE"),
    ],
)
def test_the_shortest_route(text, route):
    found = pw.solve(text, count=True)
    assert (found.moves, found.optimal, found.solutions) == (tuple(route), True, 1)


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("maze:2x2:hex:2400", None),
        ("maze:2x2:hex:2600", "SE NE SE"),
        ("maze:2x2:square:x429:2:1", "E N"),
        ("maze:4x4:round:1120000", "CW CW IN"),
        ("maze:4x4:round:0000310:6:0", "OUT5 CW CW"),
        ("maze:6x6:round:0200000000002000000:18:1", "OUT1 OUT2"),
    ],
)
def test_routes_on_other_grids(text, route):
    found = pw.solve(text)
    assert " ".join(found.moves) == (route or "")
    assert pw.check(text, found.moves).status == ("solved" if route else "unsolved")


def test_a_move_of_another_grid_names_those_of_this_one():
    assert "CW, IN, CCW or OUT" in pw.check("maze:4x4:round:1120000", ["N"]).reason


def test_a_wall_stops_the_walker():
    verdict = pw.check(SMALL, ["E", "E"])
    assert (verdict.status, verdict.index) == ("illegal", 1)
    assert "east from cell 1,0" in verdict.reason


def test_a_goal_that_is_walled_off_is_unsolvable():
    puzzle = pw.parse("maze:2x2:square:2828")
    found = pw.solve(puzzle, count=True)
    assert (found.status, found.solutions) == ("unsolvable", 0)
    assert "2 cells of 4" in found.reason
    assert puzzle.kind.progress(puzzle.board, 0) == 0


def test_a_maze_with_loops_still_counts_as_one_solution():
    assert pw.solve(RING, count=True).solutions == 1


def test_decisions_are_counted_along_the_plainest_of_the_shortest_routes():
    # A ring, with a dead end that leaves its top side or else its left side.
    for text in ("maze:3x3:square:6ec5153a9", "maze:3x3:square:6ac7853a9"):
        assert pw.rate(text).figures == {"decisions": 1, "dead_ends": 1}


@pytest.mark.parametrize(
    ("moves", "move", "why"),
    [("", "E", "only way on"), ("E", "E", "fork"), ("E S", "N", "left the shortest route")],
)
def test_a_hint_gives_its_reason(moves, move, why):
    hint = pw.hint("maze:3x2:square:2ec291", moves)
    assert hint.move == move
    assert why in hint.reason


@pytest.mark.parametrize(
    ("grid", "size", "count"),
    [
        ("square", "7x5", 3),
        ("tri", "8x5", 1),
        ("tri", "7x5", 0),
        ("hex", "7x6", 1),
        ("hex", "7x5", 0),
    ],
)
def test_twins_have_the_same_par(grid, size, count):
    puzzle = pw.new("maze", size=size, grid=grid, seed=1)
    twins = {pw.Puzzle(puzzle.kind, twin).text for twin in puzzle.kind.twins(puzzle.board)}
    assert [pw.rate(text).par for text in twins] == [pw.rate(puzzle).par] * count


def test_the_terminal_shows_walls_and_route():
    puzzle = pw.parse(SMALL)
    assert plain(puzzle.kind.sketch_answer(puzzle.board, ["E", "S"])).splitlines() == [
        "+--+--+",
        "|@@ ..|",
        "+--+  +",
        "|   **|",
        "+--+--+",
    ]
    puzzle = pw.parse("maze:2x1:tri:28")
    assert plain(puzzle.kind.sketch(puzzle.board, 0)).splitlines() == [
        "   ______",
        "  /     /",
        " /@@ **/",
        "/_____/",
    ]


@pytest.mark.parametrize(("grid", "sides", "side"), [("square", 4, 1), ("tri", 3, math.sqrt(3))])
def test_the_drawing_has_each_wall_once_but_for_a_gap_at_each_end(grid, sides, side):
    puzzle = pw.new("maze", size="8x6", grid=grid, seed=1)
    lines = [
        math.dist(*line)
        for shape in puzzle.scene().shapes
        if isinstance(shape, Path) and not shape.closed
        for line in itertools.pairwise([shape.start, *(end for (end,) in shape.segments)])
    ]
    rim = 2 * 6 + (2 * 8 if grid == "square" else 8)
    closed = sum(sides - len(others) for others in reference.read(puzzle.text).doors.values())
    assert sum(lines) / side == pytest.approx((closed + rim) / 2 - 2)


@pytest.mark.parametrize("size", [10, 13])
def test_the_walls_and_route_of_a_round_maze_are_arcs_and_spokes(size):
    puzzle = pw.new("maze", grid="round", size=size, seed=1)
    paths = [
        shape for shape in puzzle.scene(pw.solve(puzzle).moves).shapes if isinstance(shape, Path)
    ]
    arcs = 0
    for path in (path for path in paths if not path.closed):
        here = complex(*path.start) - (1 + 1j) * size / 2
        for segment in path.segments:
            *controls, end = (complex(*point) - (1 + 1j) * size / 2 for point in segment)
            if controls:
                middle = (here + 3 * sum(controls) + end) / 8
                assert abs(middle) == pytest.approx(abs(here)) == abs(end)
                arcs += 1
            else:
                assert (here * end.conjugate()).imag == pytest.approx(0, abs=1e-4)
            here = end
    assert arcs > size


def test_an_arrow_points_in_at_the_start_and_out_at_the_goal():
    shapes = pw.parse(SMALL).scene().shapes
    arrows = [shape for shape in shapes if shape.paint.fill == INK]
    assert [arrow.start for arrow in arrows] == [(-0.2, 0.5), (3.2, 1.5)]


@pytest.mark.parametrize("grid", ["hex", "round"])
def test_the_terminal_shows_other_grids_in_dots(grid):
    puzzle = pw.new("maze", grid=grid, seed=1)
    moves = pw.solve(puzzle).moves
    shown = plain(puzzle.kind.sketch_answer(puzzle.board, moves))
    assert [shown.count(mark) for mark in "@*."] == [1, 1, len(moves) - 1]


def test_a_box_refuses_rings_at_once():
    with pytest.raises(pw.GaveUp, match="not of rings"):
        pw.box({"reward": "Cake", "stage": [{"puzzle": "maze:4x4:round:1120000"}]})


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        (["Hello"], "a cell and a message"),
        (["0,0= "], "a cell and a message"),
        (["3,0=Hello"], "outside the 3x2 maze"),
        (["0,1=Hello"], "walled off"),
        (["1,0=" + "x" * 201], "200 characters"),
        (["1,0=Hello", "1, 0 =Again"], "second note"),
    ],
)
def test_a_bad_note_is_refused(notes, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.page("maze:3x2:square:2ac001", note=notes)
