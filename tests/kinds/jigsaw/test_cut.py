import hashlib

import pytest
import shapely
from hypothesis import given, settings, strategies as st

import puzzlewright as pw
from puzzlewright.kinds.jigsaw import cut, tabs
from puzzlewright.kinds.jigsaw.board import STYLES
from tests.kinds.jigsaw.reference import contours, polygon

seeds = st.integers(0, 10**9 - 1)


def assert_tiles_the_frame(text):
    board = pw.parse(text).board
    pieces = [polygon(cut.outline(board, piece)) for piece in board.pieces]
    frame = shapely.box(0, 0, board.size.width, board.size.height * board.row_height)
    assert all(piece.is_valid for piece in pieces)
    assert sum(piece.area for piece in pieces) == pytest.approx(frame.area, abs=1e-9)
    assert shapely.union_all(pieces, grid_size=1e-9).symmetric_difference(frame).area < 1e-6


@pytest.mark.parametrize("style", STYLES)
@settings(max_examples=15)
@given(seeds, st.sampled_from([500, 731, 1000, 2000]), st.sampled_from(["4x1", "2x2", "5x4"]))
def test_pieces_never_cross_overlap_or_leave_a_gap(style, seed, stretch, size):
    assert_tiles_the_frame(f"jigsaw:{size}:{style}:{seed}:v1:photo-00000000-{stretch}")


@pytest.mark.parametrize("style", ["classic", "dovetail"])
def test_blank_pieces_never_cross_either(style):
    assert_tiles_the_frame(f"jigsaw:12x10:{style}:5:v1:blank8")


@pytest.mark.parametrize("style", ["classic", "dovetail"])
def test_every_tab_stays_between_the_diagonals(style):
    """This is why no seed can make two edges cross."""
    limits = list(zip(tabs._LEAST, tabs._MOST, strict=True))
    extremes = [
        tabs.Tab(*(pair[corner >> index & 1] for index, pair in enumerate(limits)))
        for corner in range(2 ** len(limits))
    ]
    for tab in (*extremes, *tabs.BLANK_TABS):
        for along, up in tabs.profile(tab, style, 1)[1:-1]:
            assert abs(up) < min(along, 1 - along) - 0.02


@pytest.mark.parametrize("style", STYLES)
def test_no_two_edges_are_alike(style):
    board = pw.parse(f"jigsaw:20x15:{style}:3:v1:drawn").board
    edges = [side for piece in board.pieces for side in contours(board, piece)[1:3] if side]
    assert len(set(edges)) == len(edges) == 19 * 15 + 20 * 14


@pytest.mark.parametrize("style", STYLES)
def test_the_stated_neck_is_where_a_piece_would_break(style):
    pattern = cut.pattern(pw.parse(f"jigsaw:8x6:{style}:3:v1:drawn").board)
    pieces = [polygon(outline) for outline in pattern.outlines.values()]

    def breaks(thickness):
        return any(len(shapely.get_parts(piece.buffer(-thickness / 2))) > 1 for piece in pieces)

    assert breaks(pattern.neck * 1.05)
    assert not breaks(pattern.neck * 0.9)


def test_version_one_never_changes():
    points = [
        f"{value:.5f}"
        for picture in ("classic:1:v1:drawn", "wavy:2:v1:drawn", "dovetail:3:v1:blank8")
        for piece in range(12)
        for point in cut.edge_points(pw.parse(f"jigsaw:4x3:{picture}").board, piece, 1)
        for value in point
    ]
    assert hashlib.sha256(" ".join(points).encode()).hexdigest()[:12] == "a56db2149078"


def test_the_browser_grows_the_same_cut(play):
    hand = play("jigsaw:2x2:classic:1:v1:drawn")
    grow = """(text) => {
      const { board } = player_registry.parse(text);
      const { edgePoints } = jigsaw_cut;
      const sides = (piece) => [0, 1, 2, 3].map((side) => edgePoints(board, piece, side));
      return board.pieces.map(sides).flat(3);
    }"""
    for fields in (
        "classic:999999999:v1:drawn",
        "wavy:0:v1:photo-0123abcd-640",
        "dovetail:77:v1:photo-0123abcd-1900:rotate",
        "classic:5:v1:blank8",
    ):
        board = pw.parse(f"jigsaw:6x5:{fields}").board
        edges = [cut.edge_points(board, piece, side) for piece in board.pieces for side in range(4)]
        expected = [value for edge in edges for point in edge for value in point]
        assert hand.evaluate(grow, f"jigsaw:6x5:{fields}") == pytest.approx(expected, abs=1e-9)
