"""A small sound board to spoil, and ways to read it."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from game import catalogue
from game.battle.loading import read_board
from game.core.errors import BadFile
from game.core.yamlfile import Document

SAMPLE = Path(__file__).parents[1] / "samples" / "board-1.yaml"

BOARD = """\
title: Bree
size: [24, 24]
profiles:
  bill: {like: orc-warrior, name: Bill Ferny}
forces:
  good:
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee, wargear: [sword]}
    goals:
      - {text: Get away, escape: frodo}
  evil:
    models:
      - {id: wraith, profile: ringwraith, count: 3}
      - {id: ferny, profile: bill}
deployment:
  - {models: frodo, at: [4, 4]}
  - {models: sam, within: 1, of: frodo}
  - {models: wraith, zone: {rect: [0, 18, 24, 24]}}
  - {models: ferny, touching: well}
rules:
  - {rule: exit, models: good, edge: east}
victory:
  - {winner: evil, slain: frodo, reason: Frodo is slain}
  - {winner: good, escaped: frodo, reason: Frodo is away}
look: {light: night}
terrain:
  - {kind: pillar, id: well, circle: {at: [12, 12], radius: 1}}
  - {kind: wood, polygon: [[16, 2], [20, 2], [20, 6], [16, 6]]}
"""


def read(text):
    return read_board(Document.parse(text, "bree.yaml"), "bree")


def faults_in(text):
    with pytest.raises(BadFile) as refusal:
        read(text)
    return refusal.value.faults


def spoilt(*changes):
    text = BOARD
    for old, new in changes:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def line_of(words, text=BOARD):
    return text[: text.index(words)].count("\n") + 1


ORCHARD = """\
title: The Orchard Behind the Mill
number: 1
minutes: 30
story: >-
  The apples behind the mill are ripe at last, and four young hobbits have found a gap in the
  hedge. The miller has been waiting for them since dawn, and he has not come alone.
size: [12, 12]
forces:
  good: &mill
    name: The Miller
    models: [{id: miller, profile: ranger-of-gondor, name: The Miller}]
    goals: [{text: Chase them all off, slay: evil}]
  evil:
    name: The Hobbits
    models:
      - {id: frodo, profile: frodo-baggins}
      - {id: sam, profile: samwise-gamgee}
      - {id: merry, profile: meriadoc-brandybuck}
      - {id: pippin, profile: peregrin-took}
    goals: [{text: Get out with the apples, escape: evil}]
deployment:
  - {models: good, zone: {rect: [0, 7, 12, 12]}}
  - {models: evil, zone: {rect: [0, 0, 12, 4]}}
rules:
  - {rule: exit, title: The gap in the hedge, models: evil, edge: south}
  - {rule: sentries, title: Dozing in the sun, models: good}
  - {rule: barred-from-water, title: The mill race, models: evil}
victory:
  - {winner: good, slain: evil, reason: The apples are safe}
  - {winner: evil, escaped: evil, at_least: 1, reason: The apples are gone}
variants:
  five-players:
    title: Five players
    note: Each hobbit has a player of his own, and only the first one out wins.
    forces:
      good: *mill
      evil:
        name: The Hobbits
        seat: frodo
        models:
          - {id: frodo, profile: frodo-baggins, seat: frodo}
          - {id: sam, profile: samwise-gamgee, seat: sam}
          - {id: merry, profile: meriadoc-brandybuck, seat: merry}
          - {id: pippin, profile: peregrin-took, seat: pippin}
        goals: [{text: Be the first one out, escape: evil}]
    victory:
      - {winner: good, slain: evil, reason: The apples are safe}
      - {winner: frodo, escaped: frodo, reason: Frodo is out first}
      - {winner: sam, escaped: sam, reason: Sam is out first}
      - {winner: merry, escaped: merry, reason: Merry is out first}
      - {winner: pippin, escaped: pippin, reason: Pippin is out first}
"""
MOUNTED = ORCHARD.replace("name: The Miller}]", "name: The Miller, mount: cob}]") + (
    "profiles:\n  cob: {like: orc-warrior, name: Cob, keywords: [Mount], base_mm: 40}\n"
)
FIVE_SEATS = ["good", "frodo", "sam", "merry", "pippin"]


@contextmanager
def only_games(folder, *ours, **made_up):
    """For a while the catalogue holds just these: some of our boards by id, and others as text."""
    folder.mkdir()
    texts = {each: (catalogue.BOARDS / f"{each}.yaml").read_text("utf-8") for each in ours}
    for game_id, text in (texts | made_up).items():
        (folder / f"{game_id}.yaml").write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "BOARDS", folder)
        patch.setattr(catalogue, "listings", cache(catalogue.listings.__wrapped__))
        patch.setattr(catalogue, "_built_in", cache(catalogue._built_in.__wrapped__))
        yield
