"""What the fighters do before any card is played: the Fellowship's first, then Sauron's."""

from game.confrontation import clash, specials
from game.confrontation.battle.bout import Bout, flight, use
from game.confrontation.cards import GWAIHIR, SPECIALS
from game.confrontation.characters import Who, does, name, person
from game.confrontation.clash import Outcome
from game.confrontation.moves import refuges
from game.confrontation.position import Step
from game.confrontation.questions import FLEE, SWAP, USE, Ask
from game.confrontation.regions import (
    BACKWARD,
    EVIL,
    FORWARD,
    GOOD,
    NEIGHBOURS,
    RIVAL,
    SIDEWAYS,
)
from game.core.decisions import Offer, Pick, Steps


def of_the_fellowship(bout: Bout) -> Steps[Step]:
    referee, battle = bout.referee, bout.battle
    fighter = battle.fighters[GOOD]
    if not clash.ability(battle, GOOD):
        referee.explain(Who.WARG, f"Against the Warg, {name(fighter)} has no ability.")
        return Step.EVIL_ABILITY
    with_friend = _with_a_friend(bout, fighter)
    if with_friend:
        referee.pause(GOOD, f"{name(fighter)} looks round for a friend.")
    answer = yield from bout.may(
        GOOD,
        Ask.COMPANION if with_friend else Ask.ABILITY,
        [*with_friend, *_by_himself(bout, fighter), *_eagle(bout)],
        veiled=bool(with_friend),
    )
    if answer.offer == GWAIHIR:
        specials.spend(referee, GOOD, GWAIHIR)
    if answer.offer in (FLEE, GWAIHIR):
        referee.retreat(fighter, answer.value)
        return Step.AFTERMATH
    if answer.offer == SWAP:
        _change_places(bout, answer.value)
        return Step.GOOD_ABILITY
    if answer.offer == USE and fighter == Who.ARAGORN_DELUXE:
        _forbid_cards(bout, GOOD)
    elif answer.offer == USE:
        _stand_together(bout)
    return _outright(bout, GOOD) or Step.EVIL_ABILITY


def of_sauron(bout: Bout) -> Steps[Step]:
    battle, fighter = bout.battle, bout.battle.fighters[EVIL]
    if settled := _outright(bout, EVIL):
        return settled
    lead = clash.total(battle, EVIL) - clash.total(battle, GOOD)
    if fighter == Who.SARUMAN and not battle.is_cardless:
        forbid = use("Forbid cards", advised=lead > 0)
        answer = yield from bout.may(EVIL, Ask.ABILITY, [forbid], "Play cards")
        if answer.offer == USE:
            _forbid_cards(bout, EVIL)
    if fighter == Who.GOLLUM:
        onward = refuges(bout.position, EVIL, FORWARD[EVIL][battle.region])
        answer = yield from bout.may(
            EVIL, Ask.ABILITY, [flight("Retreat forward", onward, lead < 0)]
        )
        if answer.offer == FLEE:
            bout.referee.retreat(fighter, answer.value)
            return Step.AFTERMATH
    return Step.STRENGTH if battle.is_cardless else Step.CARDS


def _by_himself(bout: Bout, fighter: str) -> list[Offer]:
    battle, position = bout.battle, bout.position
    is_attacked, region = battle.defender == GOOD, battle.region
    lead = clash.total(battle, GOOD) - clash.total(battle, EVIL)
    if fighter == (Who.FRODO if is_attacked else Who.FARAMIR):
        aside = refuges(position, GOOD, SIDEWAYS[region])
        return [flight("Retreat sideways", aside, lead < 0 or fighter == Who.FRODO)]
    if fighter == Who.PIPPIN and not is_attacked:
        return [flight("Retreat", refuges(position, GOOD, BACKWARD[GOOD][region]), lead < 0)]
    if fighter == Who.ARAGORN_DELUXE and is_attacked:
        return [use("Forbid cards", advised=lead > 0)]
    return []


def _with_a_friend(bout: Bout, fighter: str) -> list[Offer]:
    """Whether there is anything here depends only on what both players can see."""
    battle, position = bout.battle, bout.position
    region, friends = battle.region, position.pieces[GOOD]
    if battle.defender != GOOD:
        return []
    if (
        person(fighter) == Who.FRODO
        and battle.number == 1
        and position.might_be_in(Who.SAM, region)
    ):
        barred = "" if Who.SAM in friends[region] else "Sam cannot stand in for him here."
        return [use("Sam stands in", barred, advised=True)]
    frodos = (Who.FRODO, Who.FRODO_DELUXE)
    if fighter == Who.SAM and any(position.might_be_in(frodo, region) for frodo in frodos):
        barred = "" if position.fielded(Who.FRODO) in friends[region] else "Frodo is not here."
        return [use("Show Frodo", barred, advised=True)]
    near = tuple(piece for beside in NEIGHBOURS[region] for piece in friends[beside])
    if fighter == Who.SMEAGOL and len(friends[region]) == 1 and near:
        return [Pick(id=SWAP, label="Change places", candidates=near)]
    return []


def _eagle(bout: Bout) -> list[Offer]:
    battle, card = bout.battle, SPECIALS[GWAIHIR]
    if GWAIHIR not in bout.position.specials[GOOD] or battle.has_swapped:
        return []
    away = refuges(bout.position, GOOD, (*SIDEWAYS[battle.region], *BACKWARD[GOOD][battle.region]))
    is_bearer = person(battle.fighters[GOOD]) == bout.position.bearer
    return [
        Pick(
            id=GWAIHIR,
            label=card.title,
            hint=card.text,
            candidates=away,
            nobody="There is no region to fly to.",
            advised=is_bearer,
        )
    ]


def _stand_together(bout: Bout) -> None:
    referee, frodo = bout.referee, bout.position.fielded(Who.FRODO)
    if bout.battle.fighters[GOOD] == frodo:
        referee.show(Who.SAM)
        referee.tell("fighter", "Sam steps in front of Frodo.", side=GOOD, figure=Who.SAM)
    else:
        referee.show(frodo)
    referee.tell("boosted", "With Frodo to protect, Sam has strength 5.", side=GOOD, figure=frodo)


def _change_places(bout: Bout, friend: str) -> None:
    referee, origin = bout.referee, bout.position.where(friend)
    assert origin
    referee.show(friend)
    referee.move(Who.SMEAGOL, origin, "swap", "{} slip{s} away to {region}.")
    referee.move(friend, bout.battle.region, "swap", "{} take{s} his place.")
    referee.tell("fighter", side=GOOD, figure=friend, swapped=True)
    referee.check_arrivals()


def _forbid_cards(bout: Bout, side: str) -> None:
    fighter = bout.battle.fighters[side]
    text = f"{name(fighter)} rules that no cards are played."
    bout.referee.tell("cardless", text, side=side, figure=fighter)


def _outright(bout: Bout, side: str) -> Step | None:
    if (outcome := clash.outright(bout.battle, side)) is None:
        return None
    fighter, opponent = (bout.battle.fighters[each] for each in (side, RIVAL[side]))
    if outcome is Outcome.BOTH_FALL:
        text = f"{name(fighter)} makes his last stand: he and {name(opponent)} are both beaten."
    elif fighter == Who.ORCS:
        text = f"The Orcs overwhelm {name(opponent)}, the first that they attack."
    else:
        text = f"{does(fighter, 'defeats')} {name(opponent)} outright."
    return bout.settle(outcome, text, side=side, figure=fighter)
