"""Banners, and a king who is as good as one."""

from game.battle import ground
from game.battle.acts import confirm, pick
from game.battle.battle import Battle
from game.battle.field import Field
from game.battle.fights.fight import sides_of
from game.battle.fights.support import spears_behind, supported_by
from game.battle.model import ARMS_LENGTH, Model
from game.battle.ratings import Modifier
from game.battle.rule import Roll, Rule
from game.core.decisions import Steps
from game.core.schema import Size


class Banner(Rule, name="banner"):
    """In each Fight that has a friend within {reach:g}" of it, one Duel die may be rolled again.
    Its bearer takes 1 from each Duel die and Swim test, and in falling may hand it to a Warrior in
    touch."""

    aura = True
    in_reserve = True  # it may have changed hands
    reach: Size = 3

    def holder(self, field: Field) -> Model:
        return field[field.noted(self._key, self.bearer)]

    def showing(self, model: Model) -> str:
        return "banner" if self.holder(model.field) is model else ""

    def roll_modifier(self, model: Model, roll: Roll) -> Modifier | None:
        is_burdened = roll in (Roll.DUEL, Roll.SWIM) and self.holder(model.field) is model
        return Modifier(-1, "Bearing a banner") if is_burdened else None

    def has_banner(self, model: Model) -> bool:
        holder = self.holder(model.field)
        if not holder.on_table or holder.is_prone or holder.is_enemy_of(model):
            return False
        return any(friend.within(self.reach, holder) for friend in _side_of(model))

    def after_casualty(self, battle: Battle, model: Model, killer: Model | None) -> Steps[None]:
        heirs = self._heirs(model) if self.holder(battle) is model else []
        prompt = f"{model} falls. Is the banner handed on?"
        asking = confirm(model, "banner", prompt, "Hand it on", "Let it fall", routine=True)
        if heirs and (yield from asking):
            heir = yield from pick(model.seat, "banner", "Who takes it?", heirs, routine=True)
            text = f"{heir} takes up the banner."
            battle.note(self._key, heir.id, text, model=heir.id, topic=self.name)

    @property
    def _key(self) -> str:
        return f"{self.name}:{self.bearer}"

    def _heirs(self, fallen: Model) -> list[Model]:
        banners = (r for r in fallen.field.rules(Rule.has_banner) if isinstance(r, Banner))
        holders = [banner.holder(fallen.field) for banner in banners]
        return [
            friend
            for friend in (() if fallen.profile.is_hero else fallen.friends)
            if friend.base.gap(fallen.base) <= ARMS_LENGTH
            and ground.on_one_level(friend.body, fallen.body)
            and not (friend.profile.is_hero or friend.is_engaged or friend.is_prone)
            and friend not in holders
        ]


class StandMenOfTheWest(Rule, name="stand-men-of-the-west", heading="Stand, Men of the West"):
    """He is a banner to himself and to friends within {reach:g}": in each Fight, one of their Duel
    dice may be rolled again."""

    aura = True
    reach: Size = 6

    def has_banner(self, model: Model) -> bool:
        king = model.field[self.bearer]
        return not (model.is_enemy_of(king) or king.is_prone) and model.within(self.reach, king)


def _side_of(model: Model) -> list[Model]:
    """Those who roll with it in its Duel, spears included."""
    field = model.field
    friends, _ = sides_of(field[supported_by(model) or model.id])
    return [model, *friends, *field.standing(spears_behind(field, (f.id for f in friends)))]
