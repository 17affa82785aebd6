"""Output that fails, files that are both read and written, and plain locales."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from puzzlewright import cli
from tests.support.tools import command, command_line, process

SMALL = "blocks:4x4:ooBoAABooooooooo"
MAZE = "maze:3x2:square:2e82b8"

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX streams")


def run(*arguments, **streams):
    return subprocess.run(command_line(*arguments), stderr=subprocess.PIPE, check=False, **streams)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("arguments", [["--help"], ["convert", SMALL, "--to", "svg"]])
def test_a_full_disk_is_one_message(arguments):
    with Path("/dev/full").open("wb") as full:
        done = run(*arguments, stdout=full)
    assert done.returncode == 2
    assert done.stderr == b"Error: Can't write standard output: No space left on device.\n"


@posix
def test_closed_output_is_one_message():
    done = run("solve", SMALL, preexec_fn=lambda: os.close(1))
    assert done.returncode == 2
    assert done.stderr == b"Error: Can't write standard output: it is closed.\n"


@posix
@pytest.mark.parametrize("output", [[], ["-o", "/dev/stdout"]])
def test_a_reader_that_leaves_is_no_failure(output):
    reading, writing = os.pipe()
    os.close(reading)
    done = run("solve", SMALL, *output, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_closed_pipe_as_windows_reports_it(monkeypatch):
    class Closed(io.BytesIO):
        def write(self, content):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(Closed()))
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    monkeypatch.setattr(sys, "argv", ["puzzlewright", "solve", SMALL])
    with pytest.raises(SystemExit, match=r"^0$"):
        cli.main()


@posix
def test_dev_stdout_appends_to_a_log(tmp_path):
    log = tmp_path / "log"
    log.write_text("earlier\n")
    with log.open("ab") as appending:
        run("convert", SMALL, "--to", "text", "-o", "/dev/stdout", stdout=appending)
    assert log.read_text() == f"earlier\n{SMALL}\n"


def test_standard_input_is_never_overwritten(tmp_path):
    file = tmp_path / "a.txt"
    file.write_text(SMALL)
    with file.open("rb") as source:
        done = run("solve", "-", "-o", file, stdin=source)
    assert (done.returncode, file.read_text()) == (2, SMALL)


def test_a_file_that_a_stage_reads_is_never_overwritten(tmp_path):
    level, plan = tmp_path / "level.txt", tmp_path / "box.toml"
    level.write_text(SMALL)
    plan.write_text('reward = "Cake"\n[[stage]]\npuzzle = "level.txt"')
    done = command("box", plan, "-o", tmp_path / "box.html", "--walkthrough", level)
    assert (done.status, level.read_text()) == (2, SMALL)
    assert sorted(tmp_path.iterdir()) == [plan, level]


@pytest.mark.parametrize(("name", "file"), [("svg", "a.png"), ("png", "a.JPG"), ("text", "a.svg")])
def test_an_ending_must_suit_the_format(name, file, tmp_path):
    done = command("convert", SMALL, "--to", name, "-o", tmp_path / file)
    assert (done.status, list(tmp_path.iterdir())) == (2, [])
    assert command("convert", SMALL, "--to", name, "-o", tmp_path / f"a.{name}").status == 0


@posix
@pytest.mark.parametrize("title", ["Café", os.fsdecode("Café".encode("cp1252"))], ids=ascii)
def test_a_title_survives_a_plain_locale(title):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "<title>Café<" in process("page", SMALL, "--title", title, "-o", "-", **plain).out


@pytest.mark.parametrize(
    ("puzzle", "typed"),
    [
        (SMALL, "b+2 a+2."),
        (SMALL, "B+2. A+2.  # the way out"),
        ("sliding:2x2:1,2,0,3", "3."),
        ("lights:1x1:0", "Press@0,0."),
        ("hanoi:3x1:A", "ac"),
        (MAZE, "ESE"),
        (MAZE, "es e."),
    ],
)
def test_moves_as_people_type_them(puzzle, typed):
    assert command("check", puzzle, typed).status == 0


def test_a_slip_in_a_run_of_moves_has_its_own_place():
    [verdict] = command("check", MAZE, "ESS", "--json").objects
    assert (verdict["status"], verdict["index"]) == ("illegal", 2)


def test_each_repeated_image_gets_a_puzzle(tmp_path):
    images = []
    for colour in ("red", "blue"):
        Image.new("RGB", (60, 60), colour).save(tmp_path / f"{colour}.png")
        images += ["--image", tmp_path / f"{colour}.png"]
    done = command("page", "sliding", "--level", "easy", *images, "-o", "-")
    assert done.out.count("data:image/jpeg;base64,/9j/") == 2
    assert command("page", "sliding:2x2:1,2,0,3", *images, "-o", "-").status == 2
