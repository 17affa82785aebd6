"""The solver, from the first screen to the worked solution."""

import pytest
from playwright.sync_api import expect

import puzzlewright as pw
from puzzlewright.kinds import BUILT_IN
from puzzlewright.server.studio.tasks import Order, carry_out
from tests.support.paper import texts

SOLVER = "A solver"
PATIENCE = {"timeout": 60_000}


def run(task, typed, **given):
    chapter = typed if isinstance(typed, dict) else {"puzzles": typed}
    return carry_out(Order(task, {"chapter": [chapter]}, given, {}, None))[0]


def words_of(pdf):
    return " ".join(texts(pdf))


@pytest.mark.full
def test_a_pasted_grid_is_stepped_through_and_printed(arrive):
    maker = arrive().start(SOLVER).choose("Type or paste it")
    maker.sees("There is no puzzle here yet.")
    maker.fill("The puzzle", "2 1 3\n4 5 6\n7 8 0")
    maker.sees("It can't be solved.")
    maker.fill("The puzzle", "1 2 3\n4 0 6\n7 5 8")
    maker.sees("It takes 2 moves, the fewest possible.")
    maker.page.get_by_role("slider").press("ArrowRight")
    maker.sees("Slide 5 up")
    maker.page.get_by_alt_text("The board after step 1").wait_for()
    assert maker.hand.violations() == []
    words = words_of(maker.download())
    assert words.index("Slide 5 up") < words.index("Step 2") < words.index("Slide 8 left")
    [kept] = pw.load_pack(maker.download("Save a work file"))
    assert kept.text == "sliding:3x3:1,2,3,4,0,6,7,5,8"

    maker.fill("The puzzle", "1 2 3\n4 0 6\n7 5 5")
    assert "5" in maker.mistake_at("The puzzle")
    maker.sees("Slide 5 up")


@pytest.mark.full
def test_a_drawing_is_solved_undone_and_sent_into_a_box(arrive, tmp_path):
    maker = arrive().start(SOLVER)
    pad = maker.page.frame_locator(".solver-pad iframe")
    verdict = maker.page.locator(".solver-verdict")
    before = verdict.text_content()
    pad.get_by_role("button", name="Clear").click()
    expect(verdict).to_contain_text("It takes 1 move", **PATIENCE)
    maker.press("Undo")
    expect(verdict).to_have_text(before, **PATIENCE)
    assert pad.locator(".piece, [data-piece]").count() > 1
    assert maker.hand.violations() == []

    (tmp_path / "two.txt").write_text("lights:3x3:101000101\nnonogram:2x2:1/1:1/1\n")
    maker.choose("From a file").give("Choose a file", tmp_path / "two.txt")
    maker.fill("Which of its puzzles", 2).sees("It has more than one solution.")
    maker.press("Send this puzzle elsewhere")
    maker.page.locator(".destination", has_text="A puzzle box").click()
    maker.page.locator("summary", has_text="5. Nonogram").wait_for()
    assert "nonogram:2x2:1/1:1/1" in maker.download("Save a work file").read_text()


@pytest.mark.parametrize("kind", BUILT_IN)
def test_each_kinds_sample_reads_back_and_its_steps_solve_it(kind):
    shown = run("solver.preview", run("solver.sample", "", kind=kind))
    steps = [step["moves"] for step in shown["steps"]]
    assert shown["line"].startswith(f"{kind}:")
    assert pw.check(shown["line"], [move for moves in steps for move in moves]).status == "solved"
    first, last = (
        run("solver.picture", "", line=shown["line"], steps=steps[:count]) for count in (0, None)
    )
    assert first.content != last.content


@pytest.mark.parametrize(
    ("typed", "start"), [("101\n010\n101", "This grid could be"), ("what?", "'what?' is no file")]
)
def test_what_cannot_be_read_is_told_in_full(typed, start):
    with pytest.raises(pw.InvalidInput) as refused:
        run("solver.preview", typed)
    assert str(refused.value).startswith(start)


def test_a_puzzle_with_no_solution_is_printed_with_the_reason():
    [pdf] = run("solver.download", "sliding:2x2:2,1,3,0")
    assert "It can't be solved. The tiles have" in words_of(pdf.content)


def test_the_download_is_the_solution_on_show_unless_the_puzzle_has_changed():
    shown = run("solver.preview", "sliding:2x2:1,2,0,3")
    shown["steps"][0]["reason"] = "As it was seen."
    for typed, is_kept in [("sliding:2x2:1,2,0,3", True), ("sliding:2x2:1,0,3,2", False)]:
        [pdf] = run("solver.download", typed, shown=shown)
        assert ("As it was seen." in words_of(pdf.content)) == is_kept
