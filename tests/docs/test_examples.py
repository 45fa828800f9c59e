"""Every example in the README and docs runs, and prints what the page says.

To rewrite the printed parts, run with UPDATE_SCREENS=1 and read the difference.
"""

import doctest
import os
import re
import shlex

import pytest

from tests.tools import picture
from tests.tools.terminal import ENTER, ROOT, Terminal

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CONSOLE = re.compile(r"(?<=```console\n).*?(?=```)", re.DOTALL)
COMMAND = re.compile(r"^\$ companion((?:.*\\\n)*.*)\n", re.MULTILINE)
PYTHON = re.compile(r"(?<=```pycon\n).*?(?=```)", re.DOTALL)


def pages_with(pattern):
    pages = [page for page in PAGES if pattern.search(page.read_text(encoding="utf-8"))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with(CONSOLE)
def test_commands_print_what_the_page_says(page, companion, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("COLUMNS", "64")

    def replayed(block):
        commands = list(COMMAND.finditer(block[0]))
        outcomes = [companion(*shlex.split(one[1].replace("\\\n", ""))) for one in commands]
        pairs = zip(commands, outcomes, strict=True)
        return "".join(command[0] + ran.out + ran.err for command, ran in pairs)

    written = page.read_text(encoding="utf-8")
    actual = CONSOLE.sub(replayed, written)
    if os.environ.get("UPDATE_SCREENS"):
        page.write_text(actual, encoding="utf-8")
    assert actual == page.read_text(encoding="utf-8")


@pages_with(PYTHON)
def test_python_examples_hold(page):
    text = "\n".join(PYTHON.findall(page.read_text(encoding="utf-8")))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    ]
    assert set(PAGES[1:]) <= set(links)
    assert [link for link in links if not link.exists()] == []


def test_the_picture_is_todays_screen():
    assert picture.automa_screen() == picture.PATH.read_text(encoding="utf-8")


def test_the_readmes_form_is_todays():
    with Terminal("patios", "--player", "Ana", "--player", "Luis", columns=40) as terminal:
        terminal.at("variants", "")
        terminal.press(f"4{ENTER}3{ENTER}2")
        block = "\n".join(["```form", *terminal.form, "```"])
    page = ROOT / "README.md"
    actual = re.sub(r"```form\n.*?```", block, page.read_text(encoding="utf-8"), flags=re.DOTALL)
    if os.environ.get("UPDATE_SCREENS"):
        page.write_text(actual, encoding="utf-8")
    assert block in page.read_text(encoding="utf-8")
