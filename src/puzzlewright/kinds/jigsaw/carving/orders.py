"""From what a maker asks for to a shaped jigsaw, with the credits of the art in it."""

import os

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.jigsaw.board import FEWEST_PIECES, MOST_PIECES, SEEDS, Board
from puzzlewright.kinds.jigsaw.carving import Order, carve, outlines
from puzzlewright.kinds.jigsaw.carving.outlines import Outline
from puzzlewright.media import pictures
from puzzlewright.media.photo import Photo, load_photo
from puzzlewright.protocol import Found, Request

OWN_SHAPES = ("rectangle", "rounded", "square", "oval", "circle", "heart", "image")
"""They win over pictures of the same name."""

_THICKENED = marked("The shape is thickened to hold its pieces. More `pieces` keep it slimmer.")
_MADE_WHOLE = marked(
    "A jigsaw is one shape, so the picture's holes are filled, its near parts joined, and its far "
    "ones left out."
)
_ONLY_OUTLINE = marked(
    "The `shape` gives only the outline. Give the picture for the pieces as `image`."
)
_SQUARE = Size(1, 1)


def shaped_jigsaw(
    request: Request, pieces: int, aspect: Size, rng: Rng, budget: Budget
) -> Found[Board]:
    """`aspect` is that of a rectangle. The request's size, if it has one, wins over `pieces`."""
    options, photo = request.options, request.photo
    typed = options.shape or "rectangle"
    name = pictures.spelled(typed)
    if name == "image" or _is_file(typed):
        drawing, (outline, doubt) = None, _traced(None if name == "image" else typed, photo)
    else:
        drawing, outline, doubt = None if name in OWN_SHAPES else name, _named(name, aspect), ""
    if request.size:
        pieces = round(request.size.area * outline.fullness)
        if not FEWEST_PIECES <= pieces <= MOST_PIECES:
            raise InvalidInput(
                gettext(
                    "A jigsaw has from {least} to {most:,} pieces, and {size} is {area:,}.",
                    least=FEWEST_PIECES,
                    most=MOST_PIECES,
                    size=request.size,
                    area=pieces,
                )
            )
    seed = rng.below(SEEDS)
    order = Order(outline, pieces, request.size, options.whimsies, options.style, seed)
    size, layout, figures, thickened = carve(order, rng, budget)
    digest = photo.digest if photo else ""
    board = Board(size, options.style, seed, digest, rotate=options.rotate, layout=layout)
    return Found(board, _credits(drawing, figures), _THICKENED if thickened else doubt)


def _is_file(typed: str) -> bool:
    """No name has an ending, so a mistyped file is reported as a missing one."""
    return os.path.splitext(typed)[1][1:].isalpha()  # noqa: PTH122 (it takes any text)


def _traced(file: str | None, photo: Photo | None) -> tuple[Outline, str]:
    """The outline of a file, or else of the photo, and what the maker should know about it."""
    source = load_photo(file) if file else photo
    if not source:
        raise InvalidInput(
            gettext("The `shape` 'image' follows a picture's outline. Give it as `image`.")
        )
    outline, faithful = outlines.traced(source)
    if not photo or photo.digest != source.digest:
        # Another picture has only to cover the shape, and not the file's empty margins.
        outline = Outline.of(outline.shape)
    return outline, _MADE_WHOLE if not faithful else "" if photo else _ONLY_OUTLINE


def _named(name: str, aspect: Size) -> Outline:
    match name:
        case "rectangle":
            return outlines.rectangle(aspect)
        case "rounded":
            return outlines.rounded(aspect)
        case "square":
            return outlines.rectangle(_SQUARE)
        case "oval":
            return outlines.oval(aspect)
        case "circle":
            return outlines.oval(_SQUARE)
        case "heart":
            return outlines.heart()
    return Outline.of(pictures.picture(name, also=OWN_SHAPES).silhouette())


def _credits(shape: str | None, figures: list[str]) -> Credits:
    used = [pictures.picture(name).credits for name in filter(None, (shape, *figures))]
    sets = sorted({(credits.author, credits.licence) for credits in used})
    if not sets:
        return Credits()
    authors, licences = (", ".join(words) for words in zip(*sets, strict=True))
    # The picture on the pieces is someone else's, so the credit says what it is for.
    return Credits(used[0].title if shape else "", f"{authors} (icons)", licences)
