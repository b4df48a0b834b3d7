"""One server of the release, with its database and, in a cluster, its Redis."""

import os
import shutil
import socket
import sqlite3
import subprocess
import time
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

KINDS = ("sqlite", "postgres", "cluster")


def wait_until(what: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting until {what}")
        time.sleep(0.1)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Installation:
    def __init__(self, binary: Path, kind: str, work: Path, issuer: str, cleanup: ExitStack) -> None:
        self.binary, self.work, self.cleanup = binary, work, cleanup
        self.address, self.metrics = (f"127.0.0.1:{free_port()}" for _ in range(2))
        self.storage = ["--data-dir", str(work / "data")]
        self.settings = ["--listen", self.address, "--public-url", "http://podium.test", "--log", "error"]
        self.settings += ["--oidc-issuer", issuer, "--oidc-client-id", "podium"]
        self.settings += ["--allow-outbound", "127.0.0.1", "--rate-limit", "off"]
        self.settings += ["--metrics-listen", self.metrics]
        self.postgres: str | None = None
        work.mkdir()
        if kind != "sqlite":
            server = os.environ["PODIUM_TEST_POSTGRES"]
            subprocess.run(["psql", "-qc", f"CREATE DATABASE podium_{kind}", server], check=True)
            self.postgres = f"{server.rsplit('/', 1)[0]}/podium_{kind}"
            self.storage += ["--database-url", self.postgres]
        if kind == "cluster":
            port = free_port()
            self._spawn(["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""])
            self.settings += ["--redis-url", f"redis://127.0.0.1:{port}"]

    def _spawn(self, command: list[str]) -> subprocess.Popen[bytes]:
        # Variables such as PODIUM_DATABASE_URL would point the server at real data.
        environment = {"PATH": os.environ["PATH"]}
        process = subprocess.Popen(command, cwd=self.work, env=environment, stdout=subprocess.DEVNULL)
        self.cleanup.callback(process.wait)
        self.cleanup.callback(process.terminate)
        return process

    def start(self) -> None:
        self.process = self._spawn([str(self.binary), "serve", *self.storage, *self.settings])
        wait_until("the server is ready", self._is_ready)

    def _is_ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError("the server did not start")
        try:
            return bool(self.get("/readyz"))
        except OSError:
            return False

    def get(self, path: str) -> bytes:
        with urllib.request.urlopen(f"http://{self.address}{path}") as response:
            return bytes(response.read())

    def admin(self, *arguments: str) -> None:
        if self._spawn([str(self.binary), "admin", *self.storage, *arguments]).wait() != 0:
            raise RuntimeError(f"podium admin {' '.join(arguments)} failed")

    def _sql(self, sqlite: str, postgres: str) -> None:
        if self.postgres:
            subprocess.run(["psql", "-qc", postgres, self.postgres], check=True)
        else:
            with closing(sqlite3.connect(self.work / "data/podium.db")) as database:
                database.executescript(sqlite)

    def refuse_to_save_games(self) -> None:
        """Makes saving a game fail until `stop_and_copy`, so that finished games stay in the journal."""
        self._sql(
            "CREATE TRIGGER unsaved BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'not now'); END",
            "ALTER TABLE games ADD CONSTRAINT unsaved CHECK (false) NOT VALID",
        )

    def _has_no_job_due(self) -> bool:
        with urllib.request.urlopen(f"http://{self.metrics}/metrics") as response:
            depths = [line for line in response if line.startswith(b"podium_queue_depth")]
        return all(float(line.split()[-1]) == 0 for line in depths)

    def stop_and_copy(self) -> Path:
        """Returns a folder with the data directory as `data`, and any PostgreSQL database as `dump.sql`."""
        wait_until("the jobs that are due have run", self._has_no_job_due)
        self.process.terminate()
        self.process.wait()
        self._sql("DROP TRIGGER unsaved", "ALTER TABLE games DROP CONSTRAINT unsaved")
        copy = self.work / "copy"
        shutil.copytree(self.work / "data", copy / "data")
        if self.postgres:
            dump = ["pg_dump", "--no-owner", "--no-privileges", "--file", str(copy / "dump.sql")]
            subprocess.run([*dump, self.postgres], check=True)
        return copy
