import pytest

from companion import language
from companion.session import memory
from tests.tools.program import Program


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
