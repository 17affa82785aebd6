"""What a maze on any grid must do to be worth walking."""

from tests.kinds.maze import reference

GRIDS = ["square", "tri", "hex", "round"]


def assert_misleads(maze, level):
    route = reference.route(maze)
    on_route = set(route).__contains__
    for tie_break in (lambda cell: not on_route(cell), on_route, hash):
        astray = reference.astray(maze, tie_break)
        assert astray >= (1 if level == "easy" else len(maze.doors) / 10)
    assert len(route) - 1 >= (1.4 if level == "easy" else 1.5) * reference.direct_steps(maze)
