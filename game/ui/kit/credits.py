"""assets/CREDITS.md, as data for the Credits screen."""

from dataclasses import dataclass

from game.paths import ASSETS


@dataclass(frozen=True)
class Credit:
    author: str
    works: tuple[str, ...]
    licence: str


@dataclass(frozen=True)
class CreditSection:
    title: str
    note: str
    credits: tuple[Credit, ...]


def load_credits() -> list[CreditSection]:
    sections = []
    for section in (ASSETS / "CREDITS.md").read_text("utf-8").split("\n## ")[1:]:
        title, note, *_ = section.split("\n\n")
        rows = [line for line in section.splitlines() if line.startswith("|")][2:]
        sections.append(CreditSection(title, " ".join(note.split()), tuple(map(_credit, rows))))
    return sections


def _credit(row: str) -> Credit:
    author, works, licence = (cell.strip() for cell in row.strip("|").split("|"))
    return Credit(author, tuple(works.split(", ")), licence)
