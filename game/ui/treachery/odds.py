"""What can be deduced, put into words."""

from game.core.cards import RANKS, Card, card_name, rank_name, rank_of
from game.core.words import listed
from game.quest.treachery.cast import CLIMBERS
from game.quest.treachery.state import SEATS, UNSEEN
from game.quest.treachery.view import View
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip


def _count(view: View, card: Card, seat: str) -> tuple[int, int]:
    """The hearts that a card gets past, and those that are possible. To its holder, all of those
    are equally likely.
    """
    return len(view.beaten_by(card, seat)), len(view.possible(view.state.target(seat)))


def label(view: View, card: Card, seat: str) -> tuple[str, theme.Colour]:
    beaten, possible = _count(view, card, seat)
    if beaten == possible:
        return "Certain", theme.FATE
    return (f"{beaten} in {possible}", theme.TEXT) if beaten else ("Too low", theme.EVIL)


def outlook(view: View, card: Card, seat: str) -> str:
    beaten, possible = _count(view, card, seat)
    if beaten in (0, possible):
        return "It is certain to climb." if beaten else "It cannot climb, and would end the turn."
    return f"It gets past {beaten} of the {possible} possible hearts: {beaten / possible:.0%}."


def about_place(view: View, place: int) -> Tip:
    state, card = view.state, view.state.path[place]
    if card == UNSEEN:
        ranks = listed(map(rank_of, view.possible(place)), "or")
        lines = (
            [f"It is higher than the {rank_name(RANKS[floor - 1])}."]
            if (floor := view.floor(place))
            else []
        )
        return Tip("A face-down heart", f"It could be {ranks}.", lines)
    if state.is_face_up(place):
        return Tip(card_name(card), "Face up, for both to see.")
    knowing = [CLIMBERS[seat].name for seat in SEATS if state.has_been_shown(seat, place)]
    return Tip(card_name(card), f"Still face down. Shown to {listed(knowing) or 'nobody'}.")
