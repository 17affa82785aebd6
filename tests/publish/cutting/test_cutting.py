import re
from xml.etree import ElementTree

import ezdxf
import ezdxf.bbox
import pypdfium2
import pytest
import shapely
from PIL import Image

from tests.kinds.jigsaw.reference import STORED, polygon, svg_paths
from tests.support.tools import command

JIGSAW = "jigsaw:5x4:wavy:11:v1:photo-0123abcd-900"
WIDTH, HEIGHT = 200, 144


@pytest.fixture
def cut(tmp_path):
    def run(name, *flags, puzzle=JIGSAW):
        done = command("cut", puzzle, "--width", WIDTH, *flags, "-o", tmp_path / name)
        assert (done.status, done.lines) == (0, [str(tmp_path / name)]), done.err
        return tmp_path / name

    return run


def dxf_lines(file):
    drawing = ezdxf.readfile(file)
    assert drawing.units == ezdxf.units.MM
    assert not drawing.audit().has_errors
    lines = []
    for entity in drawing.modelspace():
        points = [(x, HEIGHT - y) for x, y in entity.get_points("xy")]
        lines.append(shapely.LinearRing(points) if entity.closed else shapely.LineString(points))
    return lines


def test_svg_is_in_millimetres_with_long_runs_and_the_border_last(cut):
    file = cut("lines.svg")
    root = ElementTree.parse(file).getroot()
    assert [root.get(name) for name in ("width", "height", "viewBox")] == [
        "200mm",
        "144mm",
        "0 0 200 144",
    ]
    *runs, border = svg_paths(file)
    assert [run.closed for run in runs] == [False] * (4 + 3)
    assert polygon(border).equals(shapely.box(0, 0, WIDTH, HEIGHT))


def test_each_line_is_cut_once_and_frees_the_very_pieces_of_the_outlines(cut):
    lines = dxf_lines(cut("lines.DXF"))
    merged = shapely.union_all(lines)
    assert merged.length == pytest.approx(sum(line.length for line in lines))
    freed = shapely.get_parts(shapely.polygonize(shapely.get_parts(merged)))
    outlines = [polygon(path, 16) for path in svg_paths(cut("outlines.svg", "--outlines"))]
    assert len(freed) == len(outlines) == 20
    for outline in outlines:
        assert min(outline.hausdorff_distance(piece) for piece in freed) < 0.03


def test_a_dxf_keeps_within_a_hundredth_of_a_millimetre_of_the_curves(cut):
    curves = [polygon(path, 48) for path in svg_paths(cut("outlines.svg", "--outlines"))]
    for curve, line in zip(curves, dxf_lines(cut("outlines.dxf", "--outlines")), strict=True):
        # The SVG is rounded to thousandths.
        assert line.distance(shapely.points(curve.exterior.coords)).max() < 0.011


def test_outlines_are_closed_and_fill_the_sheet(cut):
    paths = svg_paths(cut("outlines.svg", "--outlines"))
    assert all(path.closed for path in paths)
    in_dxf = map(shapely.Polygon, dxf_lines(cut("outlines.dxf", "--outlines")))
    for pieces in (list(map(polygon, paths)), list(in_dxf)):
        assert all(piece.is_valid for piece in pieces)
        assert sum(piece.area for piece in pieces) == pytest.approx(WIDTH * HEIGHT, abs=0.1)
        assert shapely.union_all(pieces).area == pytest.approx(WIDTH * HEIGHT, abs=0.1)


def test_after_the_kerf_each_piece_is_its_true_size_and_clear_of_the_rest(cut):
    file = cut("kerf.svg", "--outlines", "--kerf", 0.4)
    grown = list(map(polygon, svg_paths(file)))
    sheet = shapely.box(*map(float, ElementTree.parse(file).getroot().get("viewBox").split()))
    true = [polygon(path, 16) for path in svg_paths(cut("true.svg", "--outlines"))]
    for index, (path, piece) in enumerate(zip(grown, true, strict=True)):
        left = path.buffer(-0.2)
        dx, dy = piece.centroid.x - left.centroid.x, piece.centroid.y - left.centroid.y
        assert shapely.affinity.translate(left, dx, dy).hausdorff_distance(piece) < 0.04
        assert sheet.contains(path)
        assert all(path.distance(other) > 2 for other in grown[:index])


def test_lines_are_hairlines_and_the_border_has_its_own_colour_and_layer(cut):
    layers = ElementTree.parse(cut("lines.svg")).findall("{*}g")
    paints = [{(path.get("stroke"), path.get("stroke-width")) for path in g} for g in layers]
    assert paints == [{("#ff0000", "0.025")}, {("#0000ff", "0.025")}]
    assert [(g.get("id"), len(g)) for g in layers] == [("cut", 7), ("border", 1)]
    drawing = ezdxf.readfile(cut("lines.dxf"))
    assert [line.dxf.layer for line in drawing.modelspace()] == ["CUT"] * 7 + ["BORDER"]
    assert [drawing.layers.get(name).color for name in ("CUT", "BORDER")] == [1, 5]


def test_a_dxf_states_its_true_extents_and_leaves_handles_free(cut):
    drawing = ezdxf.readfile(cut("lines.dxf"))
    box = ezdxf.bbox.extents(drawing.modelspace())
    assert drawing.header["$EXTMIN"] == pytest.approx(box.extmin.xyz) == (0, 0, 0)
    assert drawing.header["$EXTMAX"] == pytest.approx(box.extmax.xyz) == (WIDTH, HEIGHT, 0)
    handles = [int(line.dxf.handle, 16) for line in drawing.modelspace()]
    assert max(handles) < int(drawing.header["$HANDSEED"], 16)


@pytest.mark.parametrize(
    ("flags", "size", "remark"),
    [
        ("--height 72", (100, 72), ""),
        ("--height 150 --width 200", (200, 150), ""),
        ("--height 180 --width 200", (200, 180), "stretched by 25%"),
    ],
)
def test_a_height_scales_or_stretches(flags, size, remark, tmp_path):
    done = command("cut", JIGSAW, *flags.split(), "--outlines", "-o", tmp_path / "cut.svg")
    whole = shapely.union_all([polygon(path) for path in svg_paths(tmp_path / "cut.svg")])
    assert whole.bounds == pytest.approx((0, 0, *size))
    assert remark in done.err if remark else not done.err


def test_spread_pieces_say_their_size_and_split_over_a_bed(tmp_path):
    def spread(*flags):
        done = command("cut", JIGSAW, "--kerf", 0.2, *flags, "-o", tmp_path / "cut.svg")
        return done, [[polygon(path) for path in svg_paths(name)] for name in done.lines]

    done, [pieces] = spread()
    said = re.search(r"a sheet of (\d+)x(\d+) mm", done.err).groups()
    assert list(map(int, said)) == pytest.approx(shapely.total_bounds(pieces)[2:] + 2.7, abs=0.6)
    done, sheets = spread("--bed", "120x80")
    assert f"take {len(sheets)} sheets" in done.err
    assert done.lines == [str(tmp_path / f"cut-{n + 1}.svg") for n in range(len(sheets))]
    split = [piece for sheet in sheets for piece in sheet]
    assert shapely.area(split) == pytest.approx(shapely.area(pieces), abs=0.05)
    assert shapely.box(0, 0, 120, 80).contains(split).all()
    for sheet in sheets:
        assert shapely.union_all(sheet).area == pytest.approx(shapely.area(sheet).sum())


def test_a_tray_is_a_frame_that_holds_the_puzzle_and_a_back_of_the_same_outline(tmp_path):
    tray = tmp_path / "tray.svg"
    done = command("cut", JIGSAW, "--width", WIDTH, "--tray", tray, "-o", tmp_path / "cut.svg")
    assert done.lines == [str(tmp_path / "cut.svg"), str(tray)]
    opening, frame, back = map(polygon, svg_paths(tray))
    left, top, right, bottom = opening.bounds
    assert (right - left, bottom - top) == pytest.approx((WIDTH + 0.5, HEIGHT + 0.5))
    assert frame.contains(opening)
    assert frame.exterior.distance(opening) == pytest.approx(12, abs=0.15)
    assert back.area == pytest.approx(frame.area, abs=0.5)
    assert back.distance(frame) >= 1.99


def test_a_shaped_jigsaw_takes_a_kerf_and_gets_a_tray_of_its_shape(cut, tmp_path):
    *_, border = map(polygon, svg_paths(cut("lines.svg", puzzle=STORED[0])))
    flags = "--kerf", 0.2, "--tray", tmp_path / "tray.svg", "-o", tmp_path / "kerf.svg"
    assert command("cut", STORED[0], "--width", WIDTH, *flags).status == 0
    pieces = [polygon(path).buffer(-0.1) for path in svg_paths(tmp_path / "kerf.svg")]
    assert shapely.union_all(pieces).area == pytest.approx(border.area, rel=0.001)
    opening = polygon(svg_paths(tmp_path / "tray.svg")[0])
    assert opening.area == pytest.approx(border.buffer(0.25 - 0.1).area, abs=5)


def test_the_credit_for_a_shape_goes_into_either_file(cut):
    line = f"{STORED[0]} # Cat | Zoë (icons) | CC BY 4.0"
    assert "Zoë (icons)" in cut("lines.svg", puzzle=line).read_text("utf-8")
    header = ezdxf.readfile(cut("lines.dxf", puzzle=line)).header
    assert header.custom_vars.get("Credit") == "Cat | Zoë (icons) | CC BY 4.0"


def test_registration_marks_line_up_with_the_cut_and_stay_off_the_pieces(cut, tmp_path):
    Image.new("RGB", (1000, 720), "red").save(tmp_path / "photo.png")
    cut("cut.svg", "--image", tmp_path / "photo.png", "--picture", tmp_path / "print.png")
    with Image.open(tmp_path / "print.png") as printed:
        dots = printed.info["dpi"][0] / 25.4
        marks = [(x, y) for x in (3, 203) for y in (1, 149)]
        marks += [(x, y) for x in (1, 205) for y in (3, 147)]
        assert {printed.getpixel((int(x * dots), int(y * dots))) for x, y in marks} == {(0, 0, 0)}
        pieces = printed.crop([round(mm * dots) for mm in (3, 3, 203, 147)])
        assert [colour for _, colour in pieces.getcolors()] == [(255, 0, 0)]


def test_a_thin_neck_is_a_warning_with_a_width_that_cures_it(tmp_path):
    def warning(*flags):
        done = command("cut", JIGSAW, *flags, "-o", tmp_path / "cut.svg")
        assert done.status == 0
        return done.err

    assert warning() == ""
    assert "under the minimum of 9 mm" in warning("--min-neck", 9)
    enough = re.search(r"neck is .* a width of (\d+) mm", warning("--width", 40))[1]
    assert warning("--width", enough) == ""


def test_the_picture_prints_at_the_size_of_the_cut_with_bleed(cut, tmp_path):
    photo = Image.new("RGB", (1000, 720), "red")
    photo.paste("blue", (250, 0, 1000, 720))
    photo.save(tmp_path / "photo.png")
    for name in ("print.png", "print.jpg", "print.pdf"):
        cut(
            "cut.svg", "--image", tmp_path / "photo.png", "--picture", tmp_path / name, "--bleed", 5
        )
    page = pypdfium2.PdfDocument(tmp_path / "print.pdf")[0]
    assert [side * 25.4 / 72 for side in page.get_size()] == pytest.approx([210, 154], abs=0.1)
    for name in ("print.png", "print.jpg"):
        with Image.open(tmp_path / name) as printed:
            dots = printed.info["dpi"][0] / 25.4
            assert [side / dots for side in printed.size] == pytest.approx([210, 154], abs=0.1)
            reds = [printed.getpixel((round(mm * dots), 0))[0] > 128 for mm in (0, 54.5, 55.5)]
            assert reds == [True, True, False]


def test_a_new_jigsaw_is_cut_to_the_shape_of_its_photo(tmp_path):
    Image.new("RGB", (300, 200)).save(tmp_path / "small.png")
    flags = ("--image", tmp_path / "small.png", "--pieces", 35, "--picture", tmp_path / "print.jpg")
    done = command("cut", "jigsaw", *flags, "--width", 150, "-o", "-")
    root = ElementTree.fromstring(done.out)
    assert float(root.get("height").removesuffix("mm")) == pytest.approx(100, abs=0.1)
    assert root.find("{*}title").text.startswith("jigsaw:7x5:")
    assert "will look blurred" in done.err


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("blocks:4x4:ooBoAABooooooooo -o cut.svg", "no lines to cut"),
        ("jigsaw --count 2 -o cut.svg", "one puzzle, not several"),
        ("jigsaw -o cut.pdf", "should end in .svg or .dxf"),
        ("jigsaw --width 0 -o cut.svg", "--width runs from"),
        ("jigsaw --width nan -o cut.svg", "--width runs from"),
        ("jigsaw --kerf -1 -o cut.svg", "--kerf runs from"),
        ("jigsaw --kerf 4 -o cut.svg", "wider than a neck"),
        ("jigsaw --height 0 -o cut.svg", "--height runs from"),
        ("jigsaw --width 300 --height 50 -o cut.svg", "225 mm high"),
        ("jigsaw --bed big -o cut.svg", "as in 600x400"),
        ("jigsaw --bed 100x100 -o cut.svg", "The jigsaw needs 200x150 mm"),
        ("jigsaw --bed 210x160 --tray tray.svg -o cut.svg", "The --tray needs 229x179 mm"),
        ("jigsaw --bed 20x20 --kerf 0.2 -o cut.svg", "--bed is 20x20 mm"),
        ("jigsaw --bed 100x100 --kerf 0.2 -o -", "each needs a file"),
        ("jigsaw --tray tray.pdf -o cut.svg", "should end in .svg or .dxf"),
        ("jigsaw --tray cut.svg -o cut.svg", "named twice"),
        ("jigsaw --tray absent/tray.svg -o cut.svg", "Can't write"),
        ("jigsaw --bleed 3 -o cut.svg", "goes with --picture"),
        ("jigsaw --picture print.png -o cut.svg", "no photo to print"),
        ("jigsaw --picture print.png --kerf 0.2 -o cut.svg", "would not match"),
        ("jigsaw --image photo.png --picture print.gif -o cut.svg", "should end in .pdf"),
        ("jigsaw --image photo.png --picture print.jpg -o absent/cut.svg", "Can't write"),
    ],
)
def test_a_refusal_writes_nothing(arguments, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (40, 30)).save("photo.png")
    done = command("cut", *arguments.split())
    assert done.status == 2
    assert reason in done.err
    assert [file.name for file in tmp_path.iterdir()] == ["photo.png"]
