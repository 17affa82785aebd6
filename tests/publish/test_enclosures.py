"""Pack and box files that hold their own pictures, and those that may name nothing else."""

import io
import sys
import tomllib
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import puzzlewright as pw
from puzzlewright.core.enclosures import enclosing
from puzzlewright.core.tables import write_tables
from tests.support.tools import command

MASK = b".####.\n######\n######\n.####.\n"
LIGHTS = "lights:3x3:000010000"


def disc():
    picture, file = Image.new("RGBA", (300, 300)), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((10, 10, 290, 290), "black")
    picture.save(file, "PNG")
    return file.getvalue()


def pack(top=(), **chapter):
    return lambda: pw.page(pw.load_pack({**dict(top), "chapter": [chapter]}))


def box(top=(), **stage):
    return lambda: pw.box({"reward": "Cake", **dict(top), "stage": [stage]})


CATALOGUE = b'msgid ""\nmsgstr "Language: de\\n"\n'
WAYS_TO_NAME_A_FILE = {
    "puzzles": ("a.txt", LIGHTS.encode(), lambda name: pack(puzzles=name)),
    "exclude": ("a.txt", LIGHTS.encode(), lambda name: pack(puzzles="maze", exclude=name)),
    "image": (
        "a.png",
        disc(),
        lambda name: pack(puzzles="sliding", size=2, level="easy", image=name),
    ),
    "maze mask": ("a.txt", MASK, lambda name: pack(puzzles="maze", shape=name, level="easy")),
    "outline": ("a.png", disc(), lambda name: pack(puzzles="jigsaw", shape=name, pieces=9)),
    "lang": ("a.po", CATALOGUE, lambda name: pack({"lang": name}, puzzles=LIGHTS)),
    "stage": ("a.txt", LIGHTS.encode(), lambda name: box(puzzle=name)),
    "reward": ("a.png", disc(), lambda name: box({"reward_picture": name}, lock="12")),
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("way", WAYS_TO_NAME_A_FILE)
def test_confined_work_reads_what_came_with_it_and_learns_nothing_of_the_disk(way, tmp_path):
    name, content, naming = WAYS_TO_NAME_A_FILE[way]
    file = tmp_path / name

    def refusal():
        with enclosing({}, alone=True), pytest.raises(pw.InvalidInput) as refused:
            naming(str(file))()
        return str(refused.value)

    while_absent = refusal()
    file.write_bytes(content)
    assert refusal() == while_absent
    from_disk = naming(str(file))().html
    file.unlink()
    with enclosing({name: content}, alone=True):
        assert naming(str(file))().html == from_disk


def test_confined_work_has_no_wildcards_no_standard_input_and_no_workers(tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_text(LIGHTS)
    (tmp_path / "mask.txt").write_bytes(MASK)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LIGHTS.encode())))
    with enclosing({}, alone=True):
        for argument in ("-", str(tmp_path / "a.*")):
            with pytest.raises(pw.InvalidInput, match="is no file and no puzzle text"):
                pack(puzzles=argument)()
        with pytest.raises(pw.InvalidInput):
            pw.new_many("maze", 3, shape=str(tmp_path / "mask.txt"), level="easy", jobs=2)


def test_only_these_modules_touch_the_disk_and_none_does_so_for_a_name_in_a_file():
    """A new reader must go through core/reading.py, or it would escape confinement."""
    package = Path(pw.__file__).parent
    calls = (
        "read_bytes(",
        "read_text(enc",
        ".is_file(",
        ".exists(",
        "os.path.is",
        "glob(",
        ' open("',
    )
    touching = {
        file.relative_to(package).as_posix()
        for layer in ("kinds", "library", "media", "protocol", "publish/box", "publish/paper")
        for file in (package / layer).rglob("*.py")
        if any(call in file.read_text(encoding="utf-8") for call in calls)
    }
    assert touching == {"kinds/nonogram/pictures/dailies.py", "library/levels.py"}


def test_the_commands_take_a_file_that_holds_its_pictures(tmp_path):
    noise = Image.effect_noise((900, 900), 90)
    noise.save(tmp_path / "big.png")
    files = {"big.png": (tmp_path / "big.png").read_bytes(), 'a "round" one.png': disc()}
    chapter = {"puzzles": "jigsaw", "pieces": 9, "count": 2, "image": "big.png"}
    tables = {"chapter": [chapter | {"shape": 'a "round" one.png'}], "studio": {"maker": "game"}}
    (folder := tmp_path / "elsewhere").mkdir()
    (folder / "gift.toml").write_text(text := write_tables(tables, files))
    assert set(tomllib.loads(text)["files"]) == set(files)
    assert command("page", folder / "gift.toml", "-o", folder / "gift.html").status == 0
    assert "data:image/jpeg" in (folder / "gift.html").read_text()
    with pytest.raises(pw.InvalidInput, match="is damaged"):
        pw.load_pack({**tables, "files": {"big.png": 7}})
