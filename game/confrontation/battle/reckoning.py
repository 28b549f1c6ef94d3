"""How a battle begins and ends: who fights, who is the stronger, and who is left."""

from game.confrontation import clash
from game.confrontation.battle.bout import Bout, flight, use
from game.confrontation.cards import DECKS
from game.confrontation.characters import CHARACTERS, Who, does, name
from game.confrontation.clash import Outcome
from game.confrontation.position import UNSEEN, Step, Until
from game.confrontation.questions import FLEE, TARGET, USE, Ask
from game.confrontation.regions import (
    BACKWARD,
    BORDERS,
    EVIL,
    GONDOR,
    GOOD,
    RIVAL,
    SIDES,
    place_name,
)
from game.core.decisions import Pick, Steps
from game.core.words import sentence


def find_the_opponent(bout: Bout) -> Steps[Step]:
    battle, position, referee = bout.battle, bout.position, bout.referee
    (attacker,) = position.pieces[battle.attacker][battle.region]
    hidden = position.hidden(battle.defender, battle.region)
    face_up = [p for p in position.pieces[battle.defender][battle.region] if p not in hidden]
    choices = (*face_up, *[UNSEEN] * bool(hidden))
    offer = Pick(id=TARGET, label="Attack", candidates=choices)
    answer = yield from bout.ask(
        battle.attacker,
        Ask.OPPONENT,
        "Choose whom to attack",
        [offer],
        detail="A hidden defender is drawn by lot.",
        suggestion=offer.answer(choices[0]),
    )
    defender = referee.draw(hidden) if answer.value == UNSEEN else answer.value
    referee.show(attacker)
    referee.tell("fighter", side=battle.attacker, figure=attacker)
    referee.show(defender)
    text = f"{does(attacker, 'attacks')} {name(defender)} in {place_name(battle.region)}."
    referee.tell("fighter", text, side=battle.defender, figure=defender)
    return Step.GOOD_ABILITY


def compare_strengths(bout: Bout) -> Steps[Step]:
    battle = bout.battle
    if _gandalf_could_matter(bout):
        yield from _call_on_gandalf(bout)
    totals = {side: clash.total(battle, side) for side in SIDES}
    outcome = clash.compare(totals[GOOD], totals[EVIL])
    if outcome is Outcome.BOTH_FALL:
        text = f"It is {totals[GOOD]} each, and a tie defeats both."
    else:
        (loser,) = outcome.value
        winner = RIVAL[loser]
        text = f"{does(battle.fighters[winner], 'wins')}, by {totals[winner]} to {totals[loser]}."
        text = text.replace(" -", " −")
    details = [
        " + ".join(
            f"{str(term.value).replace('-', '−')} for {term.source}"
            for term in clash.terms(battle, side)
        )
        for side in SIDES
    ]
    return bout.settle(outcome, text, details, totals=totals)


def clear_the_field(bout: Bout) -> Steps[None]:
    battle, referee = bout.battle, bout.referee
    good, evil = battle.fighters[GOOD], battle.fighters[EVIL]
    has_escaped = evil == Who.WORMTONGUE and EVIL in battle.beaten and (yield from _wriggles(bout))
    if battle.cards:
        referee.tell("discarded")
    if EVIL in battle.beaten and not has_escaped:
        referee.remove(evil)
    if GOOD in battle.beaten:
        referee.remove(good)
        referee.check_the_ring(good, evil)
    referee.check_arrivals()
    if evil == Who.SHELOB and battle.beaten == (GOOD,) and battle.region != GONDOR:
        _send_shelob_home(bout)
    if len(bout.position.discards[GOOD]) == len(DECKS[GOOD]):
        referee.tell("refilled", "Both players take all nine cards back.")
    _fight_on(bout)


def _gandalf_could_matter(bout: Bout) -> bool:
    """So far as both players can see."""
    battle = bout.battle
    return (
        clash.ability(battle, GOOD) not in ("", Who.GANDALF_DELUXE)
        and clash.total(battle, EVIL) - clash.total(battle, GOOD) in (0, 1)
        and any(bout.position.might_be_in(Who.GANDALF_DELUXE, r) for r in _in_earshot(bout))
    )


def _in_earshot(bout: Bout) -> tuple[str, ...]:
    return (bout.battle.region, *BORDERS[bout.battle.region])


def _call_on_gandalf(bout: Bout) -> Steps[None]:
    gandalf, referee = Who.GANDALF_DELUXE, bout.referee
    is_near = bout.position.where(gandalf) in _in_earshot(bout)
    referee.pause(GOOD, "The battle hangs on one point.")
    answer = yield from bout.may(
        GOOD,
        Ask.AURA,
        [use("Show Gandalf", "" if is_near else "Gandalf is not near enough.", advised=True)],
        "Carry on",
        prompt="One more point would tell",
        detail=CHARACTERS[gandalf].text
        if is_near
        else "Gandalf cannot help. You are asked so that your rival cannot tell.",
        veiled=True,
    )
    if answer.offer == USE:
        referee.show(gandalf)
        referee.tell("boosted", "Gandalf is at hand, and adds 1.", side=GOOD, figure=gandalf)


def _wriggles(bout: Bout) -> Steps[bool]:
    behind = tuple(filter(bout.position.is_empty, BACKWARD[EVIL][bout.battle.region]))
    answer = yield from bout.may(EVIL, Ask.ESCAPE, [flight("Escape", behind, True)], "Let him fall")
    if answer.offer == FLEE:
        bout.referee.move(Who.WORMTONGUE, answer.value, "escape", "{} wriggle{s} off to {region}.")
    return answer.offer == FLEE


def _send_shelob_home(bout: Bout) -> None:
    if bout.position.is_safe(EVIL, GONDOR):
        bout.referee.move(Who.SHELOB, GONDOR, "lair", "{} return{s} to her lair in Gondor.")
    else:
        why = "an enemy holds it" if bout.position.pieces[GOOD][GONDOR] else "it is full"
        bout.referee.remove(Who.SHELOB, sentence(f"Shelob must go to Gondor and falls, as {why}."))


def _fight_on(bout: Bout) -> None:
    battle, referee = bout.battle, bout.referee
    referee.tell("battle-over")
    if all(bout.position.pieces[side][battle.region] for side in SIDES):
        referee.hide(Until.BATTLE, sparing=battle.fighters[battle.attacker])
        referee.tell("battle", side=battle.attacker, region=battle.region, number=battle.number + 1)
    else:
        referee.hand_over(battle.defender)
