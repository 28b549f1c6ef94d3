"""From another program's names to a company, keeping a list of whatever is left over."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.core.words import listed
from game.skirmish.armoury import Hire, armoury, brought_by
from game.skirmish.company import Company, Squad, merged
from game.skirmish.importing import names
from game.skirmish.importing.listed import MOST_ITEMS, Item, Listed

LONGEST = 80


@dataclass(frozen=True)
class Imported:
    company: Company
    unmatched: tuple[str, ...]  # models, and wargear with whose it was
    notes: tuple[str, ...] = ()


def match(roster: Listed, usual_name: str) -> Imported:
    if sum(1 for _ in _all_of(roster.items)) > MOST_ITEMS:
        raise ValueError(f"this roster is too long; the limit is {MOST_ITEMS:,} entries")
    found = [each for item in roster.items for each in _found_in(item)]
    if not found:
        raise ValueError("this roster lists no models")
    squads = merged(each for each in found if isinstance(each, Squad))
    unmatched = dict.fromkeys(each for each in found if isinstance(each, str))
    name = _tidy(roster.name) or _tidy(usual_name) or "Imported company"
    return Imported(Company(name, squads), tuple(unmatched), roster.notes)


def _found_in(item: Item) -> Iterator[Squad | str]:
    """Each squad, and the name of each thing that matches nothing."""
    profile = names.profile_called(item.name)
    if not item.count:
        return
    if profile and profile in armoury():
        yield from _squads(armoury()[profile], item)
        return
    is_a_model = item.is_a_model or any(each.is_a_model for each in item.parts)
    has_followers = any(map(_is_apart, item.parts))
    is_brought = profile and (owner := brought_by(profile)) and profile in owner.companions
    if not (names.is_a_heading(item.name) or is_brought or (has_followers and not is_a_model)):
        yield _tidy(item.name) or "an entry with no name"
    for part in item.parts:  # the wargear of an unknown model goes with it
        if _is_apart(part) or not is_a_model:
            yield from _found_in(part)
        else:
            yield from (
                each for inner in filter(_is_apart, part.parts) for each in _found_in(inner)
            )


def _is_apart(item: Item) -> bool:
    """Whether it is, or holds, some model other than the one that it is listed under."""
    is_a_troop = not item.is_a_model and any(each.is_a_model for each in item.parts)
    return is_a_troop or names.is_a_heading(item.name) or _is_a_follower(item)


def _is_a_follower(item: Item) -> bool:
    return (item.is_a_model or bool(item.parts)) and names.profile_called(item.name) in armoury()


def _squads(hire: Hire, item: Item) -> Iterator[Squad | str]:
    """A troop's head count is on a part of it, which a Hero's wrapper has too."""

    def is_a_head(part: Item) -> bool:
        is_a_namesake = names.profile_called(part.name) in (None, hire.id)
        return part.is_a_model and is_a_namesake and not item.is_a_model

    heads = [part for part in item.parts if is_a_head(part) and part.count]
    shared = [part for part in item.parts if not is_a_head(part)]
    for head in heads or [replace(item, parts=())]:
        _, _, worn = head.name.partition(" with ")
        parts = [*head.parts, *shared, *[Item(worn)] * bool(worn)]
        yield from _fitted_out(Squad(hire.id, head.count), (p for p in parts if not _is_apart(p)))
        yield from (each for part in filter(_is_apart, head.parts) for each in _found_in(part))
    yield from (each for part in filter(_is_apart, shared) for each in _found_in(part))


def _fitted_out(squad: Squad, wargear: Iterable[Item]) -> Iterator[Squad | str]:
    hire, left_over = squad.hire, []
    for item in (each for each in wargear if each.count):
        whole = names.option_called(hire, item.name) or names.comes_as_standard(hire, item.name)
        for piece in [item.name] if whole else names.pieces_of(item.name):
            if option := names.option_called(hire, piece):
                times = max(1, item.count // squad.count)
                fitted = squad.with_option(option, times)
                lost = [each.name for each in squad.options if each.id not in fitted.wargear]
                beyond = times - hire.options[option].terms.most
                left_over += lost + [f"{beyond} more {piece}"] * (beyond > 0)
                squad = fitted
            elif not names.comes_as_standard(hire, piece):
                left_over.append(piece)
        left_over += [listed(each.name for each in item.parts)] * bool(item.parts)
    yield squad
    yield from (f"{_tidy(name)} ({hire.profile.name})" for name in left_over)


def _all_of(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from _all_of(item.parts)


def _tidy(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())[:LONGEST].strip()
