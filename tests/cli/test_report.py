"""The page that `simulate --report` writes."""

import json
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.links, self.words = [], [], ""
        assert [path.name for path in folder.iterdir()] == ["index.html"]
        self.feed((folder / "index.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.words += data


def test_the_page_holds_its_charts_and_maps_and_keeps_a_boards_text_as_text(run, brawl, tmp_path):
    title, reason = "</title><script>a & b</script>", '<a href="x">slain</a>'
    text = brawl.read_text(encoding="utf-8").replace("Brawl at Annûn", json.dumps(title))
    for written in "The Orcs are slain", "The Rangers are slain":
        text = text.replace(written, json.dumps(reason))
    board = tmp_path / "odd.yaml"
    board.write_text(text.replace("  evil:\n", "  evil:\n    name: <em>Orcs\n"), encoding="utf-8")
    ran = run("simulate", board, "--report", tmp_path / "lab", "--json")
    page = Page(tmp_path / "lab")
    assert (ran.code, len(json.loads(ran.out)["games"])) == (0, 1)
    assert all(part in page.words for part in (title, reason, "<em>Orcs on the board"))
    assert "svg" in page.tags and not {"script", "a", "em", "link"} & set(page.tags)
    assert len(set(page.links)) == 4
    assert all(link.startswith("data:image/jpeg") for link in page.links)
    assert str(tmp_path) not in page.words


def test_a_card_game_has_charts_alone_and_the_command_repeats_the_page(run, tmp_path):
    words = "--games", 2, "--seed", 7, "--evil", "random", "--swap", "--jobs", 1
    run("simulate", "smeagols-treachery", *words, "--report", tmp_path / "first")
    page = Page(tmp_path / "first")
    assert "svg" in page.tags and not page.links
    assert "Novice scores" in page.words
    again = page.words.rpartition("with ringbearer")[2].split()
    run(*again, "--jobs", 1, "--report", tmp_path / "second")
    assert Page(tmp_path / "second").words == page.words


def test_a_report_folder_that_cannot_be_used_is_refused_before_any_game(run, brawl):
    ran = run("simulate", brawl, "--games", 100_000, "--report", brawl)
    assert f"cannot write to {brawl}" in ran.refusal
