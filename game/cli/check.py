"""`check`: every fault in some boards, rosters, saves, tournaments and the like."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import catalogue
from game.campaign import journal
from game.core import saves
from game.core.errors import BadFile, Fault
from game.core.setup import Setup
from game.core.words import counted
from game.skirmish import rosters
from game.tournament import scenarios, storage
from game.tournament.desk import Desk
from game.ui.kiosk import playlist
from game.war_of_the_ring import own_table


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        type=Path,
        help="a board, roster, save, campaign, playlist, tournament or battle table",
    )


def run(arguments: Namespace) -> int:
    faults: list[Fault] = []
    for path in arguments.files:
        try:
            print(f"{path}: OK ({summary(path)})", flush=True)
        except BadFile as bad:
            faults += bad.faults
    if faults:
        raise BadFile(faults)
    return 0


def summary(path: Path) -> str:
    """What a sound file holds. Raises BadFile for any other."""
    if storage.is_a_tournament(path):
        event = Desk(path).event
        return f"the tournament {event.title}, of {counted(len(event.players), 'player')}"
    if catalogue.is_save(path):
        if saves.read(path).get("game") == saves.CAMPAIGN:
            campaign = journal.load(path).game
            return f"the campaign {campaign.title}, after {counted(campaign.state.turn, 'game')}"
        game = catalogue.load_match(path).game
        return f"a save of {game.scenario.full_title}, turn {game.state.turn}"
    if own_table.is_a_table(path):
        return f"a battle table of {own_table.summary(own_table.read(path))}"
    if scenarios.is_a_list_of_them(path):
        return f"{counted(len(scenarios.read(path)), 'scenario')} for a tournament"
    if playlist.is_playlist(path):
        return playlist.read(path).summary
    if rosters.is_a_roster(path) or path.suffix.lower() in (".ros", ".rosz"):
        company = rosters.read(path)
        return f"{company.name}, a roster of {company.summary}"
    scenario = catalogue.scenario(path)
    if isinstance(scenario, Setup):
        return f"{scenario.title}, a board for the game '{scenario.kind}'"
    variants = f" and {counted(len(scenario.variants), 'variant')}" if scenario.variants else ""
    return f"{scenario.title}, a board with {counted(len(scenario.roster), 'model')}{variants}"
