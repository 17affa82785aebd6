"""The package as users get it, away from the checkout; and a kind from another package."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.studios import Studio
from tests.support.tools import ROOT, process

pytestmark = pytest.mark.full


def install(source, folder):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder]
    subprocess.run([*pip, source], check=True)
    return {"PYTHONPATH": str(folder)}


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_it_runs_when_installed_read_only(way, tmp_path, monkeypatch):
    environment = install(ROOT if way == "wheel" else f"git+{ROOT.as_uri()}", tmp_path / "site")
    monkeypatch.chdir(tmp_path)
    for path in (tmp_path / "site").rglob("*"):
        path.chmod(0o555)
    where = [sys.executable, "-c", "import puzzlewright; print(puzzlewright.__file__)"]
    assert tmp_path in Path(subprocess.check_output(where, env=environment, text=True)).parents
    for arguments in (["page"], ["box"], ["print", "maze"]):
        assert process(*arguments, "-o", "out", **environment).status == 0
    cat = ("page", "nonogram", "--subject", "cat", "--lang", "de", "-o", "out")
    assert process(*cat, **environment).status == 0
    assert "Katze" in Path("out").read_text(encoding="utf-8")
    # Not even root can write under a file.
    nowhere = str(tmp_path / "out" / "cache")
    assert (
        process(
            "solve", "sliding", "--size", "4x3", PUZZLEWRIGHT_CACHE=nowhere, **environment
        ).status
        == 0
    )
    assert list((tmp_path / "site").glob("puzzlewright/server/migrations/versions/*.py"))
    monkeypatch.setenv("PYTHONPATH", environment["PYTHONPATH"])
    with Studio() as studio:
        assert studio.http.get("/studio").status_code == 200
        assert studio.http.get("/studio/frame").status_code == 200


def test_a_tenth_kind_joins_through_an_entry_point(tmp_path, visit):
    environment = install(ROOT / "examples" / "frogs", tmp_path / "site")

    def run(*arguments):
        done = process(*arguments, **environment)
        assert done.status == 0, done.err
        return done

    text = "frogs:5x1:rroll"
    [solution] = run("solve", text, "--json").objects
    assert len(solution["moves"]) == 8
    assert (
        run("rate", *run("daily", "frogs", "--level", "hard").lines, "--json").objects[0]["level"]
        == "hard"
    )
    run("print", "frogs", "--count", 4, "-o", tmp_path / "frogs.pdf")
    (tmp_path / "box.toml").write_text(f'reward = "Hop"\n[[stage]]\npuzzle = "{text}"')
    run("box", tmp_path / "box.toml", "-o", tmp_path / "box.html")
    run("page", text, "-o", tmp_path / "frogs.html")
    hand = visit((tmp_path / "frogs.html").as_uri())
    while not hand.solved:
        hand.click(hand.box(f'[data-piece="{hand.hint()}"]').centre)
    assert "Solved after 8" in run("check", text, *hand.moves).out
