"""On the site, New goes on after the page's stock."""

import puzzlewright as pw
from puzzlewright.kinds import get_kind
from puzzlewright.library.stock import stock_of
from tests.support.kinds import press_new


def test_the_route_makes_one_of_the_level(http):
    made = http.post("/api/new/lights?level=hard").json()
    rating = pw.rate(made["text"])
    assert (made["level"], made["par"]) == ("hard", rating.par)
    assert rating.level == "hard"
    assert http.post("/api/new/chess").status_code == 404
    assert http.post("/api/new/lights?level=fiendish").status_code == 422


def test_new_passes_the_end_of_the_stock_and_falls_back_on_it_offline(node, visit):
    stock = [one.puzzle.text for one in stock_of(get_kind("lights")) if one.level == "hard"]
    hand = visit(f"{node.url}/#{stock[0]}")
    hand.evaluate("(dealt) => player_storage.remember('stock', {'lights-hard': dealt})", 101)
    assert press_new(hand) == stock[-1]
    made = {press_new(hand) for _ in range(3)}
    assert [pw.rate(text).level for text in made - set(stock)] == ["hard"] * 3
    hand.page.reload()
    assert hand.sees("Hard")
    hand.page.context.set_offline(True)
    press_new(hand)  # This one may have been made ahead.
    assert press_new(hand) in stock
