"""Players from a spreadsheet, and scenarios from a YAML file or by hand."""

from pathlib import Path

from game.core.files import YAML
from game.core.words import counted
from game.tournament import entry_list, registration, scenarios
from game.tournament.records import Label, Record, ScenarioNumber
from game.ui.tournament.files import FileForm, files_in
from game.ui.tournament.forms import Blank, Blanks
from game.ui.tournament.session import Session


class _Heading(Record):
    number: ScenarioNumber
    name: Label


def players_form(session: Session) -> FileForm:
    def take(path: Path) -> None:
        before = len(session.event.players)
        session.desk.do(entry_list.register_from, path)
        session.app.toast(f"{counted(len(session.event.players) - before, 'player')} registered.")

    about = (
        "Save the list as CSV, with a column headed Name, and any of Scenarios, Alignment and "
        "Wizard. If a row is wrong, nobody is registered."
    )
    nearby = files_in(session.desk.path.parent, (".csv", ".tsv", ".txt"))
    offered = [path for path in nearby if not path.stem.endswith(("-standings", "-slips"))]
    return FileForm("Import players", about, "Import", take, offered)


def scenarios_form(session: Session) -> FileForm:
    def take(path: Path) -> None:
        notes = session.desk.do(registration.add_scenarios, scenarios.read(path))
        news = notes[0] if len(notes) == 1 else f"{counted(len(notes), 'scenario')} taken in."
        session.app.toast(news if notes else "The event has all of these already.")

    about = "A YAML file gives each scenario’s number, name and checklist."
    offered = files_in(session.desk.path.parent, YAML)
    return FileForm("Add scenarios from a file", about, "Add", take, offered)


def scenario_form(session: Session) -> Blanks:
    number, name = Blank("Number", span=(1, 999)), Blank("Name")

    def add() -> None:
        heading = _Heading.of(number=number.number, name=name.text)
        session.desk.do(registration.add_scenarios, [scenarios.Scenario(**dict(heading))])

    about = (
        "It will have no checklist, so each slip takes its level by hand. "
        "A number that is in use replaces that scenario."
    )
    return Blanks("Add a scenario", [about], "Add", [number, name], add)
