"""The story of a crossing, read from its events."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.setup import Fate, Figure, Recap
from game.quest.caradhras.state import apply
from game.quest.caradhras.trail import EAST
from game.quest.caradhras.view import View


def recap(opening: View, figures: Sequence[Figure], events: Sequence[Event]) -> Recap:
    """`opening` is played forward to the end of the events."""
    for event in events:
        apply(opening.state, event)
    view, turned = opening, [event for event in events if event.kind == "revealed"]
    tallies = {
        "Over the mountain": f"{len(view.crossed)} of {view.board.to_cross}",
        "Lost under the snow": f"{len(view.lost)} of {view.board.to_bury}",
        "Cards that hit": f"{sum(bool(event['hit']) for event in turned)} of {len(turned)}",
        "Wounds dealt": str(sum(event.kind == "wounded" for event in events)),
        "Avalanches": str(len(view.state.buried)),
        "Cards left to Saruman": str(len(view.state.unplayed)),
    }
    fates = tuple(_fate(view, figure) for figure in figures)
    return Recap(tuple(filter(_is_a_moment, events)), fates, tallies)


def _is_a_moment(event: Event) -> bool:
    if event.kind == "stepped":
        return bool(event["path"][-1] == EAST)
    return event.kind == "avalanche" or (event.kind == "wounded" and event["left"] == 0)


def _fate(view: View, figure: Figure) -> Fate:
    walker = view.state.walkers[figure.id]
    if walker.is_lost:
        return Fate(figure, "Lost under the snow.", is_lost=True)
    text = "Over the mountain." if walker.has_crossed else "Still in the pass."
    return Fate(figure, text, (walker.wounds, view.member(figure.id).wounds))
