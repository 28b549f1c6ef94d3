"""What must be true of the crossing at every moment."""

from game.core.cards import BLACK, pack


def faults(game):
    state, view = game.state, game.view()
    columns = [view.trail.column(spot) for spot in state.buried]
    if sorted(state.unplayed + state.played) != sorted(pack(BLACK)):
        yield "a card is lost or doubled"
    if len(set(columns)) != len(columns) or len(view.trail.columns) - 1 in columns:
        yield "an avalanche lies where none may"
    for member in view.walking:
        if not view.ways(member) or state.walkers[member].at in state.buried:
            yield f"{member} is stranded"
