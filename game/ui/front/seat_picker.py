"""The controls for one seat: a person and their name, or the computer and its strength."""

from functools import partial

from pygame import Rect

from game.core.match import HUMAN
from game.core.words import titled
from game.ui.front.seats import LONGEST_NAME, STRENGTHS, Seating
from game.ui.kit import theme
from game.ui.kit.ui import Ui

USUAL = "novice"
TIPS = {"Person": "Somebody at this screen.", "Computer": "Choose its strength with the arrows."}
SHARE = 0.52  # of the row, for the choice between the two


def draw_seat_picker(ui: Ui, rect: Rect, seating: Seating, seat: str, placeholder: str) -> None:
    title, player = titled(seat), seating.player(seat)
    choose = partial(seating.set_player, seat)
    kinds = {"Person": HUMAN, "Computer": USUAL if player == HUMAN else player}
    left = rect.move_to(width=round(rect.width * SHARE))
    ui.choice(left, kinds, player, choose, tips=TIPS, group=title)
    right = rect.move_to(width=rect.width - left.width - ui.px(8), right=rect.right)
    if player == HUMAN:
        name, rename = seating.name(seat), partial(seating.set_name, seat)
        label = f"{title}: name"
        ui.text_field(right, label, name, rename, limit=LONGEST_NAME, placeholder=placeholder)
        return
    ladder, arrow = list(STRENGTHS), right.move_to(width=right.height)
    for place, icon, label, step in (
        (arrow, "chevron-left", "weaker", -1),
        (arrow.move_to(right=right.right), "chevron-right", "stronger", 1),
    ):
        if 0 <= (rung := ladder.index(player) + step) < len(ladder):
            ui.icon_button(
                place, icon, f"{title}: {label}", partial(choose, ladder[rung]), kind="plain"
            )
    words = right.inflate(-2 * arrow.width, 0)
    ui.text(player.title(), words, "strong", colour=theme.GOLD, anchor="center", shrink=True)
    ui.explain(words, STRENGTHS[player])
