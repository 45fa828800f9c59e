"""The boundaries that docs/architecture.md describes."""

import ast
import graphlib
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

import pytest

import companion
from companion.core.titles import TITLES

PACKAGE = Path(companion.__file__).parent
ROOT = PACKAGE.parent
# From the top down. Each may import only itself and those after it.
ROOMS = [
    *["__main__", "cli", "terminal", "phones", "session", "games", "log", "rules_text", "core"],
    *["fields", "notation", "pieces", "language", "spelling", "errors", ""],
]
MOST_IMPORTS_IN_FUNCTIONS = 20
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)


@cache
def modules():
    """Each module's syntax tree and package, by its dotted name."""
    found = {}
    for path in [*PACKAGE.rglob("*.py"), *(ROOT / "scorers").rglob("*.py")]:
        parts = path.relative_to(ROOT).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        found[name] = ast.parse(path.read_bytes()), ".".join(parts[:-1])
    return found


def names_imported(tree, package):
    """In full, so that `from scorers import patios` names `scorers.patios`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@cache
def imports():
    """What each module imports: our own modules, and the top names of others."""
    return {
        name: {_module_of(other) for other in names_imported(*parsed)} - {name}
        for name, parsed in modules().items()
    }


def _module_of(name):
    while "." in name and name not in modules():
        name = name.rpartition(".")[0]
    return name


def within(name, package):
    return f"{name}.".startswith(f"{package}.")


def importers_of(package):
    ours = (name for name in imports() if within(name, "companion"))
    return {name for name in ours if any(within(other, package) for other in imports()[name])}


def floor_of(name):
    return ROOMS.index([*name.split("."), ""][1])


def test_an_import_from_a_package_names_the_module():
    source = "def f():\n from scorers import patios, Sheet\n from . import table"
    found = set(map(_module_of, names_imported(ast.parse(source), "scorers.keyflower")))
    assert found == {"scorers.patios", "scorers", "scorers.keyflower.table"}


def test_no_import_points_upward():
    upward = [
        (name, other)
        for name in importers_of("companion")
        for other in imports()[name]
        if within(other, "companion") and floor_of(other) < floor_of(name)
    ]
    assert upward == []


def test_neither_front_end_imports_the_other():
    assert [
        name for name in importers_of("companion.phones") if within(name, "companion.terminal")
    ] == []


@pytest.mark.parametrize("library", ["wcwidth", "tabulate", "questionary", "starlette"])
def test_no_width_or_server_is_known_below_the_front_ends(library):
    assert [name for name in importers_of(library) if floor_of(name) > ROOMS.index("phones")] == []


def test_migrations_are_used_only_as_a_log_or_a_file_is_opened():
    package = "companion.log.migrations"
    used = {
        (name, other)
        for name in importers_of(package)
        for other in imports()[name]
        if within(other, package) and not within(name, package)
    }
    assert used == {
        ("companion.log.database", package),
        ("companion.log.imports", f"{package}.steps"),
    }


def test_there_is_no_circle():
    graphlib.TopologicalSorter(imports()).prepare()  # raises CycleError, naming the circle


def test_few_imports_are_inside_functions():
    inside = {
        (name, node.lineno)
        for name, (tree, _package) in modules().items()
        for function in ast.walk(tree)
        if isinstance(function, FUNCTIONS)
        for node in ast.walk(function)
        if isinstance(node, IMPORTS)
    }
    assert len(inside) <= MOST_IMPORTS_IN_FUNCTIONS, sorted(inside)


def test_modules_are_imported_by_name_only_where_a_command_or_a_game_is_chosen():
    assert importers_of("importlib") == {"companion.cli.catalogue", "companion.games"}


@pytest.mark.parametrize(
    ("library", "home"),
    [
        ("questionary", "terminal.keyboard"),
        ("prompt_toolkit", "terminal.keyboard"),
        ("tabulate", "terminal.tables"),
        ("sqlite3", "log"),
        ("typer", "cli"),
        ("starlette", "phones"),
        ("uvicorn", "phones"),
    ],
)
def test_each_library_has_one_home(library, home):
    importers = importers_of(library)
    assert importers and all(within(name, f"companion.{home}") for name in importers), importers


@pytest.mark.parametrize("room", ["games", "fields", "core"])
def test_the_pure_rooms_neither_save_nor_read_the_clock_nor_throw_dice(room):
    for impure in ("companion.log", "os", "sys", "time", "secrets"):
        assert [other for other in importers_of(impure) if within(other, f"companion.{room}")] == []


@pytest.mark.parametrize("game", TITLES)
def test_only_a_games_own_folder_and_its_commands_import_it(game):
    package = game.replace("-", "_")
    own = f"companion.games.{package}"
    importers = importers_of(f"scorers.{package}") | importers_of(own)
    assert [
        other
        for other in importers
        if not within(other, own) and not within(other, "companion.cli")
    ] == []


def test_every_module_says_what_it_is():
    assert [name for name, (tree, _) in modules().items() if not ast.get_docstring(tree)] == []
