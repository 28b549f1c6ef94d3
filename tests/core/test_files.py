import os
from pathlib import Path

import pytest

from game.core.errors import BadFile
from game.core.files import YAML, files_in, read_text, write_atomically

TEXT = "title: Amon Sûl\nstory: Balin’s Tomb\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    (tmp_path / "board").write_bytes(TEXT.replace("\n", ending).encode(encoding))

    assert read_text(tmp_path / "board", 1000) == TEXT


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (Path.mkdir, "folder"),
        (lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "binary"),
        (lambda path: path.write_bytes(bytes(64)), "binary"),
        (lambda path: path.write_bytes(b"a" * 101), "the limit is 100 bytes"),
    ],
)
def test_an_unusable_file_is_refused_with_the_cause(tmp_path, make, cause):
    make(tmp_path / "board")

    with pytest.raises(BadFile, match=f"board: .*{cause}"):
        read_text(tmp_path / "board", 100)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "board")

    with pytest.raises(BadFile, match="device or a pipe"):
        read_text(tmp_path / "board", 100)


def test_a_forbidden_file_says_so(tmp_path, monkeypatch):
    def forbid(*_):
        raise PermissionError

    (tmp_path / "board").touch()
    monkeypatch.setattr(Path, "open", forbid)

    with pytest.raises(BadFile, match="do not have permission"):
        read_text(tmp_path / "board", 100)


def test_a_failed_write_keeps_the_old_file_and_leaves_no_litter(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError("No space left on device")

    save = tmp_path / "saves" / "game.json"
    write_atomically(save, b"old")
    monkeypatch.setattr(os, "fsync", disk_full)

    with pytest.raises(OSError, match="No space"):
        write_atomically(save, b"new")

    assert list(save.parent.iterdir()) == [save]
    assert save.read_bytes() == b"old"


def test_a_folder_is_listed_by_name_without_hidden_or_other_files(tmp_path):
    for name in ("b.YML", "a.yaml", "._a.yaml", "notes.txt"):
        (tmp_path / name).touch()

    assert [path.name for path in files_in(tmp_path, YAML)] == ["a.yaml", "b.YML"]
    assert files_in(tmp_path / "missing", YAML) == files_in(tmp_path / "notes.txt", YAML) == []
