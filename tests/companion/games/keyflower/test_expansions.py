"""The Farmers and The Merchants, in the notation and the forms. Printed figures are invented."""

import pytest

from companion import language
from companion.errors import Refusal
from companion.games.keyflower import GAME
from companion.interview.lines import in_words, words_of
from companion.notation.vocabulary import Vocabulary
from tests.tools.forms import Desk
from tests.tools.terminal import Terminal

BOTH = "@with farmers merchants"
EVERY_KIND = (
    "forge++ barn++:3wood+1gold pigsty+:7 ranch:0/7 piggery:-/5 paddock+:3 cart:3/4 boat:5b "
    "sheep-shelter+:4x1/2 hillside:7 ianvincible-ii:4 contract:2wood+2resource contract:1purple "
    "contract:1skill+4worker contract:2red+1green fields:3sheep+2pig+1cow all-fields:6 3wheat"
)


def table(*lines, memory=None):
    return Desk("keyflower", BOTH, "Ana:", "Luis:", *lines, memory=memory)


def village(desk, name="Ana"):
    return " ".join(it.partition(": ")[2] for it in desk.play.lines if it.startswith(f"{name}: "))


def test_every_short_form_of_the_base_game_keeps_its_meaning():
    whole = GAME.grammar.vocabulary
    base = Vocabulary(term for term in whole.terms if not term.is_added)

    def meaning(vocabulary, text):
        try:
            return vocabulary.exact(text) or vocabulary.by_prefix(text)
        except Refusal as refusal:
            return str(refusal)

    words = [word for term in base.terms for word in (term.name, *term.also.split())]
    for text in {word[:length] for word in words for length in range(3, len(word) + 1)}:
        assert meaning(base, text) in (None, meaning(whole, text)), text


@pytest.mark.parametrize(
    ("word", "box"),
    [
        *((it, "farmers") for it in ("bakery", "3wheat", "boat:5b", "fields:1cow", "boat-order:1")),
        *((it, "merchants") for it in ("forge++", "contract:1red", "keyflower-ii", "merchant")),
    ],
)
def test_a_new_word_is_refused_without_its_expansion(companion, word, box):
    assert f'"@with {box}"' in companion.refusal("keyflower", "score", f"Ana: {word}")
    assert companion("keyflower", "score", f"Ana: {word}", f"@with {box}").status == 0


@pytest.mark.parametrize(
    ("typed", "named"), [("bakry", "bakery"), ("bak", "Farm"), ("she", "sheep")]
)
def test_a_base_game_is_not_told_of_new_words(companion, typed, named):
    assert named not in companion.refusal("keyflower", "score", f"Ana: {typed}")
    assert named not in Desk("keyflower", "@with none", "Ana:").shown(typed)


def test_words_in_play_are_suggested(companion):
    assert "Did you mean bakery?" in companion.refusal("keyflower", "score", BOTH, "Ana: bakry")


def test_a_base_game_is_not_told_of_new_rulings(companion):
    companion("keyflower", "house-rules", "hillside-self=others")
    assert "illside" not in companion("keyflower", "score", "Ana: forge").said
    assert "illside" not in companion.refusal("keyflower", "score", "@ruling a=b", "Ana: forge")
    assert companion.totals("keyflower", "score", BOTH, "Ana: hillside:7") == {"Ana": 6}


@pytest.mark.parametrize("code", ["en", "es"])
def test_what_is_echoed_reads_back(code):
    words = words_of(GAME, f"{EVERY_KIND} sheep-shelter:4 boat-order:1 boat-order:none")
    with language.speaking(code):
        again = words_of(GAME, in_words(GAME, words))
        desk = table(f"Ana: {EVERY_KIND}")
        for said in (in_words(GAME, words_of(GAME, EVERY_KIND)), desk.rows["1"].summary()):
            assert table().answer(said).totals == desk.totals
    assert [word.spelling for word in again] == [word.spelling for word in words]


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_village_reopens_as_it_stands(code):
    with language.speaking(code):
        desk = table(f"Ana: {EVERY_KIND}").open(1).answer("")
    assert sorted(village(desk).split()) == sorted(EVERY_KIND.split())


def test_the_sheet_says_how_to_lay_it_out(companion):
    line = (
        "Ana: scribes contract:1saw+1wood contract:1gold+1resource 1anvil 1pick 1saw 2wood 1gold "
        "sheep-shelter+:4x2 weaver forge+ flipper-ii"
    )
    said = companion("keyflower", "score", BOTH, line).said
    assert "Contract (1 gold + 1 resource): 1 wood + 1 gold 7" in said
    assert "Leave a contract unfilled (1 wood + 1 saw)" in said
    assert "Weaver: 1 field with sheep at 3, with a sheep from the" in said
    assert "Flipper II extends Forge 10" in said


def test_the_expansions_are_asked_once_and_changed_on_the_board():
    desk = Desk("keyflower", "Ana:")
    assert "Any expansions?" in desk.shown()
    memory = desk.answer("").interview.conditions.memory
    later = Desk("keyflower", *desk.interview.guide.opening(memory, 0), "Ana:", memory=memory)
    assert later.form.title == "Ana"
    later.open(7).answer("2", "bak")
    assert later.play.lines == ("@with farmers", "Ana:", "Ana: bakery")
    assert later.interview.guide.opening(later.interview.conditions.memory, 0) == ["@with farmers"]
    with pytest.raises(Refusal, match='"bakery"'):
        later.open(7).answer("1")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("for++mer fli", "forge++ mercers-guild flipper"),
        ("fli ii merch", "flipper-ii merchant"),
        ("con2w2x con1z1k 3h", "contract:2wood+2resource contract:1saw+1skill 3wheat"),
        ("3e2oc 6f -1e", "fields:2sheep+2pig+1cow all-fields:6"),
        ("3wheat fields:2sheep", "fields:2sheep 3wheat"),
        ("ssh+4x2 hil7 pigs+7 bo5b", "sheep-shelter+:4x2 hillside:7 pigsty+:7 boat:5b"),
        ("3iron2saw 3wheat", "3iron 2saw 3wheat"),
        ("contract:2wood+2resource con1worker", "contract:2wood+2resource contract:1worker"),
        ("con2w con3r -con", "contract:2wood"),
    ],
)
def test_keys_give_the_line(typed, words):
    assert village(table().answer(typed)) == words


def test_the_legend_grows_with_a_contract():
    assert "anvil" not in table().shown("for ")
    assert "k any skill" in table().shown("con1")
    assert "a anvil" in table().shown("con1k ")


@pytest.mark.parametrize(
    ("typed", "questions", "words"),
    [
        ("pigs pad ssh", [], "pigsty paddock sheep-shelter"),
        ("pigs+", ["upgraded side of Pigsty"], "pigsty+:1"),
        ("pigs fli", ["basic side of Pigsty", "upgraded side of Pigsty"], "pigsty:1/2 flipper"),
        ("pad keyf", ["cart on the basic side"], "paddock cart:1 keyflower"),
        ("ssh+4", ["points a sheep on the upgraded"], "sheep-shelter+:4x1"),
        ("hil", ["Hillside's field"], "hillside:1"),
    ],
)
def test_a_figure_is_asked_only_when_it_can_change_the_score(typed, questions, words):
    desk = table().answer(typed)
    for number, question in enumerate(questions, start=1):
        assert question in desk.shown()
        desk.answer(str(number))
    assert village(desk) == words and desk.form.title.startswith("Luis")


def test_printed_points_are_remembered_and_corrected_where_they_are_used():
    memory = table().answer("pigs+", "9").interview.conditions.memory
    desk = table(memory=memory).answer("pigs+")
    assert village(desk) == "pigsty+:9"
    assert "pigs3 points on Pigsty" in desk.open(1).shown()
    memory = desk.answer("pigs7").interview.conditions.memory
    assert village(desk) == village(table(memory=memory).answer("pigs+")) == "pigsty+:7"


def test_a_figure_stays_with_its_side_when_the_tile_is_turned():
    desk = table("Ana: pigsty+:7").open(1).answer("pigs")
    assert desk.totals["Ana"] == 0
    assert desk.open(1).answer("pigs+").totals["Ana"] == 7


def test_score_asks_for_a_figure_once(companion):
    lines = ("keyflower", "score", BOTH, "Ana: pigsty+")
    assert "pigsty:N" in companion.refusal(*lines)
    assert companion.answering(*lines, "--ask", answers=["7"]).status == 0
    assert companion.totals(*lines) == {"Ana": 7}


def test_the_boats_are_asked_about_only_on_a_tie():
    assert table().answer("for", "keyt").is_whole
    assert Desk("keyflower", "Ana: forge", "Luis: well").is_whole
    desk = table().answer("for", "wel")
    assert "Which of them chose a winter boat first?" in desk.shown()
    assert desk.answer("2").scored.sheet.winners == ("Luis",)
    assert desk.open(8).answer("3").scored.sheet.winners == ("Ana", "Luis") and desk.is_whole


def test_a_tie_with_someone_else_is_asked_about_again():
    desk = table("Eva:").answer("for", "wel", "", "1")
    assert not desk.open(3).answer("sawm").is_whole


def test_a_shared_win_says_what_would_decide_it(companion):
    assert "boat-order:1" in companion("keyflower", "score", BOTH, "Ana: forge", "Luis: well").said


def test_an_evening_on_a_phone_and_the_next_one():
    players = ("--player", "Ana", "--player", "Luis")
    with Terminal("keyflower", *players, columns=40) as terminal:
        terminal.at("Any expansions?", "2")
        terminal.at("Ana · The Farmers", "for+pigs+2e")
        terminal.at("upgraded side of Pigsty", "7")
        terminal.at("Luis", "ho+for")
        terminal.at("Move Forge (upgraded) from Ana", "n")
        terminal.at("Enter offers to move", "", "")
        terminal.at("Ana 9, Luis 15", "")
        terminal.at("What now?", "2")
        assert "Ana · The Farmers" in terminal.question and not terminal.too_wide()


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("2 wood, contract 2 wood", "contract:2wood 2wood"),
        ("2 wood, contract for 2 wood", "contract:2wood 2wood"),
        ("1saw 1wood contrato 1 sierra + 1 madera", "1saw 1wood contract:1saw+1wood"),
        ("fields 3 sheep, 2gold", "fields:3sheep 2gold"),
    ],
)
def test_a_list_needs_no_colon_where_nothing_else_could_be_meant(typed, clean, companion):
    score = "keyflower", "score", "@with farmers merchants"
    assert companion.json(*score, f"Ana: {typed}") == companion.json(*score, f"Ana: {clean}")
