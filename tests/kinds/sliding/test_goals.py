"""Goals other than 1, 2, 3 with the gap last."""

import random
from collections import deque

import pytest

import puzzlewright as pw
from tests.support.tools import command

SPIRAL = "sliding:3x3:2,8,3,1,6,4,7,0,5:1,2,3,8,0,4,7,6,5"


def text(width, start, goal):
    fields = ":".join(",".join(map(str, tiles)) for tiles in (start, goal))
    return f"sliding:{width}x{len(start) // width}:{fields}"


def slides(tiles, width):
    gap = tiles.index(0)
    for cell, tile in enumerate(tiles):
        if abs(cell % width - gap % width) + abs(cell // width - gap // width) == 1:
            yield tuple(0 if one == tile else one or tile for one in tiles)


def goal_with_gap_at(gap, area):
    tiles = random.Random(gap).sample(range(1, area), area - 1)
    return (*tiles[:gap], 0, *tiles[gap:])


def scrambled(goal, width, steps):
    choose, tiles = random.Random(steps).choice, goal
    for _ in range(steps):
        tiles = choose(list(slides(tiles, width)))
    return tiles


def pars_from(goal, width, most):
    """Breadth first from the goal, until so many states are known."""
    pars, queue = {goal: 0}, deque([goal])
    while queue and len(pars) < most:
        tiles = queue.popleft()
        for reached in slides(tiles, width):
            if reached not in pars:
                pars[reached] = pars[tiles] + 1
                queue.append(reached)
    return pars


@pytest.mark.parametrize(
    ("tiles", "goal", "par"),
    [
        ("2 8 3 / 1 6 4 / 7 0 5", "spiral", 5),  # Nilsson
        ("7 2 4 / 5 0 6 / 8 3 1", "gap-first", 26),  # Russell and Norvig
        ("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", "gap-first", 57),  # Korf's first
    ],
)
def test_published_pars(tiles, goal, par):
    [found] = command("solve", tiles, "--goal", goal, "--json").objects
    assert (len(found["moves"]), found["optimal"]) == (par, True)
    assert pw.check(found["puzzle"], found["moves"]).status == "solved"


def test_unsolvable_names_a_goal_that_can_be_reached():
    assert "--goal spiral can be reached" in command("solve", "2 8 3 / 1 6 4 / 7 0 5").out


@pytest.mark.parametrize(("width", "height"), [(3, 2), (2, 4), (3, 3)])
def test_shortest_wherever_the_gap_belongs(width, height, either_twin):
    for gap in range(width * height):
        goal = goal_with_gap_at(gap, width * height)
        for start, par in list(pars_from(goal, width, 1500).items())[::-150]:
            assert len(pw.solve(text(width, start, goal)).moves) == par


@pytest.mark.full
@pytest.mark.parametrize(("width", "height", "gap"), [(4, 4, 1), (4, 4, 5), (4, 4, 9), (4, 3, 5)])
def test_shortest_on_boards_that_need_tables(width, height, gap):
    goal = goal_with_gap_at(gap, width * height)
    for start, par in list(pars_from(goal, width, 30_000).items())[::-1000]:
        assert len(pw.solve(text(width, start, goal)).moves) == par


@pytest.mark.parametrize(("width", "height", "gap"), [(5, 5, 0), (5, 5, 12), (6, 3, 8), (3, 7, 4)])
def test_large_boards_are_solved_and_hints_arrive(width, height, gap):
    goal = goal_with_gap_at(gap, width * height)
    puzzle = pw.parse(text(width, scrambled(goal, width, 200), goal))
    assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"
    moves = []
    while (move := pw.hint(puzzle, moves).move) and len(moves) < 600:
        moves.append(move)
    assert pw.check(puzzle, moves).status == "solved"


def test_new_boards_keep_their_goal_and_level():
    for level in ("easy", "expert"):
        puzzle = pw.new("sliding", size=3, level=level, goal="spiral", seed=1)
        assert puzzle.text.endswith(":1,2,3,8,0,4,7,6,5")
        assert pw.rate(puzzle).level == level
    wide = pw.new("sliding", size="4x3", level="easy", goal="gap-last", seed=1)
    assert wide == pw.new("sliding", size="4x3", level="easy", seed=1)


def test_drawings_show_the_goal():
    assert "Goal" in pw.start(SPIRAL).svg()
    assert "goal:  1  2  3" in str(pw.start(SPIRAL))
    assert "Goal" not in pw.start(SPIRAL.rpartition(":")[0]).svg()


def test_a_box_opens_at_the_goal():
    built = pw.box({"reward": "Cake", "stage": [{"puzzle": "sliding:2x2:1,2,3,0:0,1,3,2"}]})
    assert [step["move"] for step in built.walkthrough["steps"] if step["move"]] == ["2", "1"]


@pytest.mark.full
@pytest.mark.parametrize(
    "puzzle", [SPIRAL, text(4, scrambled(goal_with_gap_at(0, 16), 4, 9), goal_with_gap_at(0, 16))]
)
def test_a_page_hints_its_way_to_the_goal_and_shuffles_for_it(play, puzzle):
    hand = play(puzzle)
    assert hand.sees("Goal")
    while hand.hook("solved") == "false":
        assert len(hand.moves) < 100
        hand.press("Hint")
        hand.page.wait_for_selector("[data-hint]")
        hand.click(hand.box(f'[data-piece="{hand.hook("hint")}"]').centre)
    assert pw.check(puzzle, hand.moves).status == "solved"
    hand.press("New")
    hand.sees("0 moves")
    assert hand.hook("puzzle").split(":")[3] == puzzle.split(":")[3]
    assert pw.solve(hand.hook("puzzle"), timeout=0.01).status != "unsolvable"
