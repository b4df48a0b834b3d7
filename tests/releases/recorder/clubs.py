"""A club with its directory, its poker nights and its league."""

from recorder import hands
from recorder.accounts import People
from recorder.recording import Recording

RECORD = "name nickname email phone notes"
CLUB = f"""
  name slug inviteCode currentTournament {{ ... on PokerTournament {{ id }} }}
  members {{ nodes {{ player {{ name }} role joinedAt }} }}
  directory {{ nodes {{ id {RECORD} isClaimed qrCodeText player {{ id }} }} }}
  found: directory(search: "luk") {{ nodes {{ name }} }}
  auditLog {{ nodes {{ kind actor {{ name }} occurredAt before {{ {RECORD} }} after {{ {RECORD} }} }} }}
"""
LEAGUE = "pokerLeaderboard { nodes { player { name } rank points played wins cashes knockouts } }"
DESK = """
  name status visibility currency startedAt endedAt sequence prizePool payouts
  terms { buyIn { cost rake chips } rebuy { cost chips } bounty } levels { seconds smallBlind bigBlind }
  rankings { player { name } status position seat { table seat } chips prize points rebuys paid owed }
  cashSheet { taken prizes bounties rake paid owed }
  actions(first: 100) { nodes { id kind occurredAt actor { name } receiptNumber undoneBy { id } } }
"""


def arrange(recording: Recording, people: People) -> str:
    """Creates a club whose members are Ada, Bo and Ed, and returns its id."""
    ada = people.ada
    club = ada.make("clubCreate", "club", name="The Back Room")
    for member in (people.bo, people.ed):
        member.run("clubJoin", inviteCode=ada.read("club", "inviteCode", id=club)["inviteCode"])
    ada.run("clubSetRole", clubId=club, playerId=people.ed.id, role="STAFF")

    records = [
        {"name": "Łukasz O'Brien", "nickname": "Lucky", "email": "lukasz@example.com", "notes": "Pays cash."},
        {"name": "Mia", "phone": "+44 20 7946 0000"},
        {"name": "Noor"},
        {"name": "Lukasz OBrien", "phone": "555 0100"},
    ]
    entries = [ada.make("directoryEntryCreate", "entry", clubId=club, input=record) for record in records]
    ada.run("directoryMerge", keepId=entries[0], duplicateId=entries.pop())
    ada.run("directoryEntryUpdate", entryId=entries[1], input={"nickname": "Ace"})
    codes = [ada.run("directoryClaimLinkCreate", "code", entryId=entry)["code"] for entry in entries[1:]]
    people.bo.run("directoryClaimRedeem", code=codes[0])
    recording.read("club", ada, "club", CLUB, id=club)
    recording.read("directory's claim link", people.di, "directoryClaimPreview", "name", code=codes[1])

    players = [
        ada.read("node", "... on DirectoryEntry { player { id } }", id=it)["player"]["id"] for it in entries
    ]
    poker_nights(recording, people, club, players)
    return club


def poker_nights(recording: Recording, people: People, club: str, players: list[str]) -> None:
    ada = people.ada

    def started(name: str, **more: object) -> str:
        charge = {"cost": 5500, "rake": 500, "chips": 20000}
        terms = {"clubId": club, "name": name, "buyIn": charge, "rebuy": charge, "bounty": 1000}
        desk = ada.make("pokerTournamentCreate", "tournament", input=terms | more)
        for player in players:
            ada.run("pokerBuyIn", tournamentId=desk, playerId=player, idempotencyKey=player)
        ada.run("pokerStart", tournamentId=desk)
        recording.read(name, ada, "pokerTournament", DESK, id=desk)
        return desk

    last = started("Last Friday", visibility="PUBLIC", payoutShares=[7000, 3000])
    ada.run("pokerRebuy", tournamentId=last, playerId=players[0])
    ada.run("pokerCloseRegistration", tournamentId=last)
    mistake = ada.make("pokerBust", "action", tournamentId=last, playerId=players[0], hitmanId=players[1])
    ada.run("pokerUndo", actionId=mistake)
    bust = ada.make("pokerBust", "action", tournamentId=last, playerId=players[2], hitmanId=players[1])
    ada.run("pokerBust", tournamentId=last, playerId=players[0], hitmanId=players[1])
    ada.run("pokerMarkPaid", tournamentId=last, playerId=players[1])
    recording.read("league", ada, "club", LEAGUE, id=club)
    recording.read("poker recap", ada, "tournamentRecap", "blocks { key value }", tournamentId=last)
    hands.arrange(recording, people, bust)

    levels = [{"seconds": 3600, "smallBlind": blind, "bigBlind": 2 * blind} for blind in (100, 200)]
    tonight = started("Tonight", levels=levels)
    ada.run("clubUpdate", clubId=club, input={"currentTournamentId": tonight})
    again = {"tournamentId": tonight, "playerId": players[0], "idempotencyKey": players[0]}
    recording.run("buy-in sent again", ada, "pokerBuyIn", "action { id } tournament { prizePool }", **again)
