"""The site, for a player with two tabs or a new phone."""

import pytest

import puzzlewright as pw
from tests.kinds.blocks.gestures import point
from tests.support.saves import another_tab, merge_progress, reaches, save_progress, stored, turn_to

SMALL = pw.parse("blocks:4x4:ooBoAABooooooooo")


@pytest.mark.full
def test_after_a_merge_a_phone_owns_what_either_published(node, visit, tmp_path):
    old, new = phones = [visit(f"{node.url}/#/edit/blocks") for _ in range(2)]
    for phone in phones:
        phone.sees("par is 1 move")
        phone.press("Publish")
        phone.page.get_by_label("Title").press("Enter")
        phone.box(".address")
    merge_progress(new, save_progress(old, tmp_path / "progress.json"))
    assert stored(new, "site")["token"] == stored(old, "site")["token"]
    first, second = stored(new, "published")
    new.page.on("dialog", lambda dialog: dialog.accept())
    turn_to(new, "/mine")
    for left in (1, 0):
        new.press("Delete")
        new.until("(left) => document.querySelectorAll('.address').length === left", left)
    assert {node.http.get(f"/api/puzzles/{code}").status_code for code in (first, second)} == {404}


@pytest.mark.full
def test_two_tabs_add_to_one_report(node, visit):
    code = node.http.post("/api/puzzles", json={"puzzle": SMALL.text}).json()["code"]
    one = visit(f"{node.url}/p/{code}")
    other = another_tab(one)
    point(one, SMALL, "B+1")
    reaches(other, ["B+1"])
    other.until("(key) => localStorage[key]?.includes('B+1')", f"puzzlewright:1:play:puzzle:{code}")
    other.press("Undo")
    point(other, SMALL, "B+2")
    point(other, SMALL, "A+2")
    one.sees("Solved!")
    report = stored(other, f"play:puzzle:{code}")
    assert (report["events"], report["finished"]) == ("B+1 - B+2 A+2", True)
