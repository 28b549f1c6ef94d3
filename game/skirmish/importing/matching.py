"""From another program's names to a company, keeping a list of whatever is left over."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.skirmish.armoury import Hire, armoury, profile_of
from game.skirmish.company import MOST_LISTED, MOST_SQUADS, Company, Squad, merged
from game.skirmish.importing import names
from game.skirmish.importing.listed import MOST_ITEMS, Item, Listed, name_of, too_long

Found = Iterator[Squad | str]  # each squad, and the name of each thing that matches nothing


@dataclass(frozen=True)
class Imported:
    company: Company
    unmatched: tuple[str, ...]  # models, and wargear with whose it was
    notes: tuple[str, ...] = ()


def match(roster: Listed, usual_name: str) -> Imported:
    found = [each for item in roster.items for each in _found_in(item)]
    if not found:
        raise ValueError("this roster lists no models")
    squads = merged(each for each in found if isinstance(each, Squad))
    company = Company(roster.name or name_of(usual_name) or "Imported company", squads)
    if company.size > MOST_LISTED or len(squads) > MOST_SQUADS:
        limits = f"{MOST_LISTED} models, of {MOST_SQUADS} kinds"
        raise ValueError(f"this roster has too many models; the limit is {limits}")
    brought = {each for squad in squads for each in squad.companions}
    keys = {names.key_of(profile_of(each).name) for each in brought}
    left = (each for each in found if isinstance(each, str) and names.key_of(each) not in keys)
    return Imported(company, tuple(dict.fromkeys(left)), roster.notes)


def _found_in(item: Item) -> Found:
    if not item.count:
        return
    if hire := _hire_of(item):
        yield from _squads(hire, item)
    elif _is_a_heading(item):
        yield from (each for part in item.parts for each in _found_in(part))
    else:
        yield from _strangers(item)


def _strangers(item: Item) -> Found:
    """An unknown model, and whoever follows it. Its wargear goes with it, unlisted."""
    name = item.name or "an entry with no name"
    heads = [each for each in item.parts if each.is_a_model and not _is_a_follower(each)]
    if not (item.is_a_model or heads) and any(map(_is_a_follower, item.parts)):  # a mere group
        yield from (each for part in item.parts for each in _found_in(part))
        return
    yield name
    for head in heads if len(heads) > 1 else ():
        yield from [f"{head.name} ({name})"] * (head.name != name)
    yield from _followers(item.parts)


def _squads(hire: Hire, item: Item) -> Found:
    """A troop's head count is on a part of it, which a Hero's wrapper has too."""
    models = [each for each in item.parts if each.is_a_model and not item.is_a_model]
    heads = [each for each in models if _hire_of(each) is hire]
    heads = heads or [each for each in models if not names.profile_called(each.name)]
    counted = set(heads)
    shared = [each for each in item.parts if each not in counted]
    if len(heads) * sum(1 for _ in _all_of(shared)) > MOST_ITEMS:
        raise too_long()
    for head in (each for each in heads or [replace(item, parts=())] if each.count):
        worn = [
            Item(each)
            for whose in dict.fromkeys((item.name, head.name))
            if (each := whose.partition(" with ")[2])
        ]
        wargear = _wargear(hire, [*head.parts, *shared, *worn])
        yield from _fitted_out(Squad(hire.id, head.count), wargear)
        yield from _followers(head.parts, hire)
    yield from _followers(shared, hire)


def _fitted_out(squad: Squad, wargear: Iterable[Item]) -> Found:
    hire, left_over = squad.hire, []
    for item in wargear:
        pieces = [item.name] if _is_kit_of(hire, item.name) else names.pieces_of(item.name)
        for piece in pieces or ["a nameless option"]:
            option = names.option_called(hire, piece)
            if option and item.count > 1 and item.count % squad.count:
                left_over.append(f"{piece} for {item.count} of {squad.count}")
            elif option:
                times = max(1, item.count // squad.count) + _stacks(squad, option)
                fitted = squad.with_option(option, times)
                lost = [each.name for each in squad.options if each.id not in fitted.wargear]
                beyond = times - hire.options[option].terms.most
                left_over += lost + [f"{beyond} more {piece}"] * (beyond > 0)
                squad = fitted
            elif not names.comes_as_standard(hire, piece):
                left_over.append(piece)
    yield squad
    yield from (f"{name} ({hire.profile.name})" for name in left_over)


def _stacks(squad: Squad, option: str) -> int:
    """How many it has already, of an option that can be bought again."""
    return squad.wargear.count(option) if squad.hire.options[option].terms.most > 1 else 0


def _wargear(hire: Hire, parts: Iterable[Item]) -> Iterator[Item]:
    for part in (each for each in parts if each.count and not _is_apart(each, hire)):
        yield part
        yield from _wargear(hire, part.parts)


def _followers(parts: Iterable[Item], leader: Hire | None = None) -> Found:
    """The other models among some wargear, however deep they lie."""
    for part in (each for each in parts if each.count):
        if _is_apart(part, leader):
            yield from _found_in(part)
        else:
            yield from _followers(part.parts, leader)


def _is_apart(item: Item, leader: Hire | None) -> bool:
    """Whether it stands for some model other than the one that it is listed under."""
    if leader and _is_kit_of(leader, item.name):
        return False
    is_a_troop = not item.is_a_model and any(each.is_a_model for each in item.parts)
    return is_a_troop or _is_a_heading(item) or _is_a_follower(item)


def _is_kit_of(hire: Hire, name: str) -> bool:
    return bool(names.option_called(hire, name)) or names.comes_as_standard(hire, name)


def _is_a_follower(item: Item) -> bool:
    return (item.is_a_model or bool(item.parts)) and _hire_of(item) is not None


def _is_a_heading(item: Item) -> bool:
    return names.is_a_heading(item.name) and not item.is_a_model


def _hire_of(item: Item) -> Hire | None:
    profile = names.profile_called(item.name.partition(" with ")[0])
    return armoury().get(profile or "")


def _all_of(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from _all_of(item.parts)
