"""A campaign as a Game, whose moves are whole battles and the choices made between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any

from pydantic import TypeAdapter, ValidationError

from game.campaign import camp as rules
from game.campaign.camp import Camp, choose
from game.campaign.fielding import Outcome, outcome_of
from game.campaign.plan import EVIL, GOOD, Bonus, plan
from game.campaign.state import CampaignState, Chapter, Lot, Task
from game.core import saves
from game.core.decisions import Answer, Decision, Offer, Steps
from game.core.dice import Dice
from game.core.errors import BadFile, Fault, Illegal
from game.core.events import Event
from game.core.game import Game, GameOver, Mark, Result
from game.core.words import titled

VERSION = 1  # of what a campaign keeps inside its save
BATTLE = "battle"
TASKS = ("injury", "mourning", "honours", "recovery", "rest", "onward")


@dataclass(frozen=True, kw_only=True)
class Report(Offer):
    """Say how the game on one board came out."""

    board: str

    def check(self, value: Any) -> Any:
        try:
            board = _outcomes().validate_python(value).chapter.board
        except ValidationError:
            raise Illegal("That is not the outcome of a game.") from None
        if board != self.board:
            raise Illegal("That game is not the next on the road.")
        return value

    def sample(self, rng: Random) -> Any:
        return self.unfought

    @property
    def unfought(self) -> Any:
        return _recorded(Outcome(Chapter(self.board, titled(self.board), None, "Not fought", 0)))


def report(outcome: Outcome | Game[Any]) -> Answer:
    """The answer to a campaign that is waiting for a battle."""
    told = outcome if isinstance(outcome, Outcome) else outcome_of(outcome)
    return Answer(BATTLE, _recorded(told))


class Campaign(Game[CampaignState]):
    kind = id = saves.CAMPAIGN
    seats = (GOOD, EVIL)

    def __init__(self, title: str, mark: Mark[CampaignState], events: Sequence[Event] = ()) -> None:
        self.title = title
        self.resume(mark, events)

    @classmethod
    def start(cls, title: str, seed: int) -> "Campaign":
        return cls(title, Mark(CampaignState(plan().boards, Dice(seed)), 0))

    @classmethod
    def reopen(
        cls,
        setup: Mapping[str, Any],
        checkpoint: Mapping[str, Any],
        events: Sequence[Event],
        name: str,
    ) -> "Campaign":
        """From a save. Raises ValueError if it names what the campaign lacks."""
        if setup["format"] > VERSION:
            newer = f"saved by a newer Ringbearer (campaign format {setup['format']})"
            raise BadFile([Fault(name, 1, f"{newer}; upgrade to open it")])
        state = _states().validate_python(checkpoint)
        unknown = {*state.route, *(each.board for each in state.chapters)} - set(plan().boards)
        unknown |= set(state.heroes) - set(plan().heroes)
        unknown |= {task.name for task in state.agenda} - set(TASKS)
        if unknown:
            raise ValueError(f"it names the unknown {', '.join(sorted(unknown))}")
        return cls(str(setup["title"]), Mark(state, len(events)), events)

    @property
    def awaits_battle(self) -> bool:
        return self.decision is not None and self.decision.kind == BATTLE

    @property
    def bonus(self) -> Bonus | None:
        """What the next battle has, thanks to the last."""
        state = self.state
        return plan().leg(state.route[0]).bonus_for(state.favoured) if state.route else None

    @property
    def battle_seed(self) -> int:
        """The same until the battle has been reported, so that starting over gains nothing."""
        return Random(f"{self.state.dice.seed}:{self.state.turn}").getrandbits(31)

    def adopt(self, state: CampaignState) -> None:
        self.state, self.camp = state, Camp(state, self.events)

    def conclude(self, result: Result) -> None:
        self.state.result, self.state.agenda = result, ()
        self.camp.tell("result", f"{result.reason}.")

    def view(self, seat: str | None = None) -> CampaignState:
        return replace(self.state.copy(), dice=Dice())

    def setup_record(self) -> Mapping[str, Any]:
        return {"format": VERSION, "title": self.title}

    def state_record(self, state: CampaignState) -> Mapping[str, Any]:
        return _states().dump_python(state, mode="json")

    def next_action(self) -> Steps[None]:
        state, camp = self.state, self.camp
        task, state.agenda = (*state.agenda, Task(BATTLE))[0], state.agenda[1:]
        match task.name:
            case "injury":
                yield from rules.injury(camp, state.heroes[task.hero])
                if task.hero == plan().bearer and state.heroes[task.hero].lot is Lot.DEAD:
                    camp.schedule(Task("mourning"))
            case "mourning":
                yield from self._mourn()
            case "honours":
                yield from rules.honours(camp)
            case "recovery":
                yield from rules.recovery(camp, state.heroes[task.hero])
            case "rest":
                rules.rest(camp, plan().leg(camp.chapter.board).rest or "")
            case "onward":
                yield from self._go_onward()
            case _:
                yield from self._await_battle()

    def _await_battle(self) -> Steps[None]:
        offer = Report(id=BATTLE, label="Report", board=self.state.route[0])
        answer = yield Decision(
            seat=GOOD,
            kind=BATTLE,
            prompt="The next battle is waiting.",
            offers=(offer,),
            suggestion=offer.answer(offer.unfought),
        )
        self._take_in(_outcomes().validate_python(answer.value))
        self._pitch_camp()

    def _take_in(self, outcome: Outcome) -> None:
        """A dead Hero whom the board could not do without is dead still."""
        state = self.state
        state.before_battle, state.chapters = dict(state.heroes), (*state.chapters, outcome.chapter)
        state.turn, state.reveals = state.turn + 1, state.reveals + 1
        for hero in outcome.heroes:
            if state.heroes.get(hero.id, hero).goes_on:
                self.camp.put(hero)

    def _pitch_camp(self) -> None:
        state, camp, leg = self.state, self.camp, plan().leg(self.state.route[0])
        if not state.route[1:]:
            bearer = state.heroes.get(plan().bearer)
            if bearer and bearer.lot is Lot.FALLEN and camp.chapter.winner == EVIL:
                camp.schedule(Task("mourning"))
                return
            raise GameOver(Result(camp.chapter.winner, camp.chapter.reason))
        if leg.board in plan().fork.long and state.route[1] == plan().fork.short:
            state.heroes = dict(state.before_fork)
            camp.amend(stands=False)
            camp.tell("road", "The tale is told again, with the company as it was after its rest.")
            camp.schedule(Task("onward"))
            return
        for hero in (each for each in camp.company if each.id in leg.parting):
            camp.put(replace(hero, lot=Lot.GONE))
            camp.tell("parting", f"{hero} is lost to the Fellowship.", hero)
        fallen = (Task("injury", hero.id) for hero in camp.company if hero.lot is Lot.FALLEN)
        camp.schedule(*fallen, Task("rest" if leg.rest else "honours"), Task("onward"))

    def _mourn(self) -> Steps[None]:
        state, camp, bearer = self.state, self.camp, self.state.heroes[plan().bearer]
        options = {"replay": "Replay this scenario", "end": "Let the Quest end here"}
        detail = f"The Quest is lost, unless you play {camp.chapter.title} again from its start."
        prompt = "The Ringbearer is lost"
        if (yield from choose(GOOD, "replay", prompt, detail, options, hero=bearer)) == "end":
            camp.put(replace(bearer, lot=Lot.DEAD))
            died = f"{bearer} is dead, and the Quest has failed"
            raise GameOver(Result(EVIL, died if state.route[1:] else camp.chapter.reason))
        state.heroes, state.agenda = dict(state.before_battle), ()
        camp.amend(stands=False)
        camp.tell("road", "But that is not how the tale is told. The scenario is played again.")

    def _go_onward(self) -> Steps[None]:
        state, camp = self.state, self.camp
        state.route, state.favoured = state.route[1:], None
        if state.route[0] == plan().fork.long[0]:
            yield from self._choose_the_way()
        winner = camp.chapter.winner
        if winner is None or (bonus := plan().leg(state.route[0]).bonus_for(winner)) is None:
            return
        options = {"yes": "Take it", "no": "Go without"}
        asking = choose(winner, "bonus", bonus.title, f"If you wish: {bonus.text}", options)
        if not bonus.optional or (yield from asking) == "yes":
            state.favoured = winner
            camp.tell("bonus", f"{titled(winner)} earns the bonus “{bonus.title}”.", side=winner)

    def _choose_the_way(self) -> Steps[None]:
        state, fork = self.state, plan().fork
        options = {"long": "In three battles", "short": "In one great battle", "both": "Both ways"}
        detail = (
            "The Fellowship breaks in scenarios 16 to 18, and scenario 19 tells it all at once. "
            "If you play both, 19 starts afresh from this rest, and its outcome stands."
        )
        way = yield from choose(GOOD, "fork", "How is the next part told?", detail, options)
        skipped = {"long": (fork.short,), "short": fork.long, "both": ()}[way]
        state.route = tuple(board for board in state.route if board not in skipped)
        state.before_fork = dict(state.heroes)


def _recorded(outcome: Outcome) -> Any:
    return _outcomes().dump_python(outcome, mode="json")


@cache
def _outcomes() -> TypeAdapter[Outcome]:
    return TypeAdapter(Outcome)


@cache
def _states() -> TypeAdapter[CampaignState]:
    return TypeAdapter(CampaignState)
