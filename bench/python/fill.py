"""Fills a stopped server's database with copies of its only game and its only tournament.

Usage: fill.py DATABASE GAMES TOURNAMENTS

A tenth of the games keep the original's players, and the rest get one of a thousand made-up pairs. Only the
tournament's own row is copied, because the list of tournaments reads nothing else.
"""

import sqlite3
import sys

# Ids sort by time, and the ids of the copies all sort before any real id.
ID = "CAST(printf('%c%015d', char(1), n) AS BLOB)"
ENDED_AT = "strftime('%Y-%m-%dT%H:%M:%S+00:00', 1600000000 + 60 * n, 'unixepoch')"
PLAYER = "iif(n % 10 = 0, player_id, CAST(printf('%d%015d', side, n % 1000) AS BLOB))"


def copy(db: sqlite3.Connection, table: str, total: int, changes: dict[str, str]) -> None:
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changes.get(column, column) for column in columns)
    numbers = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT ?)"
    db.execute(f"{numbers} INSERT INTO {table} SELECT {values} FROM numbers, {table}", [total - 1])


def main(path: str, games: int, tournaments: int) -> None:
    db = sqlite3.connect(path)
    with db:
        copy(db, "games", games, {"id": ID, "ended_at": ENDED_AT, "peak_spectators": "n * 7919 % 500"})
        copy(db, "game_seats", games, {"game_id": ID, "ended_at": ENDED_AT, "player_id": PLAYER})
        copy(db, "tournaments", tournaments, {"id": ID})
    db.close()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
