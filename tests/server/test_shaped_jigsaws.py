import puzzlewright as pw
from tests.kinds.jigsaw.reference import STORED


def test_a_shaped_jigsaw_is_published_whole_and_its_solution_counts(http):
    text = STORED[0]
    code = http.post("/api/puzzles", json={"puzzle": text, "title": "Heart"}).json()["code"]
    assert http.get(f"/api/puzzles/{code}").json()["puzzle"] == text
    assert text in http.get(f"/p/{code}").text
    moves = pw.solve(text).moves
    for played, status in ((moves[:-1], 422), (moves, 201)):
        result = {"name": "Fox", "moves": played}
        assert http.post(f"/api/puzzles/{code}/results", json=result).status_code == status
