"""Every language says all that the code needs, in words that fit and examples that parse."""

import gettext
import tomllib
from functools import cache
from string import Formatter

import pytest

from companion import games, language
from companion.core import titles
from companion.language import LOCALES, SOURCE_LANGUAGE, _
from companion.notation.transcript import Transcript
from companion.rules_text import texts
from companion.rules_text.setup import setup_steps
from tests.tools import catalogues

TWO_DIGITS = 10

every_catalogue = pytest.mark.parametrize("code", catalogues.languages())
every_game = pytest.mark.parametrize("game_id", titles.TITLES)


@pytest.fixture(params=language.available())
def spoken(request):
    language.use(request.param)
    yield request.param
    language.use(SOURCE_LANGUAGE)


def in_code():
    return {english for _path, _call, english in catalogues.calls()}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


@cache
def entries(code):
    return {forms(it.id): forms(it.string) for it in catalogues.read(code) if it.id}


def placeholders(text):
    return {name for _text, name, _spec, _how in Formatter().parse(text) if name is not None}


def translated(message, **values):
    """A message that the code has since reworded would pass every check, in English."""
    assert (message,) in in_code()
    return _(message, **dict.fromkeys(placeholders(message), TWO_DIGITS) | values)


@every_catalogue
def test_every_message_is_translated(code):
    assert [it for it in sorted(in_code()) if not all(entries(code).get(it, [""]))] == []


@every_catalogue
def test_no_entry_is_obsolete(code):
    assert sorted(entries(code).keys() - in_code()) == []
    assert not catalogues.read(code).obsolete


@every_catalogue
def test_placeholders_match_the_english(code):
    wrong = []
    for english, own in entries(code).items():
        allowed = set().union(*map(placeholders, english))
        for index, text in enumerate(own):
            needed = placeholders(english[-1 if index or len(own) == 1 else 0])
            if text and not needed <= placeholders(text) <= allowed:
                wrong.append((english, text))
    assert wrong == []


@every_catalogue
def test_the_compiled_catalogue_says_the_same(code):
    expected = {}
    for english, own in entries(code).items():
        for index, text in enumerate(own):
            expected[(english[0], index) if english[1:] else english[0]] = text
    with (LOCALES / code / "messages.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert {key: text for key, text in compiled._catalog.items() if key} == expected
    assert compiled.info()["plural-forms"] == catalogues.read(code).plural_forms


def test_spanish_fits_a_windows_console():
    text = "".join(form for own in entries("es").values() for form in own)
    assert {it for it in text if not it.encode("cp1252", errors="ignore")} == set()


def test_every_call_fills_its_placeholders():
    unfilled = []
    for path, call, english in catalogues.calls():
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id == "N_" or None in given:  # filled later, or from a mapping
            continue
        if call.func.id == "ngettext":
            given.add("n")
        if missing := set().union(*map(placeholders, english)) - given:
            unfilled.append((f"{path}:{call.lineno}", missing))
    assert unfilled == []


@every_game
def test_the_example_line_parses(spoken, game_id):
    game = games.load(game_id)
    transcript = Transcript(game.grammar, [translated(game.example)])
    assert transcript.problems == []
    assert transcript.statements


def rules_outline(code, game_id):
    """Read from the file itself, since loading falls back on English."""
    data = tomllib.loads((LOCALES / code / "rules" / f"{game_id}.toml").read_text("utf-8"))
    return {
        "topics": {id: topic.get("rulings", []) for id, topic in data["topics"].items()},
        "rulings": {id: set(ruling["readings"]) for id, ruling in data["rulings"].items()},
        "slips": set(data["slips"]),
        "setup": [(placeholders(step["text"]), step.get("players")) for step in data["setup"]],
    }


@every_catalogue
@every_game
def test_rule_texts_have_the_english_outline(code, game_id):
    assert rules_outline(code, game_id) == rules_outline(SOURCE_LANGUAGE, game_id)


@every_game
def test_rule_texts_use_the_rulebooks_ids(spoken, game_id):
    rulebook, own = games.load(game_id).rulebook, texts.load(game_id)
    assert {id: set(it.readings) for id, it in own.rulings.items()} == {
        id: set(it.readings) for id, it in rulebook.rulings.items()
    }
    assert set(own.slips) == set(rulebook.slips)
    assert {id for topic in own.topics.values() for id in topic.rulings} <= set(rulebook.rulings)


@every_game
def test_set_up_steps_format_for_every_player_count(spoken, game_id):
    game = games.load(game_id)
    for players in game.setup:
        steps = setup_steps(game, players)
        assert steps
        assert all(steps)
