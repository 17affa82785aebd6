import pickle
from xml.etree import ElementTree

import pytest

import puzzlewright as pw
from tests.support.kinds import KINDS, made, random_game
from tests.support.tools import command

SMALL = "blocks:4x4:ooBoAABooooooooo"


def test_a_game_from_start_to_end():
    here = pw.start(SMALL)
    assert sorted(here.moves) == ["B+1", "B+2"]
    end = here.play("B+2").play("A+2")
    assert (end.solved, end.moves, end.history) == (True, (), ("B+2", "A+2"))
    assert (here.solved, here.history) == (False, ())
    with pytest.raises(pw.IllegalMove, match="is solved"):
        end.play("A-1")
    assert pw.check(SMALL, "B+2 A+2 A-1 A+1").status == "solved"


def test_positions_are_equal_by_state_and_cannot_change():
    here = pw.start(SMALL)
    direct, slow = here.play("B+2"), here.play("B+1").play("B+1")
    assert len({direct, slow, pickle.loads(pickle.dumps(slow))}) == 1
    assert (direct.history, slow.history) == (("B+2",), ("B+1", "B+1"))
    assert direct != here
    assert here != pw.start("blocks:4x4:ooBoAABoooooooox")
    with pytest.raises(AttributeError):
        here.solved = True


def test_a_long_game_keeps_its_whole_history():
    here = pw.start(SMALL)
    for _ in range(20_000):
        here = here.play("B+1").play("B-1")
    assert len(pickle.loads(pickle.dumps(here)).history) == 40_000


def misspellings(move):
    yield from (move.lower(), move.upper(), f" {move}", f"{move}\n", move.replace("+", ""))
    yield from (f"{move[:at]}0{move[at:]}" for at in range(len(move) + 1))


@pytest.mark.parametrize("name", KINDS)
def test_play_takes_the_listed_moves_and_no_others(name):
    game = random_game(made(name), 12)
    here, met = pw.start(made(name)), set(game)
    for move in game:
        met |= set(here.moves[:40])
        for candidate in {spelled for one in met for spelled in (one, *misspellings(one))}:
            if candidate in here.moves:
                assert here.play(candidate).history == (*here.history, candidate)
            else:
                with pytest.raises(pw.IllegalMove):
                    here.play(candidate)
        here = here.play(move)


@pytest.mark.parametrize("name", KINDS)
def test_a_position_is_drawn_as_the_commands_draw_it(name, tmp_path):
    puzzle, here = made(name), pw.start(made(name))
    for move in pw.solve(puzzle).moves[:2]:
        here = here.play(move)
    (tmp_path / "moves").write_text("\n".join(here.history))
    assert len(ElementTree.fromstring(here.svg())) > 1
    assert here._repr_svg_() == here.svg() != pw.start(puzzle).svg()
    assert (
        command("convert", puzzle, "--to", "svg", "--moves", tmp_path / "moves").out == here.svg()
    )
    shown = command("show", puzzle, "--moves", tmp_path / "moves").lines
    assert [line.rstrip() for line in shown[1:-1]] == str(here).split("\n")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["show"], 1, "Move 2 is illegal. Block A would run into block B."),
        (["convert", "--to", "png"], 1, "Move 2 is illegal"),
        (["convert", "--to", "text"], 2, "--moves goes with --to svg or --to png."),
        (["convert", "--to", "svg", "--answer"], 2, "not both"),
    ],
)
def test_moves_that_cannot_be_shown_write_nothing(arguments, status, cause, tmp_path):
    (tmp_path / "moves").write_text("B+1 A+2")
    done = command(*arguments, SMALL, "--moves", tmp_path / "moves", "-o", tmp_path / "out")
    assert (done.status, cause in done.err, (tmp_path / "out").exists()) == (status, True, False)


def test_many_new_puzzles_are_distinct_and_are_the_commands():
    first = pw.new_many("lights", 30, level="easy", seed=3)
    flags = ("--level", "easy", "--seed", 3, "--count", 30)
    assert [puzzle.text for puzzle in first] == command("new", "lights", *flags).lines
    second = pw.new_many("lights", 30, level="easy", seed=3, exclude=map(str, first))
    assert len({*first, *second}) == 60
    with pytest.raises(pw.GaveUp, match="could be had, not 50"):
        pw.new_many("sliding", 50, size=2)


@pytest.mark.parametrize("name", KINDS)
def test_new_puzzles_as_json_carry_their_answers(name):
    [made_one] = command("new", name, "--level", "easy", "--seed", 1, "--json").objects
    assert (made_one["puzzle"], made_one["level"]) == (made(name).text, "easy")
    assert pw.check(made_one["puzzle"], made_one["solution"]).status == "solved"
    assert made_one["par"] in (None, len(made_one["solution"]))


def test_every_kind_gives_its_rules_and_notation_as_text():
    described = command("rules", "--json").objects
    assert [one["kind"] for one in described] == KINDS
    assert all("move" in one["notation"] and one["rules"] for one in described)
    assert described[0]["notation"] in command("rules", "Blocks").out
