"""A tally for the console: as lines of text, and as JSON."""

from collections.abc import Iterator
from typing import Any

from game.core.words import counted
from game.lab.tally import Score, Share, Tally


def lines(tally: Tally) -> Iterator[str]:
    for game in tally.games:
        seed = f"Seed {game.seed}{', swapped' if game.swapped else ''}"
        yield f"{seed}: {game.winner}, {counted(game.turns, 'turn')}. {game.reason}."
    yield ""
    yield f"{tally.batch.scenario.full_title}: {how_many(tally)}"
    if not (lengths := tally.lengths):
        return
    for name, share in tally.wins.items():
        player = tally.player_in(name)
        yield _rate(f"{name} ({player})" if player else name, share)
    for side, share in tally.team_wins.items():
        yield _rate(f"{side.name}, in all", share)
    yield ""
    yield (
        f"Turns: shortest {lengths.shortest}, median {lengths.median:g}, "
        f"mean {lengths.mean:.1f}, longest {lengths.longest}"
    )
    yield ""
    yield "How they ended:"
    for winner, reason, seeds in tally.endings:
        yield f"  {len(seeds):>6}{len(seeds) / tally.count:>6.0%}  {winner}: {reason}"
    if (score := tally.score) and score.overall.games:
        yield ""
        yield verdict(score)
        for side, share in score.by_side.items():
            yield _rate(f"as {side.name}", share)


def how_many(tally: Tally) -> str:
    if tally.count < tally.planned:
        return f"interrupted after {tally.count} of {counted(tally.planned, 'game')}"
    return counted(tally.count, "game")


def verdict(score: Score) -> str:
    share = score.overall
    return (
        f"{score.player} scores {share.rate:.1%} against {score.opponent}: "
        f"{share.points:g} of {share.games} games (95% interval {share.span})"
    )


def _rate(who: str, share: Share) -> str:
    return f"  {who:<20}{share.points:>6g}{share.rate:>6.0%}  (95% interval {share.span})"


def record(tally: Tally) -> dict[str, Any]:
    batch, lengths, score = tally.batch, tally.lengths, tally.score
    return {
        "game": batch.scenario.id,
        "variant": batch.scenario.variant,
        "players": {name: seat.player for name, seat in batch.seats.items()},
        "interrupted": tally.count < tally.planned,
        "wins": {name: share.points for name, share in tally.wins.items()},
        "intervals": {name: _rounded(share) for name, share in tally.wins.items()},
        "turns": lengths and lengths._replace(mean=round(lengths.mean, 2))._asdict(),
        "endings": [
            {"winner": winner, "reason": reason, "games": len(seeds)}
            for winner, reason, seeds in tally.endings
        ],
        "score": score and _score(score),
        "games": [
            {"seed": g.seed, "winner": g.winner, "reason": g.reason, "turns": g.turns}
            | ({"swapped": g.swapped} if score else {})
            for g in tally.games
        ],
    }


def _score(score: Score) -> dict[str, Any]:
    share = score.overall
    return {
        "player": score.player,
        "opponent": score.opponent,
        "points": share.points,
        "games": share.games,
        "rate": round(share.rate, 4) if share.games else None,
        "interval": _rounded(share),
        "points_as": {side.id: each.points for side, each in score.by_side.items()},
    }


def _rounded(share: Share) -> list[float]:
    return [round(end, 4) for end in share.interval]
