"""A jigsaw in a puzzle box: tap a piece in the rack, and then its place in the frame.

One machine knows the piece in hand, and each piece has a toggle that only its own place can set.
"""

from dataclasses import replace

from puzzlewright.core.errors import GaveUp
from puzzlewright.core.rng import Rng
from puzzlewright.core.words import gettext
from puzzlewright.kinds.jigsaw import cut
from puzzlewright.kinds.jigsaw.board import Board
from puzzlewright.kinds.jigsaw.moves import Fix, spell_move
from puzzlewright.kinds.jigsaw.seaside import seaside
from puzzlewright.kinds.jigsaw.shaped.curves import Saw
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import every
from puzzlewright.media.gadgets.machines import Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area, div
from puzzlewright.media.gadgets.parts import shutter
from puzzlewright.media.gadgets.pictures import picture
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import INK, Paint, Path, Point, Scene
from puzzlewright.media.svg import path_data

_TALLEST_FRAME, _GAP = 190, 8
_RACK_ROWS, _SLOT_HEIGHT = 3, 60
_PHOTO_SIDE, _PHOTO_BYTES = 640, 60_000


def stage(board: Board, most_pieces: int, names: Names) -> Stage:
    count = len(board.pieces)
    if count > most_pieces:
        raise GaveUp(
            gettext(
                "It has {count:,} pieces, and the limit for a box is {most}.",
                count=count,
                most=most_pieces,
            )
        )
    frame = _frame(board)
    outlines = _outlines(board, frame.width / board.size.width)
    order = list(board.pieces)
    Rng("jigsaw", board.seed).shuffle(order)
    slots = _slots(count, frame.bottom + _GAP)
    register = Register(names)
    in_hand, placed, steps = register.machine(count + 1), [], []
    for state, (piece, slot) in enumerate(zip(order, slots, strict=True), 1):
        outline, toggle = outlines[piece], register.toggle()
        bounds = _bounds(outline)
        place = bounds._replace(x=bounds.x + frame.x)
        is_loose = toggle.is_in(0)
        is_held = is_loose & in_hand.is_in(state)
        in_hand.enter(state, slot, is_loose)
        toggle.enter(1, place, is_held)
        toggle.face(1, _piece(frame, outline))
        register.show(
            scenery(slot, width=is_held.then(slot.width), background="#ffd76ab0", border_radius=8),
            scenery(
                slot,
                _racked(frame, outline, slot),
                width=is_loose.then(slot.width),
                overflow="clip",
            ),
        )
        placed.append(toggle.is_in(1))
        steps.append(Step(spell_move(Fix(piece, *board.home(piece))), (slot.centre, place.centre)))
    height = slots[-1].bottom
    register.show(shutter(key_slot(height), every(placed)))
    html = div(
        frame.div(background=_drawn(frame, outlines, Paint(materials.MAPLE, materials.OAK, 1))),
        register.html(),
        __cut=_drawn(frame, outlines, Paint(None, INK, 1.2)),
        __picture=f"var(--photo,{seaside()})",
    )
    instructions = gettext("Tap a piece, and then its place in the frame.")
    return Stage(height, html, tuple(steps), 1, instructions)


def illustrate(board: Board, plain: Stage, photo: Photo) -> Stage:
    width, height = board.size.width, board.size.height * board.row_height
    shown = photo.inside(width, height, board.margins or (0, 0, 0, 0))
    address = shown.data_url(_PHOTO_SIDE, _PHOTO_BYTES)
    return replace(plain, html=div(plain.html, __photo=f"url({address})"))


def _frame(board: Board) -> Area:
    columns, rows = board.size.width, board.size.height * board.row_height
    side = min(WIDTH / columns, _TALLEST_FRAME / rows)
    return Area((WIDTH - side * columns) / 2, 0, side * columns, side * rows)


def _slots(count: int, top: float) -> list[Area]:
    columns = max(4, -(-count // _RACK_ROWS))
    width = WIDTH // columns
    return [
        Area(index % columns * width, top + index // columns * _SLOT_HEIGHT, width, _SLOT_HEIGHT)
        for index in range(count)
    ]


def _outlines(board: Board, scale: float) -> list[Path]:
    """In pixels from the frame's top left."""
    if board.layout:
        saw = Saw(board.style, board.seed, board.layout.row)
        paths = [saw.outline(ring) for ring in board.layout.rings]
    else:
        paths = [cut.outline(board, piece) for piece in board.pieces]

    def scaled(point: Point) -> Point:
        return round(point[0] * scale, 1), round(point[1] * scale, 1)

    return [
        replace(
            path,
            start=scaled(path.start),
            segments=tuple(tuple(map(scaled, segment)) for segment in path.segments),  # type: ignore[misc]
        )
        for path in paths
    ]


def _bounds(outline: Path) -> Area:
    xs, ys = zip(outline.start, *(segment[-1] for segment in outline.segments), strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _drawn(frame: Area, outlines: list[Path], paint: Paint) -> str:
    shapes = tuple(replace(outline, paint=paint) for outline in outlines)
    return picture(Scene(frame.width, frame.height, shapes))


def _piece(frame: Area, outline: Path, **properties: object) -> str:
    """The whole picture, clipped to one piece."""
    return scenery(
        frame,
        background="var(--cut),var(--picture) 50%/cover",
        clip_path=f"path('{path_data(outline)}')",
        **properties,
    )


def _racked(frame: Area, outline: Path, slot: Area) -> str:
    bounds, room = _bounds(outline), slot.inset(4)
    scale = min(room.width / bounds.width, room.height / bounds.height)
    x, y = bounds.centre
    return _piece(
        frame._replace(x=slot.width / 2 - x * scale, y=slot.height / 2 - y * scale),
        outline,
        transform_origin="0 0",
        scale=f"{scale:.3f}",
    )
