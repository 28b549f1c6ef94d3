"""What a battle of forty models costs to play: clicks, changes of hand, and minutes of watching."""

from itertools import pairwise, product

import pygame
import pytest

from game import catalogue
from game.core.decisions import Pick
from game.core.dice import Dice
from game.core.match import Match, Seat
from game.ui.battle.orders import chance_of, shots_at
from game.ui.front.flow import Front
from tests.battle.table import BASE, Table
from tests.ui.battle.person import Person

MOST_INPUTS, MOST_HAND_OVERS, MOST_MINUTES = 40, 12, 15
INPUTS = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.MOUSEWHEEL)
FRAME = 1 / 60

FIGHTERS = {"sam": (9.2, 9.2), "aragorn": (10.6, 9.2), "boromir": (12, 9.2), "gimli": (13.4, 9.2)}
FIGHTERS |= {"merry": (9.8, 12.4), "pippin": (13.8, 12.4)}
BEHIND = {"gandalf": (15.4, 13.6), "legolas": (17, 15), "frodo": (9, 15)}
WELL, DOORWAY = (12, 16.4), (12, 1.5)
SLAIN = ("shield-7", "shield-8", "spear-7", "spear-8")


def tomb():
    """Turn 5. The lines are a Charge apart, the Troll is in, and four Goblins are to come back."""
    table = Table()
    table.open("balins-tomb")
    table.turn, table.turns = 5, 9
    spots = FIGHTERS | BEHIND | {"captain-1": (7.4, 6.4), "captain-2": (15.6, 6.4)}
    spots["troll"] = 17.2, 5.2
    for n in range(6):
        x = 8.8 + 1.1 * n
        spots |= {f"shield-{n + 1}": (x, 6), f"spear-{n + 1}": (x, 6 - BASE)}
    spots |= {f"archer-{n + 1}": (x, 2.2) for n, x in enumerate((4, 5.2, 6.4, 7.6))}
    spots |= {f"archer-{n + 5}": (x, 2.2) for n, x in enumerate((16.4, 17.6, 18.8, 20))}
    for model, at in spots.items():
        table.put(model, at)
    table.lose(*SLAIN)
    return table


class Hotseat(Person):
    """Two people who play a turn in earnest, watch all of it, and count what they press."""

    def play_a_turn(self):
        self.inputs, self.seats, self.has_cast, self.has_charged = 0, [], False, set()
        post, turn = self.user.post, self.match.game.state.turn

        def counting(kind, **attributes):
            self.inputs += kind in INPUTS
            post(kind, **attributes)

        self.user.post = counting
        while self.match.decision and self.match.game.state.turn == turn:
            decision, given = self.match.decision, len(self.match.answers)
            self.seats.append(decision.seat)
            step = {"move": self.move, "shoot": self.shoot, "arrive": self.arrive}
            step.get(decision.kind, self.accept)(decision)
            assert len(self.match.answers) > given, self.app.texts()
            self.watch()

    def watch(self):
        """Nothing is skipped, but only the last frame is drawn."""
        while self.scene.busy:
            self.app.time += 1.0
            self.scene.update(1.0)
        self.app.step()

    @property
    def hand_overs(self):
        return sum(one != other for one, other in pairwise(self.seats))

    def pixel(self, point):
        """The table is dragged, which counts, only if the spot cannot be clicked where it is."""
        at = self.scene.camera.to_screen(point)
        is_covered = any(self.app.find(each).collidepoint(at) for each in self.app.labels() if each)
        return at if self.scene.camera.sees(point) and not is_covered else super().pixel(point)

    def accept(self, decision):
        self.user.key("A" if "Resolve the remaining fights" in self.app.labels() else "Space")

    def arrive(self, decision):
        self.click(WELL if "good" in self.has_charged else DOORWAY)

    def move(self, decision):
        is_fresh = decision.seat not in self.has_charged
        if decision.seat == "good" and not self.has_cast:
            self.cast(decision["cast:gandalf:immobilise"], at="troll")
        elif self.hand.group:
            self.charge()
        elif is_fresh and decision.seat == "good":
            self.box([each for each in FIGHTERS if each in self.hand.ready])
        elif is_fresh:
            self.user.key("E")
            self.charge()
        else:
            self.finish()

    def cast(self, spell, at):
        self.has_cast = True
        self.click(spell.subject)
        self.user.click(spell.label)
        self.click(at)

    def box(self, models):
        xs, ys = zip(*(self[each].at for each in models), strict=True)
        with self.user.holding("shift"):
            self.drag((min(xs) - 0.5, max(ys) + 0.5), (max(xs) + 0.5, min(ys) - 0.5))
        self.charge()

    def charge(self):
        self.has_charged.add(self.match.decision.seat)
        self.user.key("C")

    def shoot(self, decision):
        """At whoever the most is to be hoped against."""
        targets = [each for o in decision.offers if isinstance(o, Pick) for each in o.among]

        def promise(target):
            shots = shots_at(target, decision.offers, self.hand.able)
            return sum(chance_of(shot, target) for shot in shots)

        if not self.hand.group and "Volley" in self.app.labels():
            self.user.key("V")
        self.click(max(dict.fromkeys(targets), key=promise))

    def finish(self):
        self.user.key("Enter")
        if "Go back" in self.app.labels():
            self.user.key("Enter")


def hotseat_turn(user, table, seed, priority):
    """Played sensibly: both sides Charge and shoot, with spears, a spell, arrivals and Fights."""
    table.priority = priority
    table.game.state.dice = Dice(seed)
    assert len(table.battle.models) >= 30
    people = Hotseat.at(user, Match(table.game))
    people.play_a_turn()
    print(f"{people.inputs} clicks and keys, {people.hand_overs} changes of hand")

    def sides_of(kind, fact):
        return {table.battle[event[fact]].state.force for event in table.events(kind)}

    assert sides_of("shot", "model") == sides_of("engaged", "attacker") == {"good", "evil"}
    assert any(event["supports"] != [[], []] for event in table.events("fight-begun"))
    assert table.events("cast") and len(table.events("duel")) >= 4
    assert all(table.events("placed", model=each) for each in SLAIN)
    return people


def test_a_turn_of_balins_tomb_takes_forty_clicks_and_twelve_changes_of_hand(user):
    people = hotseat_turn(user, tomb(), seed=0, priority="good")

    assert people.inputs <= MOST_INPUTS and people.hand_overs <= MOST_HAND_OVERS


@pytest.mark.long
def test_so_do_most_turns_whatever_the_dice(start):
    """Each near miss by a Hero is one more question about Might, and two Heroes may bid against
    each other, so some turns take a few more."""
    games = product(range(8), ("good", "evil"))
    turns = [hotseat_turn(start(), tomb(), seed, priority) for seed, priority in games]

    quick = [t for t in turns if t.inputs <= MOST_INPUTS and t.hand_overs <= MOST_HAND_OVERS]
    assert len(quick) >= 0.85 * len(turns)


def minutes_of_animation(user, seed, turns):
    """Of a game between two computers, who never move a group: every beat and glide of the camera,
    a frame at a time."""
    computers = dict.fromkeys(("good", "evil"), Seat("novice"))
    match = catalogue.new_match("balins-tomb", seed, computers)
    Front(user.app, shelf=None).play(match)
    scene, frames = user.app.scene, 0
    assert user.app.settings.animation_speed == 1
    while scene.busy and scene.field.state.turn <= turns:
        scene.update(FRAME)
        frames += 1
    print(f"{frames * FRAME / 60:.1f} minutes for {min(turns, scene.field.state.turn)} turns")
    return frames * FRAME / 60, min(turns, scene.field.state.turn)


def test_the_first_turns_of_balins_tomb_keep_within_their_share_of_the_time(user):
    minutes, turns = minutes_of_animation(user, seed=1, turns=2)

    assert turns == 2 and 0.5 < minutes < MOST_MINUTES * turns / 10


@pytest.mark.long
def test_ten_turns_of_balins_tomb_hold_under_fifteen_minutes_of_animation(user):
    games = (minutes_of_animation(user, seed, turns=10) for seed in range(1, 9))
    minutes = next(minutes for minutes, turns in games if turns == 10)

    assert 3 < minutes < MOST_MINUTES
