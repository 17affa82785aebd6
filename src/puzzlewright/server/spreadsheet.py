"""CSV that a spreadsheet opens as text, and never as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence

from fastapi import Response

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    # Quoting every text also keeps it whole where the spreadsheet splits at semicolons.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_defused, row) for row in rows)
    return text.getvalue()


def csv_download(name: str, rows: Iterable[Sequence[object]]) -> Response:
    """With a byte-order mark, without which Excel misreads accents."""
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(csv_text(rows).encode("utf-8-sig"), media_type="text/csv", headers=headers)


def _defused(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    cell = cell.replace(";=", ";'=").replace(";+", ";'+").replace(";-", ";'-").replace(";@", ";'@")
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell
