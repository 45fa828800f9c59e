"""The quilt: its line, placing patches and leather on it, and the coach that sees it."""

import pytest

from companion.games.patchwork.moves import COACH
from scorers.patchwork import Side
from tests.tools.patchwork_player import Screen
from tests.tools.terminal import END

SET_UP = "Ana:", "@level 1", "@deck normal", "@cards real"
FULL, EMPTY = "x" * 9, "." * 9
# Its 7x7 square lacks c7 to e7, and the two rows under that are empty.
NEARLY = [*[FULL] * 6, "xx...xxxx", EMPTY, EMPTY]
# It has room for a patch of four in a row, and for two leather patches.
CROWDED = [".xxxxxxx.", *[FULL] * 7, "....xxxxx"]


def quilt(rows):
    return "@quilt " + "/".join(rows)


def position(rows, you=46, automa=47, offer="2/2/3/0 3/3/4/1 2/2/4/0"):
    return *SET_UP, f"@tokens you:{you} automa:{automa}", quilt(rows), f"@next {offer}"


def shown(screen):
    """The squares that are drawn as the new patch."""
    rows = [line for line in screen.visible if line[:1].isdigit() and line[2:4] != "··"]
    return {
        f"{letter}{row[0]}"
        for row in rows
        for column, letter in enumerate("abcdefghi")
        if row[2 + 2 * column :].startswith("[]")
    }


def added(screen, rows):
    marks = zip("".join(rows), "".join(screen.state.quilt.rows), strict=True)
    names = [f"{letter}{row}" for row in range(1, 10) for letter in "abcdefghi"]
    return {name for name, (was, now) in zip(names, marks, strict=True) if was != now}


@pytest.mark.parametrize(
    "line",
    [
        quilt(NEARLY),
        "@quilt " + " ".join(NEARLY).upper() + "  # mine",
        "@quilt " + " / ".join(NEARLY).replace("...", "…"),
    ],
)
def test_the_final_count_comes_from_the_quilt(line, companion):
    lines = *SET_UP, "@tokens you:53 automa:53", line
    assert companion.totals("patchwork", "score", *lines)["Ana"] == 5 - 2 * 21


@pytest.mark.parametrize(("automa", "total"), [("", 9 - 36 + 7), ("7x7", 9 - 36)])
def test_a_quilt_among_final_figures_gives_the_squares_and_a_free_tile(automa, total, companion):
    lines = "@level 1", quilt([*[FULL] * 7, EMPTY, EMPTY]), "Ana: buttons:9"
    assert companion.totals("patchwork", "score", *lines, f"Automa: {automa}")["Ana"] == total
    assert "for one person" in companion.refusal("patchwork", "score", *lines, "Luis: buttons:1")


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (NEARLY[1:], "this has 8"),
        ([*NEARLY[1:], "xxx"], "Row 9"),
        (["o" * 9, *NEARLY[1:]], "Row 1"),
    ],
)
def test_a_wrong_quilt_names_its_fault(rows, reason, companion):
    assert reason in companion.refusal("patchwork", "score", *SET_UP, quilt(rows))


def test_going_on_accepts_the_place_that_is_shown_and_wins_the_tile_unasked():
    screen = Screen(*position(NEARLY)).press("1")
    assert shown(screen) == {"c7", "d7", "e7"} and not screen.state.quilt
    assert "The 7×7 tile is yours" in Screen(*screen.lines).press(" ").said
    assert added(screen.press("\r"), NEARLY) == {"c7", "d7", "e7"}
    assert screen.state.tile_owner is Side.YOU


def test_naming_a_square_goes_through_every_place_that_covers_it():
    screen = Screen(*position(NEARLY)).press("1")
    places = [frozenset(shown(screen.press("e9"))) for _press in range(5)]
    assert len(set(places[:4])) == 4 and places[4] == places[0]
    assert all("e9" in place for place in places)
    assert "cannot cover a1" in screen.press("a1").said
    assert added(screen.press(END, "\r"), NEARLY) == places[0]


def test_single_squares_are_put_right_while_placing_or_later():
    screen = Screen(*position(NEARLY)).press("1").choose("My quilt looks different").press("c7i9\r")
    assert added(screen, NEARLY) == {"d7", "e7", "i9"}
    screen.press("c").choose("Squares of my quilt").press("i9c7\r")
    assert screen.state.tile_owner is Side.YOU
    assert added(screen.press("u"), NEARLY) == {"d7", "e7", "i9"}


def test_leather_is_placed_with_the_move_and_can_be_moved():
    screen = Screen(*position(CROWDED, 48, 49)).press("2").choose("Move the leather")
    assert "a9 is covered" in screen.press("a9").said
    screen.press(END, "i1\r")
    assert added(screen, CROWDED) == {"a9", "b9", "c9", "d9", "i1"}
    passed = Screen(*position(CROWDED, 49, 49)).press("p")
    assert "Place the leather" in passed.said
    assert added(passed.press("a1\r"), CROWDED) == {"a1"}


def test_a_patch_that_we_cannot_place_is_marked_square_by_square():
    screen = Screen(*position(CROWDED))
    assert "Take 2/2/4: no room" in screen.said
    assert "does not fit" in screen.press("3").said
    screen = Screen(*position(NEARLY, offer="1/1/2/0")).press("1")
    assert "I do not know its shape" in screen.said
    assert added(screen.press("h9i9\r"), NEARLY) == {"h9", "i9"}


def test_the_quilt_follows_each_move_and_goes_back_with_it():
    screen = Screen(*position(NEARLY, 44, 47))
    start = screen.lines
    after = screen.press("1\rp").lines
    assert [line.split()[0] for line in after[len(start) :]] == ["@you", "@quilt"] * 2
    assert screen.press("uu").lines == start
    assert screen.press("r").lines == after[:-2] and screen.press("r").lines == after
    assert screen.press("<").lines == after[:-2]
    assert "Place your patch" in screen.press("<").said
    assert screen.press("<").lines == start


def test_a_line_typed_while_placing_does_not_lose_the_quilt():
    screen = Screen(*position(NEARLY)).press("1", "@you buttons:9\r")
    assert added(screen.press("\r"), NEARLY) == {"c7", "d7", "e7"}


def test_the_quilt_can_be_turned_off_and_on_again():
    screen = Screen(*position(NEARLY)).press("c").choose("Stop keeping")
    assert "full 7×7 square?" in screen.said
    assert "Draw a card" in screen.press("n1").said
    screen.press("c").choose("Keep my quilt").press("g9h9i9\r")
    assert added(screen, NEARLY) == {"g9", "h9", "i9"}


def test_advice_lists_only_what_fits_with_its_squares(companion):
    options = companion.json("patchwork", "advise", *position(CROWDED, 48, 49))["options"]
    by_move = {option["move"]: option for option in options}
    assert set(by_move) == {"take:1", "take:2", "pass"}
    assert by_move["take:2"]["cells"] == ["a9", "b9", "c9", "d9"]
    assert by_move["take:2"]["leather"] in (["a1"], ["i1"])
    assert "cells" not in by_move["pass"] and len(by_move["pass"]["leather"]) == 1
    assert "may not fit" not in str(options)


def test_the_coach_stands_beside_the_patches_the_track_and_the_buttons():
    screen = Screen(*position(NEARLY, 51, 51), memory={COACH: "on"})
    for text in ("Coach: take 2/2/4.", "Wins the 7×7 tile", "buttons", "·*o 53", "1: 2/2/3"):
        assert text in screen.said
    assert len(screen.pages) == 1


def test_the_review_names_a_patch_that_was_put_in_the_wrong_place(companion):
    laid = quilt([*NEARLY[:8], "......xxx"])
    lines = *position(NEARLY, 51, 51, "2/2/3"), "@you take:1", laid
    [move] = companion.json("patchwork", "review", *lines)["moves"]
    assert (move["made"]["cells"], move["better"]["cells"]) == (
        ["g9", "h9", "i9"],
        ["c7", "d7", "e7"],
    )
    assert move["cost"] == 14 and "another place" in move["text"]


def test_a_patch_is_named_and_placed_in_plain_lines(companion):
    answers = [*SET_UP, "@tokens you:50 automa:51", quilt(NEARLY), "1", "2/2", "1", "I9", ""]
    said = companion.answering("patchwork", answers=answers).said
    assert "Patch: g9 h9 i9." in said and "Draw a card" in said
    assert quilt([*NEARLY[:8], "......xxx"]) in companion("export").out
