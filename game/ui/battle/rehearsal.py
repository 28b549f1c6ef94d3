"""Painting ahead of time the pictures that would otherwise hold up the first frame to need them."""

from collections.abc import Iterator, Sequence
from itertools import product
from time import perf_counter

from pygame import Surface

from game.battle.field import Field
from game.ui.battle.effects import herald
from game.ui.battle.guises import Guise, guise_of
from game.ui.battle.layout import Layout
from game.ui.battle.panels.model_card import draw_model_card, place_in
from game.ui.battle.panels.prompt_bar import Prompt, draw_prompt_bar
from game.ui.battle.pieces import numeral_of
from game.ui.kit import memory
from game.ui.kit.dice import die
from game.ui.kit.figures import draw_war_beasts
from game.ui.kit.flame import kindle
from game.ui.kit.hotspots import Router
from game.ui.kit.tokens import MASTERS_SERVE, SYMBOL_BELOW, shade_blanks, token
from game.ui.kit.ui import Ui
from game.ui.kit.wargear import wargear

A_SPELL = 0.0007  # seconds of a frame
WIDTHS = SYMBOL_BELOW, min(MASTERS_SERVE.values()) + 1  # of a token from each master


class Rehearsal:
    def __init__(self, field: Field, screen: Surface, layout: Layout) -> None:
        """What is too slow for any frame is painted now. It spoils what is on the `screen`."""
        guises = [guise_of(model) for model in field.everyone]
        sides = sorted({guise.look.side for guise in guises})
        shade_blanks(sides)
        kindle()
        for value, side in product(range(1, 7), sides):
            die(value, side, SYMBOL_BELOW)
        for laden in {model.howdah is not None for model in field.everyone if model.is_war_beast}:
            draw_war_beasts(laden)
        _try_out_the_panels(Ui(screen, Router(lambda: None, lambda _: None)), layout, field)
        memory.reserve()
        self._pictures = _pictures_for(guises)

    def carry_on(self) -> None:
        """Paint a little more of the rest."""
        until = perf_counter() + A_SPELL
        for _ in self._pictures:
            if perf_counter() > until:
                return


def _try_out_the_panels(ui: Ui, layout: Layout, field: Field) -> None:
    """This leaves their plates, fonts and icons in the caches."""
    for force in field.scenario.forces.values():
        prompt = Prompt(force.alignment, "flying-flag", force.name, "", field.scenario.title, "")
        draw_prompt_bar(ui, layout.prompt, prompt, ())
    herald(ui, layout.clear, field.scenario.title)
    for model in {model.character.profile_id: model for model in field.everyone}.values():
        draw_model_card(ui, place_in(ui, layout.column), model, False, lambda: None)


def _pictures_for(guises: Sequence[Guise]) -> Iterator[Surface]:
    """The likeliest to be needed come first."""
    looks = dict.fromkeys(guise.look for guise in guises)
    for dim, look in product((False, True), looks):
        yield from (wargear(name, look.side, SYMBOL_BELOW, dim) for name in look.wargear)
        yield token(look.emblem, look.side, WIDTHS[0], wounds=look.wounds, dim=dim)
    for is_symbol, guise in product((False, True), guises):
        if guise.number:
            yield numeral_of(guise, SYMBOL_BELOW, is_symbol)
    for dim, look in product((False, True), looks):
        yield token(look.emblem, look.side, WIDTHS[1], wounds=look.wounds, dim=dim)
