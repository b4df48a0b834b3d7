"""Looking for a group, chat and subs: before the start, after it, and after the end."""

from recorder.accounts import People
from recorder.brackets import CAREER, RECAP, Tournament
from recorder.recording import Recording

CARD = "card { voiceChat skillTier tags }"
MEMBERS = f"members {{ player {{ name }} role note stayAsSub {CARD} }}"
GROUP = f"id activeAt team {{ name }} visibility {{ club {{ id }} }} {MEMBERS}"
SUBS = f"subList {{ player {{ name }} note {CARD} }}"


def arrange(recording: Recording, people: People, club: str) -> None:
    queue(recording, people, club)
    started_with_subs(recording, people, club)
    finished_with_a_sub(recording, people)


def queue(recording: Recording, people: People, club: str) -> None:
    bo, cy, di, ed = people.bo, people.cy, people.di, people.ed
    cup = Tournament(recording, people.ada, "Looking for group", maxTeamSize=4)
    card = {"voiceChat": "YES", "skillTier": "ADVANCED", "tags": ["support", "français"]}
    groups = []
    for player, visibility in [(bo, []), (cy, []), (di, []), (ed, [{"clubId": club}])]:
        settings = {
            "tournamentId": cup.id,
            "note": "Free from eight.",
            "card": card,
            "visibility": visibility,
        }
        groups.append(player.run("lfgJoin", "lfg { ownGroup { id } }", **settings)["lfg"]["ownGroup"]["id"])
    cy.run("lfgLike", groupId=groups[0])
    team = bo.run("lfgAccept", "lfg { ownGroup { id team { id inviteCode } } }", groupId=groups[1])["lfg"][
        "ownGroup"
    ]
    di.run("lfgLike", groupId=team["id"])
    bo.run("chatSend", teamId=team["team"]["id"], text="Shall we warm up?")
    cy.run("chatSend", teamId=team["team"]["id"], text="Yes.\nAt seven 🎯")
    bo.run("playerNoteSet", playerId=cy.id, sentiment="POSITIVE", text="Always on time.")
    bo.run("playerTrust", playerId=cy.id)

    view = f"lfg {{ ownGroup {{ {GROUP} }} groups {{ nodes {{ {GROUP} }} }} likesReceived {{ id }} }}"
    chat = "viewerTeam { chat { nodes { sequence author { name } text createdAt } } }"
    trusted = "trustedPlayers { nodes { name viewerNote { sentiment text } } }"
    recording.read("queue", bo, "tournament", view, id=cup.id)
    recording.read("group for a club", ed, "tournament", view, id=cup.id)
    recording.read("chat", cy, "tournament", chat, id=cup.id)
    recording.read("notes and trust", bo, "viewer", trusted)
    newcomer = recording.visitor.sign_in("guestCreate", name="Kit")
    roster = "team { name players { name } }"
    recording.run("team's invite code", newcomer, "teamJoin", roster, code=team["team"]["inviteCode"])


def started_with_subs(recording: Recording, people: People, club: str) -> None:
    cup = Tournament(recording, people.ada, "Started with subs", minTeamSize=2)
    people.bo.run("teamRegister", tournamentId=cup.id, name="Too few")
    people.di.run("lfgJoin", tournamentId=cup.id, stayAsSub=True, note="For anyone.")
    people.ed.run(
        "lfgJoin", tournamentId=cup.id, stayAsSub=True, note="For the club.", visibility=[{"clubId": club}]
    )
    people.cy.run("lfgJoin", tournamentId=cup.id, note="Not staying.")
    teams = [{"name": name, "playerNames": [f"{name} one", f"{name} two"]} for name in ("North", "South")]
    cup.run("tournamentAddTeams", teams=teams)
    cup.start()
    recording.read("subs", people.ada, "tournament", SUBS, id=cup.id)


def finished_with_a_sub(recording: Recording, people: People) -> None:
    """Lou wins the semi-final, and Max takes Lou's place for the final."""
    cup = Tournament(recording, people.ada, "Finished with a sub")
    replaced, sub = (recording.visitor.sign_in("guestCreate", name=name) for name in ("Lou", "Max"))
    sub.run("lfgJoin", tournamentId=cup.id, stayAsSub=True)
    cup.start(replaced, typed_in=3)
    cup.report(cup.ready()[0], 10, 5)
    team = cup.read("teams { id }")[0]["id"]
    people.ada.run("teamAddSub", teamId=team, playerId=sub.id, replacesPlayerId=replaced.id)
    cup.play_out()
    recording.read("career of a sub", sub, "viewer", f"career {{ {CAREER} }}")
    recording.read("career of a replaced player", replaced, "viewer", f"career {{ {CAREER} }}")
    recording.read("recap of a sub", sub, "playerRecap", RECAP, tournamentId=cup.id, playerId=sub.id)
