#!/usr/bin/env python3
"""Records a release's schema, and the data that it stores on SQLite, on PostgreSQL and as a cluster.

The fixtures go in a folder named after the release, where tests/it/release.rs and
tests/clients/releases.test.mjs find them. This script needs PostgreSQL, Redis and OpenSSL installed.
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

from recorder import accounts, brackets, clubs, games, notifications, teams
from recorder.api import Client
from recorder.installation import KINDS, Installation
from recorder.mock_services import MockServices
from recorder.recording import Recording

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="the release's commit or tag")
    parser.add_argument("--binary", type=Path, help="its podium binary; by default the commit is built")
    arguments = parser.parse_args()
    if "PODIUM_TEST_POSTGRES" not in os.environ:
        sys.exit(subprocess.call([REPOSITORY / ".ci/with-postgres", sys.executable, *sys.argv]))

    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        binary = arguments.binary.resolve() if arguments.binary else build(arguments.release, work / "source")
        fixtures = HERE / arguments.release
        fixtures.mkdir(exist_ok=True)
        schema = subprocess.check_output([binary, "schema"])
        (fixtures / "schema.graphql.gz").write_bytes(gzip.compress(schema, mtime=0))
        for kind in KINDS:
            pack(record(binary, kind, work / kind), fixtures / f"{kind}.tar.gz")
            print(f"Recorded {arguments.release} on {kind}.")
        if not (fixtures / "changes.json").exists():
            (fixtures / "changes.json").write_text("{}\n")


def build(commit: str, source: Path) -> Path:
    source.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=REPOSITORY)
    subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
    command = ["cargo", "build", "--locked", "--bin", "podium", "--target-dir", "target"]
    subprocess.run(command, cwd=source, env=os.environ | {"PODIUM_WITHOUT_WEB": "1"}, check=True)
    return source / "target/debug/podium"


def record(binary: Path, kind: str, work: Path) -> Path:
    """Uses every feature of a new installation, and returns a folder with what it stored and answered."""
    with ExitStack() as cleanup:
        mocks = cleanup.enter_context(MockServices(REPOSITORY / "tests/it/oidc/rsa.der"))
        server = Installation(binary, kind, work, mocks.url, cleanup)
        server.start()
        recording = Recording(Client(server), mocks)
        people = accounts.arrange(recording, server)
        club = clubs.arrange(recording, people)
        brackets.arrange(recording, people)
        teams.arrange(recording, people, club)
        notifications.arrange(recording, people)
        games.arrange(recording, people, server)
        fixture = server.stop_and_copy()
        stopped_at = datetime.now(UTC)

        # A new process gives the answers, so that they can depend only on what was stored.
        server.start()
        content = recording.answered() | {"stoppedAt": stopped_at.isoformat(), "outside": mocks.url}
        (fixture / "recording.json").write_text(json.dumps(content, indent=1, ensure_ascii=False))
        return fixture


def pack(folder: Path, archive: Path) -> None:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    with tarfile.open(archive, "w:gz") as packed:
        packed.add(folder, ".", filter=anonymous)


if __name__ == "__main__":
    main()
