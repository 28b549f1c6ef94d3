"""Whatever rule a tooltip explains, the reference has it in the same words."""

import pytest

from game import catalogue
from game.battle.glossary import CORE, terrain_entry
from game.battle.magic.powers import Drained
from game.battle.rule import RULES
from game.confrontation import cards
from game.confrontation.characters import CHARACTERS
from game.core.setup import Setup
from game.table.scenery import KINDS
from game.ui.battle.panels import model_card, objectives
from game.ui.confrontation import tips as confrontation
from game.ui.front import briefing
from game.ui.kit.tooltips import Tip, tip_of
from game.ui.reference.article import explaining, search
from game.ui.reference.library import Library, in_force
from game.ui.war_of_the_ring import tips as war
from tests.sampling import sampled

BOARDS = [(each.id, v) for each in catalogue.listings() for v in (None, *each.variants)]


@pytest.fixture(scope="module")
def library():
    library = Library(catalogue.scenario("weathertop"))
    while library.unread:
        library.read_on()
    return library


def assert_explained(game, tips):
    articles = in_force(game)
    for tip in tips:
        article = explaining(articles, tip)
        assert article, tip
        assert set(tip.passages if not tip.body else [tip.body]) <= set(article.texts), tip


def shown_in_battle(game):
    field = catalogue.new_match(game, 1).game.view()
    for model in field.everyone:
        yield from (tip_of(tip) for *_, tip in model_card._rule_names(model))
        yield from (model_card._about_stat(model, stat) for stat in model_card.CAPTIONS)
    yield from (tip for _, tip in objectives._statuses(field))
    yield from (aim.tip for aim in objectives._aims(field) if aim.tip.lines)
    for entry in (*map(terrain_entry, field.terrain.pieces), *CORE.values()):
        yield Tip(entry.title, entry.text)


@pytest.mark.parametrize("board", sampled(BOARDS, *(b for b in BOARDS if not b[1])), ids=str)
def test_every_rule_on_a_card_a_panel_or_the_table_has_its_article(board):
    game = catalogue.scenario(*board)
    tips = [Tip(rule.title, rule.text) for rule in briefing.special_rules(game)]
    assert_explained(game, tips if isinstance(game, Setup) else [*tips, *shown_in_battle(game)])


def test_every_character_and_card_of_the_confrontation_has_its_article():
    game = catalogue.scenario("the-confrontation")
    position = game.start(1).state
    decks = [*cards.DECKS.items(), *cards.SPECIAL_DECKS.items()]
    assert_explained(game, [confrontation.of_character(position, who) for who in CHARACTERS])
    assert_explained(game, [confrontation.of_card(s, card) for s, deck in decks for card in deck])


def test_every_character_and_card_of_the_war_has_its_article():
    game = catalogue.scenario("war-of-the-ring", "war")
    realm = game.start(1).view("good")
    assert_explained(game, [war.of_person(realm, who) for who in game.lore.characters])
    assert_explained(
        game, [Tip(realm.card_title(c), realm.card_text(c)) for c in realm.ours.events]
    )


def test_a_condition_is_shown_with_the_numbers_that_play_has_given_it():
    game, drained = catalogue.scenario("weathertop"), Drained(amount=2)
    assert_explained(game, [Tip(drained.label, drained.explain(game))])


@pytest.mark.parametrize("tip", [Tip("Undo", "Take back a move."), Tip("Frodo", "He has moved.")])
def test_a_tip_that_is_no_rule_leads_nowhere(tip):
    assert explaining(in_force(catalogue.scenario("weathertop")), tip) is None


def test_every_rule_terrain_kind_and_game_is_there_with_no_blank_left_in_it(library):
    articles = library.articles
    named, titles = {each.rule for each in articles}, {each.title for each in articles}
    assert {n for n, k in RULES.items() if n not in named and k.heading not in titles} <= {"notice"}
    assert titles >= {kind.name for kind in KINDS.values()}
    assert {each.game for each in articles} >= {each.title for each in catalogue.listings()}
    assert not [text for each in articles for text in each.texts if "{" in text]


def test_every_power_has_the_range_and_casting_value_of_each_caster(library):
    powers = {each.title: each for each in library.articles if each.section == "Magical Powers"}
    assert all(any("cast on" in text for text in each.texts[1:]) for each in powers.values())
    assert powers["Instill Fear"].texts[1:] == (
        'The Witch-king of Angmar: range 3"; cast on 4+.',
        'Ringwraith: range 3"; cast on 5+.',
    )
    assert "Gandalf the Grey: cast on 2+." in powers["Blinding Light"].texts


def test_titles_come_before_text_whatever_the_case_or_accents(library):
    titles = [each.title for each in search(library.articles, "PRONE")]
    assert titles[0] == "Prone" and "Trapped" in titles
    assert search(library.articles, "palantir")[0].title == "Palantír"
