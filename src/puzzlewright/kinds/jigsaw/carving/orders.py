"""From what a maker asks for to a shaped jigsaw, with the credits of the art in it."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.jigsaw.board import FEWEST_PIECES, MOST_PIECES, SEEDS, Board
from puzzlewright.kinds.jigsaw.carving import Order, carve, outlines
from puzzlewright.kinds.jigsaw.carving.outlines import Outline
from puzzlewright.media import pictures
from puzzlewright.protocol import Found, Request

OWN_SHAPES = ("rectangle", "rounded", "circle", "heart", "image")
"""They win over pictures of the same name."""

_THICKENED = marked("The shape is thickened to hold its pieces. More `pieces` keep it slimmer.")
_MADE_WHOLE = marked(
    "A jigsaw is one shape, so the picture's holes are filled, its near parts joined, and its far "
    "ones left out."
)


def shaped_jigsaw(
    request: Request, pieces: int, aspect: Size, rng: Rng, budget: Budget
) -> Found[Board]:
    """`aspect` is that of a rectangle. The request's size, if it has one, wins over `pieces`."""
    options, photo = request.options, request.photo
    name = pictures.spelled(options.shape or "rectangle")
    outline, faithful = (
        outlines.traced(photo) if photo and name == "image" else (_named(name, aspect), True)
    )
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
    warning = _THICKENED if thickened else "" if faithful else _MADE_WHOLE
    return Found(board, _credits(None if name in OWN_SHAPES else name, figures), warning)


def _named(name: str, aspect: Size) -> Outline:
    match name:
        case "rectangle":
            return outlines.rectangle(aspect)
        case "rounded":
            return outlines.rounded(aspect)
        case "circle":
            return outlines.circle()
        case "heart":
            return outlines.heart()
    if name == "image" or "." in name:
        raise InvalidInput(
            gettext("For a file's own outline, give it as `image`, and set `shape` to 'image'.")
        )
    return Outline.of(pictures.picture(name, also=OWN_SHAPES).silhouette())


def _credits(shape: str | None, figures: list[str]) -> Credits:
    used = [pictures.picture(name).credits for name in filter(None, (shape, *figures))]
    sets = sorted({(credits.author, credits.licence) for credits in used})
    if not sets:
        return Credits()
    authors, licences = (", ".join(words) for words in zip(*sets, strict=True))
    # The picture on the pieces is someone else's, so the credit says what it is for.
    return Credits(used[0].title if shape else "", f"{authors} (icons)", licences)
