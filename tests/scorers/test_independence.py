"""`scorers` stands alone, and so does each game in it."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import scorers

ROOT = Path(scorers.__file__).parent
GAMES = {path.parent.name for path in ROOT.glob("*/__init__.py")}
IMPURE = {"datetime", "gettext", "locale", "os", "pathlib", "random", "sqlite3", "sys", "time"}

each_module = pytest.mark.parametrize(
    "path", sorted(ROOT.rglob("*.py")), ids=lambda path: path.relative_to(ROOT).as_posix()
)


def imports(path):
    """Each imported name in full, split at its dots."""
    package = ".".join(path.parent.relative_to(ROOT.parent).parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


@each_module
def test_only_the_standard_library_is_imported_and_no_clock_files_or_randomness(path):
    allowed = {"scorers", *sys.stdlib_module_names} - IMPURE
    assert {parts[0] for parts in imports(path)} <= allowed


@each_module
def test_a_game_is_imported_only_by_itself(path):
    inside = {parts[1] for parts in imports(path) if parts[0] == "scorers" and parts[1:]}
    assert inside & GAMES <= {path.relative_to(ROOT).parts[0]}
