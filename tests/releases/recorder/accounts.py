"""Every kind of credential, and every way to revoke one."""

from dataclasses import dataclass

from recorder.api import Client
from recorder.installation import Installation
from recorder.recording import Recording

PASSWORD = "seven plums on a ladder"
LEGACY_KEY = "the key of an old phone"
PLAYER = "player { id name avatarUrl isGuest }"
VIEWER = f"{PLAYER} username isServerAdmin canCreateTournaments"


@dataclass
class People:
    """The players whom the other features use. Ada organises everything."""

    ada: Client
    bo: Client
    cy: Client
    di: Client
    ed: Client


def arrange(recording: Recording, server: Installation) -> People:
    visitor = recording.visitor

    def guest(name: str) -> Client:
        return visitor.sign_in("guestCreate", name=name)

    ada = guest("Ada").sign_in("accountCreate", username="ada", password=PASSWORD)
    ada.run("playerUpdate", input={"avatarUrl": "https://example.com/ada.png"})
    server.admin("grant", "ada")
    server.admin("approve", "ada")
    bo = guest("Bo")
    cy = visitor.sign_in("legacyKeySignIn", userKey=LEGACY_KEY, name="Cy")
    di = visitor.sign_in("oidcSignIn", idToken=recording.mocks.id_token("di", "Di"))
    ed = guest("Édouard").sign_in("accountCreate", username="ed", password=PASSWORD)
    ed.run("oidcLink", idToken=recording.mocks.id_token("ed", "Ed"))
    visitor.run("accountCreate", username="flo@example.com", password=PASSWORD)
    recording.facts["identities"] = {"di": di.id, "ed": ed.id}

    for name, player in {"account": ada, "guest": bo, "legacy key": cy, "identity": di}.items():
        recording.read(f"token of {name}", player, "viewer", f"{VIEWER} tokenExpiresAt")
    signed_in = f"viewer {{ {VIEWER} }}"
    recording.run("password", visitor, "accountSignIn", signed_in, username="ada", password=PASSWORD)
    recording.run("legacy key", visitor, "legacyKeySignIn", signed_in, userKey=LEGACY_KEY, name="Other")
    address = {"username": "flo@example.com", "password": PASSWORD}
    recording.run("address as user name", visitor, "accountSignIn", signed_in, **address)

    signed_out = visitor.sign_in("accountSignIn", username="ada", password=PASSWORD)
    signed_out.run("sessionSignOut")
    everywhere, banned, unbanned, deleted = guest("Gus"), guest("Hal"), guest("Ivy"), guest("Jo")
    everywhere.run("sessionSignOutEverywhere")
    banned_key = api_key(banned, "Spam", scope="READ")
    ada.run("playerBan", playerId=banned.id, reason="Spam in the chat.")
    ada.run("playerBan", playerId=unbanned.id)
    ada.run("playerUnban", playerId=unbanned.id)
    deleted.run("accountDelete", confirmation="Jo")
    revoked = api_key(ada, "Old overlay", scope="READ")
    ada.run("apiKeyRevoke", apiKeyId=revoked.id)
    recording.refuses("token signed out", signed_out)
    recording.refuses("token signed out everywhere", everywhere)
    recording.refuses("token of a banned player", banned)
    recording.refuses("key of a banned player", banned_key)
    recording.refuses("token of a deleted player", deleted)
    recording.refuses("revoked key", revoked)
    recording.read("token after an unban", unbanned, "viewer", VIEWER)
    recording.read("deleted player", ada, "node", "... on Player { name isDeleted }", id=deleted.id)
    recording.read("bans", ada, "bans", f"nodes {{ {PLAYER} bannedAt reason }}")
    recording.read("keys", ada, "viewer", "apiKeys { id name scope targetId createdAt }")
    return People(ada, bo, cy, di, ed)


def api_key(owner: Client, name: str, **arguments: object) -> Client:
    """Creates an API key, and returns a client that sends it. The client's `id` is the key's id."""
    made = owner.run("apiKeyCreate", "secret apiKey { id }", name=name, **arguments)
    return Client(owner.server, made["secret"], made["apiKey"]["id"])
