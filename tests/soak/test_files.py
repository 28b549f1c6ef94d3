"""Whatever is done to a file of any kind, it loads or is refused clearly, within the caps."""

import json
import shutil
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml

from game import catalogue
from game.cli import check
from game.core import saves
from game.core.errors import BadFile
from game.core.yamlfile import Document
from game.paths import ASSETS, BOARDS
from tests.loading.damage import damaged, places
from tests.soak.guards import evidence, memory_cap, time_cap

SECONDS, MEGABYTES = 20, 1000
SAMPLES = Path(__file__).parents[1] / "samples"
KINDS = [
    *sorted(SAMPLES.glob("*.yaml")),
    *(path for path in sorted(SAMPLES.glob("*.json")) if not path.name.startswith("settings")),
    ASSETS / "progressive-scenarios.yaml",
]
SPLINTERS = (
    b"\0",
    b"\xff\xfe",
    b"[" * 5000,
    b"{a: " * 3000,
    b"9" * 5000,
    b"*a ",
    b"&a ",
    b"\t",
    b'"',
)
DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@cache
def contents(path):
    """Its data, and the places in that to damage. A save's long log would crowd out the rest."""
    data = json.loads(path.read_bytes()) if path.suffix == ".json" else Document.read(path).data
    return data, [where for where in places(data) if where[0] != "events" or where[1:2] < (5,)]


def with_a_value_damaged(path, rng):
    data, among = contents(path)
    data, _ = damaged(data, rng, among)
    if path.suffix != ".json":
        return yaml.dump(data, Dumper=DUMPER, sort_keys=False, allow_unicode=True).encode()
    if "checksum" in data and isinstance(data.get("events"), list):  # or that alone would refuse it
        data["checksum"] = saves.checksum(data)
    return json.dumps(data).encode()


def with_its_bytes_damaged(path, rng):
    raw = path.read_bytes()
    start, end = sorted(rng.randrange(len(raw)) for _ in range(2))
    return rng.choice(
        [
            raw[:start],
            raw[:start] + raw[end:],
            raw[:end] + raw[start:],
            raw[:start] + rng.randbytes(1) + raw[start + 1 :],
            raw[:start] + rng.choice(SPLINTERS) + raw[start:],
        ]
    )


def outcome(file, case, raw):
    file.write_bytes(raw)
    with evidence(case, lambda: {file.suffix: raw}), time_cap(SECONDS), memory_cap(MEGABYTES):
        try:
            return check.summary(file) and "loaded"
        except BadFile as bad:
            assert any(file.name in fault.file for fault in bad.faults)
            for fault in bad.faults:
                assert 10 < len(fault.message) < 600, fault
                assert "\n" not in fault.message, fault
            return "refused"


def outcomes(path, seeds, folder):
    found = set()
    shutil.copy(SAMPLES / "board-1.yaml", folder)  # the playlist names it
    for seed in seeds:
        damage = with_a_value_damaged if seed % 4 else with_its_bytes_damaged
        case = f"damaged {path.stem} seed {seed}"
        found.add(outcome(folder / path.name, case, damage(path, Random(seed))))
    return found


@pytest.mark.parametrize("path", KINDS, ids=lambda path: path.stem)
def test_a_damaged_file_loads_or_is_refused(path, tmp_path):
    assert "refused" in outcomes(path, range(8), tmp_path)


@pytest.mark.parametrize(("name", "seed"), [("campaign-1.json", 21), ("save-1.json", 62)])
def test_a_save_that_trips_the_dice_or_the_geometry_is_refused(name, seed, tmp_path):
    assert outcomes(SAMPLES / name, [seed], tmp_path) == {"refused"}


@pytest.mark.soak
@pytest.mark.parametrize("path", KINDS, ids=lambda path: path.stem)
def test_many_damaged_files_of_each_kind(path, tmp_path):
    assert outcomes(path, range(8, 308), tmp_path) == {"loaded", "refused"}


@pytest.mark.soak
@pytest.mark.parametrize("game_id", catalogue.ids())
def test_each_board_when_damaged(game_id, tmp_path):
    assert "refused" in outcomes(BOARDS / f"{game_id}.yaml", range(20), tmp_path)


ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)
MONSTERS = {
    "deep": lambda: b"[" * 400_000,
    "doubling": ALIASES.encode,
    "wide": lambda: b"[" + b"1," * 400_000 + b"1]",
    "one long number": lambda: b'{"format": ' + b"9" * 900_000 + b"}",
    "huge": lambda: b" " * (saves.MOST_BYTES + 1),
}


@pytest.mark.parametrize("suffix", [".yaml", ".json", ".csv", ".ros"])
@pytest.mark.parametrize("monster", MONSTERS)
def test_a_file_past_the_limits_is_refused(monster, suffix, tmp_path):
    file = tmp_path / f"monster{suffix}"
    assert outcome(file, f"{monster} {suffix}", MONSTERS[monster]()) == "refused"
    file.unlink()
