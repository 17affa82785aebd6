import json
import re
from html.parser import HTMLParser

import pytest
from PIL import Image

import puzzlewright as pw
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.publish.box.fronts import choose_fronts
from puzzlewright.publish.box.layout import lay_out
from tests.publish.box.visitors import words_drawn_in
from tests.support.tools import command

VERSION_ONE = """title = "Happy anniversary"
reward = "Look under the blue flowerpot"

[[stage]]
puzzle = "lights:5x5:0000000000000000000000000"
reveals = "The year we met"

[[stage]]
lock = "2009"
"""


@pytest.fixture
def compile_text(tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "box.toml").write_text(text, encoding=encoding)
        return command("box", tmp_path / "box.toml", "-o", tmp_path / "box.html")

    return run


def elements_of(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_the_showcase_is_small_and_only_markup():
    box = pw.box()
    elements = elements_of(box.fragment)
    assert len(box.html) <= 250_000
    assert "abs(" not in box.html
    assert {tag for tag, _ in elements} == {"div", "details", "summary"}
    attributes = {name for _, given in elements for name in given}
    assert attributes == {"style", "name", "open", "data-box", "data-reward"}
    assert not re.search(r"url\((?!(&quot;)?data:)|https?:/", box.html)


def test_the_walkthroughs_moves_solve_their_puzzle_and_secrets_are_not_plain(tmp_path):
    (tmp_path / "box.toml").write_text(VERSION_ONE)
    outputs = ("-o", tmp_path / "box.html", "--walkthrough", tmp_path / "steps.json", "--fragment")
    assert command("box", tmp_path / "box.toml", *outputs).status == 0
    steps = json.loads((tmp_path / "steps.json").read_text())["steps"]
    moves = [step["move"] for step in steps if step["move"]]
    assert (len(moves), pw.check("lights:5x5:" + "0" * 25, moves).status) == (15, "solved")
    html = (tmp_path / "box.html").read_text()
    assert html.startswith("<div data-box")
    assert not re.search("flowerpot|we met", html)


def test_titles_stay_text_and_rewards_can_be_links_or_pictures(tmp_path):
    Image.new("RGB", (40, 30), "teal").save(tmp_path / "photo.png")
    box = pw.box(
        {
            "title": "<script>",
            "reward_link": 'https://example.org/"><img>',
            "reward_picture": str(tmp_path / "photo.png"),
            "stage": [{"lock": "<b>", "title": "<i>"}],
        }
    )
    elements = elements_of(box.fragment)
    assert {tag for tag, _ in elements} == {"div", "details", "summary", "a"}
    assert [given["href"] for tag, given in elements if tag == "a"] == [
        'https://example.org/"><img>'
    ]
    assert "example.org" not in box.html
    assert "image/jpeg" in box.html


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_word_processors_file_gives_the_same_box(compile_text, tmp_path, encoding):
    compile_text(VERSION_ONE)
    clean = (tmp_path / "box.html").read_text()
    curly = re.sub(r'"(.*)"', r"“\1”", VERSION_ONE).replace("\n", "\r\n")
    assert compile_text(curly, encoding).status == 0
    assert (tmp_path / "box.html").read_text() == clean


@pytest.mark.parametrize(
    ("stages", "status", "cause"),
    [
        ('puzzel = "maze"', 2, "Stage 1: There is no key 'puzzel'. Did you mean 'puzzle'?"),
        ('puzzle = "maze"\nsise = 5', 2, "Did you mean 'size'?"),
        ('puzzle = "mase"', 2, "Did you mean 'maze'?"),
        ("lock = 0420", 2, 'as in lock = "0420"'),
        ('lock = ["12", "345"]', 2, "one length"),
        (
            'name = "a"\nscrew = true\nafter = "b"',
            2,
            "Stage 1 ('a'): The key 'after' names no stage",
        ),
        ('screw = true\n[[stage]]\npuzzle = "sliding:2x2:2,1,3,0"', 1, "Stage 2: The tiles have"),
        ('puzzle = "maze:2x1:square:00"', 1, "Stage 1"),
        ('puzzle = "squares:3x3:2,2,1"', 1, "Stage 1"),
        ("screw = true\nafter = 2\n[[stage]]\ndrawer = true", 1, "Stage 1 can never be opened"),
        (
            'puzzle = "sliding:3x3:1,2,3,4,5,6,7,0,8"',
            3,
            "181,440 states, and the limit for a box is 1,000",
        ),
        ('puzzle = "blocks:6x6:IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"', 3, "2,332 states"),
        ('puzzle = "lights"\nsize = 7', 3, "6x6"),
        ('puzzle = "hanoi:3x7:AAAAAAA"', 3, "4x6"),
        ('puzzle = "jigsaw"\npieces = 48', 3, 'try puzzle = "jigsaw" with size = "5x3"'),
        ('puzzle = "tiles"\nsize = 9', 3, 'try puzzle = "tiles" with size = "2x2"'),
        ('puzzle = "sliding"\nsize = 9', 3, "6 cells"),
        ('puzzle = "squares"\nlevel = "expert"', 3, 'try puzzle = "squares" with size = "8x6"'),
        ("lock = " + "[" * 5000, 2, "nested"),
    ],
    ids=range(19),
)
def test_mistakes_name_their_stage(compile_text, tmp_path, stages, status, cause):
    done = compile_text(f'reward = "x"\n[[stage]]\n{stages}')
    assert (done.status, cause in done.err) == (status, True), done.err
    assert not (tmp_path / "box.html").exists()


@pytest.mark.parametrize(
    "kind",
    ["lights", "nonogram", "maze", "hanoi", "tiles", "sliding", "blocks", "squares", "jigsaw"],
)
def test_a_bare_kind_makes_a_stage_that_fits(kind):
    assert pw.box({"reward": "x", "stage": [{"puzzle": kind}]}).walkthrough["steps"][1]["move"]


@pytest.mark.parametrize(
    ("stage", "text"),
    [
        ({}, "sliding:3x2:1,2,3,4,5,0:0,1,2,3,4,5"),
        ({}, "blocks:4x4:ooAoRRAooooooooo:R"),
        ({"puzzle": "ooAoRRAooooooooo", "red": "R"}, "blocks:4x4:ooAoRRAooooooooo:R"),
    ],
)
def test_a_stage_keeps_its_puzzles_own_goal(stage, text):
    steps = pw.box({"reward": "x", "stage": [stage or {"puzzle": text}]}).walkthrough["steps"]
    moves = [step["move"] for step in steps if step["move"]]
    assert (bool(moves), pw.check(text, moves).status) == (True, "solved")


def size_of(box):
    style = elements_of(box.fragment)[0][1]["style"]
    return tuple(map(float, re.search(r";width:([\d.]+)px;height:([\d.]+)px", style).groups()))


@pytest.mark.parametrize("count", [1, 3, 10])
@pytest.mark.parametrize(
    "stage",
    [
        {"lock": "123456789012345678"},
        {"drawer": "A long note. " * 30},
        {"puzzle": "lights:6x6:" + "0" * 36},
        {"puzzle": "maze", "size": "6x12", "seed": 1, "note": ["1,1=Hello"]},
        {"puzzle": "tiles", "size": "3x3", "seed": 1},
    ],
    ids=range(5),
)
def test_ten_stages_fit_one_screen(stage, count):
    stages = [{**stage, "reveals": "A clue. " * 20}, *[{"drawer": "A note"}] * (count - 1)]
    box = pw.box({"title": "A long title " * 5, "reward": "Words. " * 60, "stage": stages})
    width, height = size_of(box)
    assert width <= 360
    assert height <= 720
    clicks = [point for step in box.walkthrough["steps"] for point in step["clicks"]]
    assert all(0 < x < width and 0 < y < height for x, y in clicks)


@pytest.mark.parametrize("count", [*range(1, 13), 23, 40])
def test_doors_fill_the_front_and_suit_a_finger(count):
    contents = [("puzzle", "drawer", "lock", "screw", "puzzle")[n % 5] for n in range(count)]
    whole = Area(0, 0, 312, max(240, 30 * count))
    areas = lay_out([front.shape for front in choose_fronts(contents)], whole)
    pixels = {(x + dx, y + dy) for x, y, w, h in areas for dx in range(w) for dy in range(h)}
    assert len(pixels) == sum(w * h for _, _, w, h in areas) == whole.width * whole.height
    assert min(min(w, h) for _, _, w, h in areas) >= 44


def test_a_finish_changes_the_look_and_not_the_clicks():
    tables = {"reward": "x", "stage": [{"lock": "12"}]}
    boxes = [pw.box({**tables, "finish": name}) for name in ("walnut", "Lacquer", "party")]
    assert len({re.search("--timber:(#[0-9a-f]+)", box.fragment)[1] for box in boxes}) == 3
    assert all(box.walkthrough == boxes[0].walkthrough for box in boxes)
    with pytest.raises(pw.InvalidInput, match="Did you mean 'party'"):
        pw.box({**tables, "finish": "partie"})


@pytest.mark.parametrize(
    ("reward", "links"),
    [
        ("See https://example.org/x, then eat.", ["https://example.org/x"]),
        ("A map (https://example.org/a_(b)).", ["https://example.org/a_(b)"]),
        (
            "http://example.org or www.example.net!",
            ["http://example.org", "https://www.example.net"],
        ),
        ("No address: javascript:alert(1)", []),
    ],
)
def test_addresses_in_a_reward_become_links(reward, links):
    box = pw.box({"reward": reward, "stage": [{"screw": True}]})
    assert [given["href"] for tag, given in elements_of(box.fragment) if tag == "a"] == links
    assert "example" not in box.fragment


def test_the_marks_around_an_address_stay_on_its_line():
    box = pw.box({"reward": "Cake (see www.example.org), at six.", "stage": [{"screw": True}]})
    assert words_drawn_in(box.fragment) == ["Cake (see", "www.example.org),", "at six."]


def test_a_pictures_title_is_kept_for_the_win_and_its_artist_is_named():
    stage = {"puzzle": "nonogram:2x2:2/1:2/1 # Zebra | Ann | CC0"}
    fragment = pw.box({"reward": "x", "stage": [stage]}).fragment
    assert "Zebra" not in fragment
    assert "The picture: Zebra" in words_drawn_in(fragment)
    assert "Ann &#183; CC0" in fragment


def test_the_starter_compiles_and_is_never_overwritten(tmp_path):
    starter = tmp_path / "my.toml"
    assert command("box", "--init", starter).status == 0
    assert command("box", starter, "-o", tmp_path / "box.html").status == 0
    assert (
        command("box", "--init", starter).status
        == command("box", starter, "-o", starter).status
        == 2
    )
