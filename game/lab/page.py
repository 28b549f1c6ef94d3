"""A tally as one page, which holds its own pictures and type and runs no script."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.ai.batch import UNFINISHED
from game.battle.scenario import DRAW
from game.core.markup import Markup, data_url, tag
from game.core.words import counted, listed, sentence, titled
from game.lab import charts, summary
from game.lab.sides import Side
from game.lab.tally import Lengths, Score, Share, Tally
from game.paths import ASSETS

FACES = {"Title": "Cinzel-Bold.ttf", "Body": "AlegreyaSans-Medium.ttf"}
NOTHING_FETCHED = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
GOLD = "#e9bf5f"
SHADES = {  # for a side's seats, in turn
    "good": ("#5aa2ee", "#5fd0c5", "#a99bf5", "#b5dcff"),
    "evil": ("#ee6450", "#f2a04c", "#e07fb4", "#f5c9a8"),
}
NOBODY = {DRAW: "#aba590", UNFINISHED: "#62666f"}
SEEDS_SHOWN = 4


class Maps(NamedTuple):
    """One side's heat maps, as JPEG."""

    went: bytes
    fell: bytes


def page(tally: Tally, maps: Mapping[str, Maps], command: str) -> str:
    """`maps` is by side, and empty for a game with no board to paint."""
    title = tally.batch.scenario.full_title
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=NOTHING_FETCHED),
        tag("title", f"{title}: balance report"),
        tag("style", _style()),
    )
    parts = [tag("header", tag("p", "Ringbearer balance lab"), tag("h1", title), _billing(tally))]
    if lengths := tally.lengths:
        colours, score = _colours(tally), tally.score
        parts.append(_headlines(tally, lengths))
        if score and score.overall.games:
            parts.append(_strength(score))
        parts += _wins(tally, colours), _lengths(tally, lengths, colours), _endings(tally, colours)
        parts += [_ground(tally, side, maps[side.id]) for side in tally.sides if side.id in maps]
    parts.append(tag("footer", f"Made by Ringbearer {__version__} with ", tag("code", command)))
    return f"<!DOCTYPE html>\n{tag('html', head, tag('body', tag('main', *parts)), lang='en')}\n"


def _style() -> Markup:
    faces = (
        f"@font-face {{ font-family: {face}; src: url({data_url('font/ttf', data)}); }}\n"
        for face, name in FACES.items()
        for data in [(ASSETS / "fonts" / name).read_bytes()]
    )
    return Markup("".join(faces) + Path(__file__).with_suffix(".css").read_text(encoding="utf-8"))


def _colours(tally: Tally) -> dict[str, str]:
    """For each seat, and for the games that nobody won."""
    shades = {alignment: cycle(each) for alignment, each in SHADES.items()}
    seats = {seat: next(shades[side.alignment]) for side in tally.sides for seat in side.seats}
    return seats | NOBODY


def _name(tally: Tally, winner: str) -> str:
    side = tally.side_of(winner)
    return side.name if side and len(side.seats) == 1 else titled(winner)


def _billing(tally: Tally) -> Markup:
    if score := tally.score:
        who = f"{score.player} against {score.opponent}, changing seats"
    else:
        who = " against ".join(
            f"{listed(dict.fromkeys(map(tally.player_in, side.seats)))} as {side.name}"
            for side in tally.sides
        )
    return tag("p", f"{sentence(who)} · {summary.how_many(tally)}")


def _headlines(tally: Tally, lengths: Lengths) -> Markup:
    wins, colours, figures = tally.wins, _colours(tally), []
    if (score := tally.score) and score.overall.games:
        figures.append((f"{score.overall.rate:.0%}", f"scored by {score.player}", GOLD))
    for side in tally.sides:
        rate = sum(wins[seat].rate for seat in side.seats)
        figures.append((f"{rate:.0%}", f"won by {side.name}", colours[side.seats[0]]))
    figures.append((f"{lengths.median:g}", "turns, at the median", "inherit"))
    cards = (tag("p", tag("b", big, style=f"color: {ink}"), small) for big, small, ink in figures)
    return tag("div", *cards, class_="headlines")


def _strength(score: Score) -> Markup:
    rows = [_rate(sentence(score.player), "both sides", score.overall, GOLD)]
    for side, share in score.by_side.items():
        rows.append(_rate(f"As {side.name}", "", share, SHADES[side.alignment][0]))
    note = (
        f"{sentence(summary.verdict(score))}. Each seed was played twice, with the players "
        "changing seats. A draw or an unfinished game counts half."
    )
    return _section(
        "Strength", note, _table(("Player", "", "Score", "Points", "95% interval"), rows)
    )


def _wins(tally: Tally, colours: Mapping[str, str]) -> Markup:
    rows = [
        _rate(_name(tally, winner), tally.player_in(winner), share, colours[winner])
        for winner, share in tally.wins.items()
        if share.points or winner not in NOBODY
    ]
    for side, share in tally.team_wins.items():
        rows.append(_rate(side.name, "in all", share, colours[side.seats[0]]))
    note = "The white line spans the 95% interval, within which the true rate is likely to lie."
    return _section("Who won", note, _table(("Winner", "", "Share", "Games", "95% interval"), rows))


def _rate(name: str, aside: str, share: Share, colour: str) -> Sequence[object]:
    who = tag("span", name, " ", tag("small", aside))
    bar = charts.bar_with_interval(share, colour)
    return who, bar, f"{share.rate:.0%}", f"{share.points:g} of {share.games}", share.span


def _lengths(tally: Tally, lengths: Lengths, colours: Mapping[str, str]) -> Markup:
    note = (
        f"Games by their length in turns. The shortest took {lengths.shortest}, the longest "
        f"{lengths.longest}, and the mean is {lengths.mean:.1f}."
    )
    keys = (_key(tally, name, colours) for name, share in tally.wins.items() if share.points)
    chart = charts.histogram(tally.games, colours)
    return _section("How long they lasted", note, chart, tag("p", *keys, class_="legend"))


def _endings(tally: Tally, colours: Mapping[str, str]) -> Markup:
    rows = []
    for winner, reason, seeds in tally.endings:
        rate, distinct = len(seeds) / tally.count, list(dict.fromkeys(seeds))
        some = ", ".join(map(str, distinct[:SEEDS_SHOWN])) + "…" * (len(distinct) > SEEDS_SHOWN)
        how = tag("span", reason, " ", tag("small", _name(tally, winner)))
        rows.append((how, charts.bar(rate, colours[winner]), f"{rate:.0%}", len(seeds), some))
    table = _table(("Ending", "", "Share", "Games", "Seeds"), rows, "endings")
    return _section("How they ended", "A seed plays the same game every time.", table)


def _ground(tally: Tally, side: Side, maps: Maps) -> Markup:
    fallen = sum(tally.footprints.falls(side.id).values())
    losses = f"{counted(fallen, 'model')} slain or taken, or {fallen / tally.count:.1f} a game."
    figures = (
        _map(maps.went, "Where they went", "Each model counts once a game, wherever it trod."),
        _map(maps.fell, "Where they fell", losses if fallen else "Not one was slain or taken."),
    )
    note = "North is at the top. The brighter the glow, the more often."
    return _section(f"{side.name} on the board", note, tag("div", *figures, class_="maps"))


def _map(jpeg: bytes, title: str, note: str) -> Markup:
    picture = tag("img", src=data_url("image/jpeg", jpeg), alt=f"{title}: a heat map of the board")
    return tag("figure", picture, tag("figcaption", title, " ", tag("small", note)))


def _key(tally: Tally, winner: str, colours: Mapping[str, str]) -> Markup:
    return tag("span", tag("i", style=f"background: {colours[winner]}"), _name(tally, winner))


def _section(title: str, note: str, *content: Markup) -> Markup:
    return tag("section", tag("h2", title), tag("p", note, class_="note"), *content)


def _table(heads: Sequence[str], rows: Sequence[Sequence[object]], kind: str = "rates") -> Markup:
    top = tag("tr", *(tag("th", head) for head in heads))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", top, *body, class_=kind)
