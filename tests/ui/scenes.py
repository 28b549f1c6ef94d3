"""Every main scene, each opened in a window by one function of a `Driver`."""

from functools import partial
from pathlib import Path
from unittest.mock import patch

from game import catalogue, paths
from game.ai.batch import play_out
from game.campaign.journal import Journal
from game.core.match import Match
from game.recording import Recording
from game.tournament import clock
from game.ui.campaign.flow import Journey
from game.ui.front.credits import Credits
from game.ui.front.easing import EasingDialog
from game.ui.front.flow import Front
from game.ui.front.house_rules import OptionsDialog
from game.ui.front.load import LoadScene
from game.ui.front.manual import manual_for
from game.ui.learn.course import Course
from game.ui.reference.scene import Reference
from game.ui.war_of_the_ring.companion.scene import Companion
from game.war_of_the_ring.state import Phase
from tests.battle.table import NORTH
from tests.campaign import staging
from tests.screenshots import test_campaign, test_companion, test_confrontation, test_tournament
from tests.screenshots import test_war_of_the_ring as ring
from tests.screenshots.test_screenshots import hilltop
from tests.ui.battle.person import Person
from tests.ui.cards_table import watch
from tests.ui.confrontation import player as confrontation
from tests.ui.editor.author import Author
from tests.ui.tournament.organiser import Organiser
from tests.ui.war_of_the_ring import player as war

SAMPLES = Path(__file__).parents[1] / "samples"


def front_of(user):
    return Front.at_home(user.app)


def menu(user, game_id="weathertop"):
    user.app.scene.select(game_id)


def settings(user):
    user.app.settings.house_rules = {"weathertop": ["breaking"], "the-confrontation": ["match"]}
    user.app.settings.easing = {"simple": True, "helped": "good"}
    user.key("F10")


def dialog(user, make):
    user.app.push(make(front_of(user)))


def options(game_id, _):
    return OptionsDialog(catalogue.scenario(game_id), (), print)


def easing(front):
    front.app.settings.easing = {"helped": "good"}
    return EasingDialog(catalogue.scenario("weathertop"), front.easing, print)


def deploying(user, game_id="weathertop"):
    Person.at(user, catalogue.new_match(game_id, 1))


def aiming(user, phase, at):
    person = Person.at(user, hilltop().play(until=phase).game)
    person.click("sam")
    person.hover(at)


def duel(user):
    table = hilltop()
    table.put("ringwraith-3", touching=table.put("frodo", (12, 12)), side=NORTH)
    Person.at(user, table.play([3, 4], until="might").game)


def later_on(game_id, turns=3):
    match = catalogue.new_match(game_id, 3)
    play_out(match, 3, turns)
    return match


def asked(user, kind, game_id="balins-tomb"):
    match = later_on(game_id, 2)
    while match.decision.kind != kind:
        match.answer(match.decision.suggestion)
    Person.at(user, match)


def hint(user):
    asked(user, "move", "weathertop")
    user.app.settings.tips = True
    user.app.scene.tips.mention("charge", pressing=True)
    user.key("H")
    user.settle()


def lesson(user):
    course = Course(front_of(user))
    course.begin(course.next_lesson)
    user.wait(1)


def game_menu(user):
    deploying(user)
    user.click("Game menu")


def result(user, game_id="weathertop"):
    match = later_on(game_id)
    if not match.result:
        match.agree_draw()
    user.app.push(front_of(user).result_scene(match))


def replay(user, game_id="weathertop"):
    front_of(user).replay(Recording.of(later_on(game_id)))
    user.key("End")


def table(user, make, *clicks):
    front_of(user).play(make())
    user.app.scene.skip()
    user.app.scene.lift_curtain()
    watch(user)
    for label in clicks:
        user.click(label)


def confronting():
    return confrontation.played(confrontation.deployed(), *test_confrontation.OPENING)


def confrontation_battle(user):
    table(user, confronting)
    confrontation.make(user, "aragorn misty-mountains", "card cloak", "card magic")
    watch(user)


def war_staged(company=ring.COMPANY, hunters=ring.HUNTERS, **details):
    return war.staged(company, hunters, hands=ring.HANDS, **details)


def war_fight():
    company = {"A!": "osgiliath frodo sam aragorn gimli gandalf legolas merry"}
    details = {"phase": Phase.SEARCH, "answers": ["", ""], "dice": [4, 2, 5, 3, 2, 1, 3]}
    return war_staged(company, {"osgiliath": "witch-king nazgul-3"}, **details)


def companion(user, clicks):
    user.app.push(Companion())
    user.app.draw()
    test_companion.click(user, *clicks)


def journey(user, make):
    Journey(front_of(user), Journal(paths.home(), Match(make()))).resume()


def in_camp():
    campaign = staging.at(6, dice=[1, 3, 4])
    heroes = staging.hero(staging.FRODO), staging.fallen(staging.MERRY)
    test_campaign.fight(campaign, "evil", "Too many have fallen", *heroes)
    return campaign


def shown(user, what, *clicks):
    getattr(front_of(user), f"show_{what}")()
    user.app.draw()
    for label in clicks:
        user.click(label)


def editor(user, page):
    author = Author.starting_from(user, "Buckleberry Ferry")
    author.click((12, 12))
    if page:
        author.page(page)
        user.click("Evil")


def desk(user, view):
    event, clicks = test_tournament.VIEWS[view]
    with patch.object(clock, "start", lambda event, _: event):
        organiser = Organiser.at(paths.home() / "open.json", event())
    organiser.press(*clicks)
    return organiser


CARADHRAS = "the-pass-of-caradhras"
SCENES = {
    "menu": menu,
    "menu-long-story": partial(menu, game_id="the-end-of-all-things"),
    "menu-board-game": partial(menu, game_id="war-of-the-ring"),
    "settings": settings,
    "options": partial(dialog, make=partial(options, "the-confrontation")),
    "easing": partial(dialog, make=easing),
    "manual": partial(dialog, make=lambda _: manual_for(catalogue.scenario("weathertop"))),
    "credits": partial(dialog, make=lambda _: Credits()),
    "load": partial(dialog, make=LoadScene),
    "reference": partial(dialog, make=lambda _: Reference(catalogue.scenario("weathertop"))),
    "lessons": lambda user: Course(front_of(user)).show_list(),
    "lesson": lesson,
    "deploy": deploying,
    "deploy-two-boards": partial(deploying, game_id="the-end-of-all-things"),
    "move": partial(aiming, phase="move", at=(13.2, 15.6)),
    "shoot": partial(aiming, phase="shoot", at="witch-king"),
    "big-move": partial(asked, kind="move"),
    "declare": partial(asked, kind="declare"),
    "duel": duel,
    "hint": hint,
    "game-menu": game_menu,
    "result": result,
    "result-cards": partial(result, game_id=CARADHRAS),
    "replay": replay,
    "replay-cards": partial(replay, game_id=CARADHRAS),
    "caradhras": partial(table, make=partial(later_on, CARADHRAS)),
    "treachery": partial(
        table, make=partial(catalogue.load_match, SAMPLES / "treachery-save-1.json")
    ),
    "confrontation": lambda user: table(user, confronting, "Aragorn"),
    "confrontation-battle": confrontation_battle,
    "confrontation-draft": partial(table, make=partial(confrontation.new, "draft")),
    "war": lambda user: table(user, war_staged, "Party A"),
    "war-dark": partial(table, make=partial(war_staged, phase=Phase.DARK)),
    "war-fight": partial(table, make=war_fight),
    "war-march": partial(table, make=partial(war.new, "sauron-returns")),
    **{f"companion-{k}": partial(companion, clicks=v) for k, v in test_companion.VIEWS.items()},
    "campaigns": partial(shown, what="campaigns"),
    "campaign-road": partial(journey, make=partial(staging.at, 6)),
    "campaign-camp": partial(journey, make=in_camp),
    "skirmish": partial(shown, what="skirmish"),
    "builder": lambda user: shown(user, "skirmish", "First company: Edit"),
    "boards": partial(shown, what="boards"),
    "editor": partial(editor, page=""),
    "editor-set-up": partial(editor, page="Set-up"),
    "tournaments": partial(shown, what="tournaments"),
    **{f"desk-{view}": partial(desk, view=view) for view in test_tournament.VIEWS},
}


def opened(name, user):
    """Returns whoever is then at it."""
    user.app.on_crash = None
    user = SCENES[name](user) or user
    user.app.draw()
    return user
