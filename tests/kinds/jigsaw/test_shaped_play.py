import contextlib
import re

import pytest
import shapely
from PIL import Image

import puzzlewright as pw
from tests.kinds.jigsaw import gestures
from tests.kinds.jigsaw.reference import STORED, polygon
from tests.kinds.jigsaw.table import Table
from tests.support.in_page import ACCEPTS
from tests.support.kinds import play_by_hints, random_game

WHIMSICAL, ROUND, ROTATING = STORED
DAMAGED = [
    ROUND[:-7],
    ROUND + "0",
    ROUND + "-",
    ROUND.rpartition(":")[0],
    ROUND.replace("drawn", "blank2"),
    ROUND.replace("drawn", "photo-0123abcd-900"),
    re.sub(r"\d+x\d+", "999x999", ROUND, count=1),
    "jigsaw:2x2:classic:1:v2:drawn:D200001050",
    "jigsaw:2x2:classic:1:v2:drawn:D200001030",
    "jigsaw:2x2:classic:1:v2:drawn:100001040",
    "jigsaw:2x2:classic:1:v2:drawn:D20000104110",
]


def outlines(text):
    puzzle = pw.parse(text)
    return [polygon(path) for path in puzzle.kind.cutting_pattern(puzzle.board).outlines.values()]


def test_a_text_written_from_the_manual_is_four_plain_pieces():
    pieces = outlines("jigsaw:2x2:classic:1:v2:drawn:D200001040")
    assert len(pieces) == 4
    assert shapely.union_all(pieces).equals(shapely.box(0, 0, 2, 2))


@pytest.mark.parametrize("text", DAMAGED, ids=range(len(DAMAGED)))
def test_a_damaged_text_is_invalid(text):
    with pytest.raises(pw.InvalidInput, match=r"too soon|mistyped|no picture|followed by"):
        pw.parse(text)


def test_a_wrong_letter_is_refused_or_still_plays():
    for index in range(ROUND.rindex(":") + 1, len(ROUND), 2):
        with contextlib.suppress(pw.InvalidInput):
            puzzle = pw.parse(f"{ROUND[:index]}5{ROUND[index + 1 :]}")
            assert pw.parse(puzzle.text).board == puzzle.board
            assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"


def test_pieces_join_just_where_their_outlines_share_a_line():
    pieces, start = outlines(WHIMSICAL), pw.start(WHIMSICAL)
    touching = {
        f"{one}+{other}"
        for one, ours in enumerate(pieces)
        for other, theirs in enumerate(pieces)
        if one != other and ours.exterior.intersection(theirs.exterior).length > 0
    }
    assert {move for move in start.moves if "+" in move} == touching
    moves = pw.solve(WHIMSICAL).moves
    assert len(moves) == len(pieces) - 1
    assert pw.check(WHIMSICAL, moves[::-1]).status == "solved"
    assert start.play(moves[0]) == start.play("+".join(moves[0].split("+")[::-1]))


@pytest.mark.parametrize(
    ("text", "moves", "reason"),
    [
        (ROUND, "1E0", "moves look like 7+6"),
        ("jigsaw:3x2:classic:7:v1:drawn", "1+0", "Moves look like 7E6"),
        (ROUND, "0+11", "No side of piece 0 mates"),
        (ROUND, "1+0 0+1", "already joined"),
        (ROUND, "0@3,3", "another part of the picture"),
        (ROUND, "0@1,0 0@1,0", "already in the frame"),
        (ROUND, "1+0 lift1", "stay there"),
    ],
    ids=range(7),
)
def test_an_illegal_move_says_why(text, moves, reason):
    assert reason in pw.check(text, moves).reason


def test_the_browser_agrees_on_texts_curves_moves_and_hints(play):
    hand = play(ROUND)
    assert hand.evaluate(ACCEPTS, DAMAGED) == []
    trace = """(text) => {
      const { board } = player_registry.parse(text);
      const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
      return board.pieces.map((piece) => {
        path.setAttribute("d", jigsaw_cut.outline(board, piece));
        const step = path.getTotalLength() / 8;
        const points = [...Array(8).keys()].map((n) => path.getPointAtLength(n * step));
        return points.map(({ x, y }) => [x, y]);
      });
    }"""
    for text in STORED:
        for piece, points in zip(outlines(text), hand.evaluate(trace, text), strict=True):
            assert piece.exterior.distance(shapely.points(points)).max() < 0.003
    judge = """([text, moves, candidates]) => {
      const { kind, board } = player_registry.parse(text);
      const state = moves.reduce((state, move) => kind.play(board, state, move), kind.start(board));
      const legal = candidates.filter((move) => kind.play(board, state, move));
      return [legal, kind.advise(board, state)];
    }"""
    puzzle = pw.parse(WHIMSICAL)
    pieces = puzzle.board.pieces
    candidates = [f"{piece}{way}{other}" for piece in pieces for way in "+E" for other in pieces]
    candidates += [f"{piece}@{x},{y}" for piece in pieces for x in range(9) for y in range(9)]
    for seed in range(4):
        moves = random_game(puzzle, 6 * seed, seed)
        legal, advice = hand.evaluate(judge, [WHIMSICAL, moves, candidates])
        state = puzzle.kind.replay(puzzle.board, moves)
        assert set(legal) == set(puzzle.kind.moves(puzzle.board, state))
        hint = pw.hint(puzzle, moves)
        assert advice["move"] == hint.move
        assert advice["reason"].partition(":")[2] == hint.reason.partition(":")[2]


def test_shaped_pieces_snap_on_the_table_and_outlast_a_reload(play):
    hand = play(ROUND)
    table = Table.tidied(hand)
    rings = table.board.layout.rings
    first, second = (
        shapely.MultiPoint([v.at for v in ring]).envelope.centroid for ring in rings[:2]
    )
    hand.drag(table.piece(0), table.on_screen(1.5, 2))
    hand.drag(table.piece(1), table.piece(0, (second.x - first.x) / 250 + 0.1, 0))
    assert hand.moves == ["1+0"]
    hand.page.reload()
    hand.box("[data-board]")
    hand.drag(table.piece(0), table.on_screen(first.x / 250, first.y / 250))
    assert hand.moves == ["1+0", "0@1,0"]
    assert table.pose(1) == pytest.approx((second.x / 250, second.y / 250, 0), abs=0.01)


def test_a_shaped_gift_is_played_by_keyboard(play, tmp_path):
    Image.new("RGB", (300, 200), "teal").save(tmp_path / "photo.png")
    puzzle = pw.new("jigsaw", shape="heart", pieces=5, image=tmp_path / "photo.png", seed=1)
    hand = play(pw.page(puzzle, message="Be mine"))
    hand.key("ArrowRight")
    assert hand.sees("Edge piece. Tabs:")
    play_by_hints(hand, puzzle, gestures.type_in, by_key=True)
    assert hand.sees("Be mine")


@pytest.mark.full
def test_a_link_plays_on_another_jigsaws_page(play):
    hand = play(pw.page("jigsaw:3x2:classic:7:v1:drawn"), ROUND)
    assert hand.hook("puzzle") == ROUND
    play_by_hints(hand, pw.parse(ROUND), gestures.point)
