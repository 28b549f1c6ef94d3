"""Every question and every order, given as a person would give it."""

from itertools import combinations
from random import Random

import pytest

from game import catalogue
from game.core import saves
from game.core.decisions import Answer
from game.ui.front.result import ResultScene
from game.ui.front.tables import cast_of
from game.ui.war_of_the_ring.camera import ZOOMS
from game.war_of_the_ring.cards import Card
from game.war_of_the_ring.questions import Ask, Verb, verb_of
from game.war_of_the_ring.state import Phase
from tests.ui.cards_table import come_to_the_table, sit, watch
from tests.ui.war_of_the_ring.player import give, new, sample, seated, staged
from tests.war_of_the_ring.table import BOARD, THE_NINE, THREE

PAIR = {"A": "bree frodo sam aragorn"}
SPOTTED = {"A!": "bree frodo aragorn"}
DARK = {"phase": Phase.DARK}
WAR = {"variant": "war", **DARK, "figures": {"pelargir": f"witch-king {THREE}"}}
SIEGE = WAR | {"good": {"pelargir": {"men": 6, "cavalry": 6}}, "evil": {"pelargir": {"orcs": 50}}}
LATE = {"variant": "sauron-returns", "has_returned": True, "turn": 21}
FIGHT = {"company": SPOTTED, "figures": {"bree": "witch-king"}, "phase": Phase.SEARCH}
FIGHT |= {"answers": [""], "hands": ("the-eagles elbereth", ""), "items": {"light": "frodo"}}
ATTACK = {"company": PAIR, "figures": {"bree": THREE}}


def holding(card, **details):
    return {
        "company": PAIR,
        "hands": (card, "") if "phase" not in details else ("", card),
        **details,
    }


ORDERS = {
    "end": {"company": PAIR},
    "go:A": {"company": PAIR},
    "go:witch-king": {**DARK, "figures": {"bree": "witch-king"}},
    "split:A": {"company": PAIR},
    "join:A": {"company": PAIR | {"B": "bree gimli"}},
    "give:sting": {"company": PAIR},
    "give:ring": {"company": PAIR},
    "guard:A": {"company": {"A": "minas-tirith aragorn"}},
    "fight:A": ATTACK,
    "assault": {**DARK, "figures": {"minas-tirith": THREE}},
    "march:pelargir": SIEGE,
    "attack": SIEGE,
    "punish": {**DARK, "figures": {"isengard": f"saruman {THREE}"}, "carrier": "saruman"},
    "gollum": {**DARK, "gollum": "tells"},
    "pair": FIGHT,
    "wear": FIGHT,
    "light": FIGHT,
    "elbereth": FIGHT,
    "flee": FIGHT | {"answers": ["", ""], "dice": [1] * 9},
    "lembas": holding("lembas"),
    "athelas": holding("athelas", wounds={"sam": 1}),
    "the-passes-are-open": holding("the-passes-are-open"),
    "false-trail:A": holding("false-trail"),
    "the-eagles": holding("the-eagles", held={"gimli": "isengard"}),
    "the-white-rider": holding("the-white-rider", slain=("gandalf",)),
    "muster": holding("muster", variant="war"),
    "elven-cloaks": holding("elven-cloaks")
    | {"figures": {"shire": THREE}, "dice": [6, 1], "answers": ["go:A shire"]},
    **{
        card: holding(card, **DARK)
        for card in list(map(str, Card))[9:]
        if card != Card.MORGUL_BLADE
    },
}
QUESTIONS = {
    Ask.DISCARD: {"hands": ("lembas athelas muster elbereth", ""), "phase": Phase.DAWN},
    Ask.ENGAGE: FIGHT | {"answers": []},
    Ask.REFUSE: ATTACK | {"answers": ["fight:A nazgul-3"]},
    Ask.STRIKE: FIGHT | {"figures": {"bree": THREE}, "answers": ["", ""]},
    Ask.FEAR: SIEGE | {"answers": ["attack pelargir"]},
    Ask.LOSSES: SIEGE | {"answers": ["attack pelargir", ""], "dice": [1]},
    Ask.RETREAT: SIEGE | {"answers": ["attack pelargir", "", ""], "dice": [1]},
    Ask.CHALLENGE: SIEGE
    | LATE
    | {"company": {"A": "pelargir aragorn"}, "figures": {"pelargir": "sauron"}}
    | {"answers": ["attack pelargir"]},
    Ask.RECRUITS: LATE | {"phase": Phase.DUSK, "dice": [4]},
    Ask.DEPOT: LATE | {"phase": Phase.DAWN},
}


def test_the_positions_leave_nothing_out():
    elsewhere = {Ask.LAIRS, Ask.ORDERS, Ask.ROUND, Ask.CLOAKS, Ask.REFUGE}
    assert set(map(verb_of, ORDERS)) == {*Verb, *Card} - {Card.MORGUL_BLADE}
    assert set(QUESTIONS) == set(Ask) - elsewhere


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_is_given_with_the_mouse(app, order):
    user = seated(app, match := staged(**ORDERS[order]))
    before, offer = len(match.answers), match.decision[order]
    give(user, offer.answer(offer.sample(Random(1))))
    assert match.answers[before].offer == order


@pytest.mark.parametrize("kind", QUESTIONS)
def test_a_question_is_answered_with_the_mouse(app, kind):
    user = seated(app, match := staged(**QUESTIONS[kind]))
    assert match.decision.kind == kind and user.sees(match.decision.prompt)
    give(user, match.decision.suggestion)


def test_nazgul_refuse_a_fight_and_choose_their_refuge(app):
    user = seated(app, match := staged(**QUESTIONS[Ask.REFUSE]))
    give(user, Answer("choose", ["nazgul-4"]))
    assert not come_to_the_table(user) and match.decision.kind == Ask.REFUGE
    user.click("Isengard")
    assert match.game.state.open.figures["nazgul-4"] == "isengard"


def test_a_whole_hunt_is_played_to_its_result(app):
    user, rng = sit(app, match := new(seed=2)), Random(2)
    while match.decision:
        come_to_the_table(user)
        is_done = match.decision.kind == Ask.ORDERS and rng.random() < 0.5
        give(user, Answer(Verb.END) if is_done else sample(match, rng))
    user.app.scene.skip()
    user.wait(0.1)
    assert isinstance(user.app.scene, ResultScene) and user.sees(match.result.reason)


def test_two_lairs_swap_their_servants(app):
    user = seated(app, match := new())
    before = dict(user.app.scene.orders.step.lairs)
    for label in ("Moria", "Lair of Nurn", "Ready"):
        user.click(label)
    assert match.game.state.evil.lairs == before | {
        "moria": before["nurn"],
        "nurn": before["moria"],
    }


def test_the_odds_come_before_a_move_and_a_refusal_says_why(app):
    user = seated(app, match := staged(PAIR, {"shire": THREE}))
    user.click("Party A on the map")
    user.hover("Nazgûl 3 on the map")
    assert user.sees("Shire: 33% to be spotted")
    user.click("Rauros")
    assert user.sees("cannot get there") and not match.answers
    user.tap("Shire")
    assert not match.answers
    user.tap("Shire")
    assert match.answers == [Answer("go:A", "shire")]


def test_a_turn_is_not_ended_by_accident_and_a_move_is_undone(app):
    user = seated(app, match := staged(PAIR))
    user.key("E")
    assert user.sees("Party A has not moved") and not match.answers
    user.key("Space")
    give(user, Answer("go:A", "shire"))
    watch(user).click("Undo")
    assert not match.answers and user.sees("Party A, at Bree")


def test_the_pairing_is_changed(app):
    user = seated(app, match := staged(**FIGHT | {"company": {"A!": "bree frodo gimli aragorn"}}))
    assert user.sees("Deals 0.8 wounds")
    user.click("Assistant against Witch-king")
    user.click("Fighter against Witch-king")
    assert user.sees("Can only drive off")
    for label in ("Assistant against Witch-king", "To the rear", "Fight"):
        user.click(label)
    assert Answer("pair", {"witch-king": ["gimli"]}) in match.answers


def test_part_of_a_host_marches_with_chosen_figures(app):
    user = seated(app, match := staged(**SIEGE))
    host = "Host of the Dark Power at Pelargir on the map"
    for label in (host, "Fewer Orcs", "Choose Nazgûl 3", "Umbar"):
        user.click(label)
    plan = {"to": "umbar", "troops": {"orcs": 49}, "with": ["witch-king", "nazgul-3"]}
    assert match.answers[0].value == plan


def test_losses_always_add_up(app):
    user = seated(app, match := staged(**QUESTIONS[Ask.LOSSES]))
    assert user.sees("50 against 12: 4:1")
    share, before = match.decision.suggestion.value, len(match.answers)
    user.click("More cavalry")
    user.click("Lose these")
    assert match.answers[before].value == {"men": share["men"] - 1, "cavalry": share["cavalry"] + 1}


def test_the_keyboard_alone_is_enough(app):
    user = seated(app, match := staged(PAIR, hands=("lembas", "")))

    def choose(label):
        for _ in range(30):
            if user.app.scene.table.controls.focus != label:
                user.key("Tab")
        user.key("Enter")

    choose("Card: Lembas")
    choose("Choose Party A")
    watch(user).key("Space")
    choose("Grey Havens")
    watch(user).key("E")
    assert match.answers == [Answer("lembas", "A"), Answer("go:A", "grey-havens"), Answer("end")]


def test_a_place_lists_what_is_there_and_the_map_zooms(app):
    user = seated(app, staged(**SIEGE))
    user.click("Pelargir")
    assert user.sees("50 Orcs") and user.sees("6 Men and 6 cavalry")
    before = user.locate("Edoras")
    user.scroll(before, 1)
    assert user.app.scene.table.camera.zoom == ZOOMS[1]
    user.drag(before, (before[0] - 30, before[1]))
    assert user.locate("Edoras") == pytest.approx((before[0] - 30, before[1]), abs=8)


def test_the_arrow_keys_go_from_place_to_place(app):
    user = seated(app, staged(PAIR))
    for key in ("Tab", "Left", "Enter"):
        user.key(key)
    assert user.sees("Roads: Grey Havens 4, Bree 3.")


def test_a_save_opens_at_every_kind_of_question_that_a_game_comes_to(app):
    match, rng, kinds = new("war", seed=3), Random(3), set()
    while decision := match.decision:
        if decision.kind not in kinds:
            kinds.add(decision.kind)
            loaded = catalogue.loads_match(saves.dumps(match))
            give(seated(app, loaded), loaded.decision.suggestion)
        match.answer(sample(match, rng))
    assert kinds >= {Ask.LAIRS, Ask.DISCARD, Ask.ORDERS, Ask.ROUND, Ask.ENGAGE}


def test_a_hint_can_be_followed(app):
    user = seated(app, match := new())
    user.click("Hint")
    user.click("Do that")
    assert match.decision.seat == "good"


def test_a_hint_is_followed_by_the_keyboard(app):
    user = seated(app, match := new())
    user.key("Y")
    assert not match.answers
    user.key("H")
    user.key("Y")
    assert match.decision.seat == "good"


def test_a_hint_to_stay_and_fight_does_not_say_to_fly_away(app):
    scene = seated(app, match := staged(**QUESTIONS[Ask.REFUSE])).app.scene
    assert scene.in_brief(match.decision, Answer("choose", [])) == "Nobody"
    assert scene.in_brief(match.decision, Answer("choose", ["nazgul-3"])) == "Fly away: Nazgûl 3"


def test_a_hint_names_a_party_in_full(app):
    scene = seated(app, match := staged(**ORDERS["lembas"])).app.scene
    assert scene.in_brief(match.decision, Answer("lembas", "A")) == "Lembas: party A"


def test_a_split_says_where_to_choose(app):
    user = seated(app, staged(PAIR))
    user.click("Party A")
    user.click("Split party A")
    assert user.sees("Tick them on the right.")


def test_the_dark_power_is_not_told_to_move_when_nothing_can(app):
    user = seated(app, match := staged(**ORDERS["go:witch-king"]))
    assert user.sees("Put hunters")
    give(user, Answer("go:witch-king", "shire"))
    assert watch(user).sees("Nothing more can move.") and not user.sees("Put hunters")
    assert match.decision.seat == "evil"


def test_the_top_bar_says_whose_rules_these_are(app):
    assert seated(app, staged(PAIR)).sees("not SPI’s")


def test_a_fourth_card_covers_no_place(app):
    seated(app, staged(**QUESTIONS[Ask.DISCARD]))
    cards = [app.find(label) for label in app.labels() if label.startswith("Card: ")]
    places = [app.find(each.title) for each in app.scene.setup.lore.atlas.places.values()]
    assert len(cards) == 4
    assert not any(card.collidelistall(places) for card in cards)


def test_a_party_reported_in_the_south_is_not_cut_off(app):
    seated(app, staged({"A": "dagorlad frodo"}, **DARK))
    assert app.scene.table.camera.view.contains(app.find("Party A on the map").inflate(12, 12))


def test_servants_and_leaders_have_emblems_in_the_tale():
    setup = new("war").game.scenario
    cast, ours = cast_of(setup), setup.lore.board.ours
    leaders = [muster.leader for muster in ours.war.evil if muster.leader]
    assert set(cast) == set(setup.lore.characters)
    assert {cast[who][1] for who in (*ours.servants, *leaders, "sauron")} == {"evil"}
    assert {cast[who][1] for who in (*ours.allies, *ours.elf_lords)} == {"good"}


def test_a_board_of_ones_own_may_have_other_places(app, tmp_path):
    text = BOARD.read_text(encoding="utf-8")
    ours = text.replace("hollin", "tharbad").replace("Hollin", "Tharbad")
    (path := tmp_path / "own.yaml").write_text(
        ours.replace("[37, 28]", "[6, 60]"), encoding="utf-8"
    )
    match = catalogue.new_match(path, 1)
    match.answer(match.decision.suggestion)
    give(seated(app, match), Answer("go:A", "tharbad"))
    assert match.game.state.good.parties["A"].place == "tharbad"


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (2560, 1080)])
def test_controls_fit_and_do_not_overlap(app, size):
    app.resize(size)
    user = seated(
        app, staged({"A": f"minas-tirith {THE_NINE}"}, hands=("lembas muster athelas", ""))
    )
    user.click("Party A")
    places = [each.title for each in app.scene.setup.lore.atlas.places.values()]
    marks = [app.find(each).inflate(-14, -14) for each in places]
    others = set(app.labels()) - {*places, "Forces", "Chronicle"}
    controls = [app.find(each) for each in others if not each.endswith("on the map")]
    assert all(map(app.surface.get_rect().contains, marks + controls))
    assert not [pair for pair in combinations(marks + controls, 2) if pair[0].colliderect(pair[1])]
