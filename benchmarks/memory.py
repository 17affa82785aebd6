"""Peak memory for each kind's largest work, under a limit of 400 MB."""

from collections.abc import Iterator

from benchmarks.harness import Peers, Row, command, usage

_LIMIT_MB = "400"
_SECONDS = 20
_NEW = ("--level", "expert", "--seed", 1, "--size")
_FULL_LINES = "/".join(["1000"] * 1000)
_ONE_A_LINE = "/".join(["1"] * 1000)
_WORK: dict[str, tuple[object, ...]] = {
    "blocks: rate a loose 8x8": (
        "rate",
        "blocks:8x8:BBoCCoooDDoEEoooAAooooooFFoGGoooHHoIIoooJJoKKoooLLoMMoooNNoOOooo",
    ),
    "sliding: solve a 2x8": ("solve", "sliding", *_NEW, "2x8"),
    "squares: rate 10,000 pieces": ("rate", "squares:1000x1000:" + ",".join(["10"] * 10_000)),
    "jigsaw: rate 5,000 pieces": ("rate", "jigsaw", *_NEW, "100x50"),
    "nonogram: solve a full 1000x1000": (
        "solve",
        f"nonogram:1000x1000:{_FULL_LINES}:{_FULL_LINES}",
    ),
    "nonogram: solve a 1000x1000 with one cell a line": (
        "solve",
        f"nonogram:1000x1000:{_ONE_A_LINE}:{_ONE_A_LINE}",
    ),
    "lights: solve a 50x50": ("solve", "lights", *_NEW, "50x50"),
    "maze: rate a 500x500": ("rate", "maze", *_NEW, "500x500"),
    "hanoi: solve 20 discs": ("solve", "hanoi:3x20:" + "A" * 20),
    "hanoi: solve 10 discs on four pegs": ("solve", "hanoi:4x10:ABCDABCDAB:DDCBAACBDC"),
}


def measure(peers: Peers) -> Iterator[Row]:
    for work, arguments in _WORK.items():
        program = command(*arguments, "--timeout", _SECONDS)
        _, megabytes, gave_up = usage(program, may_give_up=True, PUZZLEWRIGHT_MEMORY_MB=_LIMIT_MB)
        yield Row(work, f"{megabytes:.0f} MB" + ", and gave up" * gave_up)
