"""Bill the Pony."""

from game.battle.battle import Battle
from game.battle.model import Model
from game.battle.ratings import Store
from game.battle.rolls import report, roll_die
from game.battle.rule import Deed, Rule
from game.battle.rules.folk import BarlimansPony
from game.core.decisions import Decision, Option, Steps
from game.core.words import sentence

REFRESHES_ON = 5
_BEST_FIRST = (Store.MIGHT, Store.FATE, Store.WILL)


class OnlyAPony(Rule, name="only-a-pony", heading="Only a Pony"):
    """He never Charges. He has no Stand Fast!, but can use a Hobbit's."""

    def inspires_nobody(self, model: Model) -> bool:
        return True

    def heeds(self, model: Model, hero: Model) -> bool:
        return hero.is_a("Hobbit")

    def forbid(self, model: Model, deed: Deed, target: Model | None) -> str:
        return f"{model} is only a pony, and will not Charge." if deed is Deed.CHARGE else ""


class SecondBreakfast(Rule, name="second-breakfast"):
    """When his side has moved, one of the Fellowship who touches him may roll a die. On a 5+ that
    Hero regains a spent point of Might, Will or Fate, named beforehand."""

    def after_side_moves(self, battle: Battle, force: str) -> Steps[None]:
        pony = battle[self.bearer]
        if pony.state.force != force or not (meals := _meals(pony)):
            return
        eater, store = yield from self._choose(pony, meals)
        score = yield from roll_die(battle, eater, self.label, {}, might=False)
        gain = (
            f"regains 1 {store.title()}" if score.total >= REFRESHES_ON else "is no better for it"
        )
        text = f"{eater} eats from the packs of {pony}, and {gain}."
        if report(battle, eater, text, score, REFRESHES_ON, topic=self.name):
            battle.regain(eater, store, 1)

    def _choose(self, pony: Model, meals: list[tuple[Model, Store]]) -> Steps[tuple[Model, Store]]:
        """There is nothing to lose by the roll, so the only question is whose it is."""
        if len(meals) == 1:
            return meals[0]
        offers = tuple(
            Option(id=f"{store}:{eater.id}", label=sentence(f"{eater}: {store.title()}"))
            for eater, store in meals
        )
        answer = yield Decision(
            seat=pony.seat,
            kind="breakfast",
            prompt=f"Who has {self.label}, and for what?",
            detail=f"On a {REFRESHES_ON}+ that Hero regains the point.",
            subject=pony.id,
            topic=self.name,
            offers=offers,
            suggestion=offers[0].answer(),
        )
        return meals[[offer.id for offer in offers].index(answer.offer)]


def _meals(pony: Model) -> list[tuple[Model, Store]]:
    """Each Hero who could eat, with each store that it could refill; the most useful first."""
    guests = (each for each in pony.friends if each.is_a("Fellowship") or each.has(BarlimansPony))
    eaters = [each for each in guests if each.touches(pony) and not each.is_helpless]
    return [
        (eater, store)
        for store in _BEST_FIRST
        for eater in eaters
        if getattr(eater.state, store) < getattr(eater.profile, store)
    ]
