"""What a page has stored, a second tab, and the file of saved progress."""

import json
from pathlib import Path

from tests.support.hands import Mouse

PREFIX = "puzzlewright:1:"


def stored(hand, key):
    return hand.evaluate("(key) => JSON.parse(localStorage.getItem(key))", PREFIX + key)


def holding(records):
    """For `before`: a browser whose local files, which share one storage, have these records."""
    items = {PREFIX + key: json.dumps(record) for key, record in records.items()}

    def store(page):
        # Not by an init script: Chromium now and then loses, on a reload, what was stored so early.
        page.goto(Path(__file__).with_name("blank.html").as_uri())
        page.evaluate("(items) => void Object.assign(localStorage, items)", items)

    return store


def another_tab(hand, *, asleep=False):
    """A sleeping tab hears nothing of what others store."""
    page = hand.page.context.new_page()
    if asleep:
        page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    page.goto(hand.page.url)
    tab = Mouse(page)
    tab.box("[data-board]")
    return tab


def reaches(hand, moves):
    """Wait until the game on show has these moves."""
    shown = "(moves) => document.querySelector('[data-puzzle]')?.dataset.moves === moves"
    return hand.until(shown, " ".join(moves))


def turn_to(hand, path):
    hand.page.goto(f"{hand.page.url.partition('#')[0]}#{path}")


def save_progress(hand, path):
    turn_to(hand, "/settings")
    with hand.page.expect_download() as download:
        hand.press("Save progress to a file")
    download.value.save_as(path)
    return path


def merge_progress(hand, path):
    """Returns what the page says of it."""
    turn_to(hand, "/settings")
    with hand.page.expect_file_chooser() as chooser:
        hand.press("Merge a saved file")
    chooser.value.set_files(path)
    return hand.until("() => document.querySelector('[role=status]').textContent")
