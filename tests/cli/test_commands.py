import signal
import subprocess
import sys
from pathlib import Path

import pytest

from puzzlewright import cli
from tests.support.tools import command, command_line, process

SMALL = "blocks:4x4:ooBoAABooooooooo"
STUCK = "sliding:2x2:2,1,3,0"
ENDLESS = "blocks:8x8:BBoCCoooDDoEEoooFFoGGoooAAoooooxHHoIIoooJJoKKoooLLoMMoooNNoOOooo"


@pytest.mark.parametrize("name", ["", *cli._COMMANDS])
def test_every_help_has_an_example(name):
    done = command(*name.split(), "--help")
    assert done.status == 0
    assert f"puzzlewright {name}" in done.out.partition("Example")[2]


def test_solve_prints_moves_to_follow():
    assert "Slide B down 2" in command("solve", SMALL).out


def test_a_batch_reports_every_line_and_exits_with_the_worst(tmp_path):
    (tmp_path / "batch").write_text(f"# note\n{SMALL} # One | Ann\nblocks:4x4:zz\n{STUCK}\nwhat\n")
    done = command("solve", tmp_path / "batch", "--json")
    first, second, third, fourth = done.objects
    assert first == {
        "puzzle": SMALL,
        "status": "solved",
        "moves": ["B+2", "A+2"],
        "optimal": True,
        "title": "One",
        "author": "Ann",
    }
    assert set(second) == {"status", "reason"}
    assert "line 3" in second["reason"]
    assert (third["status"], fourth["status"], done.status) == ("unsolvable", "invalid", 2)


@pytest.mark.parametrize(
    ("arguments", "status", "fields"),
    [
        (["check", SMALL, "B+2", "A+2"], 0, {"status": "solved"}),
        (["check", SMALL, "B+2 B-1"], 1, {"status": "unsolved"}),
        (["check", SMALL, "B+1", "A+2"], 1, {"status": "illegal", "index": 1}),
        (["hint", SMALL, "B+2"], 0, {"move": "A+2"}),
        (["hint", SMALL, "B+2", "A+2"], 0, {"move": None}),
        (["hint", SMALL, "A+1"], 1, {"status": "illegal", "index": 0}),
        (["hint", STUCK], 1, {"status": "unsolvable"}),
        (["rate", STUCK], 1, {"status": "unsolvable"}),
        (["rate", SMALL], 0, {"level": "easy", "par": 2, "states": 5}),
        (["solve", STUCK, "--solutions"], 1, {"solutions": 0}),
        (["solve", SMALL, "--unique"], 0, {"solutions": 1}),
        (["solve", "blocks:4x4:BBooAAoooooooooo", "--unique"], 1, {"solutions": 2}),
        (["solve", ENDLESS, "--timeout", "0.05"], 3, {"status": "timeout"}),
    ],
)
def test_statuses(arguments, status, fields):
    done = command(*arguments, "--json")
    assert done.status == command(*arguments).status == status
    assert fields.items() <= done.objects[0].items()


def test_a_search_past_the_memory_limit_gives_up(monkeypatch):
    monkeypatch.setenv("PUZZLEWRIGHT_MEMORY_MB", "8")
    done = command("solve", ENDLESS)
    assert done.status == 3
    assert "memory limit of 8 MB" in done.out


def test_new_is_the_same_whatever_the_jobs():
    arguments = ("new", "sliding", "--seed", 5, "--count", 40)
    alone = command(*arguments, "--jobs", 1).lines
    assert len(set(alone)) == 40
    assert process(*arguments, "--jobs", 2).lines == alone


def test_a_request_that_cannot_be_met_says_what_could_be_had():
    done = command("new", "sliding", "--size", 2, "--count", 50)
    assert done.status == 3
    assert f"Only {len(done.lines)} different" in done.err


def test_exclude_skips_earlier_puzzles_and_their_mirrors(tmp_path):
    (tmp_path / "old").write_text("sliding:2x2:0,1,3,2\n")
    done = command("new", "sliding", "--size", 2, "--count", 50, "--exclude", tmp_path / "old")
    assert len(done.lines) == 4
    assert not {"sliding:2x2:0,1,3,2", "sliding:2x2:0,2,1,3"} & set(done.lines)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", "blokcs"], "Did you mean 'blocks'"),
        (["new", "blocks", "--size", "9x9"], "4x4 to 8x8"),
        (["new", "blocks", "--level", "nightmare"], "not a level"),
        (["new", "sliding", "--walls", "1"], "--walls is no option for sliding"),
        (["new", "blocks", "--walls", "many"], "whole number"),
        (["new", "blocks", "--count", "0"], "--count runs from 1"),
        (["page", "absent.txt"], "no file"),
        (["page", SMALL, "--size", "5"], "--size is no option"),
        (["page", "sliding", "--image", __file__], "not a JPEG"),
        (["solve", SMALL, "sliding:2x2:1"], "4 cells"),
        (["convert", SMALL, "--to", "non"], "no format for blocks"),
    ],
)
def test_bad_input_changes_no_file(arguments, cause, tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("precious")
    done = command(*arguments, "-o", kept)
    assert done.status == 2
    assert cause in done.err
    assert (kept.read_text(), list(tmp_path.iterdir())) == ("precious", [kept])


def test_an_unwritable_output_is_named(tmp_path):
    done = command("page", SMALL, "-o", tmp_path / "absent" / "page.html")
    assert done.status == 2
    assert "Can't write" in done.err


def test_wildcards_need_no_shell(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(SMALL)
    assert command("convert", tmp_path / "*.txt", "--to", "text").lines == [SMALL, SMALL]
    assert command("page", tmp_path / "*.txt", "-o", tmp_path / "a.txt").status == 2


def test_standard_input_is_read_only_once():
    done = process("check", "-", "--moves", "-", stdin=SMALL.encode())
    assert (done.status, "only once" in done.err) == (2, True)


def test_standard_input_in_a_plain_locale():
    line = f"{SMALL} # Žluťoučký\n"
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = process("show", "-", stdin=line.encode("utf-16"), **plain)
    assert done.out.startswith(line)
    assert "A  A  B  .  => exit" in done.out


def test_play_prints_a_path_and_opens_it(monkeypatch):
    opened = []
    monkeypatch.setenv("DISPLAY", ":1")
    monkeypatch.setattr("webbrowser.open", opened.append)
    path = Path(command("play", SMALL).out.strip())
    assert SMALL in path.read_text(encoding="utf-8")
    assert opened == [path.as_uri()]


def test_a_small_job_loads_nothing_heavy():
    script = (
        f"from puzzlewright import cli; import sys; cli.run(['solve', '{SMALL}']);"
        "sys.exit(' '.join({'numpy', 'numba', 'PIL'} & set(sys.modules)) or 0)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="a test can't send Ctrl-C on Windows")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_cleanly(jobs):
    arguments = command_line("solve", SMALL, ENDLESS, ENDLESS, "--json", "--jobs", jobs)
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
        running.stdout.readline()
        running.send_signal(signal.SIGINT)
        assert running.communicate(timeout=60)[1].strip() == b"Stopped."
    assert running.returncode == 130


def test_a_repeated_level_gives_puzzles_of_each():
    made = command("new", "sliding", "--level", "easy", "--level", "medium", "--count", 2, "--json")
    assert [found["level"] for found in made.objects] == ["easy", "easy", "medium", "medium"]
    daily = ("daily", "lights", "--date", "2027-02-14")
    assert command(*daily, "--level", "easy", "--level", "hard").lines == [
        command(*daily, "--level", level).out.strip() for level in ("easy", "hard")
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ["page", "--daily", "maze", "--days", "1", "--days", "2"],
        ["new", "blocks", "--walls", "1", "--walls=2"],
        ["daily", "maze", "--seed", "a", "--seed", "b"],
    ],
)
def test_no_repeated_value_is_dropped(arguments, tmp_path):
    done = command(*arguments, "-o", tmp_path / "out")
    assert (done.status, "takes one value" in done.err) == (2, True)
