import compileall
import os

import pytest

from companion import language
from companion.cli import memory
from tests.tools.program import Program


def pytest_configure(config):
    """Many tests start the program, and would each compile it where bytecode is not written."""
    for package in ("companion", "scorers"):
        compileall.compile_dir(config.rootpath / package, quiet=1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own saved plays, in English, 80 columns wide."""
    folder = tmp_path / "home"
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "COLUMNS", "NO_COLOR", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TZ", "UTC")
    monkeypatch.setenv("COMPANION_HOME", str(folder))
    monkeypatch.setenv("COMPANION_DEBUG", "1")
    yield folder
    language.use("en")
    memory._reported.clear()


@pytest.fixture
def companion():
    return Program()


def pytest_xdist_auto_num_workers():
    """One more than the cores, since terminal and browser tests spend time waiting."""
    return (os.cpu_count() or 1) + 1
