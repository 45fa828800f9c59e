"""Language choice, usage errors, and what start-up loads."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from companion import __version__, language
from tests.tools.terminal import ROOT

SCORE = ("patios", "score", "Ana: 1r coins:1")


def test_version(companion):
    assert companion("--version") == (0, f"companion {__version__}\n", "")


def test_the_language_comes_from_the_option_then_the_saved_choice_then_the_locale(
    companion, monkeypatch
):
    assert "1 coin 0.5" in companion(*SCORE).said
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    assert "1 moneda 0,5" in companion(*SCORE).said
    companion("language", "en")
    assert "1 coin" in companion(*SCORE).said
    assert "1 moneda" in companion(*SCORE, "--lang", "es").said
    companion("language", "auto")
    assert "1 moneda" in companion(*SCORE).said


def test_a_locale_that_is_named_in_words_gives_its_language(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale.setlocale", lambda category: "Spanish_Mexico.1252")
    assert language.from_locale() == "es"


def test_threads_speak_their_own_languages_at_once():
    both_speaking = Barrier(2, timeout=10)

    def say(code):
        with language.speaking(code):
            both_speaking.wait()
            said = language.all_of(["Ana", "Ben"])
            both_speaking.wait()
        return said

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(say, ["es", "en"])) == ["Ana y Ben", "Ana and Ben"]
    assert language.current() == "en"


def test_the_menu_changes_the_language_for_good(companion):
    companion.answering(answers=["Español"])
    assert companion.json("language")["language"] == "es"


def test_json_keys_and_ids_are_the_same_in_every_language(companion):
    def without_text(code):
        result = companion.json(*SCORE, "--lang", code)
        return [line | {"text": ""} for line in result["players"][0]["lines"]]

    assert without_text("es") == without_text("en")


def test_history_is_worded_in_todays_language(companion):
    companion("import", stdin="@game patios\nAna: coins:1")
    assert (
        companion.json("history", "--lang", "es")[0]["players"][0]["lines"][0]["text"] == "1 moneda"
    )


@pytest.mark.parametrize(
    ("names", "joined"), [(["Ana", "Inés"], "Ana e Inés"), (["Inés", "Ana"], "Inés y Ana")]
)
def test_spanish_changes_its_conjunction(names, joined):
    language.use("es")
    assert language.all_of(names) == joined


@pytest.mark.parametrize(
    ("arguments", "english"),
    [
        (["patois"], "Try: companion patios"),
        (["score"], "Try: companion patios score"),
        (["patios", "scor"], "Try: companion patios score"),
        (["patios", "score", "--jsno"], "Did you mean --json?"),
        (["patios", "score", "-z"], "There is no option -z."),
        (["patios", "score", "--json=1"], "or one too many"),
        (["patios", "score", "--file"], "--file has a value missing"),
        (["patios", "score", "--file", "nowhere.txt"], "no file at nowhere.txt"),
        (["patios", "--json", "score"], "Options go after the command"),
        (["keyflower", "advise", "--ducks", "2"], "There is no option --ducks."),
        (["patios", "round", "--phones"], "There is no option --phones."),
        (["undo", "extra"], '"extra" is not expected'),
        (["history", "--limit", "x"], "whole number"),
        (["export", "--format", "pdf"], "lines, csv, json, markdown or bgstats"),
        (["patios"], "Run this on a terminal"),
    ],
)
def test_a_usage_error_names_its_fix_in_either_language(arguments, english, companion):
    assert english in companion.refusal(*arguments)
    assert companion.refusal("--lang", "es", *arguments) != companion.refusal(*arguments)


def test_an_unknown_language_lists_the_known_ones(companion):
    assert "en or es" in companion.refusal(*SCORE, "--lang", "fr")


def test_completion_is_shown_but_never_installed(companion):
    said = companion("--help").said
    assert ("--show-completion" in said, "--install-completion" in said) == (True, False)


def test_scoring_lines_loads_no_prompts_and_no_other_game():
    script = (
        "import sys; from companion.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, *SCORE], capture_output=True, text=True, cwd=ROOT
    )
    loaded = set(done.stdout.splitlines()[-1].split())
    assert "scorers.patios" in loaded
    assert not loaded & {"questionary", "dateutil", "segno", "rich", "scorers.keyflower"}


def test_a_name_without_its_colon_gets_a_hint(companion):
    assert 'add a colon: "Ana: …"' in companion.refusal("patios", "score", "Ana 4r 3g")
