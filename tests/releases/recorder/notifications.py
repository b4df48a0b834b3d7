"""Notifications, pushes and webhooks, both delivered and waiting for a job."""

from datetime import UTC, datetime, timedelta

from recorder.accounts import People
from recorder.brackets import Tournament
from recorder.installation import wait_until
from recorder.mock_services import base64url
from recorder.recording import Recording

# The browser's public key is the base point of P-256, so its private key is simply 1.
BROWSER_KEY = bytes.fromhex(
    "046b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"
    "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5"
)
INBOX = """
  unreadNotificationCount
  notifications(first: 100) { nodes { id sequence kind createdAt readAt tournamentName teamName playerName } }
"""
DELIVERIES = "deliveries { nodes { id event body status nextAttemptAt attempts { startedAt statusCode } } }"


def arrange(recording: Recording, people: People) -> None:
    ada, mocks = people.ada, recording.mocks
    opens_at = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    cup = Tournament(recording, ada, "Check-in later", checkIn={"opensAt": opens_at})
    secrets = {}
    for name in ("delivered", "busy"):
        settings = {"tournamentId": cup.id, "url": f"{mocks.url}/{name}/hook", "events": ["TEAM_ADDED"]}
        made = ada.run("webhookCreate", "secret webhook { id }", input=settings)
        secrets[name] = made["secret"]
        webhook = f"... on Webhook {{ format events isEnabled {DELIVERIES} }}"
        recording.read(f"{name} webhook", ada, "node", webhook, id=made["webhook"]["id"])

    player = recording.visitor.sign_in("guestCreate", name="Pat")
    keys = {"p256dh": base64url(BROWSER_KEY), "auth": base64url(bytes(range(16)))}
    player.run("pushSubscribe", endpoint=f"{mocks.url}/busy/push", **keys)
    player.run("notificationSetEnabled", kind="HAND_COMMENT", isEnabled=False)
    player.run("teamRegister", tournamentId=cup.id, name="Early birds")
    group = player.run("lfgJoin", "lfg { ownGroup { id } }", tournamentId=cup.id)["lfg"]["ownGroup"]["id"]
    people.di.run("lfgJoin", tournamentId=cup.id)
    people.di.run("lfgLike", groupId=group)
    paths = {"/delivered/hook", "/busy/hook", "/busy/push"}
    wait_until("both webhooks and the push are tried", lambda: paths <= set(mocks.posted_paths))
    people.cy.run("notificationMarkAllRead")

    for name, reader in {"ada": ada, "bo": people.bo, "cy": people.cy, "pat": player}.items():
        recording.read(f"inbox of {name}", reader, "viewer", INBOX)
    recording.read("notification settings", player, "viewer", "notificationSettings { kind isEnabled }")
    recording.facts["webhookSecret"] = secrets["busy"]
    recording.facts["pushPublicKey"] = ada.send("{ pushPublicKey }")["data"]["pushPublicKey"]
