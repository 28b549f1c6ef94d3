"""The merit of each choice in a battle, and the mix from which a secret card is drawn."""

from dataclasses import replace
from functools import partial

from game.ai.confrontation.cardgame import FATES, CardGame, Fate, Prospects
from game.ai.confrontation.foresight import Choices, Foresight, with_gandalfs_help
from game.ai.confrontation.study import Study
from game.ai.confrontation.worlds import moved
from game.confrontation.cards import RETREAT
from game.confrontation.characters import Who
from game.confrontation.moves import card_refuges
from game.confrontation.position import UNSEEN, Battle, Position, Step
from game.confrontation.questions import CARD, DECLINE, FLEE, TARGET, USE, Ask
from game.confrontation.regions import EVIL, GOOD, RIVAL, SIDES
from game.core.decisions import Answer


def of_a_choice(study: Study, battle: Battle, kind: str) -> Choices:
    """For any question but one about cards."""
    foresight = study.foresight
    if kind == Ask.OPPONENT:
        return study.merits(partial(_opponents, foresight, battle))
    if kind == Ask.RETREAT:
        return study.merits(partial(_retreats, foresight, battle, study.side))
    if kind == Ask.ESCAPE:
        return study.merits(lambda world: foresight.escapes(world, battle, battle.beaten))
    abilities = foresight.good_abilities if study.side == GOOD else foresight.evil_abilities
    return study.merits(lambda world: abilities(world, battle))


def _opponents(foresight: Foresight, battle: Battle, world: Position) -> Choices:
    (attacker,) = world.pieces[battle.attacker][battle.region]
    hidden, choices = world.hidden(battle.defender, battle.region), Choices()
    for defender in world.pieces[battle.defender][battle.region]:
        fighters = {battle.attacker: attacker, battle.defender: defender}
        chance = foresight.duel(world, replace(battle, fighters=fighters))
        answer, among = (UNSEEN, len(hidden)) if defender in hidden else (defender, 1)
        choices[Answer(TARGET, answer)] = choices.get(Answer(TARGET, answer), 0) + chance / among
    return choices


def _retreats(foresight: Foresight, battle: Battle, side: str, world: Position) -> Choices:
    still_to_go = Fate(fled=(GOOD,) if side == EVIL and battle.acting[GOOD] == RETREAT else ())
    return {
        Answer(FLEE, to): foresight.settle(
            moved(world, battle.fighters[side], battle.region, to), battle, still_to_go
        )
        for to in card_refuges(world, side, battle.region)
    }


class Hands:
    """The card game of the battle in hand, with what is really at stake in it."""

    def __init__(self, study: Study, position: Position, battle: Battle) -> None:
        self._study, self._battle = study, battle
        helped = [with_gandalfs_help(world, battle) for world, _ in study.guesses]
        likeliest = sorted(helped, key=lambda each: len(each.boosts))[len(helped) // 2]
        self.game = CardGame.of(position, likeliest)
        self.prospects: Prospects = {
            fate: study.mean(partial(study.foresight.settle, battle=battle, fate=fate))
            for fate in FATES
        }

    @property
    def is_blind(self) -> bool:
        """Whether this side must choose before it sees the other's card."""
        return RIVAL[self._study.side] not in self._battle.acting

    def mix(self) -> dict[str, float]:
        """How often to play each card, when neither is face up."""
        side = self._study.side
        shares = self.game.mixes(self.game.plays(self.prospects))[SIDES.index(side)]
        return dict(zip(self.game.hand(side), shares.tolist(), strict=True))

    def replies(self) -> Choices:
        """The Fellowship's cards, against one of Sauron's that is face up."""
        hand = (card for card in self.game.hand(GOOD) if card != self._battle.refused)
        return {Answer(CARD, card): self._against_sauron(card) for card in hand}

    def copies(self) -> Choices:
        """The discards that Magic could become."""
        game, battle, side = self.game, self._battle, self._study.side
        if side == GOOD:
            fates = {card: game.fate(card, battle.acting[EVIL]) for card in game.spent(GOOD)}
            return {Answer(CARD, card): self.prospects[fate] for card, fate in fates.items()}
        goods = game.hand(GOOD) if battle.step == Step.CARDS else [battle.cards[GOOD]]
        return {
            Answer(CARD, card): 1
            - max(game.play(self.prospects, g, battle.cards[EVIL], card).chance for g in goods)
            for card in game.spent(EVIL)
        }

    def second_thoughts(self) -> Choices:
        """Saruman's, or the Mouth of Sauron's."""
        good, evil = self._battle.cards[GOOD], self._battle.cards[EVIL]
        if self._battle.fighters[EVIL] == Who.MOUTH_OF_SAURON:
            otherwise = self.game.changed(self.prospects, good, evil).chance
        else:
            otherwise = max(self._against_sauron(c) for c in self.game.hand(GOOD) if c != good)
        return {Answer(DECLINE): 1 - self._against_sauron(good), Answer(USE): 1 - otherwise}

    def _against_sauron(self, good: str) -> float:
        evil, acting = self._battle.cards[EVIL], self._battle.acting[EVIL]
        chance = self.game.play(self.prospects, good, evil, acting).chance
        if self.game.trickster == Who.MOUTH_OF_SAURON and self._study.side == GOOD:
            return min(chance, self.game.changed(self.prospects, good, evil).chance)
        return chance
