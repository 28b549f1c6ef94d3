"""The top bar: the turn, the phase, and how the Ring and the citadels stand."""

from collections.abc import Iterator

from pygame import Rect

from game.core.words import sentence
from game.ui.kit import theme
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import Ui
from game.ui.war_of_the_ring import tips
from game.war_of_the_ring.realm import Realm
from game.war_of_the_ring.setup import WarOfTheRing
from game.war_of_the_ring.state import Phase

PHASES: dict[str, str] = {
    Phase.SETUP: "Setting up",
    Phase.RING: "Ring Phase",
    Phase.EVENTS: "Events Phase",
    Phase.SEARCH: "Search Phase",
    **dict.fromkeys((Phase.DAWN, Phase.FELLOWSHIP), "Fellowship’s turn"),
    **dict.fromkeys((Phase.DUSK, Phase.DARK, Phase.MARKER), "Dark Power’s turn"),
}
Gauge = tuple[str, str, str, Tip | str]
"""An icon, a name, a reading and a tip."""


def draw_gauges(ui: Ui, bar: Rect, setup: WarOfTheRing, realm: Realm) -> None:
    ui.panel(bar.inflate(ui.px(8), ui.px(4)).move(0, -ui.px(2)), radius=0, shadow=0)
    ui.icon("ring", (ui.px(34), bar.centery), 32)
    title = Rect(ui.px(62), bar.y + ui.px(4), ui.px(230), ui.px(30))
    ui.text(setup.heading.title, title, "name", size=23, shrink=True)
    whose = ui.text("Our own rules, not SPI’s", title.move(0, ui.px(22)), "tiny")
    ui.explain(whose.union(title), tips.WHOSE, "Whose numbers?")
    gauges = list(_gauges(setup, realm))
    room = Rect(title.right, bar.y, bar.width - title.right - ui.px(146), bar.height)
    for (icon, name, reading, tip), cell in zip(gauges, ui.columns(room, len(gauges)), strict=True):
        ui.icon(icon, (cell.x + ui.px(20), cell.centery), 28)
        line = Rect(cell.x + ui.px(42), cell.y + ui.px(5), cell.width - ui.px(44), ui.px(22))
        ui.text(name, line, "tiny")
        ui.text(reading, line.move(0, ui.px(21)), "strong", colour=theme.TEXT, shrink=True)
        ui.explain(cell, tip)


def _gauges(setup: WarOfTheRing, realm: Realm) -> Iterator[Gauge]:
    now, turn, last = realm.open, realm.state.turn, realm.spi.last_turn
    when = f"Turn {max(1, turn)}" + f" of {last}" * (turn <= last)
    mobilising = f"The West mobilises on turn {realm.ours.mobilisation}."
    yield "hourglass", PHASES[realm.state.phase], when, mobilising * (not realm.is_mobilised)
    yield "flame", "Shadow Points", str(now.points), "The Dark Power spends them in its turn."
    if not now.has_returned:
        most = realm.ours.ring.most_burden
        yield "burning-eye", "The Eye", sentence(realm.atlas.regions.get(now.eye, "shut")), tips.EYE
        yield "oppression", "Burden", f"{now.burden} of {most}", f"At {most}, the Dark Power wins."
    yield "ring", "The Ring is worn" if now.is_worn else "The Ring", _ring(realm), ""
    fallen = list(filter(realm.has_fallen, realm.objectives))
    goals = "\n".join(f"{side.name}: {side.goals[0]}." for side in setup.sides)
    states = [
        (realm.atlas.places[each].title, "Fallen" if each in fallen else "Stands")
        for each in realm.objectives
    ]
    reading = f"{len(states) - len(fallen)} of {len(states)} stand"
    yield "white-tower", "Objectives", reading, Tip("To win", goals, states)


def _ring(realm: Realm) -> str:
    now = realm.open
    if now.has_returned:
        return "Sauron has it"
    if holder := now.carrier or realm.band.bearer:
        return realm.person(holder).title
    if now.ring_at:
        return realm.atlas.places[now.ring_at].title
    return next((f"Party {key}" for key, r in now.reports.items() if r.has_ring), "Hidden")
