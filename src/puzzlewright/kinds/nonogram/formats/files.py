"""Telling the formats of whole files apart, and writing each."""

import re
from collections.abc import Sequence
from dataclasses import replace

from puzzlewright.core.budget import Budget
from puzzlewright.core.grid import write_grid, write_lines
from puzzlewright.core.values import Credits
from puzzlewright.kinds.nonogram import formats, rules, solve
from puzzlewright.kinds.nonogram.formats import non, typed
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board
from puzzlewright.media.photo import Photo
from puzzlewright.protocol import Found

Puzzles = Sequence[tuple[Board, Credits]]

_XML = re.compile(r"<(?:!DOCTYPE\s+pbn|puzzle(?:set)?)\b", re.IGNORECASE)


def read_document(text: str) -> Sequence[Found[Board]] | None:
    if _XML.search(text):
        from puzzlewright.kinds.nonogram.formats import webpbn

        return webpbn.read(text)
    from puzzlewright.kinds.nonogram.formats.clue_lists import read_g, read_json, read_sized

    return read_json(text) or read_g(text) or non.read(text) or read_sized(text)


def read_picture(photo: Photo) -> Found[Board] | None:
    """Pixel art, exactly as it is drawn."""
    from puzzlewright.kinds.nonogram.tracing import pixels

    art = pixels.read(photo)
    if not art:
        return None
    return Found(
        formats.from_drawing(art.size, art.picture, art.palette), photo.credits, loose=True
    )


def known_answer(board: Board) -> Sequence[str] | None:
    return None if board.drawn is None else solve.moves_to(board, board.drawn)


def write(puzzles: Puzzles, format_name: str) -> str | bytes:
    """Without the answers, except in a grid or pixel art, which is nothing else."""
    if format_name == "pixels":
        from puzzlewright.kinds.nonogram.tracing import pixels

        return pixels.write_one(puzzles)
    if format_name == "grid":
        return write_grid(
            [(_pictured(board), credits) for board, credits in puzzles], typed.grid_rows
        )
    if format_name == "pattern":
        return write_lines(puzzles, formats.write_pattern)
    return _document(
        [(replace(board, drawn=None), credits) for board, credits in puzzles], format_name
    )


def write_answered(
    puzzles: Puzzles, answers: Sequence[Sequence[str]], name: str
) -> str | bytes | None:
    answered = []
    for (board, credits), moves in zip(puzzles, answers, strict=True):
        picture = rules.play(board, rules.start(board), moves).replace(
            bytes([OPEN]), bytes([BLANK])
        )
        answered.append((replace(board, drawn=picture), credits))
    if name in ("non", "xml"):
        return _document(answered, name)
    return write(answered, name) if name in ("grid", "pixels") else None


def _document(puzzles: Puzzles, format_name: str) -> str:
    if format_name == "non":
        return non.write(puzzles)
    from puzzlewright.kinds.nonogram.formats import webpbn

    return webpbn.write(puzzles)


def _pictured(board: Board) -> Board:
    formats.require_black_and_white(board)
    return replace(board, drawn=board.drawn or solve.census(board, 1, Budget()).pictures[0])
