"""Where each scenario of the Quest lies on the map."""

from dataclasses import dataclass

from game.ui.kit.theme import DESIGN_SIZE, scale_for


@dataclass(frozen=True)
class Stop:
    number: int
    id: str
    title: str
    at: tuple[float, float]  # in units, on a map 1600 by 900


STOPS = (
    Stop(1, "farmer-maggots-crop", "Farmer Maggot’s Crop", (150, 262)),
    Stop(2, "short-cuts-make-long-delays", "Short Cuts Make Long Delays", (186, 288)),
    Stop(3, "buckleberry-ferry", "Buckleberry Ferry", (226, 276)),
    Stop(4, "the-old-forest", "The Old Forest", (262, 304)),
    Stop(5, "fog-on-the-barrow-downs", "Fog on the Barrow-downs", (302, 292)),
    Stop(6, "nazgul-in-bree", "Nazgûl in Bree", (340, 264)),
    Stop(7, "weathertop", "Weathertop", (420, 246)),
    Stop(8, "flight-to-the-ford", "Flight to the Ford", (520, 240)),
    Stop(9, "the-pass-of-caradhras", "The Pass of Caradhras", (584, 290)),
    Stop(10, "wargs-in-the-night", "Wargs in the Night", (548, 322)),
    Stop(11, "the-gates-of-moria", "The Gates of Moria", (556, 364)),
    Stop(12, "balins-tomb", "Balin’s Tomb", (594, 384)),
    Stop(13, "escape-from-dwarrowdelf", "Escape from Dwarrowdelf", (630, 370)),
    Stop(14, "the-bridge-of-khazad-dum", "The Bridge of Khazad-dûm", (664, 392)),
    Stop(15, "lothlorien", "Lothlórien", (700, 428)),
    Stop(16, "aragorns-stand", "Aragorn’s Stand", (716, 510)),
    Stop(17, "boromirs-redemption", "Boromir’s Redemption", (690, 542)),
    Stop(18, "breaking-of-the-fellowship", "Breaking of the Fellowship", (712, 574)),
    Stop(19, "ambush-at-amon-hen", "Ambush at Amon Hen", (750, 560)),
    Stop(20, "the-taming-of-smeagol", "The Taming of Sméagol", (790, 536)),
    Stop(21, "the-dead-marshes", "The Dead Marshes", (832, 560)),
    Stop(22, "ambush-at-ithilien", "Ambush at Ithilien", (838, 626)),
    Stop(23, "osgiliath", "Osgiliath", (812, 690)),
    Stop(24, "smeagols-treachery", "Sméagol’s Treachery", (862, 716)),
    Stop(25, "shelobs-lair", "Shelob’s Lair", (898, 698)),
    Stop(26, "cirith-ungol", "Cirith Ungol", (932, 720)),
    Stop(27, "plateau-of-gorgoroth", "Plateau of Gorgoroth", (966, 692)),
    Stop(28, "the-end-of-all-things", "The End of All Things", (1000, 656)),
)


def to_window(at: tuple[float, float], size: tuple[int, int]) -> tuple[int, int]:
    """The pixel of a point on the map, which is centred in a window of any shape.

    >>> to_window((800, 450), (3440, 1440)), to_window((100, 100), (1920, 1080))
    ((1720, 720), (120, 120))
    """
    scale = scale_for(size)
    x, y = (round(size[i] / 2 + (at[i] - DESIGN_SIZE[i] / 2) * scale) for i in (0, 1))
    return x, y
