"""Mazes of every grid race, on a phone."""

import pytest

import puzzlewright as pw
from puzzlewright.kinds.maze.rules import trail
from tests.support.servers import Race


@pytest.mark.full
@pytest.mark.parametrize(
    "options",
    [
        {"grid": "round"},
        {"grid": "hex", "ends": "centre"},
        {"grid": "tri", "shape": "circle", "size": "15x9"},
    ],
)
def test_a_rival_is_shown_on_its_cell_and_taps_win_the_race(options, node, visit):
    puzzle = pw.new("maze", level="easy", seed=1, **options)
    grid, moves = puzzle.board.layout, pw.solve(puzzle).moves
    route = trail(puzzle.board, moves)
    race = Race(node, puzzle=puzzle.text)
    rival, hand = race.join("Rival"), visit(f"{node.url}/r/{race.code}", touch=True)
    hand.page.get_by_label("Your nickname").fill("Ann")
    hand.press("Join")
    hand.sees("2 players waiting")
    race.command("start")
    rival.hears("race", phase="running")

    def middle(cell):
        x, y = grid.centre(cell)
        return hand.cell(grid.extent, x - 0.5, y - 0.5)

    rival.plays(0, *moves[:5])
    ghost, (x, y) = hand.box(".rival"), middle(route[5])
    assert abs(ghost.centre[0] - x) <= ghost.width / 2 + 1
    assert abs(ghost.centre[1] - y) <= ghost.height / 2 + 1
    for cell in route[1:]:
        hand.click(middle(cell))
    rival.plays(5, *moves[5:])
    assert [one["name"] for one in rival.hears("race", phase="over")["racers"]] == ["Ann", "Rival"]
