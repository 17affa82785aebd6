import asyncio
import base64
import csv
import io
import re
import resource
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import psutil
import pytest
import zxingcpp
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from PIL import Image

import puzzlewright as pw
from puzzlewright.server.database import open_database
from puzzlewright.server.memo import Memo
from puzzlewright.server.routes.pages import home_page
from puzzlewright.server.routes.races import is_own_origin
from puzzlewright.server.tables import metadata
from tests.server.loops import run_async
from tests.support.servers import Node, bearer, eventually
from tests.support.tools import command

SMALL = "blocks:4x4:ooBoAABooooooooo"
ENDLESS = "blocks:8x8:BBoCCoooDDoEEoooFFoGGoooAAoooooxHHoIIoooJJoKKoooLLoMMoooNNoOOooo"
HOSTILE = '=1+1"><script>alert(1)</script>'


def publish(http, puzzle=SMALL, **more):
    response = http.post("/api/puzzles", json={"puzzle": puzzle, "title": "Tiny", **more})
    assert response.status_code == 201, response.text
    return response.json()


def test_each_page_has_a_fresh_nonce_on_every_script_and_style(http):
    nonces = set()
    for path in ["/", "/", f"/p/{publish(http)['code']}"]:
        response = http.get(path)
        policy = response.headers["content-security-policy"]
        [nonce] = set(re.findall(r"'nonce-([^']+)'", policy))
        markup = re.sub(r"(<(script|style)\b[^>]*>).*?</\2>", r"\1", response.text, flags=re.DOTALL)
        assert all(
            f'nonce="{nonce}"' in tag for tag in re.findall(r"<(?:script|style)[^>]*>", markup)
        )
        assert "unsafe" not in policy
        assert response.headers["content-encoding"] == "gzip"
        nonces.add(nonce)
    assert len(nonces) == 3


def test_the_daily_is_the_commands(http):
    query = {"date": "2027-02-14", "level": "hard"}
    assert http.get("/api/daily/maze", params=query).json() == {
        "puzzle": pw.daily("maze", **query).text
    }
    assert http.get("/api/daily/maze?date=&level=").status_code == 200
    first = http.get("/api/daily/maze", params={**query, "edition": 1})
    assert first.json()["puzzle"] == pw.daily("maze", **query).text
    assert http.get("/api/daily/maze?edition=99").status_code == 422
    assert http.get("/api/daily/chess").status_code == 404
    assert http.get("/api/daily/maze?date=soon").status_code == 422


def test_a_shared_puzzle_from_publishing_to_deleting(http):
    receipt = publish(http, title=HOSTILE)
    code, path = receipt["code"], f"/api/puzzles/{receipt['code']}"
    assert http.get(path).json() == {"puzzle": SMALL, "title": HOSTILE}
    page = http.get(f"/p/{code}").text
    assert "<script>alert" not in page
    assert f"{receipt['url']}/preview.png" in page
    assert Image.open(io.BytesIO(http.get(f"/p/{code}/preview.png").content)).width > 600
    assert "<svg" in http.get(f"/p/{code}/qr.svg").text
    for moves, status in [(["B+2", "A+2"], 201), (["B+2"], 422), (["A+2"], 422), ("B+2 A+2", 422)]:
        assert (
            http.post(f"{path}/results", json={"name": "Ann", "moves": moves}).status_code == status
        )
    assert http.delete(path, headers=bearer("stranger")).status_code == 403
    assert http.delete(path, headers=bearer(receipt["token"])).status_code == 204
    assert [http.get(gone).status_code for gone in (path, f"/p/{code}", "/p/%00")] == [404] * 3


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b'{"puzzle": "blocks:4x4:zz"}', 422),
        (b'{"puzzle": "sliding:2x2:2,1,3,0"}', 422),
        (b'{"puzzle": "blocks"}', 422),
        (b'{"puzzle": "\\ud800", "title": "\\ud800"}', 422),
        (b'{"puzzle": 5}', 422),
        (b"{", 422),
        (b" " * 4_000_001, 413),
        (iter([b" " * 1_000_000] * 5), 413),
    ],
    ids=range(8),
)
def test_bad_uploads(http, body, status):
    response = http.post("/api/puzzles", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert response.json()["detail"]


def test_a_photo_loses_its_metadata(http):
    exif, photo = Image.Exif(), io.BytesIO()
    exif[0x010F] = "Secret camera"
    Image.new("RGB", (300, 200), "teal").save(photo, "JPEG", exif=exif)
    encoded = base64.b64encode(photo.getvalue()).decode()
    code = publish(http, pw.new("jigsaw", size="3x2").text, photo=encoded)["code"]
    kept = http.get(f"/p/{code}/photo.jpg").content
    assert Image.open(io.BytesIO(kept)).size == (300, 200)
    assert b"Secret" not in kept


def test_insight_adds_plays_up_for_the_author_alone(http):
    receipt = publish(http, title=HOSTILE)
    path, author = f"/api/insight/puzzle:{receipt['code']}", bearer(receipt["token"])

    def report(play, *events, **headers):
        return http.put(
            f"{path}/plays/{play * 8}", json={"events": events}, headers=headers
        ).status_code

    assert report("a", "B+1", "-", "B+2", "A+2") == report("a", "B+1") == 204
    assert report("b", "B+1", "?") == report("c", "B+2", **{"Sec-GPC": "1"}) == 204
    assert report("d", "A+2") == report("d", "-") == 422
    assert http.get(path).status_code == 403
    found = http.get(path, headers=author).json()
    assert {"started": 2, "finished": 1, "hints": 1, "par": 2}.items() <= found["figures"].items()
    assert found["placements"] == {"2,1": 3, "2,2": 3, "2,3": 1, "3,1": 1}
    assert (found["taken_back"], found["quit_cells"]) == ({"B": 1}, {"2,1": 1, "2,2": 1})
    sheet = http.get(f"{path}/report.csv", headers=author).content.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(sheet)))
    assert ["title", "", f"'{HOSTILE}"] in rows
    assert ["quit_progress", "0%", "1"] in rows


@pytest.mark.parametrize("path", ["/p/nothing", "/r/nothing", "/p/", "/nothing"])
def test_a_dead_link_leads_home(http, path):
    response = http.get(path, headers={"Accept": "text/html"})
    assert (response.status_code, '<a href="/">' in response.text) == (404, True)
    assert http.get(f"/api{path}", headers={"Accept": "text/html"}).json()["detail"]


@pytest.mark.full
def test_a_database_that_cannot_be_written_is_unhealthy_and_logged(tmp_path, capfd):
    with Node(tmp_path / "site.db") as node:
        http, server = node.ready().http, psutil.Process(node.process.pid)
        publish(http)
        usual = server.rlimit(resource.RLIMIT_FSIZE)
        server.rlimit(resource.RLIMIT_FSIZE, (4096, usual[1]))
        assert eventually(lambda: http.get("/healthz").status_code == 503)
        assert http.post("/api/puzzles", json={"puzzle": SMALL}).status_code == 503
        assert capfd.readouterr().err.count("The database failed: disk I/O error") == 1
        server.rlimit(resource.RLIMIT_FSIZE, usual)
        assert http.get("/healthz").status_code == 200
        publish(http)


def test_a_home_page_that_cannot_be_built_is_logged(caplog):
    site = mock.Mock(pages=Memo(1), is_ready=False)
    site.own_work.run.side_effect = OSError("No space left on device")

    async def start():
        await asyncio.gather(home_page(site), return_exceptions=True)

    run_async(start())
    assert "No space left on device" in caplog.text
    assert not site.is_ready


def test_a_database_may_be_named_as_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mistyped = command("site", "list", "--database", "my site?.db")
    assert (mistyped.status, list(tmp_path.iterdir())) == (2, [])
    assert "Can't open my site?.db" in mistyped.err
    open_database("my site?.db").engine.dispose()
    assert (tmp_path / "my site?.db").exists()
    assert command("site", "list", "--database", "my site?.db").status == 0


def test_a_public_url_in_capitals_admits_its_own_pages_to_races():
    proxied = {"host": "127.0.0.1:8000", "origin": "https://puzzles.example.org"}
    assert is_own_origin(proxied, "https://Puzzles.Example.org/")
    assert not is_own_origin(proxied, "https://Other.Example.org/")


def test_every_route_is_in_openapi(http):
    paths = http.get("/openapi.json").json()["paths"]
    assert {"/", "/healthz", "/p/{code}", "/api/puzzles/{code}/results", "/api/races"} <= set(paths)


def test_the_operator_may_type_a_code_in_capitals(http, database):
    code = publish(http)["code"]
    http.put(f"/api/insight/puzzle:{code}/plays/{'a' * 8}", json={"events": ["B+1"]})
    sheet = command("site", "insight", f"puzzle:{code.upper()}", "--database", database).out
    assert ["started", "", "1"] in csv.reader(io.StringIO(sheet))


def test_the_operator_removes_anything(http, database):
    code = publish(http)["code"]
    http.post(f"/api/puzzles/{code}/results", json={"name": "Rude", "moves": ["B+2", "A+2"]})
    assert {"name:Rude", f"puzzle:{code}"} <= set(
        command("site", "list", "--database", database).out.split()
    )
    assert '"started"' in command("site", "insight", f"puzzle:{code}", "--database", database).out
    assert command("site", "remove", "name:Rude", "--database", database).status == 0
    assert http.get(f"/api/puzzles/{code}/results").json() == []
    assert command("site", "remove", f"puzzle:{code}", "--database", database).status == 0
    assert http.get(f"/api/puzzles/{code}").status_code == 404


@pytest.mark.full
def test_limits_and_a_kill(tmp_path):
    database = f"sqlite:///{tmp_path / 'site.db'}"
    flags = ("--check-seconds", 2, "--no-insight", "--max-races", 1)
    with Node(database, *flags) as node, Node(database) as twin, ThreadPoolExecutor() as threads:
        code = publish(twin.http)["code"]
        hard = threads.submit(node.http.post, "/api/puzzles", json={"puzzle": ENDLESS})
        solved = {"name": "Ann", "moves": ["B+2", "A+2"]}
        assert node.http.post(f"/api/puzzles/{code}/results", json=solved).status_code == 201
        assert hard.result().status_code == 422
        assert node.http.get(f"/api/insight/puzzle:{code}").status_code == 404
        assert [node.http.post("/api/races", json={"puzzle": code}).status_code for _ in "ab"] == [
            201,
            429,
        ]
        statuses = [node.http.post("/api/puzzles", json={}).status_code for _ in range(200)]
        assert (set(statuses[:80]), 429 in statuses) == ({422}, True)
        node.kill()
        twin.kill()
    with Node(database) as again:
        assert [row["name"] for row in again.http.get(f"/api/puzzles/{code}/results").json()] == [
            "Ann"
        ]
    assert not any(b"127.0.0.1" in file.read_bytes() for file in tmp_path.iterdir())


def test_migrations_give_the_schema_in_the_code(tmp_path):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert open_database(f"sqlite:///{tmp_path / 'site.db'}").run(differences) == []


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://x/y", "use sqlite"),
        ("sqlite:////absent/x.db", "unable"),
        ("sqlite:x", "URL"),
        ("/absent/x.db", "unable"),
    ],
)
def test_a_bad_database_is_named(url, cause):
    done = command("serve", "--port", 0, "--database", url)
    assert done.status == 2
    assert cause in done.err


def test_lan_prints_its_address_and_a_qr_code(monkeypatch, tmp_path):
    served = []
    monkeypatch.setattr("puzzlewright.server.app.run", lambda app, _: served.append(app))
    flags = ("--lan", "--host", "127.0.0.2", "--port", 0, "--database", f"sqlite:///{tmp_path}/db")
    address, *code = command("serve", *flags).lines
    assert address == served[0].state.site.settings.public_url
    assert address.startswith("http://127.0.0.2:")
    # Both colours are set, so it is white blocks on black whatever the terminal's own are.
    rows = [re.fullmatch("\x1b.38;5;231m\x1b.48;5;16m(.+)\x1b.0m", line)[1] for line in code]
    pixels = [255 * (block in lit) for row in rows for lit in ("█▀", "█▄") for block in row]
    image = Image.frombytes("L", (len(rows[0]), 2 * len(rows)), bytes(pixels))
    assert image.getpixel((0, 0)) == 255
    larger = image.resize((image.width * 4, image.height * 4), Image.Resampling.NEAREST)
    assert zxingcpp.read_barcode(larger).text == address
