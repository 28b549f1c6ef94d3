"""The three on the stairs."""

from game.core.setup import Figure
from game.quest.treachery.state import EVIL, GOOD

FRODO = Figure("frodo", "Frodo", "ring", "Waits on the middle card", kind="frodo-baggins")
CLIMBERS = {
    GOOD: Figure("sam", "Sam", "cooking-pot", "Climbs from the west", kind="samwise-gamgee"),
    EVIL: Figure("gollum", "Gollum", "fishbone", "Climbs from the east", kind="gollum"),
}
WINS = {
    GOOD: "Sam reaches Frodo first, and is believed",
    EVIL: "Gollum reaches Frodo first, and Sam is sent away",
}
