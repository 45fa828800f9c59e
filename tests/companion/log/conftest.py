import time

import pytest

from companion.log import database


@pytest.fixture(autouse=True)
def as_in_a_new_process(monkeypatch):
    monkeypatch.setattr(database, "_found_sound", set())


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    """Moves to another machine's log."""
    return lambda name="elsewhere": monkeypatch.setenv("COMPANION_HOME", str(tmp_path / name))


@pytest.fixture
def zone(monkeypatch):
    """Sets the machine's time zone."""

    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield move_to
    move_to("UTC")
