import ast
import html
import re

import pypdfium2
import pytest

import puzzlewright as pw
from puzzlewright.core.catalogue import PACKAGE
from puzzlewright.core.words import PLACEHOLDER, TITLES, gettext, ngettext, speaking
from tests.support.kinds import KINDS, made, random_game
from tests.support.languages import (
    all_text,
    pseudo_catalogue,
    sentences,
    unmarked_words,
    write_catalogue,
)
from tests.support.tools import command

MOVES = ("{count:,} move", "{count:,} moves")
POLISH = {
    MOVES: ("{count:,} ruch", "{count:,} ruchy", "{count:,} ruchów"),
    "Undo": "</script><b>Cofnij",
    "There is no block {text}.": "{text.__class__} {other} {text}",
}
COUNTS = {1: "1 ruch", 3: "3 ruchy", 5: "5 ruchów", 22: "22 ruchy", 12345: "12\xa0345 ruchów"}


@pytest.fixture
def polish(tmp_path):
    return write_catalogue(tmp_path / "pl.po", "pl", POLISH)


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    return pseudo_catalogue(tmp_path_factory.mktemp("language"))


def test_python_and_a_page_share_one_catalogue_and_its_plurals(polish, play):
    with speaking(polish):
        assert {count: ngettext(*MOVES, count) for count in COUNTS} == COUNTS
        assert ngettext("{count} cat", "{count} cats", 2) == "2 cats"
    assert ngettext(*MOVES, 12345) == "12,345 moves"
    hand = play(pw.page("sliding:2x2:1,2,0,3", lang=polish))
    say = """([one, count]) => {
      const { sentences } = JSON.parse(phrasebook.textContent).languages.pl;
      return player_words.ngettext(sentences.findIndex((forms) => forms[0] === one), 0, count);
    }"""
    assert {count: hand.evaluate(say, [POLISH[MOVES][0], count]) for count in COUNTS} == COUNTS
    assert hand.evaluate("() => document.documentElement.lang") == "pl"
    assert hand.sees("</script><b>Cofnij")
    assert hand.sees("Redo")


def test_a_catalogue_can_only_place_the_values_that_it_is_given(polish):
    with speaking(polish):
        assert (
            gettext("There is no block {text}.", text="{other}")
            == "{text.__class__} {other} {other}"
        )


def marking_calls(file):
    """Each call's first sentence, and the names of its values where it fills them in at once."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        name = isinstance(node, ast.Call) and getattr(node.func, "id", "")
        if name in ("gettext", "ngettext", "marked"):
            assert not isinstance(node.args[0], ast.JoinedStr), (file, node.lineno)
            if isinstance(node.args[0], ast.Constant):
                given = {keyword.arg for keyword in node.keywords} | (
                    {"count"} if name == "ngettext" else set()
                )
                yield node.args[0].value, None if name == "marked" or None in given else given


def test_the_template_has_every_marked_sentence_and_each_gets_its_values():
    for file in PACKAGE.rglob("*.py"):
        for sentence, given in marking_calls(file):
            assert sentences().get(sentence, TITLES if file.stem == "things" else None), file
            assert given is None or {name for name, _ in PLACEHOLDER.findall(sentence)} <= given
    for file in PACKAGE.rglob("*.js"):
        source = re.sub(r'" \+\s+"', "", file.read_text(encoding="utf-8"))
        assert not re.search(r"(?:gettext|marked)\(\s*`", source), file
        for _, sentence in re.findall(r"""\b(?:gettext|marked)\(\s*(["'])(.*?)\1""", source):
            assert sentence in sentences(), file


def test_a_catalogue_is_written_filled_in_and_kept_up_to_date(tmp_path):
    file = tmp_path / "ca.po"
    assert command("catalogue", "ca", "-o", file).status == 0
    blank = file.read_text(encoding="utf-8")
    assert not re.search(r"(?m)^#: .*:\d", blank)
    assert 'msgctxt "title"\nmsgid "Teapot"' in blank
    # Babel would give Catalan three forms.
    own = re.sub(r"nplurals=[^\\]*", "nplurals=2; plural=(n != 1);", blank)
    own = own.replace('msgstr[2] ""\n', "").replace('"Undo"\nmsgstr ""', '"Undo"\nmsgstr "Desfés"')
    stale = (
        re.sub(r'#: .*\nmsgid "Sound"\nmsgstr ""\n', "", own) + '\nmsgid "Gone"\nmsgstr "Fora"\n'
    )
    file.write_text(stale, encoding="utf-8")
    assert command("catalogue", "--update", file).status == 0
    assert file.read_text(encoding="utf-8") == own
    assert "no code of a language" in command("catalogue", "../x").err


@pytest.mark.full
def test_an_own_catalogue_keeps_its_no_break_spaces(tmp_path):
    file = write_catalogue(tmp_path / "fr.po", "fr", {"Solved!": "Gagné\xa0!"})
    assert command("catalogue", "--update", file).status == 0
    with speaking(file):
        assert gettext("Solved!") == "Gagné\xa0!"


def test_no_sentence_names_a_flag():
    assert [message.id for message in sentences() if re.search(r"--\w", str(message.id))] == []


def test_an_error_names_its_setting_and_the_command_line_makes_it_a_flag(tmp_path):
    with pytest.raises(pw.InvalidInput, match=r"^`walls` runs from 0 to 4, not 9") as refusal:
        pw.new("blocks", walls=9)
    assert refusal.value.setting == "walls"
    assert "--walls runs from 0 to 4" in command("new", "blocks", "--walls", 9).err
    assert "--walls runs" in command("solve", "blocks", "--walls", 9, "--json").objects[0]["reason"]
    with pytest.raises(pw.InvalidInput, match="Stage 1: 'walls' runs from 0 to 4"):
        pw.box({"reward": "Cake", "stage": [{"puzzle": "blocks", "walls": 9}]})
    assert "--typed" not in command("solve", "`typed`").err


@pytest.mark.parametrize("name", KINDS)
def test_a_game_and_its_hints_show_no_unmarked_words(name, pseudo, play):
    puzzle = made(name)
    with speaking(pseudo):
        assert unmarked_words(pw.hint(puzzle, random_game(puzzle, 3)).reason) == []
    hand = play(pw.page(puzzle, lang=pseudo))
    hand.hint(by_key=True)
    labels = "() => [...document.querySelectorAll('[aria-label]')].map((node) => node.ariaLabel)"
    assert unmarked_words(" ".join([hand.text, *hand.evaluate(labels)])) == []


@pytest.mark.full
def test_the_collections_screens_show_no_unmarked_words(pseudo, play):
    hand = play(pw.page(lang=pseudo, title="123", days=2))
    address = hand.page.url
    editors = [f"edit/{name}" for name in ("blocks", "squares", "nonogram")]
    for path in [
        "",
        "levels/maze",
        "archive/maze-medium",
        "settings",
        "help",
        "photo",
        "box",
        *editors,
    ]:
        hand.page.goto(f"{address}#/{path}")
        hand.page.reload()
        dates = r"\w+\.?, \d+\. \w+\.?|\w+ \d{4}"
        assert unmarked_words(re.sub(dates, "", all_text(hand.page))) == [], path


@pytest.mark.filterwarnings("ignore:.*on paper")
def test_paper_and_boxes_show_no_unmarked_words(pseudo):
    paper = pw.booklet([made(name) for name in KINDS[2:]], name_line=True, lang=pseudo).pdf("none")
    for page in pypdfium2.PdfDocument(paper):
        assert unmarked_words(page.get_textpage().get_text_range()) == []
    stages = [{"lock": "12"}, {"screw": True}, {"puzzle": "lights"}, {"puzzle": "blocks"}]
    box = pw.box({"reward": "42", "stage": stages}, lang=pseudo)
    assert unmarked_words(html.unescape(re.sub("<[^>]*>", " ", box.fragment))) == []
    assert '<html lang="de">' in box.html


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Hallo", "is not a catalogue"),
        ('msgid "a"\nmsgstr "b"', "Language: de"),
        ('msgid ""\nmsgstr "Language: de\\nPlural-Forms: nplurals=2; plural=(n/0);"', "by zero"),
    ],
)
def test_a_bad_catalogue_or_code_is_named(content, cause, tmp_path):
    (tmp_path / "own.po").write_text(content)
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.page(made("maze"), lang=str(tmp_path / "own.po"))
    assert (
        "--lang can't be 'xx'" in command("page", "maze", "--lang", "xx", "-o", tmp_path / "o").err
    )
