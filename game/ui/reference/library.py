"""Which articles there are, with those of the game in hand first."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from game import catalogue
from game.catalogue import Playable
from game.core.errors import BadInput
from game.core.setup import Setup
from game.ui.front.tables import room_of
from game.ui.reference import battles
from game.ui.reference.article import Article, gathered


def in_force(game: Playable) -> list[Article]:
    """All that can come up in one game."""
    if isinstance(game, Setup):
        return _of_setup(game)
    own = battles.of_scenario(game)
    return [*own, *battles.core(), *_other_than(own, battles.registered())]


class Library:
    """Reading every board takes a second or so, which `read_on` spreads over many frames."""

    def __init__(self, game: Playable) -> None:
        self._own = battles.of_scenario(game) if not isinstance(game, Setup) else _of_setup(game)
        self._others: list[Article] = []
        self.unread = [each for each in catalogue.ids()[::-1] if each != game.id]
        self.articles = self._collate()

    def read_on(self) -> None:
        with suppress(BadInput):  # the menu says what is wrong with a board
            self._others += _of_shipped(self.unread.pop())
        self.articles = self._collate()

    def named_in(self, article: Article) -> list[Article]:
        """The rules of the same game whose titles it mentions."""
        words = " ".join(article.texts)
        is_of_battles = not article.game or article.rule
        kin = {article.game, "" if is_of_battles else article.game}
        rules = (each for each in self.articles[::-1] if each.section != battles.TERRAIN)
        named = (each for each in rules if each.game in kin and each.title in words)
        whole = (a for a in named if re.search(rf"\s{re.escape(a.title)}s?\b", words))
        by_title = {each.title: each for each in whole if each.title != article.title}
        return sorted(by_title.values(), key=lambda each: words.index(each.title))

    def _collate(self) -> list[Article]:
        """Each rule is worded as the game in hand has it, or else as other boards do."""
        peculiar = [each for each in self._others if each.game]
        met = {each.rule for each in (*self._own, *self._others) if each.rule}
        general = [each for each in self._others if not each.game]
        general += [each for each in battles.registered() if each.rule not in met]
        general = _other_than(self._own, gathered(general))
        general.sort(key=lambda each: (each.section, each.title_words))
        return [*self._own, *battles.core(), *general, *peculiar]


def _other_than(these: list[Article], articles: list[Article]) -> list[Article]:
    taken = {(each.title, each.section) for each in these}
    return [each for each in articles if (each.title, each.section) not in taken]


@cache
def _of_shipped(game_id: str) -> list[Article]:
    game = catalogue.scenario(game_id)
    if isinstance(game, Setup):
        return _of_setup(game)
    return [each for each in battles.of_scenario(game) if each.section != battles.TERRAIN]


def _of_setup(setup: Setup) -> list[Article]:
    return gathered(replace(each, game=setup.title) for each in _written_in(setup))


def _written_in(setup: Setup) -> Iterator[Article]:
    for rule in setup.rules:
        yield Article(rule.title, (rule.text,), "Rules")
    for switch in setup.switches:
        yield Article(switch.title, (switch.text,), "Options")
    for side in setup.sides:
        yield Article(f"Victory for {side.name}", side.wins, "Goals")
    if articles := getattr(room_of(setup), "articles", None):
        yield from articles(setup)
    else:
        for figure in (each for side in setup.sides for each in side.figures):
            yield Article(figure.name, (figure.about, *figure.lines), "Characters")
