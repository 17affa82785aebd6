"""Telling a grid's mistyped rows from the titles, comments and notes around it."""

import re
from collections import Counter

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.grid.lines import DELIMITERS, SETTING, TITLE_MARK, Line, bare, is_filler
from puzzlewright.core.grid.patches import Patch, reads_as_title
from puzzlewright.core.words import gettext, ngettext

_SEPARATORS = DELIMITERS + ' "'
_LIKENESS_OF_A_ROW = 0.6


class Neighbourhood:
    """A patch, and the lines from the grid before it to the grid after it."""

    def __init__(self, patch: Patch, first: int, end: int, following: Patch | None) -> None:
        self.patch, self.following = patch, following
        self.width = len(patch.rows[0].cells)
        self.cell = re.compile(patch.reader.syntax.cell)
        counts = Counter(cell for row in patch.rows for cell in row.cells)
        self.commonest = counts.most_common(1)[0][0]
        self.marks = set("".join(counts))
        if any(map(str.isdigit, self.marks)) and len(self.marks) > 3:
            self.marks |= set("0123456789")
        rows = {row.place for row in patch.rows}
        self.others = [
            line
            for line in patch.lines[first:end]
            if line.place not in rows and bare(line.text) and not self._is_label(line)
        ]

    def refuse_strays(self) -> None:
        for line in self.others:
            if self._is_stray(line):
                raise InvalidInput(self._fault(line))

    def notes_above(self) -> list[Line]:
        return [line for line in self._notes() if line.place < self.patch.first]

    def notes_below(self) -> list[Line]:
        return [line for line in self._notes() if line.place > self.patch.last]

    def _notes(self) -> list[Line]:
        return [line for line in self.others if not is_filler(line.text)]

    def _is_label(self, line: Line) -> bool:
        """Whether it gives the size of the grid below it, or names the columns of its table."""
        below = self.patch if line.place < self.patch.first else self.following
        if below is None:
            return False
        if line.is_header and line.place + 1 == below.first:
            labels = [cell for cell in line.cells if cell]
            return len(set(labels)) == len(labels) and (
                len(labels) > 2 or "".join(labels).isalnum()
            )
        size = re.fullmatch(r"([0-9]{1,4})(?:[ \t,;x×]+([0-9]{1,4}))?", bare(line.text))
        sides = sorted((len(below.rows), len(below.rows[0].cells)))
        return size is not None and sorted((int(size[1]), int(size[2] or size[1]))) == sides

    def _is_stray(self, line: Line) -> bool:
        text, patch = bare(line.text), self.patch
        nearest = patch.rows[0] if line.place < patch.first else patch.rows[-1]
        is_inside = patch.first < line.place < patch.last
        if not is_inside and (text.startswith(TITLE_MARK) or SETTING.fullmatch(text)):
            return False
        if self._has_a_bad_cell(line):
            return True
        if is_filler(text):
            return self._is_no_comment(line)
        if is_inside:
            return True
        if reads_as_title(line, [nearest], self.commonest):
            return False
        is_trailing = line.place > patch.last and not self.following
        likeness = self._likeness(line)
        if likeness == 1 and (is_trailing or line.cells[1:] or not text.isdecimal()):
            return True
        if abs(len(line.cells) - self.width) > max(1, self.width // 3):
            return False
        fits = all(map(self.cell.fullmatch, line.cells))
        is_wordless = not any(map(str.isalnum, text)) or (len(text) > 2 and len(set(text)) == 1)
        return fits or is_wordless or likeness >= _LIKENESS_OF_A_ROW

    def _is_no_comment(self, line: Line) -> bool:
        """Whether the `#` at its start is ink or a wall, as in `#o##`."""
        is_near = abs(len(line.cells) - self.width) <= 1
        if "#" not in self.marks and not self.cell.fullmatch("#"):
            return False
        if self._likeness(line) >= _LIKENESS_OF_A_ROW:
            return is_near and (len(line.cells) == self.width or "# " not in line.text)
        words = re.findall(r"[^\W\d_]+", line.text)
        is_wordy = any(len(set(word)) > 2 for word in words) and line.text[-1] not in self.marks
        return is_near and not (is_wordy or bare(line.text).startswith("# "))

    def _has_a_bad_cell(self, line: Line) -> bool:
        """Whether it would be a row but for a cell or two, such as a spreadsheet's #DIV/0!."""
        good = [cell for cell in line.cells if cell and self.cell.fullmatch(cell)]
        is_split = len(line.cells) == self.width and any(len(cell) > 1 for cell in line.cells)
        is_comment = re.match(r"\s*# +[^\W\d_]{3}", line.text)
        return is_split and len(good) * 2 > len(line.cells) and not is_comment

    def _likeness(self, line: Line) -> float:
        """The share of a line's characters that the rows use too."""
        characters = [char for char in line.text if char not in _SEPARATORS]
        return sum(char in self.marks for char in characters) / len(characters)

    def _fault(self, line: Line) -> str:
        for cell in line.cells:
            if not self.cell.fullmatch(cell):
                return gettext(
                    "Line {number} has {cell}, which can't be a cell.",
                    number=line.number,
                    cell=quoted(cell),
                )
        if len(line.cells) == self.width:
            return gettext(
                "Line {number} looks like a row, but stands apart from the others.",
                number=line.number,
            )
        return ngettext(
            "Line {number} has {count} cell, but other rows have {width}.",
            "Line {number} has {count} cells, but other rows have {width}.",
            len(line.cells),
            number=line.number,
            width=self.width,
        )
