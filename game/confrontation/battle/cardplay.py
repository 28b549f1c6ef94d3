"""The cards of a battle: choosing them, showing them, and doing what they say."""

from game.confrontation import cards, clash
from game.confrontation.battle.bout import Bout, flight, use
from game.confrontation.cards import BLANK, CLOAK, EYE, FOUR, MAGIC, RETREAT, SACRIFICE, spoken
from game.confrontation.characters import Who, name
from game.confrontation.clash import Outcome
from game.confrontation.moves import card_refuges
from game.confrontation.position import Step
from game.confrontation.questions import CARD, USE, Ask
from game.confrontation.regions import EVIL, GOOD, RIVAL, SIDE_NAMES
from game.core.decisions import Pick, Steps


def lay_a_card(bout: Bout) -> Steps[Step]:
    """Whoever has the mouse lays first, face down. The other can then choose in the open."""
    battle, referee = bout.battle, bout.referee
    is_foreseen = clash.ability(battle, GOOD) == Who.GANDALF
    if is_foreseen and battle.acting.get(EVIL) == MAGIC:
        yield from settle_saurons_card(bout)
        return Step.CARDS
    first = EVIL if is_foreseen else bout.position.last_asked
    side = RIVAL[next(iter(battle.cards))] if battle.cards else first
    is_secret = not (battle.cards or is_foreseen)
    card = yield from _choose(bout, side, Ask.SECRET_CARD if is_secret else Ask.OPEN_CARD)
    if is_secret:
        referee.confide("chose", side, f"{SIDE_NAMES[side]} lays {spoken(side, card)}.", card=card)
        referee.tell("laid", f"{SIDE_NAMES[side]} lays a card face down.", side=side)
        return Step.CARDS
    if is_foreseen and side == EVIL:
        referee.explain(Who.GANDALF, "Against Gandalf, Sauron must show his card first.")
    for each, laid in {**battle.cards, side: card}.items():
        if each not in battle.acting:
            _turn_up(bout, each, laid)
    return Step.SECOND_THOUGHTS if len(battle.cards) == 2 else Step.CARDS


def think_again(bout: Bout) -> Steps[Step]:
    battle, position, referee = bout.battle, bout.position, bout.referee
    fighter = battle.fighters[EVIL]
    if fighter == Who.SARUMAN_DELUXE and not battle.refused and position.hand(GOOD):
        card = spoken(GOOD, battle.cards[GOOD])
        refuse = use(f"Refuse {card}", advised=_is_going_badly(bout, battle.acting[EVIL]))
        answer = yield from bout.may(EVIL, Ask.SECOND_THOUGHTS, [refuse], "Let it stand")
        if answer.offer == USE:
            text = f"Saruman sends {card} back: the Fellowship must play another card."
            referee.tell("refused", text, side=EVIL, figure=fighter)
            return Step.CARDS
    if fighter == Who.MOUTH_OF_SAURON and battle.cards[EVIL] != FOUR != battle.acting[EVIL]:
        is_better = _is_going_badly(bout, battle.acting[EVIL]) and not _is_going_badly(bout, FOUR)
        change = use("Change to the 4", advised=is_better)
        answer = yield from bout.may(EVIL, Ask.SECOND_THOUGHTS, [change], "Keep this card")
        if answer.offer == USE and FOUR in position.hand(EVIL):
            referee.explain(fighter, "The Mouth of Sauron takes his card back.")
            _turn_up(bout, EVIL, FOUR)
        elif answer.offer == USE:
            _counts(bout, EVIL, FOUR, "The Mouth of Sauron calls on the discarded 4 instead.")
    return Step.EVIL_MAGIC


def settle_saurons_card(bout: Bout) -> Steps[Step]:
    card = bout.battle.acting[EVIL]
    if card != BLANK and (spoiler := clash.spoiler(bout.battle, card)):
        how = "With" if spoiler == Who.CAVE_TROLL else "Against"
        _counts(bout, EVIL, BLANK, f"{how} {name(spoiler)}, {spoken(EVIL, card)} does nothing.")
    elif card == MAGIC:
        yield from _work_magic(bout, EVIL)
    return Step.GOOD_MAGIC


def settle_the_fellowships_card(bout: Bout) -> Steps[Step]:
    card = bout.battle.acting[GOOD]
    if bout.battle.acting[EVIL] == EYE and cards.is_text(card):
        _counts(bout, GOOD, BLANK, f"The Eye of Sauron cancels {spoken(GOOD, card)}.")
    elif bout.battle.acting[EVIL] == EYE:
        _counts(bout, EVIL, BLANK, "The Eye of Sauron has no power over a number.")
    elif card == MAGIC:
        yield from _work_magic(bout, GOOD)
    return Step.EVIL_CARD


def follow_saurons_card(bout: Bout) -> Steps[Step]:
    if bout.battle.acting[EVIL] == RETREAT:
        yield from _retreat(bout, EVIL)
    return Step.GOOD_CARD


def follow_the_fellowships_card(bout: Bout) -> Steps[Step]:
    battle, card = bout.battle, bout.battle.acting[GOOD]
    if card == RETREAT:
        yield from _retreat(bout, GOOD)
    elif card == SACRIFICE and battle.fled:
        _counts(bout, GOOD, BLANK, "With the enemy gone, no sacrifice is made.")
    elif card == SACRIFICE:
        text = "The Noble Sacrifice brings both fighters down."
        return bout.settle(Outcome.BOTH_FALL, text, side=GOOD, figure=battle.fighters[GOOD])
    elif card == CLOAK and cards.value(battle.acting[EVIL]):
        _counts(bout, EVIL, BLANK, f"The Elven Cloak turns Sauron’s {battle.acting[EVIL]} to 0.")
    return Step.AFTERMATH if battle.fled else Step.STRENGTH


def _choose(bout: Bout, side: str, kind: Ask) -> Steps[str]:
    battle = bout.battle
    refused = battle.refused if side == GOOD else ""
    offer = Pick(
        id=CARD,
        label="Play a card",
        candidates=bout.position.hand(side),
        why_not=lambda card: "Saruman has refused that card." if card == refused else "",
    )
    own, other = (clash.strength(battle, each).value for each in (side, RIVAL[side]))
    answer = yield from bout.ask(
        side,
        kind,
        f"Choose a card for {name(battle.fighters[side])}",
        [offer],
        detail=f"Strength {own} against {other}. The lower total falls, and a tie takes both.",
        suggestion=offer.answer(max(offer.among, key=cards.value)),
    )
    return str(answer.value)


def _turn_up(bout: Bout, side: str, card: str) -> None:
    text = f"{SIDE_NAMES[side]} plays {spoken(side, card)}."
    bout.referee.tell("turned", text, side=side, card=card, figure=bout.battle.fighters[side])


def _counts(bout: Bout, side: str, card: str, text: str) -> None:
    bout.referee.tell("counts", text, side=side, card=card)


def _work_magic(bout: Bout, side: str) -> Steps[None]:
    if not (spent := bout.position.discards[side]):
        _counts(bout, side, BLANK, f"{SIDE_NAMES[side]}’s Magic has no discard to copy.")
        return
    offer = Pick(id=CARD, label="Copy a discard", candidates=spent)
    answer = yield from bout.ask(
        side,
        Ask.MAGIC,
        "Choose a discard for Magic to copy",
        [offer],
        suggestion=offer.answer(max(spent, key=cards.value)),
    )
    text = f"{SIDE_NAMES[side]}’s Magic becomes {spoken(side, answer.value)}."
    _counts(bout, side, answer.value, text)


def _retreat(bout: Bout, side: str) -> Steps[None]:
    fighter = bout.battle.fighters[side]
    if not (regions := card_refuges(bout.position, side, bout.battle.region)):
        way = "backward" if side == GOOD else "sideways"
        _counts(bout, side, BLANK, f"No way is open {way} for {name(fighter)}.")
        return
    offer = flight("Retreat", regions)
    prompt, suggestion = f"Retreat with {name(fighter)}", offer.answer(regions[0])
    answer = yield from bout.ask(side, Ask.RETREAT, prompt, [offer], suggestion=suggestion)
    bout.referee.retreat(fighter, answer.value)


def _is_going_badly(bout: Bout, evil_card: str) -> bool:
    battle = bout.battle
    can_flee = {side: bool(card_refuges(bout.position, side, battle.region)) for side in RIVAL}
    return EVIL in clash.forecast(battle, battle.acting[GOOD], evil_card, can_flee).value
