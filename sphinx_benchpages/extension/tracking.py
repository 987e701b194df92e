"""What each page asked of the catalogue, so that a later build can tell whether it still holds.

File dependencies cannot do this. They miss a record that appears, and they would read a list again
for an edit to a body that the list does not show.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from typing import Any

from ..catalogue import Catalogue, Record
from ..catalogue.queries.questions import Questions
from ..files.cache import code_digest
from ..files.text import digest

#: The name of a method of `Questions`, and its arguments.
Question = tuple[str, tuple[Hashable, ...]]


class Answers:
    """Digests of one catalogue's answers."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._by_question: dict[Question, str] = {}
        self._by_record: dict[str, str] = {}

    def __getitem__(self, question: Question) -> str:
        if question not in self._by_question:
            name, arguments = question
            answer = getattr(self._catalogue, name)(*arguments)
            self._by_question[question] = digest(code_digest() + self.describe(answer))[:16]
        return self._by_question[question]

    def describe(self, answer: object) -> str:
        """Text that differs if the answers do. A record's body is a question of its own."""
        if isinstance(answer, Record):
            if answer.id not in self._by_record:
                self._by_record[answer.id] = digest(repr(replace(answer, body=None)))
            return self._by_record[answer.id]
        if isinstance(answer, tuple):
            return " ".join(map(self.describe, answer))
        return repr(answer)

    def still_hold(self, asked: Mapping[Question, str]) -> bool:
        # In order: a page asks for a record before it asks about it, so this stops at one that has
        # gone before asking anything that needs it.
        return all(self[question] == answer for question, answer in asked.items())

    def recording(self, asked: dict[Question, str]) -> Questions:
        """The catalogue, but noting in `asked` every question and the digest of its answer."""
        return _Recorder(self._catalogue, self, asked)


class _Recorder:
    def __init__(self, catalogue: Catalogue, answers: Answers, asked: dict[Question, str]) -> None:
        self._catalogue = catalogue
        self._answers = answers
        self._asked = asked

    def __getattr__(self, name: str) -> Callable[..., Any]:
        def ask(*arguments: Hashable) -> Any:
            self._asked[name, arguments] = self._answers[name, arguments]
            return getattr(self._catalogue, name)(*arguments)

        return ask
