"""The parts of How to play that are the same for every scenario, such as the turn."""

from collections.abc import Callable

from pygame import Rect, Vector2

from game.core.setup import Topic
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.dice import die
from game.ui.kit.tooltips import LOOK_UP, Tip
from game.ui.kit.ui import WELL_EDGE, Ui
from game.ui.kit.walking import TO_CONTROLS, TO_READ

INTRODUCTION = (
    "Two sides, each with its own goal, play turn after turn until one of them reaches it. The bar "
    "at the foot of the screen always says whose go it is and what to do, and the gold button is a "
    "sound choice. Point at any number or name to have it explained."
)
CONTROLS = {
    "Giving orders": (
        ("Click a model", "Select it. Then click a spot to move there, or an enemy to attack."),
        ("Drag a model", "Slide it along by hand."),
        ("Shift+click", "Set a waypoint. The Waypoints button does the same."),
        ("Shift+drag", "Box some models, to move them together. So does Move a group."),
        ("E, then C", "Take everyone as a group, and Charge the line with the spears behind."),
        ("V", "Shoot a volley at one target."),
        ("A", "Resolve the remaining fights, stopping only for a Hero's choices."),
        ("Right-click, or Esc", "Clear the selection. Esc again opens the game menu."),
        (
            "Right-click an enemy",
            "Show its reach and sight. With nothing selected, a click will do.",
        ),
        ("Space", "Accept the gold suggestion, or skip an animation."),
        ("Enter", "End your moves, or your shooting, unless you are aiming."),
        ("H", "A hint: what the veteran would do, and why."),
        ("Z", "Undo, as far back as the last roll."),
    ),
    "By keyboard alone": (
        ("Tab, Shift+Tab", "Select your next model, or your last."),
        ("Arrows", "After Tab or T, move the crosshair half an inch, or a tenth with Shift."),
        ("T, Shift+T", "Jump to the next model or the last, targets first."),
        ("Enter, Shift+Enter", "Click, or Shift+click, at the crosshair."),
        ("Ctrl+Enter", "Begin to drag a model, or a box after G. Enter drops it."),
        ("1 to 9", "Press a button above the prompt, or answer a question."),
        ("I", "Show the reach and sight of the model at the crosshair."),
        (TO_CONTROLS, "Reach any button. Tab chooses, Enter presses, and Esc goes back."),
        (TO_READ, "The same, but it also stops at everything that has a tooltip."),
    ),
    "Looking about": (
        (LOOK_UP, "Search the rules. While a rule’s tooltip shows, it opens at that rule."),
        (
            "Drag the ground",
            "Pan. So do the arrows (with Ctrl, after Tab or T), and two fingers on a trackpad.",
        ),
        ("Wheel, pinch, + and -", "Zoom."),
        ("F", "Fit the whole board in the window."),
        ("R", "Measure with the ruler."),
        ("B", "Swap boards, where there are two."),
        ("F10", "Settings."),
        ("F11", "Full screen."),
    ),
    "On a touch screen": (
        ("Tap, and tap again", "The first tap previews, and the second commits."),
        ("Long press", "Explain whatever is under your finger."),
    ),
}
IN_A_KIOSK = {
    "Giving orders": (
        ("Touch a model", "Select it. Then touch a spot to move there, or an enemy to attack."),
        ("Touch again", "The first touch previews, and the second commits."),
        ("Drag a model", "Slide it along by hand."),
        ("The gold button", "Accept the suggestion."),
    ),
    "Looking about": (
        ("Drag the ground", "Pan."),
        ("Pinch", "Zoom."),
        ("Long press", "Explain whatever is under your finger."),
    ),
}


def draw_way_to_rules(ui: Ui, head: Rect) -> Rect:
    """In the strip that holds the title. Returns the room that is left there for tabs."""
    room = Rect(head.x + ui.px(260), head.y, head.width - ui.px(404), head.height)
    if ui.librarian:
        button = room.move_to(width=ui.button_width("Search", key=LOOK_UP), right=room.right)
        ui.button(button, "Search", ui.librarian.open, key=LOOK_UP, tip="Look up any rule.")
        room.width -= button.width + ui.px(12)
    return room


def write_rule(page: Column, rule: Topic) -> None:
    name = page.take(0).move_to(size=page.ui.at(224, 28))
    page.entry(rule.title, rule.text)
    if page.ui.librarian:
        page.ui.explain(name, Tip(rule.title, rule.text), f"Rule: {rule.title}")


def write_controls(page: Column) -> None:
    for heading, controls in (IN_A_KIOSK if page.ui.in_kiosk else CONTROLS).items():
        page.heading(heading)
        for control, effect in controls:
            page.entry(control, effect)


def write_turn(page: Column) -> None:
    ui = page.ui
    page.take(6)
    page.paragraph(INTRODUCTION)
    for number, (name, icon, words, illustrate) in enumerate(PHASES, 1):
        row = ui.inset(page.take(116 * ui.text_size**1.5), 0, 5)
        picture = Rect(row.topleft, (ui.px(300), row.height))
        ui.plate(picture, "#26331f", WELL_EDGE)
        illustrate(ui, _Sketch(ui, picture))
        left = picture.right + ui.px(24)
        ui.icon(icon, (left + ui.px(13), row.y + ui.px(17)), 26)
        ui.text(f"{number} · {name}", (left + ui.px(36), row.y + ui.px(17)), "name")
        ui.paragraph(words, Rect(left, row.y + ui.px(34), row.right - left, 0), "hint", size=21)


class _Sketch:
    """Places in an illustration, in units from its centre."""

    def __init__(self, ui: Ui, rect: Rect) -> None:
        self._ui, self._centre = ui, Vector2(rect.center)

    def __call__(self, x: float, y: float = 0) -> Vector2:
        return self._centre + Vector2(x, y) * self._ui.scale


def _priority(ui: Ui, at: _Sketch) -> None:
    ui.put(die(5, "good", ui.px(50), 8), at(-62))
    ui.text("beats", at(0), "hint", anchor="center")
    ui.put(die(2, "evil", ui.px(50), -10), at(62))


def _move(ui: Ui, at: _Sketch) -> None:
    ui.dot(at(92), 44, theme.EVIL, 1.5)
    for x in range(-76, 30, 13):
        ui.dot(at(x, 18 - ((x + 26) / 14) ** 2), 2.5, theme.REACH)
    ui.token("visored-helm", "good", at(-108), 44, dim=True)
    ui.token("visored-helm", "good", at(48), 44)
    ui.token("orc-head", "evil", at(92), 44)
    ui.tag("Charge", at(-28, -24), theme.REACH, 16)


def _shoot(ui: Ui, at: _Sketch) -> None:
    for x in range(-74, 80, 13):
        ui.dot(at(x, 8), 2, theme.GOLD)
    ui.token("archer", "good", at(-106, 8), 44)
    ui.token("orc-head", "evil", at(106, 8), 44)
    ui.tag("3+ to hit", at(0, -20), theme.GOLD, 16)


def _fight(ui: Ui, at: _Sketch) -> None:
    ui.put(die(6, "good", ui.px(38), -6), at(-78))
    ui.put(die(3, "good", ui.px(32), 10), at(-120))
    ui.token("broadsword", "good", at(-22), 44)
    ui.token("orc-head", "evil", at(22), 44)
    ui.put(die(4, "evil", ui.px(38), 7), at(78))


def _end(ui: Ui, at: _Sketch) -> None:
    stores = (
        ("Might", "fist", theme.GOLD),
        ("Will", "sparkles", theme.GOOD),
        ("Fate", "clover", theme.FATE),
    )
    ui.token("broadsword", "good", at(-92), 56, wounds=(2, 3))
    for i, (name, icon, colour) in enumerate(stores):
        y = (i - 1) * 28
        ui.icon(icon, at(-28, y), 20, colour)
        ui.text(name, at(-10, y))
        ui.pips(at(58, y), 3 - i, 3, colour)


PHASES: tuple[tuple[str, str, str, Callable[[Ui, _Sketch], None]], ...] = (
    (
        "Priority",
        "flying-flag",
        "Each side rolls a die, and the higher goes first in everything this turn. "
        "On the first turn Good has Priority without a roll.",
        _priority,
    ),
    (
        "Move",
        "boot-prints",
        "One side moves all its models, then the other. A move that ends at an enemy is a Charge, "
        "and holds both until they have fought. Spells are cast now too.",
        _move,
    ),
    (
        "Shoot",
        "high-shot",
        "Models that are not in a Fight shoot or throw at enemies in sight: a roll to hit, one for "
        "anything in the way, and one To Wound.",
        _shoot,
    ),
    (
        "Fight",
        "crossed-swords",
        "Each model rolls a die for every Attack. The highest wins the Duel, and ties go to the "
        "better Fight value. The losers back away, and the winners strike.",
        _fight,
    ),
    (
        "End",
        "hourglass",
        "Effects wear off and a new turn begins. What heroes spend stays spent: Might improves a "
        "roll, Will casts and resists spells, and Fate may cancel a Wound.",
        _end,
    ),
)
