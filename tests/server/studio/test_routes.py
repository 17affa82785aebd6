"""The studio as a program meets it: its routes, its guards and its limits."""

import asyncio
import dataclasses
import os

import pytest
from fastapi import Request

from puzzlewright.core.options import option
from puzzlewright.core.tables import write_tables
from puzzlewright.kinds import get_kind
from puzzlewright.server.pool import Pool
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import StudioSettings
from puzzlewright.server.studio import routes, uploads
from puzzlewright.server.studio.page import studio_page
from puzzlewright.server.studio.workshop import Workshop
from tests.server.loops import run_async, sleep_in_steps
from tests.support.servers import Node, free_port
from tests.support.studios import Studio
from tests.support.tools import command

LIGHTS = "lights:3x3:000010000"
PACK = 'title = "Füchse"\n[[chapter]]\npuzzles = "maze"\ncount = 2'
BOX = 'reward = "Cake"\n[[stage]]\nlock = "2009"'


def post(node, route, body, **headers):
    headers["Content-Type"] = "application/toml"
    return node.http.post(f"/api/studio/{route}", content=body, headers=headers)


@pytest.mark.parametrize(("route", "text"), [("print", PACK), ("page", PACK), ("box", BOX)])
def test_a_route_gives_what_its_command_gives(studio, route, text, tmp_path):
    (tmp_path / "work.toml").write_text(text, encoding="utf-16")
    assert command(route, tmp_path / "work.toml", "-o", tmp_path / "made.pdf").status == 0
    answer = post(studio, route, (tmp_path / "work.toml").read_bytes())
    assert answer.content.strip() == (tmp_path / "made.pdf").read_bytes().strip()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", "at least one [[chapter]]"),
        (b"\x89PNG\0\0", "not a text file"),
        ('[[chapter]]\npuzzles = "blocks"\nwalls = 9', "Chapter 1: 'walls' runs"),
        ('copies = 900\n[[chapter]]\npuzzles = "maze"\ncount = 900', "at most 5,000"),
        ('[[chapter]]\npuzzles = "sliding:2x2:2,1,3,0"', "can't be solved"),
    ],
)
def test_a_bad_file_gets_its_cause(studio, body, cause):
    answer = post(studio, "print", body)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), answer.text


def test_a_path_names_only_what_came_with_it_and_nothing_is_written(studio, tmp_path):
    tables = {"chapter": [{"puzzles": str(file := tmp_path / "mine.txt")}]}
    while_absent = post(studio, "page", write_tables(tables, {}))
    file.write_text(LIGHTS)
    assert post(studio, "page", write_tables(tables, {})).json() == while_absent.json()
    assert while_absent.status_code == 422
    other = "lights:3x3:101000101"
    assert other in post(studio, "page", write_tables(tables, {"mine.txt": other.encode()})).text
    assert post(studio, "print", f"answers = '{tmp_path / 'key.pdf'}'\n{PACK}").status_code == 200
    assert list(tmp_path.iterdir()) == [file]


def test_other_origins_and_unknown_names_are_refused(studio):
    assert studio.url.startswith("http://127.0.0.1:")
    for headers in ({"Origin": "https://example.org"}, {"Origin": "null"}, {"Host": "example.org"}):
        assert post(studio, "box", BOX, **headers).status_code == 403
        assert studio.http.get("/studio", headers=headers).status_code == 403
    assert post(studio, "box", BOX, Origin=studio.url).status_code == 200
    assert studio.http.get("/studio", headers={"Host": "localhost:1"}).status_code == 200


@pytest.mark.full
def test_a_site_has_no_studio_unless_asked(http):
    assert http.get("/studio").status_code == 404
    assert http.post("/api/studio/box", content=BOX).status_code == 404


@pytest.mark.full
def test_a_site_offers_the_studio_under_its_own_name(tmp_path):
    flags = ("--studio", "--public-url", "http://puzzles.example.org")
    with Node(tmp_path / "site.db", *flags, port=(port := free_port())) as node:
        node.http.base_url = f"http://127.0.0.1:{port}"
        assert post(node, "box", BOX, Host="puzzles.example.org").status_code == 200
        assert post(node, "box", BOX, Host="other.example.org").status_code == 403


def test_uploads_are_limited_and_expire(monkeypatch, tmp_path):
    async def chunks(*parts):
        for part in parts:
            yield part

    monkeypatch.setattr(uploads, "MOST_UPLOAD_BYTES", 10)
    monkeypatch.setattr(uploads, "KEPT_BYTES", 20)
    monkeypatch.setattr(uploads.tempfile, "tempdir", str(tmp_path))
    (abandoned := tmp_path / "puzzlewright-studio-old").mkdir()
    os.utime(abandoned, (0, 0))
    kept = uploads.Uploads()
    assert not abandoned.exists()
    with pytest.raises(Refusal, match="at most"):
        run_async(kept.receive(chunks(b"123456", b"123456")))
    oldest, _, newest = (run_async(kept.receive(chunks(mark * 8))) for mark in (b"a", b"b", b"c"))
    with pytest.raises(Refusal, match="expired"):
        kept.find(oldest)
    path = kept.find(newest).path
    assert path.read_bytes() == b"cccccccc"
    monkeypatch.setattr(uploads, "KEPT_SECONDS", 0)
    kept.sweep()
    assert list(path.parent.iterdir()) == []
    kept.close()


def test_a_cancelled_job_is_stopped_and_its_worker_lives_on():
    async def cancel():
        pool, reported = Pool(1, most_waiting=1, search_mb=100), asyncio.Event()
        try:
            before = await pool.run(60, os.getpid)
            endless = pool.run(
                600, sleep_in_steps, listener=lambda _, done, __: done and reported.set()
            )
            job = asyncio.create_task(endless)
            await reported.wait()
            job.cancel()
            return before, await pool.run(60, os.getpid)
        finally:
            pool.close()

    before, after = run_async(cancel())
    assert before == after


def test_an_outside_kinds_options_get_fields_with_no_further_code(monkeypatch):
    @dataclasses.dataclass(frozen=True)
    class Options:
        lily_pads: int = option(3, "How many pads there are.")
        pond: str = option("round", "Its shape.", ("round", "long"))

    monkeypatch.setattr(type(get_kind("tiles")), "options", Options)
    [kind] = [
        one for one in studio_page(None, is_fixed=False)._data["kinds"] if one["name"] == "tiles"
    ]
    pads, pond = kind["options"]
    assert [pads[key] for key in ("label", "type", "default")] == ["Lily pads", "int", 3]
    assert pads["hint"] == "How many pads there are."
    assert [choice["label"] for choice in pond["choices"]] == ["Round", "Long"]


def test_hanging_up_on_a_route_stops_its_job():
    async def hang_up():
        started, stopped = asyncio.Event(), asyncio.Event()

        async def endless(*_):
            started.set()
            try:
                await asyncio.Future()
            finally:
                stopped.set()

        unread = [{"type": "http.request", "body": BOX.encode()}]

        async def receive():
            return unread.pop() if unread else await started.wait() and {"type": "http.disconnect"}

        workshop = Workshop(StudioSettings())
        workshop.downloads.run = endless
        async with workshop.open(), asyncio.timeout(60):
            request = Request({"type": "http", "headers": []}, receive)
            answer = await routes.make(workshop, None, request, "box")
            await stopped.wait()
        return answer.status_code

    assert run_async(hang_up()) == 499


@pytest.mark.full
def test_a_studio_that_is_told_to_stop_leaves_quietly(capfd):
    with Studio() as node:
        assert post(node, "box", BOX).status_code == 200
    assert node.process.returncode == 0
    assert "Warning" not in capfd.readouterr().err
