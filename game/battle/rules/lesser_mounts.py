"""A pony, and a wizard's cart."""

from game.battle import ground
from game.battle.acts import pick
from game.battle.battle import Battle
from game.battle.loosing import part_hit
from game.battle.model import Model
from game.battle.rule import Dread, Rule
from game.battle.state import Phase
from game.battle.wounds import Blow, land
from game.core.decisions import Steps
from game.core.schema import Size

BURSTS_ON = 4


class TimidPony(Rule, name="timid-pony"):
    """Its rider must pass a Courage test to Charge, however fearless, and gains nothing from a
    Cavalry Charge."""

    aura = True  # for the sake of the rider

    def dread(self, model: Model, target: Model) -> Dread | None:
        return Dread(self.label, is_the_mounts=True) if model.mount and self.serves(model) else None

    def is_timid(self, model: Model) -> bool:
        return model.id == self.bearer


class Fireworks(Rule, name="fireworks"):
    """As each Shoot phase opens, its rider aims at an enemy in sight within {reach:g}". On a 4+
    that enemy takes a Strength 2 hit, with nothing In The Way."""

    reach: Size = 6

    def opening_phase(self, battle: Battle) -> Steps[None]:
        rider = battle[self.bearer].host
        if rider is None or battle.state.phase is not Phase.SHOOT or rider.is_helpless:
            return
        marks = [each for each in rider.enemies if self._is_a_mark(rider, each)]
        if not marks:
            return
        best, prompt = max(marks, key=Blow(2).chance), "At whom does the firework fly?"
        mark = yield from pick(rider.seat, "mark", prompt, marks, best=best, subject=rider)
        face = battle.d6(self.label, rider)
        text = f"A firework {'bursts on' if face >= BURSTS_ON else 'flies past'} {mark}."
        battle.tell(rider, text, [f"Rolled {face}; needed {BURSTS_ON}+"], self.name)
        if face >= BURSTS_ON:
            yield from land(battle, Blow(2, rider, "The firework"), part_hit(battle, rider, mark))

    def _is_a_mark(self, rider: Model, enemy: Model) -> bool:
        if not rider.within(self.reach, enemy) or rider.overlooks(enemy):
            return False
        is_safe = any(rider.field.any_rule(r, enemy) for r in (Rule.is_immune, Rule.is_protected))
        return not (is_safe or ground.why_unseen(rider, enemy))
