"""The questions that later versions must answer as the release did."""

import hashlib
from typing import Any
from urllib.parse import urlsplit

from recorder.api import Client, field
from recorder.mock_services import Outside


class Recording:
    """Questions are kept until `answered`. None may select a value that differs each time it is asked."""

    def __init__(self, visitor: Client, outside: Outside) -> None:
        self.visitor, self.outside = visitor, outside
        # What the test needs for the checks that are not plain questions.
        self.facts: dict[str, object] = {}
        self._queries: list[tuple[str, Client, str, bool]] = []
        self._mutations: list[tuple[str, Client, str, bool]] = []
        self._files: dict[str, str] = {}

    def read(self, title: str, caller: Client, name: str, selection: str, /, **arguments: object) -> None:
        self._queries.append((title, caller, f"{{ {field(name, selection, **arguments)} }}", False))

    def run(self, title: str, caller: Client, name: str, selection: str, /, **arguments: object) -> None:
        """Mutations are sent in order, after all the queries."""
        self._mutations.append(
            (title, caller, f"mutation {{ {field(name, selection, **arguments)} }}", False)
        )

    def refuses(self, title: str, caller: Client) -> None:
        self._queries.append((title, caller, "{ viewer { username } }", True))

    def file(self, url: str) -> None:
        """Downloads a file now, which also has a card drawn and stored."""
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
