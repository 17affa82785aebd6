import pytest

from puzzlewright.kinds.nonogram import solve


@pytest.fixture(params=["plain", "compiled"])
def either_engine(request, monkeypatch):
    """Run line logic in plain Python, and then again in the kernels."""
    engine = solve.load_engine()
    monkeypatch.setattr(solve._Process, "engine", engine if request.param == "compiled" else None)
    monkeypatch.setattr(solve._Process, "plain_cells", 10**9)
