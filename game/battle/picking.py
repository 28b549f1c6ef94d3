"""Choosing some models out of a pool, by their sort."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.battle.model import Model
from game.core.decisions import Decision, Option, Steps
from game.core.words import listed, sentence

Worth = Callable[[Model], int]


def one_each(_: Model) -> int:
    return 1


def pick_some(
    pool: Sequence[Model],
    budget: int,
    worth: Worth = one_each,
    topic: str = "",
    exactly: bool = False,
) -> Steps[list[Model]]:
    """One answer takes a sound choice. Any other is made a model at a time."""
    chosen: list[Model] = []
    while sorts := _sorts(rest := [m for m in pool if m not in chosen], budget, worth):
        sound = [*chosen, *sound_choice(rest, budget, worth)]
        accept = Option(id="accept", label=f"Take {_names(sound)}", hint=_in_full(sound))
        adds = {Option(id=f"add:{m.id}", label=f"Add: {sort_of(m)}"): m for m in sorts}
        enough = Option(id="enough", label="No more" if chosen else "Take nobody")
        answer = yield Decision(
            seat=pool[0].seat,
            kind="muster",
            prompt="Choose who goes",
            detail=f"{_in_full(chosen) or 'Nobody yet.'} There is room for {budget}.",
            topic=topic,
            offers=(accept, *adds) if exactly else (accept, *adds, enough),
            suggestion=accept.answer(),
            passive=None if exactly else enough.answer(),
        )
        added = next((m for option, m in adds.items() if option.id == answer.offer), None)
        if added is None:
            return sound if answer.offer == accept.id else chosen
        chosen.append(added)
        budget -= worth(added)
    return chosen


def sound_choice(pool: Sequence[Model], budget: int, worth: Worth = one_each) -> list[Model]:
    """The mightiest first, and then each sort in turn."""
    chosen: list[Model] = []
    while sorts := _sorts([m for m in pool if m not in chosen], budget, worth):
        taken = Counter(map(sort_of, chosen))
        chosen.append(min(sorts, key=lambda m: (-m.profile.points, taken[sort_of(m)])))
        budget -= worth(chosen[-1])
    return chosen


def sort_of(model: Model) -> str:
    """What tells it from others: its profile, and what it carries."""
    rules, extra = model.character.rules, model.character.extra_wargear
    gear = [rule.label for rule in rules if rule.name in extra and not model.is_a("Monster")]
    name = model.profile.short or model.profile.name
    return f"{name} ({listed(gear)})" if gear else name


def _sorts(pool: Sequence[Model], budget: int, worth: Worth) -> list[Model]:
    """The first of each sort that can be afforded."""
    firsts: dict[str, Model] = {}
    for model in (each for each in pool if worth(each) <= budget):
        firsts.setdefault(sort_of(model), model)
    return list(firsts.values())


def _names(models: Sequence[Model]) -> str:
    return models[0].field.scenario.names(tuple(model.id for model in models))


def _in_full(models: Sequence[Model]) -> str:
    counts = Counter(map(sort_of, models))
    return sentence(listed(f"{n} × {sort}" for sort, n in counts.items()) + ".") if models else ""
