"""A small sound board to spoil, and ways to read it."""

from pathlib import Path

import pytest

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
