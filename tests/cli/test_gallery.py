"""`gallery`, and the page that it made for the docs."""

import pygame

from game import catalogue
from game.cli import gallery
from game.paths import ROOT


def written(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*.*")}


def test_a_board_gets_a_picture_and_the_same_bytes_with_a_cold_cache_or_a_warm_one(
    run, brawl, tmp_path, monkeypatch
):
    monkeypatch.setenv("RINGBEARER_HOME", str(tmp_path / "home"))
    cold, warm = tmp_path / "cold", tmp_path / "warm"

    ran = run("gallery", brawl, "--out", cold)
    run("gallery", brawl, brawl, "--out", warm)

    assert ran.out.splitlines() == [str(cold / "gallery" / "brawl.jpg"), str(cold / "gallery.md")]
    assert written(cold) == written(warm)
    assert "![Brawl at Annûn](gallery/brawl.jpg)" in written(cold)["gallery.md"].decode()
    picture = pygame.image.load(cold / "gallery" / "brawl.jpg")
    red, green, blue, _ = pygame.transform.average_color(picture)
    assert picture.size == (800, 450) and green > max(red, blue)


def test_a_board_may_choose_its_own_view(run, brawl, tmp_path):
    board = tmp_path / "corner.yaml"
    board.write_text(brawl.read_text("utf-8") + "look: {postcard: {at: [0, 4]}}\n", "utf-8")

    run("gallery", board, "--out", tmp_path)

    picture = pygame.image.load(tmp_path / "gallery" / "corner.jpg")
    table, grass = (pygame.transform.average_color(picture, (x, 0, 99, 450)) for x in (0, 700))
    assert table[1] < 40 < grass[1]


def test_an_unknown_game_is_refused_before_anything_is_written(run, tmp_path):
    ran = run("gallery", "weathertop", "wethertop", "--out", tmp_path / "out")

    assert "did you mean 'weathertop'?" in ran.refusal
    assert not (tmp_path / "out").exists()


def test_a_file_is_refused_as_the_folder(run, brawl):
    assert f"cannot write to {brawl}" in run("gallery", brawl, "--out", brawl).refusal


def test_the_docs_show_every_game():
    """If this fails, run `make gallery`."""
    page = (ROOT / "docs" / "gallery.md").read_text(encoding="utf-8")
    pictures = {path.stem for path in (ROOT / "docs" / "gallery").glob("*.jpg")}

    assert page == gallery.page(map(catalogue.scenario, catalogue.ids()))
    assert "## 7. Weathertop" in page and "Night falls on Amon Sûl" in page
    assert pictures == set(catalogue.ids())
