"""Standings, pairings and slips as CSV, and as a page to print. Names stay text in both."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.core import sheets
from game.core.errors import BadInput
from game.core.files import write_atomically
from game.core.markup import Markup, tag
from game.core.spelling import slug
from game.tournament import results, storage
from game.tournament.scoring import scores
from game.tournament.standings import standings
from game.tournament.state import Tournament
from game.tournament.terms import OUR_DEFAULTS

Grid = list[Sequence[object]]  # headings, then rows

STANDING = ("rank", "player", "points", "scenario_points", "opponents_points", "decided_by")
_STYLE = """
body { font: 11pt/1.35 Georgia, serif; color: #222; max-width: 48em; margin: 2em auto; }
h1 { margin-bottom: 0; } h2 { margin: 1.4em 0 .3em; break-after: avoid; }
table { border-collapse: collapse; width: 100%; } tr { break-inside: avoid; }
th, td { padding: .25em .6em; text-align: left; border-bottom: 1px solid #bbb; }
th { border-bottom: 2px solid #222; } td { overflow-wrap: anywhere; }
td.number { font-variant-numeric: lining-nums tabular-nums; white-space: nowrap; }
footer { margin-top: 2em; font-size: 9pt; color: #555; }
@media print { body { margin: 0; max-width: none; } }
"""


def standing_records(event: Tournament) -> list[dict[str, object]]:
    keys = (*STANDING, "reason", "dropped")
    return [{key: getattr(place, key) for key in keys} for place in standings(event)]


def standings_csv(event: Tournament) -> str:
    rows = [[*record.values()] for record in standing_records(event)]
    marked = [[*row[:-1], "yes" if row[-1] else ""] for row in rows]
    return sheets.as_csv([[*STANDING, "reason", "dropped"], *marked])


def slips_csv(event: Tournament) -> str:
    """A row for each player in each round. It names the scenarios achieved."""
    heads = "round table player opponent ending marshalling_points achieved"
    grid: Grid = [f"{heads} scenario_points victory_points malus malus_reason points".split()]
    for number, each in enumerate(event.rounds, 1):
        for index, table in enumerate(each.tables, 1):
            ending = "bye" if table.is_a_bye else results.ending(table.slip) * table.has_entries
            for seat, score in enumerate(scores(table, event.terms.scale)):
                entry, opponent = table.slip.entries[seat], "".join(table.players[1 - seat :][:1])
                told = (entry.marshalling, results.achieved(entry)) if entry else ("", "")
                why = entry.reason if entry else ""
                sums = (score.scenario, score.victory, score.malus) if score else ("",) * 3
                who = (number, index, table.players[seat], opponent, ending)
                grid.append((*who, *told, *sums, why, score.points if score else ""))
    return sheets.as_csv(grid)


def page(event: Tournament) -> str:
    """Fit to pin on the wall: it has no declarations, and no scenarios achieved."""
    parts = [tag("h2", "Standings"), _html(standings_grid(event))]
    for number in range(len(event.rounds), 0, -1):
        latest = [tag("h2", f"Round {number}"), _html(_round(event, number))]
        parts = [*parts, *latest] if event.round(number).is_done else [*latest, *parts]
    scale = event.terms.scale
    ours = f" {OUR_DEFAULTS}" * scale.is_ours
    key = "TP: tournament points. SP: scenario points."
    footer = tag("footer", f"{key} Victory points: {scale.summary}.{ours}")
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("title", event.title),
        tag("style", Markup(_STYLE)),
    )
    body = tag("body", tag("h1", event.title), tag("p", event.stage), *parts, footer)
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n"


KINDS: dict[str, tuple[Callable[[Tournament], str], str]] = {
    "standings": (standings_csv, ".csv"),
    "slips": (slips_csv, ".csv"),
    "page": (page, ".html"),
}


def beside(file: Path, kind: str) -> Path:
    """Where an export goes by default."""
    return file.with_name(f"{slug(file.stem) or 'tournament'}-{kind}{KINDS[kind][1]}")


def write(event: Tournament, kind: str, path: Path) -> None:
    """A CSV gets a byte order mark, without which Excel garbles accents. Raises BadInput."""
    make, suffix = KINDS[kind]
    if storage.is_a_tournament(path):
        raise BadInput(f"{path} is a tournament; export to another file")
    try:
        write_atomically(path, make(event).encode("utf-8-sig" if suffix == ".csv" else "utf-8"))
    except OSError as error:
        raise BadInput(f"cannot write to {path}: {error.strerror or error}") from None


def standings_grid(event: Tournament) -> Grid:
    grid: Grid = [("Place", "Player", "TP", "SP", "Opponents’ TP", "Decided by")]
    for place in standings(event):
        name = place.player + " (dropped)" * place.dropped
        figures = (place.points, place.scenario_points, place.opponents_points)
        grid.append((place.rank, name, *figures, place.reason))
    return grid


def _round(event: Tournament, number: int) -> Grid:
    grid: Grid = [("Table", "Player", "TP", "Opponent", "TP")]
    for index, table in enumerate(event.round(number).tables, 1):
        points = [score.points if score else "" for score in scores(table, event.terms.scale)]
        other = ("", "") if table.is_a_bye else (table.players[1], points[1])
        grid.append(("Bye" if table.is_a_bye else index, table.players[0], points[0], *other))
    return grid


def _html(grid: Grid) -> Markup:
    def cell(value: object) -> Markup:
        return tag("td", value, class_="number") if isinstance(value, int) else tag("td", value)

    headings, *rows = grid
    head = tag("thead", tag("tr", *(tag("th", each) for each in headings)))
    return tag("table", head, tag("tbody", *(tag("tr", *map(cell, row)) for row in rows)))
