import pytest

from game.core.errors import BadFile
from game.tournament import entry_list, registration

PLAYERS = [("Zoë Müller", (13,)), ("Cleo", (4, 5)), ("Dirk", ())]
PLAIN = 'Name,Scenarios\nZoë Müller,13\nCleo,"4, 5"\nDirk,\n'


@pytest.fixture
def read(tmp_path):
    def written(text, encoding="utf-8", name="players.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return entry_list.register_from(registration.begin("T"), tmp_path / name).players

    return written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        f"```csv\n{PLAIN}```\n",
        PLAIN.replace("\n", "\r\n"),
        "Grey Havens, 2026;;\n;;\nNo.;PLAYER;scenario(s)\n"
        "1;Zoë Müller;#13\n\n2;Cleo;4,5\n3;Dirk;-\n4;;",
        "Players\n\nname\tScenario 1\tScenario 2\nZoë Müller\tThe Firstborn\t\nCleo\t4\t5\nDirk\n",
        "sep=;\nFirst name;Last name;E-mail;Scenario\nZoë;Müller;z@x;13.0\nCleo;;;4+5\nDirk;;;\n",
        "Vorname;Name;Szenario\nZoë;Müller;13\nCleo;;4/5\n;Dirk;\n",
        "Name,Scenarios\n Zoë  Müller ,13\nName,Scenarios\nCleo,4,5\nDirk\nTotal,3\n",
        "Zoë Müller;13\nCleo;4;5\nDirk\n",
    ],
)
def test_sheets_as_people_save_them(read, text, encoding):
    assert [(player.name, player.scenarios) for player in read(text, encoding)] == PLAYERS


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann\nBo\n\nCy", ["Ann", "Bo", "Cy"]),
        ("Grey Havens 2026\nName\nTook, Pippin\nBo", ["Took, Pippin", "Bo"]),
        ("name\n'=1+1\n<b>\n't Hooft", ["=1+1", "<b>", "'t Hooft"]),
        ("Name\nTotal Recall\nCount Orlok\n007", ["Total Recall", "Count Orlok", "007"]),
        ("Player #,Player Name\n1,Ann\n2,Bo", ["Ann", "Bo"]),
        ("Nickname;Scenario\nCount;4\nSum;5\nNumber of players: 2;", ["Count", "Sum"]),
        ("Name;Nickname;First name\nAnna Smith;an;Anna", ["Anna Smith"]),
        ("First name,Last name\nAli,Ali\nBo,Li", ["Ali Ali", "Bo Li"]),
    ],
)
def test_lists_of_names(read, text, names):
    assert [player.name for player in read(text)] == names


@pytest.mark.parametrize(
    ("names", "encoding"),
    [(["Łukasz", "Michał"], "cp1250"), (["Иван", "Ян"], "cp1251"), (["Søren", "Éloïse"], "cp1252")],
)
def test_the_code_pages_of_windows(read, names, encoding):
    assert [player.name for player in read("\r\n".join(["Name", *names]), encoding)] == names


def test_alignments_and_wizards(read):
    ann, bo = read("Name,Alignment,Preferred Wizard\nAnn,MINION,khamul\nBo,,none")
    assert (ann.alignment, ann.wizard) == ("ringwraith", "Khamûl")
    assert (bo.alignment, bo.wizard) == ("wizard", None)


def test_every_fault_is_given_at_its_line(read):
    with pytest.raises(BadFile) as caught:
        read("Name;Scenario;Side\nAnn;13\n\nANN;4\nBo;04-May\n;5\nCy;4;good\nDi;4;hero;extra")
    causes = ["Ann already", "'04-May'", "no name", "alignment 'good'", "under no heading"]
    assert [fault.line for fault in caught.value.faults] == [4, 5, 6, 7, 8]
    assert all(c in f.message for c, f in zip(causes, caught.value.faults, strict=True))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no players"),
        ("Name,Scenario\n", "no players"),
        ("Grey Havens\n\nAnn\nBo\n", "may be a title or a player"),
        ("Grey Havens\nEntries\n\nAnn\nBo\n", "may be a title or a player"),
        ("Grey Havens 2026;\nAnn;13\nBo;4\n", "may be a title or a player"),
        ("Who;Scenario\nAnn;4\nBo;5\n", "put a row of headings"),
        ("Name;Scenario;;Name;Scenario\nAnn;4;;Bo;13\n", "two columns hold names"),
        ("Who,Club\nAnn,Bree\n", "put a row of headings"),
        ("1,Ann\n2,Bo\n", "put a row of headings"),
        ('Name,Scenario\n"Ann,4\nBo,5\nCy,13\n', "quotation mark"),
        ("Name\n" + "".join(f"P{n}\n" for n in range(300)), ":258: an event has at most 256"),
    ],
)
def test_a_doubtful_file_is_refused(read, text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text)


def test_a_workbook_is_refused_with_advice(read):
    with pytest.raises(BadFile, match="save its sheet as CSV"):
        read("PK", name="players.xlsx")
