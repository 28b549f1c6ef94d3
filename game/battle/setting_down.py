"""Putting a Passenger or a carried model back on the table."""

from game.battle import ground
from game.battle.battle import Battle
from game.battle.model import ARMS_LENGTH, Model
from game.battle.placing import placement
from game.battle.sites import Alighting, Site, Tumbled
from game.core.decisions import Steps
from game.table.units import Inches, snap

FURTHER = (1.0, 3.0, 12.0, 96.0)  # inches to look in turn, where there is no room at hand


def set_down(
    battle: Battle,
    model: Model,
    within: Inches = ARMS_LENGTH,
    ask: bool = False,
    text: str = "",
) -> Steps[None]:
    """Beside whoever bears it, on the side away from the enemy unless its player is asked."""
    view = battle.view()
    seen = view[model.id]
    bearer = seen.host
    assert bearer is not None
    threat = min(seen.enemies, key=bearer.gap, default=None)
    dx, dy = ground.heading(threat.at, bearer.at) if threat and threat is not bearer else (1.0, 0.0)
    span = bearer.base.radius + seen.base.radius + ground.APART + 0.01
    wish = snap((bearer.at[0] + dx * span, bearer.at[1] + dy * span))
    sites: list[Site] = [Alighting(bearer, within)] if ask else []
    sites += [Tumbled(bearer, reach) for reach in (within, *FURTHER) if reach >= within]
    site, place = next((s, found) for s in sites if (found := placement([seen], s, [wish])))
    layout = place.suggested
    if ask:
        prompt = f"Place {model}"
        detail = f"{site.words()}. Click a spot, or accept this one."
        layout = yield from place.ask(
            model.seat, "set-down", prompt, detail, subject=model, routine=True
        )
    battle.place(model, snap(layout[model.id]), text)
    if any(each.lays_low for each in model.conditions):
        battle.change(model, prone=True)
