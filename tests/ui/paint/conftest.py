import pytest


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RINGBEARER_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "cache"
