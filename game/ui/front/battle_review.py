"""The body of the result screen after a battle: its tale, its Wounds and its luck."""

from pygame import Rect

from game.battle import story
from game.battle.game import BattleGame
from game.battle.state import Where
from game.battle.story import Luck, Moment
from game.core.match import Match
from game.core.words import counted, sentence
from game.ui.front.review import Section
from game.ui.front.seats import describe, titles_in
from game.ui.front.sheet import Column
from game.ui.kit import theme
from game.ui.kit.tokens import badge, badge_offset
from game.ui.kit.tooltips import Tip
from game.ui.kit.ui import SCROLLBAR, WELL, WELL_EDGE, Ui

ROW, LUCK_CARD, MUSTER = 46, 225, 104  # units
LEANINGS = {1: theme.FATE, 0: theme.TEXT, -1: theme.EVIL}
Mark = tuple[str, str]  # an icon, and a word
ENDS: dict[str, Mark] = {  # by the cause, or else by where the model is
    "fled": ("boot-prints", "Fled."),
    "subdued": ("knocked-out-stars", "Subdued."),
    Where.CASUALTY: ("death-skull", "Fallen."),
    Where.CAPTURED: ("crossed-chains", "Captured."),
    Where.ESCAPED: ("exit-door", "Escaped."),
    Where.RESERVE: ("", "Never took the field."),
}
STANDING: Mark = "", "Still standing."
ROLLS = {  # what one is called, what it did if it succeeded, and the title of its tip
    story.DUELS: ("Duel", "won", "Duels won"),
    story.TO_WOUND: ("blow", "wounded", "Strikes and hits that wounded, before Fate"),
    story.TESTS: ("test", "passed", "Courage, Fate, spells and other tests passed"),
}


class BattleReview:
    def __init__(self, match: Match[BattleGame]) -> None:
        self._match, self._scenario = match, match.game.scenario
        self._story = story.tell(self._scenario, match.game.events)
        self._ends = {each.model: each for each in self._story.moments if each.fate}

    def mark_of(self, model: str) -> Mark:
        """How the battle left a model. One that was slain may have come back."""
        where, end = self._match.game.state.models[model].where, self._ends.get(model)
        if where not in ENDS:
            return STANDING
        return ENDS.get(end.fate if end else "", ENDS[where])

    def sections(self, ui: Ui, height: int) -> list[Section]:
        upper = height - ui.px(MUSTER)
        return [
            ("The tale", 0, 0, 450, upper, self._draw_tale),
            ("Wounds dealt", 480, 0, 300, upper, self._draw_wounds),
            ("At the end", 0, upper, 780, ui.px(MUSTER), self._draw_muster),
            ("Luck against the odds", 810, 0, 426, height, self._draw_luck),
        ]

    def _draw_model(self, ui: Ui, model: str, x: int, row: Rect, *, dim: bool = False) -> None:
        character = self._scenario.cast[model]
        side = self._scenario.forces[character.force].alignment
        ui.token(character.profile.emblem, side, (x, row.centery), 40, dim=dim)

    def _draw_tale(self, ui: Ui, rect: Rect) -> None:
        moments = self._story.moments
        if not moments:
            ui.paragraph("Everybody lives to fight another day.", rect, "story", colour=theme.MUTED)
        elif result := self._match.result:
            moments += (Moment(self._match.game.state.turn, f"{result.reason}."),)
        indent = ui.px(122)
        width = rect.width - indent - ui.px(SCROLLBAR)
        heights = [ui.paragraph_height(each.text, width, size=19) for each in moments]
        pitches = [max(ui.px(46), height + ui.px(8)) for height in heights]
        with ui.scrolling(rect, "The tale", sum(pitches), follow=True) as page:
            y, turn = page.y, None
            for moment, height, pitch in zip(moments, heights, pitches, strict=True):
                row, x = Rect(page.x, y, page.width, pitch), page.x + ui.px(92)
                if moment.turn != turn:
                    ui.text(f"Turn {moment.turn}", row, "tag", colour=theme.MUTED)
                if moment.model:
                    self._draw_model(
                        ui, moment.model, x, row, dim=moment.fate not in ("", "escaped")
                    )
                else:
                    ui.icon(
                        "laurels" if moment is moments[-1] else "ringing-bell", (x, row.centery), 26
                    )
                words = Rect(row.x + indent, row.centery - height // 2, width, height)
                ui.paragraph(moment.text, words, size=19)
                y, turn = row.bottom, moment.turn

    def _draw_muster(self, ui: Ui, rect: Rect) -> None:
        """Every model as the battle left it. In a crowd, those that fared alike are counted."""
        states, cast = self._match.game.state.models, self._scenario.roster
        is_crowded = len(cast) * ui.px(52) > rect.width
        groups: dict[object, list[str]] = {}
        for model, character in cast.items():
            kind = character.force, character.profile_id, self.mark_of(model)
            groups.setdefault(kind if is_crowded else model, []).append(model)
        pitch = min(ui.px(64), (rect.width - ui.px(52)) / max(1, len(groups) - 1))
        for index, (model, *others) in enumerate(groups.values()):
            character, state = cast[model], states[model]
            fallen = state.where in (Where.CASUALTY, Where.CAPTURED)
            icon, fate = self.mark_of(model)
            place = ui.rect(0, 0, 52, 52)
            place.midleft = rect.x + round(index * pitch), rect.centery
            side = self._scenario.forces[state.force].alignment
            wounds = None if fallen or others else (state.wounds, character.profile.wounds)
            ui.token(character.profile.emblem, side, place.center, 52, wounds=wounds, dim=fallen)
            if icon:
                marker = badge(icon, ui.px(26), theme.TEXT)
                ui.put(marker, badge_offset(0, place.width * 0.85) + place.center)
            if others:
                ui.tag(f"×{len(others) + 1}", place.midbottom, theme.TEXT, 16)
            elif icon and model in self._ends:
                fate = self._ends[model].text
            ui.explain(place, Tip(sentence(self._scenario.names((model, *others))), fate))

    def _draw_wounds(self, ui: Ui, rect: Rect) -> None:
        dealt = list(self._story.wounds_dealt.items())
        if not dealt:
            ui.paragraph("No blow drew blood.", rect, "story", colour=theme.MUTED)
        for index, row in ui.rows(rect, "Wounds dealt", len(dealt), ROW):
            model, wounds = dealt[index]
            character = self._scenario.cast[model]
            self._draw_model(ui, model, row.x + ui.px(22), row)
            line = Rect(row.x + ui.px(52), row.y + ui.px(4), row.width - ui.px(86), ui.px(26))
            ui.text(sentence(character.name), line, shrink=True)
            ui.text(str(wounds), row, "number", anchor="midright")
            bar = Rect(line.x, line.bottom + ui.px(3), line.width * wounds // dealt[0][1], ui.px(9))
            colours = theme.SIDES[self._scenario.forces[character.force].alignment]
            ui.plate(bar, colours.banner_edge, colours.banner_edge, radius=4)
            if slain := self._story.slain_by(model):
                ui.explain(row, f"Slew {self._scenario.names(tuple(slain))}.")

    def _draw_luck(self, ui: Ui, rect: Rect) -> None:
        forces = list(self._scenario.forces.values())
        for index, row in ui.rows(rect, "Luck", len(forces), LUCK_CARD + 10):
            force = forces[index]
            colours = theme.SIDES[force.alignment]
            card = Rect(row.topleft, (row.width, ui.px(LUCK_CARD)))
            ui.plate(card, colours.card, colours.card_edge)
            column = Column(ui, ui.inset(card, 16, 10))
            is_shared = len(self._scenario.seats_of(force.id)) > 1
            seats, titles = self._match.seats, titles_in(self._scenario)
            who = force.name if is_shared else describe(force.seat, seats[force.seat], titles)
            ui.text(who, column.take(30), "name", colour=colours.text, shrink=True)
            ui.text(self._story.verdict(force.id), column.take(38), "story", size=23, shrink=True)
            for kind, luck in self._story.luck[force.id].items():
                _draw_rolls(ui, column.take(45), kind, luck, colours)


def _draw_rolls(ui: Ui, row: Rect, kind: str, luck: Luck, colours: theme.SideColours) -> None:
    """A bar of the rolls that succeeded, with a gold mark where the odds would have put it."""
    roll, success, title = ROLLS[kind]
    line = row.move_to(height=ui.px(26))
    if not luck.rolls:
        ui.text(f"No {roll}s rolled", line, "small", shrink=True)
        return
    track = Rect(row.x, line.bottom + ui.px(2), ui.px(170), ui.px(10))
    ui.plate(track, WELL, WELL_EDGE, radius=5)
    if luck.successes:
        filled = Rect(track.topleft, (track.width * luck.successes // luck.rolls, track.height))
        ui.plate(filled, colours.banner_edge, colours.banner_edge, radius=5)
    mark = ui.rect(0, 0, 3, 16)
    mark.center = track.x + round(track.width * luck.expected / luck.rolls), track.centery
    ui.surface.fill(theme.GOLD, mark)
    figures = f"{luck.successes + luck.swayed} of {counted(luck.rolls, roll)} {success}"
    with ui.usual_text():
        ui.text(figures, line, "tag", colour=LEANINGS[luck.leaning], shrink=True)
        ui.text(f"{luck.expected:.1f} expected", line, "small", size=17, anchor="midright")
        if luck.swayed:
            bare = f"{luck.successes} on the dice alone"
            ui.text(bare, (row.right, track.centery), "small", size=17, anchor="midright")
    body = "The bar leaves out what Might or Will changed. The gold mark is what the odds promised."
    ui.explain(row, Tip(title, body))
