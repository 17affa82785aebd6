"""Results that can be trusted."""

import pytest

import puzzlewright as pw
from tests.support.servers import bearer

SMALL = "blocks:4x4:ooBoAABooooooooo"
SOLUTION = ["B+2", "A+2"]


@pytest.fixture
def board(http):
    code = http.post("/api/puzzles", json={"puzzle": SMALL}).json()["code"]
    return f"/api/puzzles/{code}/results"


def post(http, board, name, moves=SOLUTION, **more):
    return http.post(
        board, json={"name": name, "moves": moves, **more}, headers=bearer(ascii(name))
    )


def test_only_a_players_first_replayed_result_counts(http):
    path = "/api/daily/lights/results?date=2026-01-05"
    moves = list(pw.solve(pw.daily("lights", "2026-01-05")).moves)
    longer = [moves[0], moves[0], *moves]
    assert post(http, path, "Bo", moves, hints=3, seconds=40).json()["place"] == 1
    assert post(http, path, "Ann", longer, seconds=50).json()["place"] == 1
    again = post(http, path, "Bo", moves, seconds=5)
    assert (again.status_code, again.json()["hints"], again.json()["place"]) == (201, 3, 2)
    assert post(http, path, "Cheat", moves[1:]).status_code == 422
    leaders = http.get(path, headers=bearer("'Ann'")).json()
    assert [(row["name"], row["moves"], row["seconds"], row["you"]) for row in leaders] == [
        ("Ann", len(longer), 50, True),
        ("Bo", len(moves), 40, False),
    ]


def test_impossible_times_rank_last_and_a_player_always_sees_their_place(http, board):
    for number in range(52):
        post(http, board, f"Bot {number}", seconds=number / 200)
    post(http, board, "Ann", ["B+1", "B+1", "A+2"], seconds=90, hints=2)
    leaders = http.get(board, headers=bearer("'Ann'")).json()
    assert [row["place"] for row in leaders] == list(range(1, 51))
    assert [(row["name"], row["doubtful"]) for row in leaders[:2]] == [
        ("Ann", False),
        ("Bot 0", True),
    ]
    *top, own = http.get(board, headers=bearer("'Bot 51'")).json()
    assert (len(top), own["name"], own["place"], own["you"]) == (50, "Bot 51", 53, True)


@pytest.mark.parametrize("date", ["1900-01-01", "2025-12-31", "2999-01-01"])
def test_nothing_is_stored_for_a_day_that_nobody_could_have_played(http, date):
    moves = list(pw.solve(pw.daily("lights", date)).moves)
    assert post(http, f"/api/daily/lights/results?date={date}", "Ann", moves).status_code == 422
    play = f"/api/insight/daily:lights:{date}:medium/plays/aaaaaaaa"
    assert http.put(play, json={"events": moves}).status_code == 422


def test_a_nickname_must_show(http, board):
    unseen = [" ", "\u200b", "\u3164", "\u2800", "\u200d\ufe0f", "\u00ad", "\u0301", "\U000e0041"]
    for name in unseen:
        refused = post(http, board, name)
        assert refused.status_code == 422, ascii(name)
        assert refused.json()["detail"].startswith("A nickname needs")
    for name in ["Zoë", "李", "👩\u200d🚀", "?"]:
        assert post(http, board, name).json()["name"] == name
    assert post(http, board, "\u202ennA").json()["name"] == "nnA"
