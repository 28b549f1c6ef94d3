"""A fight between characters, round by round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.core.decisions import Option, Steps
from game.core.words import counted, signed
from game.war_of_the_ring import blows, deaths, odds, ring
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.names import EVIL, GOOD, LIGHT, MAIL, RIVAL
from game.war_of_the_ring.questions import Ask, Order, Verb
from game.war_of_the_ring.realm import without
from game.war_of_the_ring.referee import Referee
from game.war_of_the_ring.state import Fight, Phase


def fight(r: Referee, place: str, company: Sequence[str], foes: Sequence[str]) -> Steps[None]:
    """The company is the Fellowship's, unless it is of hunters who are set on Saruman."""
    people, mailed = tuple(company), r.band.items.get(MAIL, "")
    side = EVIL if people[0] in r.open.figures else GOOD
    armed = blows.elven_armed(r, people)
    r.open.fight = Fight(
        place, people, tuple(foes), armed=armed, mailed=mailed * (mailed in people)
    )
    if r.state.phase == Phase.FELLOWSHIP:
        r.band.fought += people
    r.tell("fight", f"A fight at {r.place(place)}: {r.name(*people)} against {r.name(*foes)}.")
    yield from _Melee(r, side).run()
    r.open.fight = None
    r.tell("fight-over")


class _Melee:
    def __init__(self, r: Referee, side: str) -> None:
        self.r, self.side = r, side
        self.is_over = False
        self._tried: set[str] = set()  # in this round

    @property
    def fight(self) -> Fight:
        assert self.r.open.fight
        return self.r.open.fight

    def _amend(self, **changes: Any) -> None:
        self.r.open.fight = replace(self.fight, **changes)

    def run(self) -> Steps[None]:
        r, rounds = self.r, self.r.ours.fight.rounds
        while not self.is_over:
            fight = self.fight
            pairing = blows.Pairing(
                id=Verb.PAIR,
                label="Fight",
                company=fight.company,
                foes=fight.foes,
                bearer=r.band.bearer if self.side == GOOD else "",
            )
            others = self._other_orders() if self.side == GOOD else ()
            yield from r.take_order(
                self.side,
                Ask.ROUND,
                f"Round {fight.round} of {rounds}: choose who faces whom",
                [Order(pairing, self._trade_blows), *others],
                detail="One spare character may assist each duel. All blows land together.",
                suggestion=pairing.answer(pairing.check(blows.suggested_duels(r, fight))),
            )

    # Before the blows

    def _other_orders(self) -> Iterator[Order]:
        r, fight = self.r, self.fight
        if fight.round > 1 and Verb.FLEE not in self._tried:
            hint = f"It goes by the company’s lowest Escape, and needs {self._flight.needs}."
            yield Order(Option(id=Verb.FLEE, label="Try to flee", hint=hint), self._flee)
        if r.band.bearer in fight.company and Verb.WEAR not in self._tried:
            most, cost = r.ours.ring.vanishes_in_party_of, r.ours.ring.burden.wearing
            wear = Option(
                id=Verb.WEAR,
                label="Use the Ring",
                hint=f"It adds {cost} Burden, and ends the fight on {self._vanishing.needs}.",
                barred=f"The Ring hides a party of {most} at most." * (len(fight.company) > most),
            )
            yield Order(wear, self._wear)
        if r.band.items.get(LIGHT) in fight.company:
            hint = f"Its holder has {r.ours.items[LIGHT].amount} more Combat for this fight."
            yield Order(Option(id=Verb.LIGHT, label="Galadriel’s Light", hint=hint), self._light)
        faces_nazgul = any(map(r.is_nazgul, fight.foes)) and not fight.has_elbereth
        for card, play in ((Card.EAGLES, self._eagles), (Card.ELBERETH, self._elbereth)):
            if r.holds(GOOD, card) and (card == Card.EAGLES or faces_nazgul):
                yield Order(Option(id=card, label=r.card_title(card), hint=r.card_text(card)), play)

    @property
    def _flight(self) -> odds.Roll:
        return odds.up_to(min(self.r.person(who).escape for who in self.fight.company))

    @property
    def _vanishing(self) -> odds.Roll:
        is_sensed = any(map(self.r.is_nazgul, self.fight.foes))
        return odds.up_to(self.r.ours.ring.eludes_nazgul_up_to if is_sensed else 6)

    def _try(self, verb: str, roll: odds.Roll, success: str, failure: str) -> None:
        die = self.r.roll() if roll.chance < 1 else 1
        self._tried.add(verb)
        self.is_over = die in roll.faces
        rolled = [f"It needed {roll.needs}, and the die was {die}."] * (roll.chance < 1)
        self.r.tell("flight", success if self.is_over else failure, rolled, ends=self.is_over)

    def _flee(self, _: None) -> None:
        self._try(Verb.FLEE, self._flight, "The company gets away.", "The company cannot get away.")

    def _wear(self, _: None) -> None:
        ring.put_on(self.r, self.fight.place)
        self._try(Verb.WEAR, self._vanishing, "The bearer vanishes.", "The Nazgûl see him still.")

    def _light(self, _: None) -> None:
        self._amend(lit=(who := self.r.band.items.pop(LIGHT)))
        self.r.tell("light", f"{self.r.name(who)} holds up Galadriel’s Light.", figure=who)

    def _eagles(self, _: None) -> None:
        self.is_over = True
        self.r.play(GOOD, Card.EAGLES, "the fight is over")

    def _elbereth(self, _: None) -> None:
        self._amend(has_elbereth=True)
        self.r.play(GOOD, Card.ELBERETH, "the Nazgûl quail")

    # The blows

    def _trade_blows(self, duels: dict[str, list[str]]) -> Steps[None]:
        r = self.r
        self._amend(duels={foe: tuple(duel) for foe, duel in duels.items()})
        r.tell("paired")
        strikes = [pair for foe, d in duels.items() for pair in ((d[0], foe), (foe, d[0]))]
        for foe in without(self.fight.foes, *duels):
            strikes.append((foe, (yield from self._victim_of(foe))))
        slayers: dict[str, str] = {}
        driven = [target for striker, target in strikes if self._strike(striker, target, slayers)]
        self._amend(
            company=without(self.fight.company, *slayers, *driven),
            foes=without(self.fight.foes, *slayers, *driven),
            duels={},
        )
        had_returned = r.open.has_returned
        if slayers:
            deaths.slay(r, slayers, self.fight.place)
        self._part_friends()
        self.is_over = (
            not (self.fight.company and self.fight.foes)
            or self.fight.round == r.ours.fight.rounds
            or r.open.has_returned != had_returned
        )
        if not self.is_over:
            self._tried.clear()
            self._amend(round=self.fight.round + 1)
            r.tell("round")

    def _part_friends(self) -> None:
        """Radagast may have changed sides: to Saruman, or from a dead Saruman to the Dark Power."""
        if self.side == GOOD:
            self._amend(company=tuple(filter(self.r.party_of, self.fight.company)))
        else:
            self._amend(foes=tuple(filter(self.r.is_rogue, self.fight.foes)))

    def _victim_of(self, foe: str) -> Steps[str]:
        r = self.r
        weakest = sorted(self.fight.company, key=r.endurance_left)
        if r.is_rogue(foe):
            return weakest[0]
        prompt = f"Choose whom {r.name(foe)} strikes"
        detail = "Nobody is left to face it, so the blow is not answered."
        return (
            yield from r.pick(
                RIVAL[self.side], Ask.STRIKE, prompt, weakest, detail=detail, subject=foe
            )
        )

    def _strike(self, striker: str, target: str, slayers: dict[str, str]) -> bool:
        """Returns whether the target is driven off."""
        r, fight, die = self.r, self.fight, self.r.roll()
        blow = blows.blow(r, fight, striker, target, die)
        added = blow.total - die
        lines = [f"Rolled {die}, {signed(added)} for Combat: {blow.total}."]
        wounds = blow.wounds
        if not blows.can_wound(r, fight, striker, target):
            lines.append("Only sorcery or an Elven blade can wound this foe.")
        if blows.cannot_slay(r, striker, target) and wounds >= r.endurance_left(target):
            wounds = max(0, r.endurance_left(target) - 1)
            lines.append("No Man can take the last of his Endurance.")
        self._hurt("blow", striker, target, wounds, die, lines, slayers, blow.drives_off)
        for column in r.person(striker).sorcery if fight.round == 1 else ():
            die = r.roll()
            lines = [f"Rolled {die} on column {column}."]
            if defence := r.person(target).defence:
                lines.append(f"{signed(defence)} for its defence.")
            self._hurt(
                "spell", striker, target, blows.sorcery(r, column, target, die), die, lines, slayers
            )
        return blow.drives_off

    def _hurt(
        self,
        kind: str,
        striker: str,
        target: str,
        wounds: int,
        die: int,
        lines: list[str],
        slayers: dict[str, str],
        drives_off: bool = False,
    ) -> None:
        r = self.r
        if wounds and target == self.fight.mailed:
            wounds = max(0, wounds - r.ours.items[MAIL].amount)
            lines.append("The mithril mail turns the first wound.")
            self._amend(mailed="")
        r.open.wounds[target] = total = r.wounds(target) + wounds
        if r.party_of(target):
            r.band.wounds[target] = total
        if r.endurance_left(target) <= 0:
            slayers.setdefault(target, striker)
        deed = "strikes" if kind == "blow" else "uses sorcery on"
        effect = "driven off" if drives_off else counted(wounds, "wound") if wounds else "no harm"
        facts = {"target": target, "die": die, "wounds": wounds, "drives_off": drives_off}
        text = f"{r.name(striker)} {deed} {r.name(target)}: {effect}."
        r.tell(kind, text, lines, figure=striker, **facts)
        is_cursed = wounds and target == r.band.bearer and r.is_nazgul(striker)
        if is_cursed and r.holds(EVIL, Card.MORGUL_BLADE):
            r.play(EVIL, Card.MORGUL_BLADE, "the wound is cursed")
            ring.burden(r, r.amount(Card.MORGUL_BLADE), "The bearer begins to fade")
