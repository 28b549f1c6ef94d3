"""The editor's lists: the entries of the open page, and the faults of the whole draft."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.battle.reading import Where
from game.core.words import counted, sentence
from game.editor.contents import PAGES, Entry, Group, locate
from game.ui.editor.session import Session
from game.ui.kit import theme
from game.ui.kit.picker import Item, draw_item
from game.ui.kit.ui import Ui

ROW, HEAD = 54, 46  # units


def draw_tabs(ui: Ui, room: Rect, session: Session, turn_to: Callable[[str], object]) -> None:
    faulty = {page for page, _ in session.flaws_by_entry()}
    for number, pages in enumerate((PAGES[:3], PAGES[3:])):
        row = room.move_to(height=ui.px(42)).move(0, ui.px(46) * number)
        ui.choice(row, {page: page for page in pages}, session.page, turn_to, group="Page")
        for cell, page in zip(ui.columns(row, 3, 0), pages, strict=True):
            if page in faulty:
                ui.dot((cell.right - ui.px(11), cell.y + ui.px(11)), 4.5, theme.WOUND)
    for number, page in enumerate(PAGES, 1):
        ui.hotkey(str(number), partial(turn_to, page))


def draw_entries(
    ui: Ui,
    room: Rect,
    session: Session,
    choose: Callable[[Where], object],
    add_to: Callable[[Group], object],
) -> None:
    groups, faulty, chosen = session.pages[session.page], session.flaws_by_entry(), session.entry
    lines: list[Group | Entry] = []
    for group in groups:
        lines += [group, *group.entries]
    heights = [ui.px(ROW if isinstance(line, Entry) else HEAD) for line in lines]
    if isinstance(lone := lines[0], Group) and not groups[1:]:  # its button stays in view
        _draw_head(ui, room.move_to(height=heights[0], width=room.width - ui.px(12)), lone, add_to)
        room = Rect(room.x, room.y + heights[0], room.width, room.height - heights[0])
        lines, heights = lines[1:], heights[1:]
    label = f"{session.page} list"
    if chosen and session.is_newly_chosen:
        session.is_newly_chosen, number = False, lines.index(chosen)
        ui.reveal(label, sum(heights[:number]), sum(heights[: number + 1]), room.height)
    with ui.scrolling(room, label, sum(heights)) as page:
        y = page.y
        for line, height in zip(lines, heights, strict=True):
            row, y = Rect(page.x, y, page.width, height), y + height
            if not row.colliderect(room):
                continue
            if isinstance(line, Group):
                _draw_head(ui, row, line, add_to)
                continue
            item = Item("", line.label, line.detail, line.icon, line.side)
            draw_item(ui, row, item, partial(choose, line.where), chosen=line == chosen)
            if (session.page, line.where) in faulty:
                ui.dot((row.right - ui.px(10), row.y + ui.px(12)), 4.5, theme.WOUND)


def _draw_head(ui: Ui, row: Rect, group: Group, add_to: Callable[[Group], object]) -> None:
    button = ui.inset(row.move_to(width=ui.px(76), right=row.right), 0, 6)
    words = row.move_to(width=row.width - ui.px(84) * bool(group.adds))
    ui.text(group.heading, words, "heading", size=18, shrink=True)
    if group.adds:
        whose = f": {group.where[1]}" if group.where[0] == "forces" and group.where[1:] else ""
        name = f"Add {group.adds}{whose}"
        ui.button(button, "Add", partial(add_to, group), name=name, tip=f"Add {group.adds}")


def draw_faults(ui: Ui, room: Rect, session: Session, choose: Callable[[Where], object]) -> None:
    flaws, head = session.verdict.flaws, room.move_to(height=ui.px(28))
    body = Rect(room.x, head.bottom, room.width, room.height - head.height)
    if not flaws:
        ui.heading("No faults" if session.is_checked else "Checking", head, theme.FATE)
        ready = "It is ready to play. The models stand in their suggested set-up."
        ui.text(ready * session.is_checked, body.move_to(height=ui.px(30)), "small")
        return
    ui.heading(counted(len(flaws), "fault"), head, theme.EVIL)
    for number, row in ui.rows(body, "Faults", len(flaws), 28):
        where, message = flaws[number]
        page, entry = locate(session.pages, where)
        words = f"{entry.label if entry else page}: {message}"
        tip = sentence(f"{message}.") if ui.text_width(words, "small") > row.width else None
        is_hovered = ui.hotspot(row, f"Fault {number + 1}", partial(choose, where), tip=tip)
        ui.text(words, row, "small", colour=theme.WHITE if is_hovered else theme.TEXT)
