"""Collects the requests, called questions, that later versions must answer as the release did."""

import hashlib
from typing import Any
from urllib.parse import urlsplit

from recorder.api import Client, field
from recorder.mock_services import MockServices


class Recording:
    """Collects questions, and sends them all when `answered` is called.

    A question must not select a value that differs each time that it is read.
    """

    def __init__(self, visitor: Client, mocks: MockServices) -> None:
        self.visitor, self.mocks = visitor, mocks
        # Values that tests/it/release.rs needs for the checks that it makes besides asking the questions.
        self.facts: dict[str, object] = {}
        self._queries: list[tuple[str, Client, str, bool]] = []
        self._mutations: list[tuple[str, Client, str, bool]] = []
        self._files: dict[str, str] = {}

    def read(self, title: str, caller: Client, name: str, selection: str, /, **arguments: object) -> None:
        self._queries.append((title, caller, f"{{ {field(name, selection, **arguments)} }}", False))

    def run(self, title: str, caller: Client, name: str, selection: str, /, **arguments: object) -> None:
        """Adds a mutation. Mutations are sent in the order in which they were added, after all the queries."""
        self._mutations.append(
            (title, caller, f"mutation {{ {field(name, selection, **arguments)} }}", False)
        )

    def refuses(self, title: str, caller: Client) -> None:
        self._queries.append((title, caller, "{ viewer { username } }", True))

    def file(self, url: str) -> None:
        """Downloads a file now and records its hash. For a card, this also makes the server draw and store it."""
        path = urlsplit(url).path
        self._files[path] = hashlib.sha256(self.visitor.server.get(path)).hexdigest()

    def answered(self) -> dict[str, object]:
        questions: list[object] = []
        answers: dict[str, Any] = {}
        for title, caller, query, is_refused in self._queries + self._mutations:
            response = caller.send(query)
            if ("errors" in response) != is_refused or title in answers:
                raise RuntimeError(f"{title}: {query} gave {response}")
            questions.append({"title": title, "token": caller.token, "query": query})
            if is_refused:
                answers[title] = response["errors"][0]["extensions"]["code"]
            else:
                (answers[title],) = response["data"].values()
            if answers[title] is None:
                raise RuntimeError(f"{title}: {query} found nothing")
        return {"questions": questions, "answers": answers, "files": self._files} | self.facts
