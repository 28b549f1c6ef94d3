"""What all Heroic Actions share."""

from typing import ClassVar

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.rule import RULES, Condition, Deed, Trigger
from game.battle.state import Phase, Until
from game.table.units import Inches

EARSHOT: Inches = 6.0


class HeroicAction(Condition):
    """Bought with one Might as a phase opens, and then a condition of the Hero who called it."""

    badge = "might"
    phase: ClassVar[Phase]
    common: ClassVar[bool] = False  # every Hero has it
    lasts: ClassVar[Until] = Until.PHASE

    @classmethod
    def is_possible(cls, hero: Model) -> bool:
        return not hero.is_engaged

    @classmethod
    def could_matter(cls, hero: Model) -> bool:
        """False where calling it would plainly change nothing, so that nobody need be asked."""
        return True

    @classmethod
    def is_worth_a_stop(cls, hero: Model) -> bool:
        """A stricter test than `could_matter`, for a person who is asked only what matters."""
        return cls.could_matter(hero)

    @classmethod
    def call(cls, battle: Battle, hero: Model) -> Trigger:
        battle.add_effect(cls, hero, cls.lasts)
        return None

    def carry_out(self, battle: Battle) -> Trigger:
        """For the actions that jump the queue: what happens when its turn comes."""
        return None


def heroic_actions() -> dict[str, type[HeroicAction]]:
    """Every one, by the name that a profile gives it."""
    found = {name: kind for name, kind in RULES.items() if issubclass(kind, HeroicAction)}
    return {name.removeprefix("heroic-"): kind for name, kind in found.items()}


def actions_of(hero: Model) -> list[type[HeroicAction]]:
    if not hero.profile.is_hero:
        return []
    known = hero.profile.heroic_actions
    return [kind for name, kind in heroic_actions().items() if kind.common or name in known]


def by_seat(models: list[Model]) -> list[list[Model]]:
    """Some models, grouped by who answers for them."""
    seats = dict.fromkeys(model.seat for model in models)
    return [[model for model in models if model.seat == seat] for seat in seats]


def followers(hero: Model) -> list[Model]:
    """The friends who can share in the Hero's action."""
    if hero.why_not(Deed.LEAD):
        return []
    near = (friend for friend in hero.friends if hero.within(EARSHOT, friend))
    return [friend for friend in near if not hero.why_not(Deed.LEAD, friend)]
