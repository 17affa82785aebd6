"""Real servers on loopback: the site, PostgreSQL and Redis."""

import contextlib
import json
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.tools import command_line, missing

_STOPPING_SECONDS = 30


def eventually(function, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := function()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Server:
    """A command that prints its address and then serves."""

    def __init__(self, *arguments):
        self.process = subprocess.Popen(command_line(*arguments), stdout=subprocess.PIPE, text=True)
        self._http = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """It is asked first, so that it clears away its workers and uploads."""
        self.process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(_STOPPING_SECONDS)
        self.kill()

    @property
    def http(self):
        if self._http is None:
            address = self.process.stdout.readline().strip()
            self._http = httpx.Client(base_url=address, timeout=120, trust_env=False)
        return self._http

    @property
    def url(self):
        return str(self.http.base_url).rstrip("/")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        if self._http:
            self._http.close()


class Node(Server):
    """One `puzzlewright serve`."""

    def __init__(self, database, *flags, port=0):
        super().__init__("serve", "--port", port, "--database", database, *flags)

    def ready(self):
        eventually(lambda: self.http.get("/healthz").status_code == 200, 400)
        return self


class Race:
    """A race, as its host sees it."""

    def __init__(self, node, **choice):
        created = node.http.post("/api/races", json=choice).raise_for_status().json()
        self.node, self.code, self.host = node, created["code"], bearer(created["token"])
        self.path = f"/api/races/{self.code}"

    def command(self, name):
        return self.node.http.post(f"{self.path}/{name}", headers=self.host)

    def join(self, name, node=None):
        node, token = node or self.node, secrets.token_hex(8)
        node.http.post(
            f"{self.path}/racers", json={"name": name}, headers=bearer(token)
        ).raise_for_status()
        return Racer(node, self.code, token)

    def socket_url(self):
        return f"{self.node.url.replace('http', 'ws')}{self.path}/socket"


class Racer:
    def __init__(self, node, code, token):
        self.code, self.token, self.sequence = code, token, 0
        self.connect(node)

    def connect(self, node):
        address = f"{node.url.replace('http', 'ws')}/api/races/{self.code}/socket"
        self.socket = connect(address, proxy=None, max_queue=None).__enter__()
        self.socket.send(json.dumps({"type": "hello", "token": self.token}))
        self.welcome = self.hears("welcome")

    def hears(self, kind, **fields):
        """The next message of this type that has these fields."""
        while True:
            message = json.loads(self.socket.recv(timeout=60))
            if {"type": kind, **fields}.items() <= message.items():
                return message

    def send(self, keep, *moves, number=1):
        self.sequence += 1
        change = {"round": number, "sequence": self.sequence, "keep": keep, "add": moves}
        self.socket.send(json.dumps({"type": "moves", **change}))

    def plays(self, keep, *moves, number=1):
        self.send(keep, *moves, number=number)
        self.hears("saved", sequence=self.sequence)


class Postgres(contextlib.AbstractContextManager):
    def __init__(self):
        found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
        if not found[-1]:
            missing("PostgreSQL")
        self._programs, self._port = Path(found[-1]).parent, free_port()
        # PostgreSQL refuses to run as root, and its user can't enter pytest's folders.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._folder = tempfile.mkdtemp(prefix="puzzlewright-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8")
        self.url = f"postgresql+psycopg://test@127.0.0.1:{self._port}/postgres"
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "-w", "-l", "log", "-o", options, "start")

    def crash(self):
        self._run("pg_ctl", "-w", "-m", "immediate", "stop")

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)


class Redis(contextlib.AbstractContextManager):
    def __init__(self):
        if not shutil.which("redis-server"):
            missing("Redis")
        self._port = free_port()
        self.url = f"redis://127.0.0.1:{self._port}"
        self.start()

    def start(self):
        arguments = ["redis-server", "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""]
        self._process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL)

    def crash(self):
        self._process.kill()
        self._process.wait()

    def __exit__(self, *_):
        self.crash()
