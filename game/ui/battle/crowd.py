"""Every token in view, drawn a layer at a time from pictures that are looked up once a zoom."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.ui.battle import ink, mishaps, pieces
from game.ui.battle.camera import Camera
from game.ui.battle.guises import WAR_BEAST, WINGED, Guise, Look, Standing
from game.ui.battle.playback import Beat
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.stamps import Stamp

Stamps = tuple[Stamp, ...]


class Outfit(NamedTuple):
    token: Stamps
    wargear: Stamps
    marks: Stamps


class Crowd:
    """It keeps the outfits of the models that are in view, and no others."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._size: object = None
        self._was_settled = False
        self._outfits: dict[Guise, Outfit] = {}

    def draw(
        self,
        ui: Canvas,
        supports: Mapping[str, str],
        standings: Sequence[Standing],
        seen: Sequence[Standing],
        selected: str | None,
        beat: Beat | None,
    ) -> None:
        """Some of the models that are `seen`."""
        camera, outfits = self.camera, self._dress(ui, standings, seen)
        places = camera.all_to_screen(each.at for each in standings)
        tokens = [(outfit.token, place) for outfit, place in zip(outfits, places, strict=True)]
        mover, fliers = beat.event.get("model") if beat else None, []
        for n, (model, guise, at) in enumerate(standings):
            if beat and guise.look.bulk == WINGED and model.id in beat.walks:
                flight = beat.walks[model.id], beat.motion
                fliers.append((pieces.flight_stamps(ui, camera, guise.look, *flight), places[n]))
                tokens[n] = (), places[n]
            elif guise.look.bulk == WAR_BEAST:  # it goes under its crew, and under all it touches
                if model.id == selected:
                    ink.single_out(ui, camera, model.base_at(at), theme.GOLD)
                ui.stamp([tokens[n]])
                tokens[n] = (), places[n]
            elif model.id in (selected, mover):
                lift, is_lit = mishaps.lift_of(beat, model), model.id == selected
                stamps = pieces.token_stamps(ui, camera, guise.look, selected=is_lit, lift=lift)
                tokens[n] = tuple(stamps), places[n]
                if lift > 1 or model.state.aboard:  # it passes over the rest, or is hemmed in
                    tokens.append(tokens[n])
                    tokens[n] = (), places[n]
        ui.stamp(tokens)
        ui.stamp(zip((outfit.wargear for outfit in outfits), places, strict=True))
        ui.stamp(fliers)
        pieces.draw_supports(ui, camera, supports, {model: at for model, _, at in standings})
        apart = {each.model.id for each in seen}
        for standing in standings:
            if standing.guise.is_laden:
                pieces.draw_cargo(ui, camera, standing.model, standing.at, selected, gone=apart)
            if standing.guise.marks:
                pieces.draw_flames(ui, camera, standing)
        ui.stamp(zip((outfit.marks for outfit in outfits), places, strict=True))

    def _dress(
        self, ui: Canvas, standings: Sequence[Standing], seen: Sequence[Standing]
    ) -> list[Outfit]:
        camera, size = self.camera, (self.camera.token_ppi, ui.scale)
        is_settled = size == self._size and not camera.is_zooming
        before = self._outfits if size == self._size and is_settled == self._was_settled else {}
        shared: dict[Look, tuple[Stamps, Stamps]] = {}

        def kept(stamps: Iterable[Stamp]) -> Stamps:
            """Trimming pays only if they are to be drawn many times, and can wait a frame."""
            return tuple(each.trimmed() if is_settled else each for each in stamps)

        def outfit_for(guise: Guise) -> Outfit:
            if (look := guise.look) not in shared:
                token = kept(pieces.token_stamps(ui, camera, look))
                shared[look] = token, kept(pieces.wargear_stamps(ui, camera, look))
            before[guise] = Outfit(*shared[look], tuple(pieces.mark_stamps(ui, camera, guise)))
            return before[guise]

        outfits = [before.get(guise) or outfit_for(guise) for _, guise, _ in standings]
        if len(before) > len(seen):
            before = {guise: before[guise] for _, guise, _ in seen if guise in before}
        self._size, self._outfits, self._was_settled = size, before, is_settled
        return outfits
