"""The system's language, its decimal mark and its encodings."""

import json
import os
import subprocess
import sys

import pytest

from companion import language

HALF = ("patios", "score", "Ana: 1r coins:1")


@pytest.mark.parametrize(
    ("variables", "total"),
    [
        ({"LANGUAGE": "ca:es"}, "Ana 1,5"),
        ({"LANGUAGE": "ca", "LANG": "es_ES.UTF-8"}, "Ana 1,5"),
        ({"LANGUAGE": "ca:en:es"}, "Ana 1.5"),
        ({"LANG": "es_MX.UTF-8"}, "Ana 1,5"),
    ],
)
def test_the_systems_locale(companion, monkeypatch, variables, total):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    said = companion(*HALF).said
    assert said.startswith(total)
    assert ("moneda" in said) == (":en" not in variables.get("LANGUAGE", ""))


def test_a_region_can_be_asked_for(companion):
    assert "1 moneda 0,5" in companion("--lang", "es-MX", *HALF).said
    assert "1 moneda 0,5" in companion("--lang", "es", *HALF).said


@pytest.mark.parametrize("name", ["Spanish_Mexico.1252", "Spanish_Spain.1252", "es-419", "es_AR"])
def test_the_spanish_of_windows(monkeypatch, name):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale.setlocale", lambda category: name)
    assert language.from_locale() == "es"


def test_accents_survive_git_bashs_pipes():
    """Python on Windows gives pipes the system's encoding, which PYTHONIOENCODING stands for."""
    run = subprocess.run(
        [sys.executable, "-m", "companion", "patios", "score", "--ask", "--quick", "--json"],
        input="Iñaki: 3r\n李: 1r\n\n\n".encode(),
        env=os.environ | {"MSYSTEM": "MINGW64", "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert [each["name"] for each in json.loads(run.stdout)["players"]] == ["Iñaki", "李"]
    assert "Iñaki" in run.stderr.decode()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("\u200e[14/03/26, 20:15] Iñaki: 4r\n", "utf-8"),
        ("Iñaki: 4× red\n", "cp1252"),
        ("# coding: latin-1\nIñaki: 4r\n", "utf-8"),
    ],
)
def test_text_that_a_guesser_of_encodings_gets_wrong(companion, text, encoding):
    assert companion.totals("patios", "score", stdin=text.encode(encoding)) == {"Iñaki": 5}


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", "Iñaki ??"), ("ascii", "Inaki ??")])
def test_a_console_shows_what_it_can(companion, encoding, shown):
    out = companion("patios", "score", "Iñaki 李: 1r", encoding=encoding).out
    assert out.startswith(shown)
    assert "-----" in out


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        ("→ Ana: 4r\n→ Luis: 2b\n", {"Ana": 5, "Luis": 2}),
        ("✅ Ana: 3× red\n", {"Ana": 3}),
        ("Ana: extra:−2\nLuis: 2b\n", {"Ana": -2, "Luis": 2}),
        ("\u200e[20:15] Zoë: 2b\n", {"Zoë": 2}),
    ],
)
def test_valid_utf_8_is_never_taken_for_another_encoding(companion, typed, totals):
    assert companion.totals("patios", "score", stdin=typed) == totals
