"""Mancala games that are saved, live, waiting for a player, and waiting to be saved."""

import json

from recorder.accounts import People
from recorder.api import Client
from recorder.brackets import Tournament
from recorder.installation import Installation, wait_until
from recorder.recording import Recording

GAME = """
  id variant status players { id name } board turn endReason winner { name } createdAt startedAt endedAt
  moveLimitSeconds moves { number side pit playedAt }
"""


def arrange(recording: Recording, people: People, server: Installation) -> None:
    """Call this after the other features' `arrange`, because it stops the server from saving games."""
    bo, cy = people.bo, people.cy

    def between(title: str, south: Client, north: Client, moves: int, **rules: object) -> str:
        game = south.make("gameCreate", "game", **rules)
        north.run("gameJoin", gameId=game)
        play(game, [south, north], moves)
        recording.read(title, south, "game", GAME, id=game)
        return game

    between("saved game", bo, cy, 1000)
    computer = bo.make("gameChallengeComputer", "game", strength="EASY")
    bo.run("gameLeave", gameId=computer)
    recording.read("game against the computer", bo, "game", GAME, id=computer)
    wait_until("the games are saved", lambda: json.loads(server.get("/readyz"))["gamesWaitingToBeSaved"] == 0)

    server.refuse_to_save_games()
    cy.run("gameLeave", gameId=between("game waiting to be saved", cy, bo, 3))
    recording.read("history of games", bo, "viewer", "games(first: 10) { nodes { id } }")
    recording.read("waiting game", people.ada, "game", GAME, id=people.ada.make("gameCreate", "game"))

    live = between("live game", bo, cy, 5, variant="MANGALA", moveLimitSeconds=600)
    state = bo.read("game", "turn legalMoves", id=live)
    move = {"gameId": live, "pit": state["legalMoves"][0], "number": 6}
    recording.run("move in a live game", [bo, cy][state["turn"]], "gameMove", "game { board turn }", **move)
    played_for_a_match(recording, people)


def played_for_a_match(recording: Recording, people: People) -> None:
    rules = {"moveLimitSeconds": 600, "noShowSeconds": 3600}
    cup = Tournament(recording, people.ada, "Played here", playedHere=rules, maxTeamSize=1)
    cup.start(people.di, people.ed)
    cup.run("tournamentUpdate", input={"visibility": "PRIVATE"})
    (match,) = cup.ready()
    for player in (people.di, people.ed):
        player.run("matchReadyUp", matchId=match)
    wait_until("the match's game starts", lambda: cup.read("matches { liveGame { id } }")[0]["liveGame"])
    recording.read(
        "game for a match", people.di, "node", f"... on Match {{ liveGame {{ {GAME} }} }}", id=match
    )
    recording.facts["playedHere"] = {"tournament": cup.id, "token": people.di.token}


def play(game: str, players: list[Client], moves: int) -> None:
    """Makes `moves` moves, each from the lowest legal pit, or fewer if the game ends first."""
    for _ in range(moves):
        state = players[0].read("game", "turn legalMoves", id=game)
        if state["turn"] is None:
            return
        players[state["turn"]].run("gameMove", gameId=game, pit=state["legalMoves"][0])
