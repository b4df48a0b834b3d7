"""Poker hands: finished and unfinished, shared, discussed, and made into a video."""

from recorder.accounts import People
from recorder.installation import wait_until
from recorder.recording import Recording

TYPED = """Blinds $1/$2. BB (Kite): $200, Ks Kd. BTN (Wren): $215.50, Ah Th. Hero: BTN
BTN raises to $6, BB calls
Flop Kh 7h 2c. BB bets $25, BTN calls
Turn 9s. BB checks, BTN checks
River 3h. BB bets $60, BTN calls"""
HAND = """
  id title status createdAt stakes board tags finishingStacks likeCount collection { name } bust { id }
  players { position name stack blind cards isHero } actions { kind seat amount }
  visibility { heroCards otherCards hideNames } comments { nodes { text author { name } createdAt } }
"""


def arrange(recording: Recording, people: People, bust: str) -> None:
    """`bust` is the id of a bust in one of Ada's poker tournaments, to which a hand is attached."""
    ada = people.ada
    collection = ada.make("handCollectionCreate", "collection", name="Friday")
    hand = ada.run("handImport", "hands { id }", text=TYPED, tags=["flush"], collectionId=collection)[
        "hands"
    ][0]["id"]
    ada.run("handUpdate", handId=hand, input={"title": "The river"})
    ada.run("handAttach", handId=hand, actionId=bust)
    shared = ada.run("handShare", "hand { share { code } }", handId=hand, visibility={"hideNames": True})
    link = shared["hand"]["share"]["code"]
    people.bo.run("handComment", handId=link, text="Raise the river.")
    people.bo.run("handLike", handId=link)

    heads_up = {"smallBlind": 1, "bigBlind": 2, "players": [{}, {}]}
    unfinished = ada.make(
        "handCreate", "hand", input=heads_up | {"actions": [{"kind": "RAISE", "amount": 6}]}
    )
    # The shortest hand there is, to keep the video small.
    walk = ada.make("handCreate", "hand", input=heads_up | {"actions": [{"kind": "FOLD"}]})
    video = ada.make("handExportVideo", "export", handId=walk, options={"speed": 2, "titleCard": False})
    wait_until("the video is made", lambda: ada.read("export", "url", id=video)["url"])
    for url in ada.read("export", "url posterUrl", id=video).values():
        recording.file(url)

    library = f"hands {{ nodes {{ {HAND} }} }} handCollections {{ nodes {{ name handCount }} }}"
    recording.read("hands", ada, "viewer", library)
    recording.read("search of hands", ada, "viewer", 'hands(search: "river") { nodes { id } }')
    recording.read("shared hand", recording.visitor, "hand", HAND, id=link)
    recording.read("video", ada, "export", "status shape format size url posterUrl expiresAt", id=video)
    step = {"handId": unfinished, "action": {"kind": "CALL"}}
    recording.run("unfinished hand", ada, "handAddAction", "hand { status totalPot }", **step)
