"""Shaped jigsaws, judged from the files that `cut` writes."""

import hashlib
import math
import statistics

import pytest
import shapely
from PIL import Image, ImageDraw

import puzzlewright as pw
from puzzlewright.kinds.jigsaw.carving.whimsies import FIGURES
from puzzlewright.media import pictures
from tests.kinds.jigsaw.reference import STORED, points_along, polygon, svg_paths
from tests.support.tools import command


@pytest.fixture
def cut(tmp_path):
    def run(*arguments):
        done = command("cut", *arguments, "-o", tmp_path / "cut.svg")
        assert done.status == 0, done.err
        return svg_paths(tmp_path / "cut.svg")

    return run


@pytest.fixture
def keyhole(tmp_path):
    """Red over blue, off the middle of a transparent picture, with a hole and a far speck."""
    image = Image.new("RGBA", (400, 300))
    pen = ImageDraw.Draw(image)
    pen.rectangle((140, 120, 219, 279), "blue")
    pen.ellipse((100, 20, 259, 179), "red")
    pen.ellipse((170, 60, 190, 80), (0, 0, 0, 0))
    pen.ellipse((380, 280, 390, 290), "red")
    image.save(tmp_path / "keyhole.png")
    return tmp_path / "keyhole.png"


def assert_is_a_good_cut(paths, wanted):
    """At the default 25 mm a column. Gives the whole shape."""
    pieces = [polygon(path) for path in paths]
    areas = shapely.area(pieces)
    assert all(path.closed for path in paths)
    assert shapely.is_valid(pieces).all()
    whole = shapely.union_all(pieces)
    assert (whole.geom_type, len(whole.interiors)) == ("Polygon", 0)
    assert whole.area == pytest.approx(areas.sum(), abs=0.01)
    assert abs(len(pieces) - wanted) <= wanted / 5
    assert areas.min() >= 0.3 * statistics.median(areas)
    tree = shapely.STRtree(pieces)
    for index, piece in enumerate(pieces):
        assert piece.buffer(-0.9).geom_type == "Polygon", "a thin neck"
        others = shapely.union_all([pieces[n] for n in tree.query(piece) if n != index])
        for turn in range(12):
            pull = 1.5 * math.cos(turn * math.tau / 12), 1.5 * math.sin(turn * math.tau / 12)
            assert shapely.affinity.translate(piece, *pull).intersection(others).area > 0.3
    return whole


def likeness(one, other):
    """The share of their union that they have in common, once each fills the same box."""

    def fitted(shape):
        left, top, right, bottom = shape.bounds
        return shapely.transform(
            shape, lambda xy: (xy - (left, top)) / (right - left, bottom - top)
        )

    return fitted(one).intersection(fitted(other)).area / fitted(one).union(fitted(other)).area


@pytest.mark.parametrize(
    ("shape", "pieces", "whimsies", "style"),
    [
        ("circle", 4, 0, "classic"),
        ("circle", 5, 0, "classic"),
        ("heart", 48, 2, "classic"),
        ("rounded", 24, 0, "wavy"),
        ("rectangle", 60, 1, "dovetail"),
        ("cat", 30, 0, "wavy"),
        ("star", 9, 0, "dovetail"),
        ("oval", 20, 0, "classic"),
        ("square", 16, 0, "classic"),
        ("square", 11, 0, "classic"),
    ],
)
def test_pieces_tile_interlock_and_are_sturdy(cut, shape, pieces, whimsies, style):
    flags = "--shape", shape, "--pieces", pieces, "--whimsies", whimsies, "--style", style
    assert_is_a_good_cut(cut("jigsaw", *flags, "--seed", 1, "--outlines"), pieces)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(24))
def test_that_holds_at_any_seed(cut, seed):
    shape = ("circle", "heart", pictures.names()[seed * 19])[seed % 3]
    pieces, style = (7, 20, 50, 90)[seed % 4], ("classic", "wavy", "dovetail")[seed // 8]
    whimsies = pieces // 16 if seed % 3 < 2 else 0
    flags = "--shape", shape, "--pieces", pieces, "--whimsies", whimsies, "--style", style
    assert_is_a_good_cut(cut("jigsaw", *flags, "--seed", seed, "--outlines"), pieces)


def test_a_circle_is_round_and_as_wide_as_asked(cut):
    *_, border = cut("jigsaw", "--shape", "circle", "--width", 200, "--seed", 2)
    assert polygon(border).bounds == pytest.approx((0, 0, 200, 200), abs=0.001)
    radii = [math.dist(point, (100, 100)) for point in polygon(border).exterior.coords]
    assert radii == pytest.approx([100] * len(radii), abs=0.2)


def test_single_lines_cut_once_the_very_outlines(cut):
    lines = [shapely.LineString(points_along(path)) for path in cut(STORED[0])]
    rims = shapely.union_all([polygon(path).exterior for path in cut(STORED[0], "--outlines")])
    assert sum(line.length for line in lines) == pytest.approx(rims.length, rel=1e-4)
    assert shapely.union_all(lines).buffer(0.01).contains(rims)


def test_a_library_shape_keeps_its_outline_and_its_credit(cut):
    puzzle = pw.new("jigsaw", shape="Cat", pieces=40, seed=1)
    assert likeness(polygon(cut(puzzle.text)[-1]), pictures.picture("cat").silhouette()) > 0.97
    assert str(puzzle.credits) == "Cat | Font Awesome (icons) | CC BY 4.0"


def test_whimsies_are_figures_of_the_library(cut):
    pieces = [polygon(path) for path in cut("jigsaw", "--whimsies", 2, "--seed", 3, "--outlines")]
    figures = [pictures.picture(name).silhouette() for name in FIGURES]
    poses = [
        shapely.affinity.rotate(shapely.affinity.scale(figure, mirror), tilt)
        for figure in figures
        for mirror in (-1, 1)
        for tilt in range(-24, 25, 8)
    ]
    longest = sorted(pieces, key=lambda piece: -shapely.minimum_bounding_radius(piece))[:4]
    assert sum(any(likeness(piece, pose) > 0.83 for pose in poses) for piece in longest) == 2


def test_a_transparent_picture_is_traced_and_printed_to_match(keyhole, tmp_path):
    flags = "--image", keyhole, "--shape", "image", "--pieces", 20, "--seed", 1, "--outlines"
    files = "--picture", tmp_path / "print.png", "--bleed", 0, "-o", tmp_path / "cut.svg"
    done = command("cut", "jigsaw", *flags, *files)
    assert "holes are filled" in done.err
    whole = assert_is_a_good_cut(svg_paths(tmp_path / "cut.svg"), 20)
    drawn = shapely.Point(180, 100).buffer(80).union(shapely.box(140, 120, 220, 280))
    assert likeness(whole, drawn) > 0.97
    with Image.open(tmp_path / "print.png") as printed:
        across, down = printed.size
        places = (0.03, 0.3), (0.97, 0.3), (0.5, 0.98), (0.2, 0.9)
        colours = [printed.getpixel((int(x * across), int(y * down))) for x, y in places]
    assert colours == [(255, 0, 0), (255, 0, 0), (0, 0, 255), (255, 255, 255)]


def test_a_file_gives_its_outline_to_another_photo(keyhole, tmp_path):
    Image.new("RGB", (900, 600), "green").save(tmp_path / "photo.png")
    flags = "--shape", keyhole, "--image", tmp_path / "photo.png", "--pieces", 20, "--seed", 1
    puzzle = pw.parse(command("new", "jigsaw", *flags).out)
    pattern = puzzle.kind.cutting_pattern(puzzle.board)
    drawn = shapely.Point(180, 100).buffer(80).union(shapely.box(140, 120, 220, 280))
    assert likeness(polygon(pattern.border), drawn) > 0.97
    assert not any(pattern.margins or ())


def test_a_file_given_twice_is_the_shape_image(keyhole):
    flags = "new", "jigsaw", "--image", keyhole, "--pieces", 12, "--seed", 1, "--shape"
    assert command(*flags, keyhole).out == command(*flags, "image").out != ""


@pytest.mark.full
def test_a_stout_shape_is_tried_again_before_it_is_thickened(tmp_path):
    bear = Image.new("RGBA", (160, 120))
    for box in (30, 30, 130, 110), (25, 10, 65, 50), (95, 10, 135, 50):
        ImageDraw.Draw(bear).ellipse(box, "brown")
    bear.save(tmp_path / "bear.png")
    flags = "--shape", tmp_path / "bear.png", "--pieces", 14, "--whimsies", 2, "--seed", 4
    done = command("new", "jigsaw", *flags)
    assert "only the outline" in done.err
    assert "thickened" not in done.err


def test_a_transparent_picture_stays_a_rectangle_unless_asked(keyhole):
    done = command("new", "jigsaw", "--image", keyhole)
    assert ":v1:" in done.out
    assert "the shape 'image' follows its outline" in done.err


def test_on_paper_the_photo_shows_only_inside_the_border(tmp_path):
    Image.new("RGB", (60, 60), "red").save(tmp_path / "red.png")
    flags = "--shape", "circle", "--pieces", 4, "--image", tmp_path / "red.png"
    assert command("convert", "jigsaw", *flags, "--to", "png", "-o", tmp_path / "a.png").status == 0
    with Image.open(tmp_path / "a.png") as drawn:
        spots = [(int(share * drawn.width),) * 2 for share in (0.1, 0.3, 0.9)]
        assert [drawn.convert("RGB").getpixel(spot)[1] > 128 for spot in spots] == [
            True,
            False,
            True,
        ]


def test_the_terminal_shows_the_shape():
    rows = command("show", STORED[1]).lines
    widths = [len(row.strip()) for row in rows if row.strip() and ":" not in row]
    assert widths[0] < max(widths) > widths[-1]


def test_the_stated_neck_is_where_a_piece_would_break():
    puzzle = pw.parse(STORED[0])
    pattern = puzzle.kind.cutting_pattern(puzzle.board)
    pieces = [polygon(outline) for outline in pattern.outlines.values()]
    parts = [
        shapely.get_num_geometries(shapely.buffer(pieces, -share * pattern.neck / 2)).max()
        for share in (0.95, 1.1)
    ]
    assert parts[0] == 1 < parts[1]


def test_a_size_is_the_grid_that_the_shape_spans():
    puzzle = pw.new("jigsaw", shape="circle", size="6x5", seed=1)
    assert puzzle.size == (6, 5)
    assert pw.rate(puzzle).figures["pieces"] == pytest.approx(30 * math.pi / 4, rel=0.2)
    assert puzzle == pw.new("jigsaw", shape="circle", size="6x5", seed=1)


@pytest.mark.parametrize(
    ("flags", "status", "reason"),
    [
        ("--shape circel", 2, "Did you mean 'circle'"),
        ("--shape cat.png", 2, "cat.png"),
        ("--shape opaque.png", 2, "no transparent background"),
        ("--shape image", 2, "Give it as --image"),
        ("--shape image --image opaque.png", 2, "no transparent background"),
        ("--shape image --image clear.png", 2, "Too little"),
        ("--shape heart --blank", 2, "takes no --shape"),
        ("--whimsies -1", 2, "runs from 0 to 100"),
        ("--shape circle --size 2x2", 2, "from 4 to 5,000 pieces"),
        ("--shape circle --size 20x3", 2, "doesn't suit this shape"),
        ("--pieces 6 --whimsies 5", 3, "of the 5 --whimsies"),
    ],
)
def test_what_cannot_be_made_says_why(flags, status, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (40, 30)).save("opaque.png")
    Image.new("RGBA", (40, 30)).save("clear.png")
    done = command("new", "jigsaw", *flags.split())
    assert (done.status, reason in done.err) == (status, True), done.err


def test_version_two_never_changes(cut):
    assert [pw.parse(text).text for text in STORED] == STORED
    rings = [polygon(path).exterior for text in STORED for path in cut(text, "--outlines")]
    measures = " ".join(f"{ring.length:.1f} {ring.centroid.x:.1f}" for ring in rings)
    assert hashlib.sha256(measures.encode()).hexdigest()[:12] == "ea62d9d463e4"
