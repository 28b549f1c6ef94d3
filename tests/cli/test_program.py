"""What holds for every command: exit codes, the two streams, and awkward consoles."""

import io
import os
import re
import sys

import pytest

import game
from game.cli import COMMANDS, main
from game.paths import ROOT


def test_help_names_every_command(run):
    ran = run("--help")
    assert (ran.code, ran.err) == (0, "")
    assert all(f"  {name} " in ran.out for name in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_and_each_of_its_flags_is_documented(run, command):
    ran = run(command, "--help")
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    section = page.split(f"\n## {command}\n")[1].split("\n## ")[0]
    flags = set(re.findall(r"--[a-z-]+", ran.out)) - {"--help"}
    assert ran.code == 0
    assert {flag for flag in flags if flag not in section} == set()


def test_the_version_is_the_packages(run):
    assert run("--version").out == f"ringbearer {game.__version__}\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulat", "did you mean 'simulate'?"),
        ("--frobnicate", "--frobnicate"),
        ("list --jsno", "--jsno"),
        ("show", "GAME"),
        ("show wethertop", "did you mean 'weathertop'?"),
        ("show ferry", "did you mean 'buckleberry-ferry'?"),
        ("show zzz", "balins-tomb"),
        ("show nowhere.yaml", "nowhere.yaml: there is no such file"),
        ("show weathertop --variant hard", "variant 'hard'"),
        ("simulate wethertop", "did you mean 'weathertop'?"),
        ("simulate weathertop --good novise", "did you mean 'novice'?"),
        ("simulate weathertop --good human", "use 'play'"),
        ("simulate weathertop --seat evl=random", "did you mean 'evil'?"),
        ("simulate weathertop --seat random", "NAME=PLAYER"),
        ("simulate weathertop --games 0", "--games"),
        ("simulate weathertop --jobs -1", "--jobs"),
        ("simulate weathertop --max-turns 0", "--max-turns"),
        ("simulate weathertop --seed one", "--seed"),
        ("play wethertop", "did you mean 'weathertop'?"),
        ("play weathertop --evil sauron", "player 'sauron'"),
        ("play nowhere.json", "nowhere.json: there is no such file"),
        ("log nowhere.json", "nowhere.json: there is no such file"),
        ("check", "FILE"),
        ("screenshot menu", "--out"),
        ("screenshot wethertop --out a.png", "did you mean 'weathertop'?"),
        ("screenshot menu --out a.png --size 0x0", "--size"),
        ("screenshot menu --out a.png --size big", "--size"),
        ("screenshot weathertop --out a.png --turn -1", "--turn"),
        ("screenshot menu --out .", "it is a folder"),
        ("kiosk --idle 0", "--idle"),
        ("kiosk --minutes nan", "--minutes"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(run, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    assert cause in run(*words.split()).refusal
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", "Nazgul"), ("cp1252", "Nazgûl"), ("cp1251", "Nazgul")]
)
def test_a_console_gets_the_nearest_letters_that_it_has(monkeypatch, save, encoding, shown):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["show", "weathertop"]) == main(["log", str(save), "--details"]) == 0
    text = console.buffer.getvalue().decode(encoding)
    assert shown in text
    assert "?" not in text


def test_json_is_ascii_and_so_is_whole_on_any_console(run):
    ran = run("show", "weathertop", "--json")
    assert ran.out.isascii()
    assert "Amon Sûl" in ran.json["story"]


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe otherwise")
def test_a_closed_pipe_ends_it_quietly(launch, save):
    reader, writer = os.pipe()
    os.close(reader)
    ran = launch("log", save, "--json", stdout=writer)
    os.close(writer)
    assert (ran.code, ran.err) == (141, "")


def test_an_interrupt_ends_it_without_a_traceback(run, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("game.catalogue.listings", interrupt)
    ran = run("list")
    assert (ran.code, ran.err) == (130, "ringbearer: interrupted\n")
