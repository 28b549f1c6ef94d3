"""One entry of the reference, and how to find one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.spelling import slug
from game.ui.kit.tooltips import Tip


@dataclass(frozen=True)
class Article:
    title: str
    texts: tuple[str, ...]  # one for each wording, where models or pieces differ
    section: str
    game: str = ""  # the title of the only one in which it reads like this
    rule: str = ""  # its registered name, if it has one, since a board may retitle it
    varies: bool = False  # play can give it numbers that no board has

    @classmethod
    def of(cls, tip: Tip, section: str) -> Article:
        return cls(tip.title, tip.passages, section)

    @property
    def place(self) -> str:
        return f"{self.game} · {self.section}" if self.game else self.section

    @cached_property
    def title_words(self) -> str:
        return f"-{slug(self.title)}"

    @cached_property
    def all_words(self) -> str:
        return f"-{slug(' '.join((self.title, self.place, self.rule, *self.texts)))}"


def gathered(articles: Iterable[Article]) -> list[Article]:
    """Those of one title and place become one, which has each of their wordings once."""
    found: dict[tuple[str, str], Article] = {}
    for article in articles:
        first = found.get(key := (article.title, article.place), article)
        texts = dict.fromkeys(filter(None, first.texts + article.texts))
        found[key] = replace(first, texts=tuple(texts))
    return [article for article in found.values() if article.texts]


def search(articles: Sequence[Article], sought: str) -> list[Article]:
    """Titles first, then text. Each word sought must begin a word, whatever its case or accents.

    >>> cry = Article("Cry of the Nazgûl", ("It chills.",), "")
    >>> fear = Article("Fear", ("No Nazgûl will cross.",), "")
    >>> [each.title for each in search([fear, cry], "NAZGU")], search([fear, cry], "azgul")
    (['Cry of the Nazgûl', 'Fear'], [])
    """
    phrase = f"-{slug(sought)}"
    words = [f"-{word}" for word in slug(sought).split("-")]

    def remoteness(article: Article) -> tuple[bool, ...]:
        title = article.title_words
        is_in_title = all(word in title for word in words)
        return title != phrase, not title.startswith(phrase), not is_in_title

    return sorted((a for a in articles if all(w in a.all_words for w in words)), key=remoteness)


def explaining(articles: Sequence[Article], tip: Tip) -> Article | None:
    """The article whose text a tooltip shows, if it shows one."""
    said = "\n".join((tip.title, *tip.passages))

    def likeness(article: Article) -> tuple[bool, ...]:
        is_quoted = article.title in said and any(text in said for text in article.texts)
        opens_it = any(text.endswith(".") and tip.body.startswith(text) for text in article.texts)
        return is_quoted and tip.body in article.texts, opens_it, is_quoted

    best = max(articles, key=likeness, default=None)
    if best and any(likeness(best)):
        return best
    namesakes = (each for each in articles if each.varies and each.title == tip.title)
    return next((replace(each, texts=(tip.body,)) for each in namesakes if tip.body), None)
