"""A company as a YAML file, and the folder in which a player's own are kept."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from game import paths
from game.battle.profiles import Names, library
from game.battle.reading import Reader, Where
from game.core import yamlout
from game.core.errors import BadFile, Fault
from game.core.files import YAML, files_in, free_path, write_atomically
from game.core.schema import Name, Spec, Whole
from game.core.spelling import shortened, slug, suggestion
from game.core.yamlfile import Document
from game.skirmish import importing
from game.skirmish.armoury import Hire, armoury, brought_by, profile_of
from game.skirmish.company import MOST_LISTED, MOST_SQUADS, Company, Squad
from game.skirmish.importing.names import comes_as_standard, option_called, profile_called

VERSION = 1
KEYS = ("format", "company", "models")
SEVERAL = re.compile(r"(.*?)\s*[x×]\s*(\d{1,2})", re.IGNORECASE)  # as in "extra-will x3"


class _Heading(Spec):
    format: Annotated[Whole, Field(ge=1)] = VERSION
    company: Name


class _Line(Spec):
    profile: Name
    count: Annotated[Whole, Field(ge=1, le=MOST_LISTED)] = 1
    wargear: Annotated[
        Names, BeforeValidator(lambda v: v.split(",") if isinstance(v, str) and v else v or [])
    ] = ()


def folder() -> Path:
    return paths.home() / "companies"


def kept() -> list[Path]:
    """The player's own, whether or not they can be read."""
    return files_in(folder(), YAML)


def new_path(company: Company, own: Path | None = None) -> Path:
    """In the player's folder, and not that of any file but its `own`."""
    return free_path(folder(), slug(company.name)[:60] or "company", ".yaml", own=own)


def is_a_roster(path: Path) -> bool:
    with suppress(BadFile):
        return _looks_like_one(Document.read(path).data)
    return False


def refuse_an_export(path: Path) -> None:
    if path.suffix.lower() in importing.SUFFIXES:
        advice = "make a roster of it with 'ringbearer import FILE --out NEW.yaml'"
        raise BadFile([Fault(str(path), None, f"this is another program's export; {advice}")])


def read(path: Path, *, ready: bool = True) -> Company:
    """Raises BadFile with every fault. One that is being built need not be `ready` to play."""
    refuse_an_export(path)
    document = Document.read(path)
    reader = Reader(document)
    top = _top(reader)
    heading = reader.spec(_Heading, (), {key: top[key] for key in top if key != "models"})
    lines = reader.specs(_Line, ("models",), top.get("models"), MOST_SQUADS)
    squads = {at: squad for at, line in lines.items() if (squad := _squad(reader, at, line))}
    company = Company(heading.company if heading else "", tuple(squads.values()))
    for number, fault in company.faults() if ready and (squads or not document.faults) else ():
        document.fault(("models",) if number is None else [*squads][number], fault)
    document.raise_faults()
    return company


def as_text(company: Company) -> str:
    def line(squad: Squad) -> dict[str, Any]:
        wargear = [item + f" x{n}" * (n > 1) for item, n in Counter(squad.wargear).items()]
        keys = {"profile": squad.profile, "count": squad.count, "wargear": wargear}
        return {key: value for key, value in keys.items() if value not in (1, [])}

    data = {"format": VERSION, "company": company.name, "models": [*map(line, company.squads)]}
    return f"# {company.summary}\n{yamlout.dumps(data)}"


def write(company: Company, path: Path) -> None:
    """Raises OSError, and then whatever was at `path` is untouched."""
    write_atomically(path, as_text(company).encode())


def _looks_like_one(data: Any) -> bool:
    """A board may have had its 'models' put at the margin by mistake."""
    keys = {slug(str(key)) for key in data} if isinstance(data, dict) else set()
    return "company" in keys or ("models" in keys and not keys & {"forces", "size"})


def _top(reader: Reader) -> dict[str, Any]:
    document, data = reader.document, reader.document.data
    if not _looks_like_one(data):
        reader.fault((), "this is not a roster; a roster has a 'company' name and its 'models'")
        document.raise_faults()
    document.refuse_if_newer(VERSION, "roster")
    return reader.mapping((), data, KEYS)


def _squad(reader: Reader, where: Where, line: _Line) -> Squad | None:
    typed = profile_called(line.profile) or slug(line.profile)
    if hire := armoury().get(typed):
        wargear = tuple(_wargear(reader, (*where, "wargear"), hire, line.wargear))
        return Squad(hire.id, line.count, wargear).tidied()
    if typed in library() and (owner := brought_by(typed)):
        fault = f"{profile_of(typed).name} is not fielded alone; it goes with such as '{owner.id}'"
    else:
        fault = f"unknown profile '{shortened(line.profile)}'; {suggestion(typed, armoury())}"
    reader.fault((*where, "profile"), fault)
    return None


def _wargear(reader: Reader, where: Where, hire: Hire, written: Names) -> Iterator[str]:
    for number, item in enumerate(written):
        several = SEVERAL.fullmatch(item)
        typed, times = (several[1], int(several[2])) if several else (item, 1)
        if option := option_called(hire, typed):
            yield from [option] * times
        elif not comes_as_standard(hire, typed):
            advice = suggestion(typed, hire.options)
            fault = f"{hire.profile.name} cannot take '{shortened(typed)}'; {advice}"
            reader.fault((*where, number), fault)
