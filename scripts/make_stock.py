"""Write what the collection carries ready made: each kind's `stock.txt`, and any `almanac.txt`.

python scripts/make_stock.py [KIND...]
"""

import datetime
import sys
from collections.abc import Iterable, Iterator

from puzzlewright.core.values import LEVELS
from puzzlewright.kinds import all_kinds, get_kind
from puzzlewright.library.dailies import ALMANAC, days_from, graded_daily
from puzzlewright.library.levels import shipped_levels
from puzzlewright.library.stock import STOCK, more_stock
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.page.series import Wanted

EACH_LEVEL = 102
"""A hundred presses of New, and some over for a player who came by a link to one of them."""
FIRST_DAY, LAST_DAY = datetime.date(2026, 12, 1), datetime.date(2028, 12, 31)
SLOW_DAILIES = ("blocks", "sliding", "squares", "nonogram", "hanoi", "tiles")


def main() -> None:
    days = list(days_from(FIRST_DAY, (LAST_DAY - FIRST_DAY).days + 1))
    for kind in list(map(get_kind, sys.argv[1:])) or all_kinds():
        keys = [one.key_on(day) for day in days for one in Wanted.by_the_collection(kind)]
        dailies = {key: graded_daily(key) for key in keys}
        if kind.name in SLOW_DAILIES:
            # A daily with credits shows another's art, and is quick to make from its list.
            rows = (
                f"{key.day} {key.edition} {daily.row()}"
                for key, daily in dailies.items()
                if not str(daily.puzzle.credits)
            )
            write(kind, ALMANAC, "day, edition, level, par, puzzle", rows)
        taken = [graded.puzzle.board for graded in (*shipped_levels(kind), *dailies.values())]
        write(kind, STOCK, "level, par, puzzle or recipe", stock(kind, taken))


def stock(kind: AnyKind, taken: Iterable[object]) -> Iterator[str]:
    """Rows, of which none is a board that is taken or an earlier row's, even mirrored."""
    seen = set(taken)
    for level in LEVELS:
        candidates, wanted = more_stock(kind, level, "1"), EACH_LEVEL
        while wanted:
            graded, recipe = next(candidates)
            board = graded.puzzle.board
            if seen.isdisjoint([board, *kind.twins(board)]):
                assert recipe or not graded.puzzle.credits.author, "Another's art needs a recipe."
                seen.add(board)
                wanted -= 1
                yield graded.row(recipe)


def write(kind: AnyKind, name: str, columns: str, rows: Iterable[str]) -> None:
    lines = [f"# {columns}. Made by scripts/make_stock.py.", *rows]
    (kind.folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(kind.name, name, len(lines) - 1, flush=True)


if __name__ == "__main__":
    main()
