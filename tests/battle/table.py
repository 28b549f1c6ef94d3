"""A small table for rules tests: a few models at exact spots, scripted dice, real answers.

Set the table first. Play begins, in the Move phase, with the first thing that is done or asked;
enemies who touch are Engaged by then. Every call must use up exactly the dice that it is given.
A question that the test does not answer gets its do-nothing answer, or else the suggested one.
"""

from dataclasses import replace
from itertools import combinations
from math import cos, radians, sin

from game import catalogue
from game.battle.battle import Battle
from game.battle.game import BattleGame
from game.battle.loading import read_board
from game.battle.profiles import library
from game.battle.state import Engagement, Step, Until, Where
from game.core.decisions import Answer
from game.core.dice import Dice
from game.core.game import Mark
from game.core.yamlfile import Document

BASE = 25 / 25.4  # from centre to centre, for two usual bases in contact
WIDER = 7.5 / 25.4  # the `gap` that puts a usual base in contact with a horse's
EAST, NORTH, WEST, SOUTH = 0, 90, 180, 270
STANCES = ("special_strike", "two_handed", "shielding", "weapon")
BETWEEN_ACTIONS = ("declare", "declare-idle", "move", "guide", "steer", "shoot", "fight-order")


def scenario_of(board):
    return read_board(Document.of(board, "made-up"), "made-up", try_set_up=False)


class Figure:
    """Stands for a model, both before play begins and after."""

    def __init__(self, table, model_id):
        self.table, self.id = table, model_id

    def __getattr__(self, name):
        return getattr(self.table.battle[self.id], name)

    @property
    def steed(self):
        """Its mount, ridden or not."""
        return Figure(self.table, f"{self.id}/mount")


class Table:
    def __init__(self):
        self.board = {"title": "Made up", "size": [24, 24], "profiles": {}, "victory": []}
        self.board |= {"forces": {"good": {"models": []}, "evil": {"models": []}}}
        self.board |= {"terrain": [], "rules": []}
        self.priority, self.turn, self.turns = "good", 1, 1  # the game is drawn after `turns`
        self.asked = []
        self._spots, self._preparations, self._opening_dice, self._game = {}, [], (), None

    # Setting the table

    def open(self, game_id):
        """Use a real board. Only the models that are `put` on it are there."""
        self.board = dict(catalogue.scenario(game_id).source)

    def terrain(self, kind, **shape):
        self.board["terrain"].append({"kind": kind, **shape})

    def rule(self, name, **parameters):
        self.board["rules"].append({"rule": name, **parameters})

    def place(self, profile, at=None, *, force=None, seat=None, gear=(), **changes):
        """Add a model. Keywords that neither `put` nor a recruit takes change its profile."""
        extras = {key: changes.pop(key) for key in ("mount", "without", "start") if key in changes}
        standing = {
            key: changes.pop(key)
            for key in ("touching", "side", "gap", "prone", *STANCES)
            if key in changes
        }
        force = force or library()[profile]["alignment"]
        model_id = f"{profile}-{'abcdefghijkl'[len(self._spots)]}"
        if changes:
            self.board["profiles"][model_id] = {"like": profile, **changes}
        recruit = {"id": model_id, "profile": model_id if changes else profile, "wargear": [*gear]}
        recruit |= extras
        self.board["forces"][force]["models"].append(recruit | ({"seat": seat} if seat else {}))
        return self.put(model_id, at, **standing)

    def seat(self, profile, rider, **changes):
        """Add a Passenger."""
        model = self.place(profile, **changes)
        del self._spots[model.id]
        recruit = next(
            m for f in self.board["forces"].values() for m in f["models"] if m["id"] == model.id
        )
        recruit |= {"id": f"{model.id}-behind", "passenger_of": rider.id}
        return Figure(self, recruit["id"])

    def put(self, model_id, at=None, *, touching=None, side=EAST, gap=0.0, **stance):
        assert self._game is None, "play has begun"
        if touching:
            (x, y), span = self._spots[touching.id], BASE + gap
            at = x + span * cos(radians(side)), y + span * sin(radians(side))
        self._spots[model_id] = at or (12, 12)
        if stance:
            self.prepare(lambda battle: battle.change(battle[model_id], **stance))
        return Figure(self, model_id)

    def prepare(self, change):
        self._preparations.append(change)

    def afflict(self, model, condition, **params):
        self.prepare(lambda b: b.add_effect(condition, b[model.id], Until.GAME, **params))

    def lose(self, *model_ids):
        for model_id in model_ids:
            self.prepare(lambda b, each=model_id: b.remove(b[each], Where.CASUALTY, "slain"))

    # Looking

    @property
    def game(self):
        self._game = self._game or self._begin()
        return self._game

    @property
    def battle(self):
        return self.game.battle

    @property
    def decision(self):
        return self.game.decision

    def offers(self, name, model=None):
        """Whether the present decision has such an offer, and it can be taken up."""
        offers = self.decision.offers if self.decision else ()
        return any(o.id == _offer_id(name, model) and not o.refusal for o in offers)

    def events(self, kind, **facts):
        events = (event for event in self.game.events if event.kind == kind)
        return [e for e in events if all(e.get(fact) == facts[fact] for fact in facts)]

    def strikes(self):
        return [event["wounded"] for event in self.events("strike")]

    def route(self, model):
        return self.reach("move", model)

    # Playing

    def reach(self, name, model=None, answers=None):
        """Let things pass until this is on offer."""
        offer_id = _offer_id(name, model)
        while self.decision and all(offer.id != offer_id for offer in self.decision.offers):
            self._answer({} if answers is None else answers)
        assert self.decision, f"{offer_id} was never on offer"
        return self.decision[offer_id]

    def do(self, name, model=None, value=None, *, dice=(), **answers):
        """Take up an offer, and see the action through. `answers` are by kind of question."""
        answers = self._load(dice, answers)
        offer = self.reach(name, model, answers)
        self.game.answer(offer.answer(value))
        return self._play(answers, BETWEEN_ACTIONS)

    def play(self, dice=(), until=None, **answers):
        """Play to the next question of one kind, or else to the end of the game."""
        return self._play(self._load(dice, answers), (until,))

    def move(self, model, *waypoints, **how):
        return self.do("move", model, [model.at, *waypoints], **how)

    def charge(self, model, target, **how):
        route = self.route(model)
        return self.do("move", model, route.charges[target.id].path, **how)

    def shoot(self, model, weapon, target, **how):
        return self.do(f"shoot:{model.id}:{weapon}", value=target.id, **how)

    def cast(self, model, power, target=None, will=1, **how):
        return self.do(f"cast:{model.id}:{power}", value=target and target.id, cast=will, **how)

    def fight(self, dice, **answers):
        """Play out the turn, and return the force that won its last Duel."""
        self.play(dice, **answers)
        return self.events("duel")[-1]["winner"]

    def _begin(self):
        self.board.pop("options", None)  # they need terrain that a test may have cleared away
        forces = self.board["forces"]
        for force in (name for name in forces if not forces[name]["models"]):
            forces[force]["models"].append({"id": f"absent-{force}", "profile": "wild-warg"})
        dusk = {"winner": "draw", "after_turn": self.turn + self.turns - 1, "reason": "Time"}
        scenario = scenario_of({**self.board, "victory": [*self.board["victory"], dusk]})
        battle = Battle(scenario, scenario.opening_state(), [])
        for model_id, at in self._spots.items():
            battle.place(battle[model_id], at)
        for _ in range(self.turn):
            battle.begin_turn()
        battle.emit("priority", force=self.priority)
        for one, other in combinations(battle.models, 2):
            if one.is_enemy_of(other) and one.base.touches(other.base):
                battle.engage(Engagement(one.id, other.id))
        for change in self._preparations:
            change(battle)
        battle.state.step, battle.state.dice = Step.PRIORITY, Dice(script=self._opening_dice)
        return BattleGame(scenario, Mark(battle.state, len(battle.events)), battle.events)

    def _load(self, dice, answers):
        if self._game:
            self._game.state.dice = replace(self._game.state.dice, script=tuple(dice))
        else:
            self._opening_dice = tuple(dice)
        listed = {k.replace("_", "-"): v if type(v) is list else [v] for k, v in answers.items()}
        return {kind: list(given) for kind, given in listed.items()}

    def _play(self, answers, stops):
        while self.decision and self.decision.kind not in stops:
            self._answer(answers)
        assert not self.game.state.dice.script, f"dice left over: {self.game.state.dice.script}"
        assert not any(answers.values()), f"never asked: {answers}"
        return self

    def _answer(self, answers):
        decision = self.decision
        self.asked.append(decision)
        waiting = answers.get(decision.kind.removesuffix("-idle"))
        answer = _as_answer(waiting[0]) if waiting else None
        if answer and any(offer.id == answer.offer for offer in decision.offers):
            waiting.pop(0)
        else:
            answer = decision.passive or decision.suggestion
        self.game.answer(answer)


def _offer_id(name, model):
    return f"{name}:{model.id}" if model else name


def _as_answer(given):
    """An offer's id, a number of Will, a model to pick, or an offer and whose it is."""
    match given:
        case str():
            return Answer(given)
        case int():
            return Answer("will", given)
        case Figure():
            return Answer("pick", given.id)
        case (name, model):
            return Answer(_offer_id(name, model))
    return given
