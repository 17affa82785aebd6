"""The site on the oldest releases of its dependencies that pyproject.toml allows."""

import os
import subprocess
import sys
import tomllib

import pytest

from tests.support.servers import Node, Race, eventually
from tests.support.tools import ROOT

pytestmark = pytest.mark.full

SERVERS_OWN = ("alembic", "fastapi", "segno", "sqlalchemy", "uvicorn", "websockets")


def test_the_oldest_releases_run_a_race_and_ping_an_idle_socket(tmp_path, monkeypatch):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = [
        one.replace(">=", "==") for one in project["dependencies"] if one.startswith(SERVERS_OWN)
    ]
    assert len(pins) == len(SERVERS_OWN)
    oldest = tmp_path / "oldest"
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--target", oldest]
    subprocess.run([*install, *pins], check=True)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(oldest), os.getenv("PYTHONPATH", "")]))

    with Node(tmp_path / "site.db") as node:
        for path in ["/", "/healthz", "/openapi.json", "/api/daily/maze/results"]:
            assert node.http.get(path).status_code == 200
        race = Race(node, puzzle="blocks:4x4:ooBoAABooooooooo")
        ann, bo = race.join("Ann"), race.join("Bo")
        frames, handle = [], bo.socket.process_event
        bo.socket.process_event = lambda frame: frames.append(frame.opcode.name) or handle(frame)
        assert node.http.get(f"/r/{race.code}/qr.svg").status_code == 200
        race.command("start")
        ann.hears("race", phase="running")
        ann.plays(0, "B+2", "A+2")
        assert bo.hears("progress")["racers"][0][1] == 1
        assert eventually(lambda: "PING" in frames, 40)
