"""A jigsaw on paper and in the terminal."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Cell
from puzzlewright.core.words import gettext
from puzzlewright.kinds.jigsaw import cut
from puzzlewright.kinds.jigsaw.board import EAST, FLAT, NORTH, SOUTH, WEST, Board
from puzzlewright.kinds.jigsaw.moves import FRAME, State
from puzzlewright.kinds.jigsaw.rules import count_groups
from puzzlewright.kinds.jigsaw.shaped.curves import Saw
from puzzlewright.kinds.jigsaw.shaped.layout import COLUMN, Layout
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import (
    FAINT,
    INK,
    PAPER,
    WOOD,
    Circle,
    Image,
    Paint,
    Path,
    Rect,
    Scene,
    Shape,
    polyline,
)
from puzzlewright.media.sketch import Glyph, Sketch

_PITCH = 1.7
_MARGIN = 0.1
_PIECE = Paint(WOOD, INK, 0.025)
_BORDER = Paint(None, INK, 0.06)
_PHOTO_SIDE = 2400
_WIDEST_SKETCH = 30


def _placed(board: Board, state: State) -> dict[int, Cell]:
    """The cell of each piece that is drawn in the frame.

    Joined pieces of a picture can go nowhere else, and neither can a finished blank jigsaw.
    """
    if not board.blank:
        sizes = Counter(spot.group for spot in state)
        joined = (
            piece
            for piece, spot in enumerate(state)
            if spot.group == FRAME or sizes[spot.group] > 1
        )
        return {piece: board.home(piece) for piece in joined}
    if count_groups(state) > 1:
        return {piece: (x, y) for piece, (group, x, y) in enumerate(state) if group == FRAME}
    left, top = min(spot.x for spot in state), min(spot.y for spot in state)
    return {piece: (x - left, y - top) for piece, (_, x, y) in enumerate(state)}


def _loose(board: Board, placed: dict[int, Cell]) -> list[int]:
    order = list(board.pieces)
    Rng("jigsaw", board.seed).shuffle(order)
    return [piece for piece in order if piece not in placed]


def _piece(board: Board, piece: int, x: float, y: float) -> list[Shape]:
    home_x, home_y = board.home(piece)
    shapes: list[Shape] = [
        cut.outline(board, piece, _PIECE, (x - home_x, (y - home_y) * board.row_height))
    ]
    if board.blank:
        # Blank pieces don't rotate, so each shows which way is up.
        arrow = [(x + 0.5, y + 0.43), (x + 0.56, y + 0.55), (x + 0.44, y + 0.55)]
        shapes.append(polyline(arrow, Paint(INK), closed=True))
    return shapes


def _spread(board: Board, pieces: list[int], top: float) -> Scene:
    """The pieces in rows from this height down, centred on the frame."""
    columns, inset = board.size.width, (_PITCH - 1) / 2
    left = columns * (1 - _PITCH) / 2
    shapes = []
    for index, piece in enumerate(pieces):
        row, column = divmod(index, columns)
        shapes += _piece(board, piece, left + inset + column * _PITCH, top + inset + row * _PITCH)
    rows = -(-len(pieces) // columns)
    return Scene(columns * _PITCH, rows * _PITCH, tuple(shapes), left, top)


def draw(board: Board, state: State) -> Scene:
    """A picture's frame shows its cut. A blank one is empty, above its loose pieces."""
    width, height = board.size.width, board.size.height * board.row_height
    placed = _placed(board, state)
    if board.layout:
        return Scene.around(width, height, _shaped(board, board.layout, placed), _MARGIN)
    shapes: list[Shape] = []
    if board.blank:
        corners = [(x, y) for x in range(1, width) for y in range(1, board.size.height)]
        shapes += [Circle(x, y, 0.03, Paint(FAINT)) for x, y in corners]
    elif len(placed) < board.size.area:
        shapes += cut.runs(board, replace(_PIECE, fill=None))
    for piece, cell in placed.items():
        shapes += _piece(board, piece, *cell)
    shapes.append(Rect(0, 0, width, height, _BORDER))
    if not board.blank or not (loose := _loose(board, placed)):
        return Scene.around(width, height, shapes, _MARGIN)
    below = _spread(board, loose, height + 2 * _MARGIN)
    whole = below.top + below.height + _MARGIN
    return Scene(below.width, whole, (*shapes, *below.shapes), below.left, -_MARGIN)


def _shaped(board: Board, layout: Layout, placed: Collection[int]) -> list[Shape]:
    saw = Saw(board.style, board.seed, layout.row)
    lines = saw.runs(layout, replace(_PIECE, fill=None)) if len(placed) < len(board.pieces) else ()
    pieces = (saw.outline(layout.rings[piece], _PIECE) for piece in placed)
    return [*lines, *pieces, saw.outline(layout.border, _BORDER)]


def draw_pieces(board: Board) -> Scene | None:
    """A picture needs none: its own drawing is the thing to cut up."""
    return _spread(board, _loose(board, {}), 0) if board.blank else None


def illustrate(board: Board, scene: Scene, photo: Photo) -> Scene:
    """The scene's lines over the photo."""
    if board.blank:
        return scene
    width, height = board.size.width, board.size.height * board.row_height
    shown = photo.inside(width, height, board.margins or (0, 0, 0, 0))
    picture = Image(0, 0, width, height, shown.jpeg(_PHOTO_SIDE))
    lines = [
        replace(shape, paint=replace(shape.paint, fill=None))
        for shape in scene.shapes
        if isinstance(shape, Path | Rect)
    ]
    if not board.layout:
        return replace(scene, shapes=(picture, *lines))
    # Scenes don't clip, so paper covers the photo outside the border: a ring, slit open.
    border = Saw(board.style, board.seed, board.layout.row).outline(board.layout.border)
    edge = _MARGIN / 2
    corners = [(-edge, y) for y in (-edge, height + edge)]
    corners += [(width + edge, y) for y in (height + edge, -edge)]
    outside = tuple((corner,) for corner in (*corners, corners[0]))
    mask = replace(border, segments=border.segments + outside, paint=Paint(PAPER))
    return replace(scene, shapes=(picture, mask, *lines))


def sketch(board: Board, state: State) -> Sketch:
    placed = _placed(board, state)
    width, height = board.size
    if width > _WIDEST_SKETCH:
        tally = gettext(
            "{length:,} of {area:,} pieces are in place.",
            length=len(placed),
            area=len(board.pieces),
        )
        return [[Glyph(tally)]]
    if board.layout:
        return _shaped_sketch(board, board.layout, placed)
    on_cell = {cell: piece for piece, cell in placed.items()}
    rows = [[on_cell.get((x, y)) for x in range(width)] for y in range(height)]
    if not board.blank:
        return _cut_sketch(board, rows)
    loose: list[int | None] = list(_loose(board, placed))
    rows += [loose[index : index + width] for index in range(0, len(loose), width)]
    return [[Glyph(line)] for row in rows for line in _blank_row(board, row)]


def _shaped_sketch(board: Board, layout: Layout, placed: Collection[int]) -> Sketch:
    """Each piece as a patch of one letter, which is a capital once it is in place."""
    import shapely

    shapes = [shapely.Polygon([vertex.at for vertex in ring]) for ring in layout.rings]
    tree, columns = shapely.STRtree(shapes), range(4 * board.size.width)
    lines = []
    for y in range(2 * board.size.height):
        points = shapely.points(
            [((x + 0.5) * COLUMN / 4, (y + 0.5) * layout.row / 2) for x in columns]
        )
        letters = [" " for _ in columns]
        for x, piece in tree.query(points, "intersects").T.tolist():
            letters[x] = chr(ord("A" if piece in placed else "a") + piece % 26)
        lines.append([Glyph("".join(letters))])
    return lines


def _cut_sketch(board: Board, rows: list[list[int | None]]) -> Sketch:
    """The grid, with an arrow the way that each tab points."""
    lines = []
    for y, row in enumerate(rows):
        sides = board.sides[y * len(row) : (y + 1) * len(row)]
        lines.append("".join(f"+-{_pointing(own[NORTH], '^-v')}-" for own in sides) + "+")
        faces = ("   " if piece is None else ":::" for piece in row)
        walls = (_pointing(own[WEST], "<|>") for own in sides)
        lines.append("".join(map(str.__add__, walls, faces)) + "|")
    return [[Glyph(line)] for line in [*lines, lines[0]]]


def _pointing(code: int, marks: str) -> str:
    return marks[1 + (code > 0) - (code < 0)]


def _blank_row(board: Board, row: list[int | None]) -> list[str]:
    """Each piece in three lines. A capital is a tab, and its small letter the socket for it."""
    cards = []
    for piece in row:
        if piece is None:
            cards.append(("       ", "   .   ", "       "))
        else:
            north, east, south, west = (_letter(board, piece, side) for side in range(4))
            cards.append((f" +-{north}-+ ", f" {west}{piece:^3}{east} ", f" +-{south}-+ "))
    return ["".join(parts) for parts in zip(*cards, strict=True)]


def _letter(board: Board, piece: int, side: int) -> str:
    code = board.sides[piece][side]
    if code == FLAT:
        return "=" if side in (NORTH, SOUTH) else "|"
    letter = chr(ord("a") + abs(code) - 1)
    return letter.upper() if (code > 0) == (side in (EAST, SOUTH)) else letter
