"""The Heroic Actions of the Shoot phase."""

from collections.abc import Iterator

from game.battle.acts import confirm
from game.battle.battle import Battle
from game.battle.heroic.action import HeroicAction, by_seat, followers
from game.battle.missiles import Shot
from game.battle.model import Model
from game.battle.rule import Condition
from game.battle.shooting import has_a_shot, likeliest_shots
from game.battle.state import Phase, Task, Until
from game.core.decisions import Steps
from game.core.words import listed


class TakingAim(Condition, name="taking-aim"):
    """It re-rolls failed In The Way rolls when it shoots this phase."""

    def rerolls_in_the_way(self, model: Model) -> bool:
        return True


class HeroicShoot(HeroicAction, name="heroic-shoot"):
    """The Hero shoots before anyone else, whoever has Priority. With a cry of “Loose!”, friends
    within 6" shoot then too, or not at all."""

    phase = Phase.SHOOT
    common = True

    @classmethod
    def is_possible(cls, hero: Model) -> bool:
        return not hero.is_engaged and any(_shots_led_by(hero))

    @classmethod
    def could_matter(cls, hero: Model) -> bool:
        return any(map(has_a_shot, hero.enemies))

    def carry_out(self, battle: Battle) -> Steps[None]:
        hero = battle[self.bearer]
        friends = [friend for friend in followers(hero) if has_a_shot(friend)]
        prompt, detail = f"Does {hero} cry “Loose!”", f"{listed(friends)} would shoot now or never."
        if friends and not (
            yield from confirm(hero, "rally", prompt, "Loose!", "Shoot alone", detail=detail)
        ):
            friends = []
        battle.schedule(*map(_volley, by_seat([hero, *friends])))


class HeroicAccuracy(HeroicAction, name="heroic-accuracy"):
    """The Hero, and friends within 6", re-roll failed In The Way rolls when they shoot."""

    phase = Phase.SHOOT

    @classmethod
    def is_possible(cls, hero: Model) -> bool:
        return not hero.is_engaged and any(_shots_led_by(hero))

    @classmethod
    def could_matter(cls, hero: Model) -> bool:
        return any(shot.hindrances for shot in _shots_led_by(hero))

    @classmethod
    def call(cls, battle: Battle, hero: Model) -> None:
        battle.add_effect(cls, hero, Until.PHASE)
        for model in (hero, *followers(hero)):
            battle.add_effect(TakingAim, model, Until.PHASE)


def _volley(models: list[Model]) -> Task:
    ids = tuple(model.id for model in models)
    return Task("shots", models[0].state.force, models[0].seat, ids, heroic=True)


def _shots_led_by(hero: Model) -> Iterator[Shot]:
    return (shot for model in (hero, *followers(hero)) for shot in likeliest_shots(model))
