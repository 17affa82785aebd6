"""The XML format of webpbn.com."""

import html
import re
import string
from collections.abc import Iterator, Sequence
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.kinds.nonogram import formats, rules
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, Colour, State
from puzzlewright.protocol import Found

_DEEPEST = 20
_MOST_TAGS = 150_000
_MOST_DECLARED_COLOURS = 100
_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF))
_BUILT_IN = {"white": (".", "ffffff"), "black": ("X", rules.BLACK)}
_CREDITS = ("title", "author", "copyright", "note")
_LICENCE_NOTE = "Licence: "
_LICENCE = re.compile(r"(?:CC0?|MIT|[AL]?GPL|Apache|BSD|public domain)\b[^©]*", re.IGNORECASE)
_PALE = 0xE0


class _ShallowBuilder(TreeBuilder):
    """Builds a tree with names in lower case and no namespaces, and refuses a deep one."""

    depth = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > _DEEPEST:
            raise InvalidInput(
                gettext("The XML is nested more than {deepest} deep.", deepest=_DEEPEST)
            )
        lowered = {name.lower(): value for name, value in attrs.items()}
        return super().start(tag.rpartition("}")[2].lower(), lowered)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag.rpartition("}")[2].lower())


def read(text: str) -> list[Found[Board]]:
    root = _tree(text)
    puzzles = list(root.iter("puzzle"))
    if not puzzles:
        raise InvalidInput(gettext("The XML holds no <puzzle>."))
    found: list[Found[Board]] = []
    shared = {tag: root.findtext(tag, "") for tag in _CREDITS}
    for puzzle in puzzles:
        credits = _credits(*(puzzle.findtext(tag) or shared[tag] for tag in _CREDITS))
        try:
            found.append(_read_puzzle(puzzle, credits))
        except InvalidInput as error:
            raise (
                InvalidInput(
                    gettext("Puzzle {length}: {error}", length=len(found) + 1, error=error)
                )
                if puzzles[1:]
                else error
            ) from None
    return found


def _credits(title: str, author: str, notice: str, note: str) -> Credits:
    """The format has no tag for a licence, so it comes in a note, or in place of a notice."""
    if note.startswith(_LICENCE_NOTE):
        return Credits(title, author, note.removeprefix(_LICENCE_NOTE), notice)
    if _LICENCE.fullmatch(notice.strip()):
        return Credits(title, author, notice)
    return Credits(title, author, notice=notice)


def write(puzzles: Sequence[tuple[Board, Credits]]) -> str:
    body = [line for board, credits in puzzles for line in _lines(board, credits)]
    return "\n".join(
        ['<?xml version="1.0" encoding="UTF-8"?>', "<puzzleset>", *body, "</puzzleset>\n"]
    )


def _lines(board: Board, credits: Credits) -> Iterator[str]:
    yield '<puzzle type="grid" defaultcolor="black">'
    note = credits.licence and _LICENCE_NOTE + credits.licence
    for tag, value in zip(
        _CREDITS, (credits.title, credits.author, credits.notice, note), strict=True
    ):
        if value:
            yield f"<{tag}>{html.escape(value.translate(_NOT_XML))}</{tag}>"
    yield '<color name="white" char=".">ffffff</color>'
    if not board.palette:
        yield '<color name="black" char="X">000000</color>'
    yield from (f'<color name="{name}" char="{name}">{rgb}</color>' for name, rgb in board.palette)
    tags = {ink: f' color="{board.letter(ink)}"' if board.palette else "" for ink in board.inks}
    for name, clues in (("columns", board.columns), ("rows", board.rows)):
        yield f'<clues type="{name}">'
        for clue in clues:
            yield f"<line>{''.join(f'<count{tags[ink]}>{run}</count>' for run, ink in clue)}</line>"
        yield "</clues>"
    if board.drawn is not None:
        marks, width = [".", *(board.letter(ink) or "X" for ink in board.inks)], board.size.width
        cells = "".join(marks[ink] for ink in board.drawn)
        yield '<solution type="goal"><image>'
        yield from (f"|{cells[first : first + width]}|" for first in range(0, len(cells), width))
        yield "</image></solution>"
    yield "</puzzle>"


def _tree(text: str) -> Element:
    if text.count("<") + text.count("&") + text.count("=") > _MOST_TAGS:
        raise InvalidInput(
            gettext("The XML is over the limit of {most:,} tags and attributes.", most=_MOST_TAGS)
        )
    # The text is already decoded, so what its declaration says no longer holds.
    before, _, rest = text.partition("<")
    body = re.sub(r"\A<\?xml[^>]*>", "", f"<{rest}", flags=re.IGNORECASE)
    if "<!ATTLIST" in body:
        # Default attributes, like entities, can make a small file enormous.
        raise InvalidInput(gettext("The XML declares attributes of its own, which are refused."))
    # Files lean on the remote DTD for HTML's entities, and it is never fetched.
    body = re.sub(r"&(\w{2,12};)", _numbered_entity, body)
    parser = DefusedXMLParser(target=_ShallowBuilder())
    try:
        parser.feed("\n" * before.count("\n") + body)
        root: Element = parser.close()
    except DefusedXmlException:
        raise InvalidInput(
            gettext("The XML declares entities of its own, which are refused.")
        ) from None
    except (ParseError, UnicodeError) as error:
        raise InvalidInput(gettext("The XML is damaged: {error}.", error=error)) from None
    return root


def _numbered_entity(match: re.Match[str]) -> str:
    return "".join(f"&#{ord(char)};" for char in html5.get(match[1], "")) or match[0]


class _Colours:
    """A puzzle's colours by name: the character of each in an image, and its hex digits."""

    def __init__(self, puzzle: Element) -> None:
        self.declared: dict[str, tuple[str, str]] = {}
        for colour in puzzle.findall("color"):
            name, rgb = _name(colour.get("name")), formats.read_rgb(colour.text or "")
            if rgb is None:
                raise InvalidInput(
                    gettext("The colour {name} needs three or six hex digits.", name=quoted(name))
                )
            self.declared[name] = (colour.get("char", ""), rgb)
        if len(self.declared) > _MOST_DECLARED_COLOURS:
            raise InvalidInput(
                gettext("It declares more than {most} colours.", most=_MOST_DECLARED_COLOURS)
            )
        self.known = _BUILT_IN | self.declared
        default = _name(puzzle.get("defaultcolor", "black"))
        counted = {_name(count.get("color", default)) for count in puzzle.iter("count")}
        # `defaultcolor` should name the ink of a plain <count>, but some programs name the paper.
        default_is_paper = default not in counted if counted else self.char(default) in (" ", ".")
        paper = default if default_is_paper and default != "black" else "white"
        self.paper = _name(puzzle.get("backgroundcolor", paper))
        contrary = "white" if self.paper == "black" else "black"
        self.default = contrary if default == self.paper else default

    def char(self, name: str) -> str:
        return self.known.get(name, ("", ""))[0]

    def letters(self, used: set[str]) -> dict[str, str]:
        """A letter for each ink: its own character where that can be; none in black and white."""
        if unknown := sorted(used - set(self.known)):
            raise InvalidInput(
                gettext(
                    "The colour {unknown} is used but never declared.", unknown=quoted(unknown[0])
                )
            )
        if self.paper in used:
            raise InvalidInput(
                gettext(
                    "A clue has the colour of the background, {paper}.", paper=quoted(self.paper)
                )
            )
        lettered = {name for name in self.declared if name == self.char(name) != self.paper}
        inks = [name for name in self.known if name in used | lettered]
        if len(inks) < 2 and not lettered:
            return dict.fromkeys(inks, "")
        if len(inks) > len(string.ascii_lowercase):
            raise InvalidInput(gettext("It has more than 26 colours."))
        free, letters = list(string.ascii_lowercase), {}
        for name in sorted(inks, key=lambda name: self.char(name) not in free):
            letters[name] = self.char(name) if self.char(name) in free else free[0]
            free.remove(letters[name])
        return letters

    def palette(self, letters: dict[str, str]) -> rules.Palette:
        inks = [Colour(letter, self._on_white(name)) for name, letter in letters.items() if letter]
        return tuple(sorted(inks))

    def _on_white(self, name: str) -> str:
        """Our paper is white, so an ink that would vanish on it takes the colour of their paper."""
        rgb, paper = self.known[name][1], self.known.get(self.paper, _BUILT_IN["white"])[1]
        is_pale, is_paper_pale = (min(bytes.fromhex(one)) >= _PALE for one in (rgb, paper))
        return paper if is_pale and not is_paper_pale else rgb

    def names_by_char(self) -> dict[str, str]:
        return {char: name for name, (char, _) in [*_BUILT_IN.items(), *self.declared.items()]}

    def picture(self, rows: list[str], letters: dict[str, str]) -> State:
        inks = {name: ink for ink, name in enumerate(sorted(letters, key=letters.__getitem__), 1)}
        inks[self.paper] = BLANK
        cells, names = "".join(rows), self.names_by_char()
        values = {ord(char): inks.get(names.get(char, ""), OPEN) for char in set(cells)}
        return cells.translate(values).encode("latin-1")


def _name(typed: str | None) -> str:
    return (typed or "").strip().lower()


def _read_puzzle(puzzle: Element, credits: Credits) -> Found[Board]:
    if (shape := _name(puzzle.get("type", "grid"))) != "grid":
        raise InvalidInput(
            gettext(
                "It is a {shape} puzzle. Only grids of squares can be read.", shape=quoted(shape)
            )
        )
    colours = _Colours(puzzle)
    goals = [
        _image_rows(solution.findtext("image", ""))
        for solution in puzzle.findall("solution")
        if _name(solution.get("type", "goal")) == "goal"
    ]
    if puzzle.find("clues") is None:
        return Found(_from_image(goals[0] if goals else [], colours), credits)
    rows, columns = (_counts(puzzle, side, colours.default) for side in ("rows", "columns"))
    letters = colours.letters({name for line in rows + columns for _, name in line})
    across, down = (
        [",".join(length + letters[name] for length, name in line) for line in lines]
        for lines in (rows, columns)
    )
    board = rules.from_clues(Size(len(columns), len(rows)), across, down, colours.palette(letters))
    return formats.with_goals(board, credits, [colours.picture(goal, letters) for goal in goals])


def _counts(puzzle: Element, side: str, default: str) -> list[list[tuple[str, str]]]:
    """For each line, the length of each run as it is written, and the name of its colour."""
    sets = [clues for clues in puzzle.findall("clues") if _name(clues.get("type")) == side]
    if len(sets) != 1:
        raise InvalidInput(
            gettext(
                'It needs one <clues type="{side}">, not {length}.', side=side, length=len(sets)
            )
        )
    lines = []
    for number, line in enumerate(sets[0].findall("line"), 1):
        runs = [((run.text or "").strip(), _name(run.get("color", default))) for run in line]
        if (line.text or "").strip() or not all(length.isdecimal() for length, _ in runs):
            raise InvalidInput(
                gettext(
                    "Line {number} of the {side} needs a number in each <count>.",
                    number=number,
                    side=side,
                )
            )
        lines.append([] if [length for length, _ in runs] == ["0"] else runs)
    return lines


def _image_rows(image: str) -> list[str]:
    return re.findall(r"\|([^|\n]*)\|", image)


def _from_image(rows: list[str], colours: _Colours) -> Board:
    if not rows:
        raise InvalidInput(gettext("The puzzle has neither clues nor the image of a goal."))
    size, names = Size(len(rows[0]), len(rows)), colours.names_by_char()
    rules.require_size(size)
    for number, row in enumerate(rows, 1):
        if strange := sorted(set(row) - set(names)):
            raise InvalidInput(
                gettext(
                    "Row {number} of the image has {strange}, no colour.",
                    number=number,
                    strange=quoted(strange[0]),
                )
            )
        if len(row) != size.width:
            raise InvalidInput(
                ngettext(
                    "Row {number} of the image has {count} cell, not {width}.",
                    "Row {number} of the image has {count} cells, not {width}.",
                    len(row),
                    number=number,
                    width=size.width,
                )
            )
    letters = colours.letters({names[char] for char in set("".join(rows))} - {colours.paper})
    return formats.from_drawing(size, colours.picture(rows, letters), colours.palette(letters))
