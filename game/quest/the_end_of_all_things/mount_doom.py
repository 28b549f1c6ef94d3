"""The End of All Things, on the mountain: the Ring's three powers, and the contest of wills."""

from cmath import rect
from collections.abc import Iterable
from math import ceil, dist, tau

import shapely

from game.battle import ground
from game.battle.battle import Battle
from game.battle.courage import courage_test
from game.battle.field import Field
from game.battle.model import ARMS_LENGTH, Model
from game.battle.odds import at_least, percent
from game.battle.placing import Layout, Place
from game.battle.ratings import Modifier, Stat
from game.battle.references import ModelId, PieceId
from game.battle.rolls import offer_might
from game.battle.rule import Condition, Errand, Marker, ScenarioRule
from game.battle.setting_down import set_down
from game.battle.state import Engagement, Until, Where
from game.battle.victory import check_victory, outcome_key
from game.core.decisions import Decision, Option, Steps
from game.core.schema import DieFace
from game.core.words import counted, inches
from game.table.units import CONTACT, PATH_EPS, Inches, Point, snap

DESTROYED, TAKEN = "ring-destroyed", "taken-by-the-ring"
POWERS = {
    "exhaustion": ("Exhaustion", "wear {bearer} down"),
    "corruption": ("Corruption", "corrupt {bearer}"),
    "lure": ("Lure of the Ring", "rouse {thief}"),
}
IN_A_ROW = 3
PLACES = 72  # round a base


class Exhausted(Condition, name="exhausted"):
    """This turn it tests Courage before each inch that it moves, and collapses on a failure."""

    badge = "exhausted"

    def falters(self, battle: Battle, model: Model, distance: Inches) -> Steps[Inches | None]:
        turn, gone = battle.noted(self.name, [0, 0.0])
        gone = gone if turn == battle.state.turn else 0.0
        battle.note(self.name, [battle.state.turn, round(gone + distance, 3)])
        for inch in range(ceil(gone - PATH_EPS), ceil(gone + distance - PATH_EPS)):
            test = courage_test(battle, model, "Exhaustion", afresh=True, topic=self.name)
            if not (yield from test):
                return max(0.0, inch - gone)
        return None


class Corrupted(Condition, name="corrupted"):
    """The Ring has taken 1 of its Courage for good."""

    def stat(self, model: Model, stat: Stat) -> Modifier | None:
        return Modifier(-1, "Corruption") if stat is Stat.COURAGE else None


class PowerOfTheRing(ScenarioRule, name="power-of-the-ring", heading="The Power of the Ring"):
    """Before each Priority, the enemy may roll for one power against {model}. Exhaustion
    ({exhaustion}+): this turn he tests Courage for each inch, and collapses on a failure.
    Corruption ({corruption}+): if another die reaches his Courage he loses 1 of it for good, and
    with none left he is taken. The Lure ({lure}+): {thief} springs on him for one turn."""

    single = True
    outcomes = (TAKEN,)
    model: ModelId
    thief: ModelId
    exhaustion: DieFace = 3
    corruption: DieFace = 4
    lure: DieFace = 5

    def brings_on(self) -> tuple[str, ...]:
        return (self.thief,)

    def status(self, field: Field) -> str:
        bearer, thief = field[self.model], field[self.thief]
        gone = thief.state.where is Where.CASUALTY
        lurks = "is slain" if gone else f"has {counted(thief.state.wounds, 'Wound')}"
        return f"{bearer} has Courage {bearer.value(Stat.COURAGE)}; {thief} {lurks}"

    def before_priority(self, battle: Battle) -> Steps[None]:
        bearer = battle[self.model]
        if not bearer.is_present:
            return
        answer = yield self._decision(battle, bearer)
        if answer.offer == "none":
            return
        needs, (power, aim) = getattr(self, answer.offer), POWERS[answer.offer]
        face = battle.d6(power, battle[self.thief].state.force)
        aim = aim.format(bearer=bearer, thief=battle[self.thief])
        text = f"The Ring {'sets out' if face >= needs else 'fails'} to {aim}."
        battle.tell(bearer, text, [f"Rolled {face}; needed {needs}+"], self.name)
        if face < needs:
            return
        if answer.offer == "exhaustion":
            battle.add_effect(Exhausted, bearer, Until.TURN, f"{bearer} can barely stand.")
        elif answer.offer == "corruption":
            self._corrupt(battle, bearer)
        else:
            yield from self._spring(battle, battle[self.thief], bearer)

    def after_fights(self, battle: Battle) -> None:
        if (thief := battle[self.thief]).on_table:
            battle.remove(thief, Where.RESERVE, "hid", f"{thief} slips back into hiding.")

    def _decision(self, battle: Battle, bearer: Model) -> Decision:
        thief, courage = battle[self.thief], bearer.value(Stat.COURAGE)
        sway = percent(at_least(self.corruption) * at_least(courage))
        weary = Option(
            id="exhaustion",
            label=f"Exhaustion ({self.exhaustion}+)",
            hint=f"This turn {bearer} tests Courage for each inch, and collapses on a failure.",
        )
        corrupt = Option(
            id="corruption",
            label=f"Corruption ({self.corruption}+)",
            hint=f"{sway} in all that {bearer} loses 1 of his {courage} Courage for good.",
        )
        lure = Option(
            id="lure",
            label=f"Lure of the Ring ({self.lure}+)",
            hint=f"{thief} springs on {bearer}, who cannot then move this turn.",
            barred=f"{thief} is slain." if thief.state.where is Where.CASUALTY else "",
        )
        none = Option(id="none", label="No power")
        is_wavering = courage <= 3 or not bearer.on_table
        advised = corrupt if is_wavering else weary if lure.barred else lure
        return Decision(
            seat=thief.force.seat,
            kind="ring-power",
            prompt=f"Which power does the Ring turn on {bearer}?",
            detail="It may try one each turn, before Priority.",
            subject=bearer.id,
            topic=self.name,
            offers=(weary, corrupt, lure, none),
            suggestion=advised.answer(),
            passive=none.answer(),
        )

    def _corrupt(self, battle: Battle, bearer: Model) -> None:
        courage = bearer.value(Stat.COURAGE)
        face = battle.d6("Corruption", battle[self.thief].state.force)
        text = f"{bearer} {'loses 1 Courage' if face >= courage else 'holds out'}."
        battle.tell(bearer, text, [f"Rolled {face}; needed {courage}+"], self.name)
        if face >= courage:
            battle.add_effect(Corrupted, bearer, Until.GAME)
            if courage == 1:
                _settle(battle, TAKEN, f"{bearer} has no Courage left, and claims the Ring.")

    def _spring(self, battle: Battle, thief: Model, bearer: Model) -> Steps[None]:
        if bearer.host:
            yield from set_down(battle, bearer, text=f"{bearer.host} drops {bearer}.")
            battle.change(bearer, prone=True)
        view = battle.view()
        place = _pounce(view[thief.id], view[bearer.id])
        if place is None:
            battle.tell(bearer, f"{thief} finds no way to get at {bearer}.", topic=self.name)
            return
        prompt = f"Place {thief}"
        detail = f"Touching {bearer}. Click a spot, or accept this one."
        layout = yield from place.ask(
            thief.seat, "arrive", prompt, detail, subject=thief, topic=self.name
        )
        battle.place(thief, layout[thief.id], f"{thief} springs on {bearer}!")
        for foe in (each for each in thief.enemies if ground.in_contact(thief.body, each.body)):
            battle.engage(Engagement(thief.id, foe.id))


class ContestOfWills(ScenarioRule, name="contest-of-wills", heading="Destroying the Ring"):
    """When a turn ends with {model} on the edge of {piece}, both players roll a die until one has
    won three times running. Ties are rolled again, and he may use Might. If he wins, the Ring is
    destroyed. If he loses, it takes him."""

    single = True
    outcomes = (DESTROYED, TAKEN)
    model: ModelId
    piece: PieceId

    def status(self, field: Field) -> str:
        bearer, brink = field[self.model], field.terrain[self.piece].polygon
        gap = (bearer.host or bearer).base.gap_to(brink) if bearer.is_present else 0
        return f"{bearer} has {inches(gap)} to go" if gap > CONTACT else ""

    def markers(self, field: Field) -> Iterable[Marker]:
        brink = field.terrain[self.piece]
        yield Marker(brink.polygon, brink.name, outlined=True)

    def errand(self, model: Model) -> Errand | None:
        brink = model.field.terrain[self.piece].polygon
        return Errand(brink, urgent=True) if model.id == self.model else None

    def hoards_might(self, model: Model) -> bool:
        return model.id == self.model

    def end_of_turn(self, battle: Battle) -> Steps[None]:
        bearer, brink = battle[self.model], battle.terrain[self.piece].polygon
        if not bearer.on_table or bearer.base.gap_to(brink) > ARMS_LENGTH:
            return
        battle.tell(
            bearer, f"{bearer} stands over the fire, and the Ring fights him.", (), self.name
        )
        run = 0  # of wins, or below 0 of losses
        while abs(run) < IN_A_ROW:
            run = yield from self._round(battle, bearer, run)
        if run > 0:
            _settle(battle, DESTROYED, "The Ring falls into the fire.")
        else:
            _settle(battle, TAKEN, f"{bearer} claims the Ring for his own.")

    def _round(self, battle: Battle, bearer: Model, run: int) -> Steps[int]:
        enemy = battle.opponent_of(bearer.state.force)
        ours, theirs = battle.d6("Contest of wills", bearer), battle.d6("The Ring", enemy.id)
        gains = {theirs - ours: "tie, and roll again", theirs - ours + 1: "win this roll"}
        gains = {cost: gain for cost, gain in gains.items() if ours + cost <= 6}
        prompt = f"{bearer} scores {ours} against the Ring's {theirs}."
        worth = 6 if abs(run) == IN_A_ROW - 1 else 0
        detail = _standing(bearer, run)
        might = yield from offer_might(battle, bearer, prompt, gains, worth, detail=detail)
        if ours + might != theirs:
            run = max(run, 0) + 1 if ours + might > theirs else min(run, 0) - 1
        text = "Neither gives way." if ours + might == theirs else _standing(bearer, run)
        sums = f"Rolled {ours}" + f", Might +{might}" * bool(might) + f", against {theirs}"
        battle.emit("told", text, [sums], model=bearer.id, topic=self.name, run=run)
        return run


def _standing(bearer: Model, run: int) -> str:
    who = bearer if run > 0 else "The Ring"
    return f"{who} has won {abs(run)} of {IN_A_ROW}." if run else "Three wins running decide it."


def _settle(battle: Battle, outcome: str, text: str) -> None:
    battle.note(outcome_key(outcome), True, text, topic=outcome)
    check_victory(battle)


def _pounce(thief: Model, prey: Model) -> Place | None:
    """The offer to put the thief in base contact, as far from the prey's friends as may be."""
    room, span = ground.bare_course(thief), thief.base.radius + prey.base.radius + CONTACT / 4

    def is_free(at: Point) -> bool:
        return room.fits(at) and ground.in_contact(thief.body_at(at), prey.body)

    def why_not(layout: Layout) -> str:
        return "" if is_free(layout[thief.id]) else f"{thief} must touch {prey}, on clear ground."

    def nearest(_: str, wish: Point, __: Layout) -> Point:
        return min(spots, key=lambda spot: dist(spot, wish))

    ring = (complex(*prey.at) + rect(span, tau * n / PLACES) for n in range(PLACES))
    spots = [spot for z in ring if is_free(spot := snap((z.real, z.imag)))]
    if not spots:
        return None
    helper = min(prey.friends, key=prey.gap, default=prey)
    return Place(
        id="place",
        label="Accept",
        suggested={thief.id: max(spots, key=lambda spot: dist(spot, helper.at))},
        region=shapely.MultiPoint(spots).buffer(0.1),
        why_not=why_not,
        nearest=nearest,
    )
