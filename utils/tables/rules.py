"""Reads the rows that `hiplift --dump-rules` prints."""
import shlex
from dataclasses import dataclass
from typing import Iterable


@dataclass
class Row:
    kind: str
    subject: str  # A call's has no count.
    target: str
    attributes: dict[str, str]

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def words(self, attribute: str) -> list[str]:
        return [word for word in self.get(attribute).split(",") if word]


def read_rows(lines: Iterable[str]) -> list[Row]:
    rows = []
    for line in lines:
        kind, subject, *rest = shlex.split(line) if '"' in line else line.split()
        if kind == "format":
            continue
        target = "" if kind == "guard" else rest.pop(0)
        if kind == "call":
            subject = subject.partition("/")[0]
        rows.append(Row(kind, subject, target, dict(a.split("=", 1) for a in rest)))
    return rows
