"""A player who remembers all that it has seen, and weighs each choice over many guesses."""

from random import Random

from game.ai.advice import Advice
from game.ai.confrontation import fights, mustering, reasons, turns
from game.ai.confrontation.foresight import Choices
from game.ai.confrontation.study import Study
from game.ai.confrontation.worlds import guesses
from game.confrontation.position import Position
from game.confrontation.questions import CARD, DECLINE, USE, Ask
from game.confrontation.view import View
from game.core.decisions import Answer, Decision

WHIM = 0.002  # of the chance of winning: choices as close as this are taken in turn
IN_HASTE = 4  # guesses, when the time that it takes must not betray a secret


class Veteran:
    for_a_move = 16  # guesses
    for_a_battle = 10

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def answer(self, view: View, decision: Decision) -> Answer:
        return self.advise(view, decision).answer

    def advise(self, view: View, decision: Decision) -> Advice:
        side = view.state.side_of(decision.seat)
        if decision.forced:
            return Advice(decision.forced, "There is nothing else to be done here.")
        match decision.kind:
            case Ask.DRAFT:
                return mustering.faces(side, self.rng)
            case Ask.SPECIALS:
                return mustering.specials(view, side, self.rng)
            case Ask.DEPLOY:
                return mustering.lineup(view, side, self.rng)
            case Ask.AURA:
                return Advice(Answer(USE), "Gandalf’s one point changes how this battle ends.")
            case Ask.MOVE:
                study = Study(side, guesses(view, self.for_a_move, self.rng))
                answer = self._best(self.weigh_turn(study, view, decision))
                return Advice(answer, reasons.for_a_turn(study, view.state, answer))
        count = IN_HASTE if decision.veiled else self.for_a_battle
        return self._in_a_fight(Study(side, guesses(view, count, self.rng)), view.state, decision)

    def weigh_turn(self, study: Study, view: View, decision: Decision) -> Choices:
        return turns.of_a_turn(study, view.state, decision)

    def _in_a_fight(self, study: Study, position: Position, decision: Decision) -> Advice:
        battle, kind, foresight = position.battle, decision.kind, study.foresight
        if not battle:
            merits = {
                Answer(USE): study.merit(lambda w: foresight.balrog_strikes(w, w.lifted)),
                Answer(DECLINE): study.merit(lambda w: foresight.balrog_sleeps(w, w.lifted)),
            }
        elif kind in (Ask.SECRET_CARD, Ask.OPEN_CARD):
            hands = fights.Hands(study, position, battle)
            if hands.is_blind:
                mix = hands.mix()
                (card,) = self.rng.choices(list(mix), list(mix.values()))
                return Advice(Answer(CARD, card), reasons.for_a_mix(study.side, mix, card))
            merits = hands.replies()
        elif kind == Ask.MAGIC:
            merits = fights.Hands(study, position, battle).copies()
        elif kind == Ask.SECOND_THOUGHTS:
            merits = fights.Hands(study, position, battle).second_thoughts()
        else:
            merits = fights.of_a_choice(study, battle, kind)
        answer = self._best(merits)
        return Advice(answer, reasons.in_a_fight(position, study.side, kind, answer))

    def _best(self, merits: Choices) -> Answer:
        def appeal(answer: Answer) -> float:
            merit = merits[answer]
            return merit + self.rng.uniform(0, WHIM) * 4 * merit * (1 - merit)

        return max(merits, key=appeal)
