"""The boundaries that docs/architecture.md describes."""

import ast
from pathlib import Path

import pytest

import companion
from companion.core import titles

PACKAGE = Path(companion.__file__).parent


def importers_of(library):
    found = set()
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            names += [node.module] if isinstance(node, ast.ImportFrom) else []
            if any(f"{name}.".startswith(f"{library}.") for name in names):
                found.add(path.relative_to(PACKAGE).as_posix())
    return found


@pytest.mark.parametrize(
    ("library", "module"),
    [
        ("questionary", "asking/terminal.py"),
        ("prompt_toolkit", "asking/terminal.py"),
        ("tabulate", "display/tables.py"),
        ("sqlite3", "storage/database.py"),
    ],
)
def test_one_module_touches_each_library(library, module):
    assert importers_of(library) == {module}


@pytest.mark.parametrize("game", titles.TITLES)
def test_only_a_games_own_folder_imports_it(game):
    package = game.replace("-", "_")
    importers = importers_of(f"scorers.{package}") | importers_of(f"companion.games.{package}")
    assert {str(Path(it).parent) for it in importers} == {f"games/{package}"}
