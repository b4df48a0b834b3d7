"""A GraphQL client that writes Python values as arguments."""

import json
import re
import urllib.error
import urllib.request
from dataclasses import dataclass
from typing import Any

from recorder.installation import Installation


def literal(value: object) -> str:
    """Writes a value as a GraphQL literal. A string of capitals and underscores becomes an enum value."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {literal(item)}" for name, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(literal, value)) + "]"
    if isinstance(value, str) and re.fullmatch("[A-Z_]+", value):
        return value
    return json.dumps(value, ensure_ascii=False)


def field(name: str, selection: str, /, **arguments: object) -> str:
    written = f"({literal(arguments)[1:-1]})" if arguments else ""
    return f"{name}{written} {{ {selection} }}"


@dataclass
class Client:
    server: Installation
    token: str | None = None
    id: str = ""

    def send(self, query: str) -> Any:
        headers = {"Content-Type": "application/json", "Accept": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        body = json.dumps({"query": query}).encode()
        request = urllib.request.Request(f"http://{self.server.address}/graphql", body, headers)
        try:
            with urllib.request.urlopen(request) as response:
                return json.load(response)
        except urllib.error.HTTPError as refusal:
            return json.load(refusal)

    def _value(self, query: str) -> Any:
        response = self.send(query)
        if "errors" in response:
            raise RuntimeError(f"{query} gave {response['errors']}")
        (value,) = response["data"].values()
        return value

    def read(self, name: str, selection: str, /, **arguments: object) -> Any:
        return self._value(f"{{ {field(name, selection, **arguments)} }}")

    def run(self, name: str, selection: str = "__typename", /, **arguments: object) -> Any:
        return self._value(f"mutation {{ {field(name, selection, **arguments)} }}")

    def make(self, name: str, kind: str, /, **arguments: object) -> str:
        """Runs a mutation, and returns the id of the object that its payload has under `kind`."""
        return str(self.run(name, f"{kind} {{ id }}", **arguments)[kind]["id"])

    def sign_in(self, name: str, /, **arguments: object) -> "Client":
        payload = self.run(name, "token viewer { player { id } }", **arguments)
        return Client(self.server, payload["token"], payload["viewer"]["player"]["id"])
