import io
import struct
import sys
import zlib

import pytest
from PIL import Image, ImageCms, ImageFile

from puzzlewright.core.errors import InvalidInput
from puzzlewright.media import photo as photos
from puzzlewright.media.photo import decode_photo, load_photo

RED, BLUE, WHITE = (200, 30, 30), (30, 30, 200), (255, 255, 255)
ORIENTATION, GPS, ARTIST = 0x0112, 0x8825, 0x013B


def halves(size=(64, 32)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def encoded(image, format_name, **options):
    if format_name == "HEIF":
        pytest.importorskip("pillow_heif").register_heif_opener()
    stream = io.BytesIO()
    image.save(stream, format_name, **options)
    return stream.getvalue()


def assert_colour(photo, place, colour, within=8):
    assert photo.image.mode == "RGB"
    assert photo.image.getpixel(place) == pytest.approx(colour, abs=within)


@pytest.mark.parametrize(
    ("format_name", "mode"),
    [
        *((name, "RGB") for name in ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "BMP", "TIFF", "PPM")),
        ("GIF", "P"),
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("JPEG", "CMYK"),
        ("TIFF", "CMYK"),
    ],
)
def test_every_form_gives_the_same_colours(format_name, mode):
    image = halves().quantize() if mode == "P" else halves().convert(mode)
    photo = decode_photo(encoded(image, format_name))
    assert (photo.size, photo.opacity) == ((64, 32), None)
    assert_colour(photo, (8, 16), RED)
    assert_colour(photo, (56, 16), BLUE)


@pytest.mark.parametrize("format_name", ["JPEG", "PNG", "WEBP", "HEIF", "TIFF"])
@pytest.mark.parametrize(
    ("orientation", "size", "first"),
    [
        (2, (64, 32), BLUE),
        (3, (64, 32), BLUE),
        (5, (32, 64), RED),
        (6, (32, 64), RED),
        (8, (32, 64), BLUE),
    ],
)
def test_exif_turns_it_upright(format_name, orientation, size, first):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    photo = decode_photo(encoded(halves(), format_name, exif=exif.tobytes()))
    assert photo.size == size
    assert_colour(photo, (4, 4), first)


@pytest.mark.parametrize("format_name", ["JPEG", "PNG", "WEBP"])
def test_damaged_exif_costs_only_the_rotation(format_name):
    photo = decode_photo(encoded(halves(), format_name, exif=b"Exif\0\0not a TIFF header"))
    assert photo.size == (64, 32)


@pytest.mark.parametrize("format_name", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_no_metadata_is_passed_on(format_name):
    exif = Image.Exif()
    exif[ARTIST], exif[GPS] = "Secret", {1: "N", 2: (51.0, 30.0, 0.0)}
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    metadata = {
        "exif": exif.tobytes(),
        "xmp": b"Secret",
        "comment": "Secret",
        "icc_profile": profile,
    }
    jpeg = decode_photo(encoded(halves(), format_name, **metadata)).jpeg(100)
    assert b"Secret" not in jpeg
    assert [name for name, _ in Image.open(io.BytesIO(jpeg)).applist] == ["APP0"]


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_colour_profile_is_converted_to_srgb(mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")
    image = halves().quantize() if mode == "P" else halves().convert(mode)
    assert_colour(decode_photo(encoded(image, "PNG", icc_profile=swapped)), (8, 16), BLUE)
    assert_colour(decode_photo(encoded(image, "PNG", icc_profile=b"damaged")), (8, 16), RED)


@pytest.mark.parametrize(
    ("format_name", "mode"),
    [
        ("PNG", "RGBA"),
        ("PNG", "LA"),
        ("PNG", "P"),
        ("WEBP", "RGBA"),
        ("GIF", "RGBA"),
        ("HEIF", "RGBA"),
    ],
)
def test_what_is_transparent_becomes_white(format_name, mode):
    image = Image.new("RGBA", (64, 32))
    image.paste((90, 90, 90, 255), (32, 0, 64, 32))
    photo = decode_photo(
        encoded(image.quantize() if mode == "P" else image.convert(mode), format_name)
    )
    assert_colour(photo, (8, 16), WHITE)
    assert_colour(photo, (56, 16), (90, 90, 90))
    assert photo.opacity.getextrema() == (0, 255)


@pytest.mark.parametrize(
    ("format_name", "mode", "value", "grey"),
    [
        ("PNG", "I;16", 0x8080, 128),
        ("TIFF", "I;16", 0x8080, 128),
        ("TIFF", "I;16B", 0x8000, 128),
        ("TIFF", "F", 0.5, 128),
        ("JPEG", "L", 128, 128),
        ("PNG", "1", 1, 255),
    ],
)
def test_greys_of_any_depth_keep_their_tone(format_name, mode, value, grey):
    photo = decode_photo(encoded(Image.new(mode, (8, 8), value), format_name))
    assert_colour(photo, (4, 4), (grey,) * 3, within=2)


def png(width, height, depth, colour_type, rows, *more):
    def chunk(name, content):
        return (
            struct.pack(">I", len(content))
            + name
            + content
            + struct.pack(">I", zlib.crc32(name + content))
        )

    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = [(b"IHDR", header), *more, (b"IDAT", zlib.compress(rows)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*parts) for parts in chunks)


def test_sixteen_bit_colour_and_transparency():
    colour = png(1, 1, 16, 2, b"\0" + struct.pack(">3H", *(257 * part for part in RED)))
    assert_colour(decode_photo(colour), (0, 0), RED)
    keyed = decode_photo(png(2, 1, 16, 0, b"\0\x12\x34\x80\x80", (b"tRNS", b"\x12\x34")))
    assert_colour(keyed, (0, 0), WHITE)
    assert_colour(keyed, (1, 0), (128, 128, 128))


@pytest.mark.parametrize("format_name", ["GIF", "WEBP", "PNG", "MPO"])
def test_of_several_frames_the_first_is_taken(format_name):
    later = [Image.new("RGB", (64, 32), "white")]
    photo = decode_photo(encoded(halves(), format_name, save_all=True, append_images=later))
    assert_colour(photo, (8, 16), RED)


@pytest.mark.parametrize(("size", "kept"), [((20_000, 500), (4096, 102)), ((1, 9000), (1, 4096))])
def test_a_panorama_keeps_its_shape(size, kept):
    assert decode_photo(encoded(halves(size), "JPEG")).size == pytest.approx(kept, abs=1)


def test_noise_is_squeezed_into_the_limit():
    photo = decode_photo(encoded(Image.effect_noise((600, 400), 90), "PNG"))
    assert len(photo.jpeg(500, 20_000)) <= 20_000
    assert Image.open(io.BytesIO(photo.jpeg(300))).size == (300, 200)
    assert photo.data_url(30).startswith("data:image/jpeg;base64,")


def test_cropping_keeps_the_middle():
    square = decode_photo(encoded(halves(), "PNG")).cropped(1)
    assert square.size == (32, 32)
    assert_colour(square, (15, 0), RED)
    assert_colour(square, (16, 0), BLUE)


@pytest.mark.parametrize("format_name", ["JPEG", "PNG", "WEBP", "GIF", "HEIF"])
@pytest.mark.parametrize("share", [0.01, 0.5, 0.9])
def test_a_truncated_file_is_refused_before_it_is_decoded(format_name, share, monkeypatch):
    whole = encoded(Image.effect_noise((128, 128), 60).convert("RGB"), format_name)
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded."))
    with pytest.raises(InvalidInput, match="is truncated or damaged") as refusal:
        decode_photo(whole[: int(len(whole) * share)], "cut.img")
    assert "\n" not in str(refusal.value)


def test_what_follows_a_whole_picture_is_ignored():
    for format_name in ("JPEG", "PNG", "GIF"):
        assert decode_photo(encoded(halves(), format_name) + b"a phone's video").size == (64, 32)


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side, monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded."))
    with pytest.raises(InvalidInput, match="limit of 120 megapixels"):
        decode_photo(png(side, side, 1, 0, b"\0"))


@pytest.mark.parametrize("content", [b"", b"Dear diary", b"<svg/>", b"%PDF-1.4", b"%!PS-Adobe"])
def test_what_is_no_picture_is_refused(content):
    with pytest.raises(InvalidInput, match="not a JPEG, PNG, WebP, GIF, AVIF or HEIC"):
        decode_photo(content)


def test_files_that_cannot_be_read_are_named(tmp_path, monkeypatch):
    for path in (tmp_path / "absent.jpg", tmp_path, "nul\0.jpg"):
        with pytest.raises(InvalidInput, match="Can't read"):
            load_photo(path)
    monkeypatch.setattr(photos, "MAX_FILE_BYTES", 10)
    (tmp_path / "large.png").write_bytes(encoded(halves(), "PNG"))
    with pytest.raises(InvalidInput, match=r"large\.png is over the limit"):
        load_photo(tmp_path / "large.png")


def test_heic_without_its_extra_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(InvalidInput, match=r"pip install .*heic"):
        decode_photo(b"\0\0\0\x18ftypheic")
