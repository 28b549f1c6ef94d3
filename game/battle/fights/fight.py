"""What a Fight is: the models that their engagements join, in two sides."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.battle.field import Field
from game.battle.model import Model
from game.battle.state import Engagement
from game.core.words import listed

Side = tuple[str, ...]


@dataclass(frozen=True)
class Fight:
    sides: tuple[Side, Side]  # Good first, where there is a Good side
    links: tuple[Engagement, ...]

    @property
    def models(self) -> Side:
        return self.sides[0] + self.sides[1]

    @property
    def barrier(self) -> str | None:
        """What it is fought across. Once anyone is flanked, it is a plain Fight."""
        return self.links[0].barrier if all(link.barrier for link in self.links) else None

    @property
    def attackers(self) -> Side:
        """Over a barrier, those who came at it."""
        return self.sides_for(self.links[0].attacker)[0]

    def sides_for(self, model_id: str) -> tuple[Side, Side]:
        """A model's own side, and the other."""
        return self.sides if model_id in self.sides[0] else (self.sides[1], self.sides[0])

    def words(self, field: Field) -> str:
        return " against ".join(listed(field[each] for each in side) for side in self.sides)


@dataclass(frozen=True)
class Outcome:
    fight: Fight
    winners: Side
    losers: Side
    winning_spears: Side = ()  # those who Supported them
    losing_spears: Side = ()


def fight_from(field: Field, links: Iterable[Engagement]) -> Fight:
    links = tuple(links)
    joined = {model_id for link in links for model_id in link.pair}
    models = [field[each] for each in sorted(joined, key=field.scenario.places.__getitem__)]
    models = [model for model in models if not model.character.rider or model.on_table]
    first = min(models, key=lambda model: model.force.alignment != "good")
    foes = {link.other(first.id) for link in links if first.id in link.pair}
    # With three forces about, whoever else fights the same foe is on its side for this Fight.
    opposed = {field[each].state.force for each in foes}
    ours = tuple(model.id for model in models if model.state.force not in opposed)
    return Fight((ours, tuple(model.id for model in models if model.id not in ours)), links)


def bout_of(attacker: Model, fight: Fight) -> Fight:
    """One attacker's share of a Fight across a barrier."""
    return fight_from(attacker.field, (e for e in attacker.engagements if e in fight.links))


def spare_links(links: Sequence[Engagement]) -> list[Engagement]:
    """The engagements whose two models each have another: pairing must cut some of these."""
    counts = Counter(model_id for link in links for model_id in link.pair)
    return [link for link in links if counts[link.attacker] > 1 and counts[link.defender] > 1]


def fights_from(field: Field, links: Iterable[Engagement]) -> list[Fight]:
    """The Fights that some engagements make, in the order of the roster."""
    groups: dict[int, list[Engagement]] = {}
    group_of: dict[str, int] = {}
    for number, link in enumerate(links):
        joined = sorted({group_of[each] for each in link.pair if each in group_of})
        groups[number] = [*(e for old in joined for e in groups.pop(old)), link]
        group_of |= {each: number for e in groups[number] for each in e.pair}
    fights = (fight_from(field, group) for group in groups.values())
    return sorted(fights, key=lambda fight: field.scenario.places[fight.models[0]])


def fights_on(field: Field) -> list[Fight]:
    live = (link for link in field.state.engagements if not link.split)
    return field.recall("fights", lambda: fights_from(field, live))


def fight_of(model: Model) -> Fight | None:
    """Found from the model outwards, so that the rest of the battle need not be sorted out."""

    def work_out() -> Fight | None:
        joined, waiting = {model.id}, [model]
        while waiting:
            new = [foe for foe in waiting.pop().foes if foe.id not in joined]
            joined.update(foe.id for foe in new)
            waiting += new
        links = (e for e in field.state.engagements if e.attacker in joined and not e.split)
        fights = field.recall(("fights", frozenset(joined)), lambda: fights_from(field, links))
        return next((fight for fight in fights if model.id in fight.models), None)

    field = model.field
    return field.recall(("fight of", model.id), work_out) if model.is_engaged else None


def sides_of(model: Model) -> tuple[list[Model], list[Model]]:
    """Its side in its next Duel, and the other. Attackers come at a barrier one at a time."""
    field, fight = model.field, fight_of(model)
    if fight is None:
        return [], []
    if fight.barrier and fight.attackers[1:]:
        fight = bout_of(model if model.id in fight.attackers else field[fight.attackers[0]], fight)
    if model.id not in fight.models:
        return [], []
    friends, foes = fight.sides_for(model.id)
    return field.standing(friends), field.standing(foes)
