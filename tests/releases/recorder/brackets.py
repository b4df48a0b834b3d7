"""Tournaments of each format, with their predictions, reactions, recaps, cards and badges."""

from typing import Any

from recorder.accounts import People, api_key
from recorder.api import Client
from recorder.recording import Recording

TOURNAMENT = """
  name description status visibility createdAt startedAt endedAt sequence scoreUnit minTeamSize maxTeamSize
  selfReporting stationMode checkIn { opensAt isRequired } playedHere { variant noShowSeconds }
  club { id } organisers { name } champion { name } leftOutTeams { name reason }
  teams { id name seed departure checkedInAt members { role player { id name } } }
  stations { name match { id } }
  standings { place team { name } wins draws losses }
"""
STAGES = """
  stages {
    format status bestOf advancing
    standings { position team { name } points scoreFor scoreAgainst }
  }
  matches {
    id label status home { name } away { name } homeScore awayScore overtimes forfeit endedAt
    games { home away } proposal { score { home away } isDisputed } reactions { emoji count }
  }
"""
AUDIT_LOG = (
    "auditLog(first: 100) { nodes { event { sequence kind occurredAt } actor { name } reason names } }"
)
RECAP = "blocks { key value team { name } player { name } }"
CAREER = """
  events titles podiums wins draws losses longestStreak calledChampions
  badges { badge { key } tournament { name } isAwardedByHand }
"""


class Tournament:
    """Creates a tournament, and adds questions that read all of it back, titled with its name."""

    def __init__(self, recording: Recording, organiser: Client, name: str, **settings: object) -> None:
        self.organiser = organiser
        settings = {"name": name, "stages": [{"format": "SINGLE_ELIMINATION"}]} | settings
        self.id = organiser.make("tournamentCreate", "tournament", input=settings)
        recording.read(name, organiser, "tournament", TOURNAMENT, id=self.id)
        recording.read(f"{name}: stages", organiser, "tournament", STAGES, id=self.id)
        recording.read(f"{name}: audit log", organiser, "tournament", AUDIT_LOG, id=self.id)

    def read(self, selection: str) -> Any:
        (value,) = self.organiser.read("tournament", selection, id=self.id).values()
        return value

    def run(self, name: str, /, **arguments: object) -> None:
        self.organiser.run(name, tournamentId=self.id, **arguments)

    def start(self, *players: Client, typed_in: int = 0) -> None:
        """Starts the tournament with a team for each of `players`, and `typed_in` more from the organiser."""
        for number, player in enumerate(players, 1):
            player.run("teamRegister", tournamentId=self.id, name=f"Team {number}")
        names = ["Owls", "Foxes", "Hares", "Wrens", "Moles"][:typed_in]
        if names:
            self.run("tournamentAddTeams", teams=[{"name": it, "playerNames": [it[:-1]]} for it in names])
        self.run("tournamentStart")

    def ready(self) -> list[str]:
        return [match["id"] for match in self.read("matches(status: READY) { id }")]

    def report(self, match: str, home: int, away: int, **more: object) -> None:
        self.organiser.run("matchReport", matchId=match, result={"homeScore": home, "awayScore": away} | more)

    def play_out(self) -> None:
        while ready := self.ready():
            for number, match in enumerate(ready):
                self.report(match, 10, 3 + number)


def arrange(recording: Recording, people: People) -> None:
    finished_with_a_crowd(recording, people)
    other_formats(recording, people)
    still_running(recording, people)
    for name, player in vars(people).items():
        recording.read(f"career of {name}", player, "viewer", f"career {{ {CAREER} }}")


def finished_with_a_crowd(recording: Recording, people: People) -> None:
    stages = [{"format": "SINGLE_ELIMINATION", "thirdPlaceMatch": True}]
    cup = Tournament(recording, people.ada, "Single elimination", stages=stages, description="The first cup.")
    cup.run("tournamentAddOrganiser", playerId=people.ed.id)
    cup.start(people.bo, people.cy, typed_in=2)
    first, second, *later = cup.read("matches { id label home { id } }")
    final = next(match for match in later if match["label"] == "Final")
    picks = [(first, first), (second, second), (final, first)]
    people.di.run(
        "predictionPickMany", picks=[{"matchId": m["id"], "teamId": t["home"]["id"]} for m, t in picks]
    )
    for fan, emoji in [(people.di, "🔥"), (people.ed, "🔥"), (people.ed, "👏")]:
        fan.run("reactionToggle", matchId=first["id"], emoji=emoji)
    cup.report(first["id"], 1, 10)
    cup.report(first["id"], 11, 10, overtimes=1)
    cup.play_out()
    cup.run("badgeAward", playerId=people.cy.id, badgeKey=people.ada.read("badges", "key")[-1]["key"])

    prediction = "rank points calledChampion player { name } picks { match { id } team { name } isCorrect }"
    pool = f"stages {{ predictions {{ count leaderboard {{ nodes {{ {prediction} }} }} }} }}"
    recording.read("predictions", people.di, "tournament", pool, id=cup.id)
    recording.read("own reactions", people.ed, "node", "... on Match { viewerReactions }", id=first["id"])
    recording.read("recap", people.di, "tournamentRecap", RECAP, tournamentId=cup.id)
    recording.read(
        "player's recap", people.bo, "playerRecap", RECAP, tournamentId=cup.id, playerId=people.bo.id
    )
    recording.file(
        people.bo.read("playerRecap", "cardSvgUrl", tournamentId=cup.id, playerId=people.bo.id)["cardSvgUrl"]
    )
    recording.facts["undrawnCard"] = people.ada.read("tournamentRecap", "cardSvgUrl", tournamentId=cup.id)[
        "cardSvgUrl"
    ]


def other_formats(recording: Recording, people: People) -> None:
    ada = people.ada
    double = Tournament(recording, ada, "Double elimination", stages=[{"format": "DOUBLE_ELIMINATION"}])
    double.start(people.bo, typed_in=2)
    ada.run("matchForfeit", matchId=double.ready()[0], forfeit="AWAY", reason="Missed the bus.")
    double.play_out()

    groups = {"format": "ROUND_ROBIN", "allowsDraws": True, "advancing": 2}
    stages = [groups, {"format": "SINGLE_ELIMINATION", "bestOf": 3}]
    league = Tournament(recording, ada, "Round robin and final", stages=stages, scoreUnit="cups")
    league.start(people.cy, typed_in=2)
    league.report(league.ready()[0], 4, 4)
    league.play_out()
    ada.run("stageStart", stageId=league.read("stages { id }")[1]["id"])
    games = [{"homeScore": home, "awayScore": away} for home, away in [(10, 3), (4, 10), (13, 12)]]
    league.report(league.ready()[0], 2, 1, games=games)
    recording.read("recap with a best of three", ada, "tournamentRecap", RECAP, tournamentId=league.id)

    swiss = Tournament(recording, ada, "Swiss", stages=[{"format": "SWISS", "rounds": 2}])
    swiss.start(typed_in=5)
    ada.run("teamDisqualify", teamId=swiss.read("teams { id }")[3]["id"], reason="A ringer.")
    swiss.play_out()

    Tournament(recording, ada, "Cancelled", visibility="UNLISTED").run("tournamentCancel")


def still_running(recording: Recording, people: People) -> None:
    ada = people.ada
    cup = Tournament(recording, ada, "Running", selfReporting=True)
    cup.run("tournamentAddStations", names=["Table 1", "Table 2"])
    cup.start(people.bo, typed_in=3)
    cup.run("tournamentAssignStations", call=True)
    first, second = cup.ready()
    people.bo.run("matchProposeResult", matchId=first, result={"homeScore": 10, "awayScore": 8})
    ada.run("matchPostScore", matchId=second, score={"homeScore": 2, "awayScore": 5})
    cup.run("tournamentUpdate", input={"visibility": "PRIVATE"})
    code = cup.read("teams { claims { code } }")[1]["claims"][0]["code"]

    reader = api_key(ada, "Overlay", scope="READ")
    reporter = api_key(ada, "Scoreboard", scope="REPORT", targetId=cup.id)
    recording.read("key that reads", reader, "tournament", "name", id=cup.id)
    reported = "match { status winner { name } tournament { sequence } }"
    result = {"homeScore": 6, "awayScore": 10}
    recording.run("key that reports", reporter, "matchReport", reported, matchId=second, result=result)
    recording.run("claim link", people.di, "claimRedeem", "team { name players { name } }", code=code)
