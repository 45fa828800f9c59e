"""Several phones at one session: seats, shared questions, and taps that come late or twice."""

import json

import pytest

from companion.core.play import Play
from companion.errors import Refusal
from companion.phones.phone import LEAVE_SEAT, Phone
from companion.phones.wire import Tap
from companion.session.seats import Seats
from companion.session.session import Session
from companion.session.store import Store
from tests.tools.seats import Seat, session_of, totals

TWO = ("Ana:", "Luis:")


def test_a_seat_and_its_half_filled_form_survive_a_rename():
    session = session_of("patios", *TWO, "@variant none")
    seats = Seats(session, {"a": "Ana", "l": "Luis"})
    phone = Phone(seats, "a")
    phone.take([Tap("1", json.loads(phone.screen())["address"], "pots/red", 4)])
    Seat(session).press("review").press("Players").press("rename").press("Ana").write("Anabel")
    screen = json.loads(phone.screen())
    assert (screen["seat"], screen["form"]["title"]) == ("Anabel", "Round 1 · Anabel")
    assert screen["form"]["sections"][0]["controls"][0]["value"] == 4
    Seat(session).press("review").press("Players").press("remove").press("Anabel").press("yes")
    assert (json.loads(phone.screen())["form"]["id"], seats.holders) == ("join", {"l": "Luis"})


def test_a_name_that_was_mistyped_in_the_lobby_goes_with_its_seat():
    seats = Seats(session_of("patios"), {})
    seats.join("a", "Anna")
    phone = Phone(seats, "a")
    phone.take([Tap("1", json.loads(phone.screen())["address"], button=LEAVE_SEAT)])
    seats.join("a", "Ana")
    assert (seats.session.scored.names, json.loads(phone.screen())["form"]["id"]) == (
        ["Ana"],
        "home/lobby",
    )


def test_a_name_is_refused_when_it_cannot_be_saved_or_the_table_is_full():
    seats = Seats(session_of("patchwork", *TWO), {})
    for name, cause in [("Eva", "no seat left"), ("a: b", "colon"), (" ", "empty")]:
        with pytest.raises(Refusal, match=cause):
            seats.join("e", name)


def test_a_table_question_is_shared_answered_once_and_told_to_the_others():
    session = session_of("patzcuaro", *TWO)
    ana, luis = Seat(session, "Ana"), Seat(session, "Luis")
    form = luis.set("Candles", 1).form
    ana.fill({"Skulls": 2})
    luis.navigator.press(form.id, "done")
    with pytest.raises(Refusal, match="closed"):
        luis.navigator.edit(form.id, {"candle": 3})
    assert luis.title == ana.title == "Two petals"
    assert "One petal: 1 candle, 2 skulls" in luis.said and "One petal" not in ana.said


def test_a_follow_up_form_is_saved_and_another_phone_cannot_wipe_it_by_going_back():
    session = session_of("patzcuaro", *TWO, "@objects none")
    ana, luis = Seat(session, "Ana").press("sets"), Seat(session, "Luis").press("sets")
    ana.set("Points", 6)
    luis.press("back")
    play = Play(*session.play)
    resumed = Session(session.game, session.guide, play, session.conditions, Store())
    Seat(resumed, "Ana").fill({"Pink": 2})
    assert (resumed.play.lines[-1], resumed.play.draft.edits) == ("@colours 6 2pink", {})


def test_a_press_that_is_sent_again_is_made_once():
    session = session_of("rice-paddy", *TWO, "@round 7", "@harvest none")
    phone = Phone(Seats(session, {"a": "Ana"}), "a")
    start = json.loads(phone.screen())
    opening = Tap("1", start["address"], button="rules")
    phone.take([opening])
    phone.take([Tap("2", json.loads(phone.screen())["address"], button="back"), opening])
    assert json.loads(phone.screen())["address"] == start["address"]


def test_play_again_keeps_the_seats_and_no_tap_of_the_last_play_reaches_it():
    session = session_of("keyflower", *TWO, "@with farmers", "Luis: forge")
    seats = Seats(session, {"a": "Ana", "l": "Luis"})
    ana, luis = Phone(seats, "a"), Phone(seats, "l")
    village = json.loads(ana.screen())["address"]
    ana.take([Tap("1", village, "tiles/keythedral", True), Tap("2", village, button="done")])
    assert (session.play.finished, totals(session)) == (True, {"Ana": 12, "Luis": 3})
    results = json.loads(ana.screen())["address"]
    for phone in (ana, luis):
        assert phone.take([Tap("3", results, button="rematch")]) == ""
    assert "closed" in ana.take([Tap("4", village, "tiles/inn", True)])
    assert (session.rematches, session.play.draft.edits) == (1, {})
    assert json.loads(luis.screen())["form"]["title"] == "Luis's village"


def test_rice_paddy_round_by_round_scores_the_same_whoever_is_quickest(companion):
    table = ("@harvest black clean 9 18 27 36 45 54", "@harvest grey clean 5 10 15 20 25 30")
    session, lines = session_of("rice-paddy", *TWO, *table, "@round 1"), [*TWO, *table]
    seats = [("Luis", Seat(session, "Luis")), ("Ana", Seat(session, "Ana"))]
    for _name, seat in seats:
        seat.fill({"Rice": 0})
    for number in range(1, 8):
        lines.append(f"@round {number}")
        seats.reverse()
        for card, (name, seat) in enumerate(seats if number < 7 else [], start=2 * number - 1):
            lines.append(f"{name}: spirits:{card}")
            seat.fill({"": card})
        for name, seat in seats:
            lines.append(f"{name}: goal:1" if number == 1 else f"{name}: paddy:{len(name)}")
            while seat.title == "Agree on a rule":
                seat.press(seat.form.default).press("once")
            seat.fill({"Rice won": 1} if number == 1 else {"Paddy 1/Hexes of": len(name)})
        if number < 7:
            seats[0][1].press("On to round")
    assert session.open_entries() == []
    assert totals(session) == companion.totals("rice-paddy", "score", *lines)
