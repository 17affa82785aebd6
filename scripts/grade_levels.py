"""Turn puzzle texts into a kind's `levels.txt`: rated, and sorted from easy to expert.

puzzlewright new blocks --level easy --count 10 --seed 1 > new.txt
python scripts/grade_levels.py new.txt > src/puzzlewright/kinds/blocks/levels.txt
"""

import sys

import puzzlewright as pw
from puzzlewright.core.values import LEVELS
from puzzlewright.library.levels import Graded


def main() -> None:
    rated = [(pw.rate(puzzle), puzzle) for file in sys.argv[1:] for puzzle in pw.load(file)]
    rated.sort(key=lambda pair: (LEVELS.index(pair[0].level), pair[1].size.area, pair[0].par or 0))
    print("# level, par, puzzle")
    for rating, puzzle in rated:
        print(Graded.of(puzzle, rating).row())


if __name__ == "__main__":
    main()
