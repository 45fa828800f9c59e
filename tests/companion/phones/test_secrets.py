"""Nothing that a phone is sent depends on what a rival has entered and not yet revealed."""

import json
from itertools import count
from random import Random

import pytest

from companion.phones.phone import Phone
from companion.phones.wire import Tap
from companion.session.seats import Seats
from tests.tools.phones import controls_of
from tests.tools.seats import Seat, session_of

NAMES = ("Ana", "Luis", "Marta")
HARVEST = [
    f"@harvest {ink} {row} 9 18 27 36 45 54"
    for ink in ("black", "grey")
    for row in ("clean", "insect", "weed", "infested")
]
# For each game, the lines so far and two entries that Luis might have made since.
TABLES = {
    "patios": (
        ["@variant none", "Ana: 4red", "Luis: 3green 1blue", "Marta: 2blue"],
        ["Luis: 3red 3blue balcony:rgb", "Luis: 1green works"],
    ),
    "patzcuaro": (
        ["@objects candle skull flower", "@colours none", "@levels 2candle"],
        ["Luis: 4candle 3skull 2flower / 2toy", "Luis: 1bread flipped"],
    ),
    "keyflower": (["@with farmers"], ["Luis: keythedral 3gold", "Luis: scholar 4anvil"]),
    "rice-paddy": (
        [
            *HARVEST,
            *("@round 1", "Ana: start:3 spirit:1 none", "Luis: start:2 spirit:2 none"),
            *("Marta: start:1 spirit:3 none", "@round 2"),
            *("Ana: spirit:4", "Luis: spirit:5", "Marta: spirit:6"),
        ],
        ["Luis: paddy:3", "Luis: paddy:1 spent:2"],
    ),
}
_tap_ids = map(str, count())


def table(game, *lines):
    session = session_of(game, *(f"{name}:" for name in NAMES), *lines)
    return Seats(session, {name: name for name in NAMES})


def random_tap(screen, rng):
    form = screen["form"]
    controls = [control for *_titles, control in controls_of(form)]
    if not controls or rng.random() < 0.4:
        buttons = [*form["buttons"], *form["buttons"], *form["tools"]]
        return Tap(next(_tap_ids), screen["address"], button=rng.choice(buttons)["id"])
    control = rng.choice(controls)
    values = {
        "Stepper": lambda: rng.randint(control["least"], min(control["most"], 3)),
        "Switch": lambda: not control["value"],
        "Select": lambda: rng.choice(control["options"])["value"],
        "TextBox": lambda: rng.choice(["setup", "7", "tie"]),
    }
    return Tap(next(_tap_ids), screen["address"], control["path"], values[control["kind"]]())


@pytest.mark.parametrize("game", TABLES)
def test_whatever_a_seat_taps_it_is_sent_the_same_whatever_a_rival_entered(game, seed=1):
    lines, entries = TABLES[game]
    tables = [table(game, *lines, entry) for entry in entries]
    assert tables[0].session.scored.sheet != tables[1].session.scored.sheet
    phones, rng, seen = [Phone(seats, "Ana") for seats in tables], Random(seed), set()
    for _tap in range(120):
        screens = [json.loads(phone.screen()) for phone in phones]
        assert screens[0] == screens[1]
        assert "hidden line" not in json.dumps(screens[0])
        seen.add(screens[0]["form"]["id"])
        tap = random_tap(screens[0], rng)
        refusals = [phone.take([tap]) for phone in phones]
        if any("others have entered" in refusal for refusal in refusals):
            break
        assert refusals[0] == refusals[1]
    assert len(seen) > 3


def test_a_clash_with_a_hidden_village_names_neither_its_owner_nor_what_they_hold():
    session = table("keyflower", "@with none", "Luis: forge scholar 10anvil").session
    ana = Seat(session, "Ana").set("Forge", True).set("Scribes", True).set("Anvils", 15)
    assert "Luis" not in ana.said
    with pytest.raises(Exception, match="does not have enough for Forge, 15 anvils") as refusal:
        ana.press("done")
    assert "Luis" not in str(refusal.value) and "25" not in str(refusal.value)


def test_a_correction_is_announced_without_what_the_open_round_would_add():
    lines, entries = TABLES["rice-paddy"]
    said = []
    for entry in entries:
        session = table("rice-paddy", *lines, entry).session
        ana, luis = Seat(session, "Ana"), Seat(session, "Luis")
        luis.press("review").press("Round 1 · Luis:").fill({"Rice won": 5})
        said.append(ana.said)
    assert "Corrected: Round 1 · Luis: 5 from goals. Luis takes 5 rice" in said[0] == said[1]


def test_all_entries_has_no_totals_while_someone_is_still_entering():
    session = table("keyflower", "@with none", "Ana: forge").session
    assert "Luis 0" not in Seat(session, "Ana").press("review").said


def test_a_change_to_a_hidden_entry_is_not_announced_once_it_is_revealed():
    session = table("patios", "@variant none", "Luis: 3red", "Marta: 1red").session
    asleep, luis = Seat(session, "Marta"), Seat(session, "Luis")
    luis.press("Change").fill({"Red": 1})
    assert "Luis: Hand in 1 red trio" not in asleep.said
    asleep = Seat(session, "Marta")
    luis.press("Change").fill({"Red": 3})
    Seat(session, "Ana").fill({"Red": 2})
    assert "End of round 1" in asleep.said and "Corrected" not in asleep.said


def test_a_seat_cannot_change_or_open_what_is_anothers():
    seats = table("patios", "@variant none", "Luis: 3red")
    phone, before = Phone(seats, "Ana"), seats.session.play
    own = json.loads(phone.screen())["address"]
    for name in ("Luis", "Marta"):
        theirs = own.replace("Ana", name)
        assert "closed" in phone.take([Tap(next(_tap_ids), theirs, "pots/red", 9)])
        phone.take([Tap(next(_tap_ids), theirs, button="done")])
    phone.take([Tap(next(_tap_ids), own, button="review")])
    for key in ("round-1/Luis", "round-1/Marta", "players"):
        assert "no longer" in phone.take(
            [Tap(next(_tap_ids), json.loads(phone.screen())["address"], button=key)]
        )
    assert seats.session.play == before


def test_advice_and_the_secret_total_say_nothing_of_a_rivals_tokens():
    said = []
    for first_round in ("Luis: 3red 3green 2blue", "Luis: 1blue"):
        session = table("patios", "@variant none", "Ana: 4red", first_round, "Marta: 1red").session
        ana = Seat(session, "Ana").press("go-on").set("Green pots", 2)
        advice = ana.press("advice").fill({"Green pots": 1, "Blue pots": 2}).press("all").said
        total = Seat(session, "Ana").press("review").press("Show one player's total so far").said
        said.append((advice, total))
    assert said[0] == said[1] and "Water" in said[0][0] and "Luis" not in str(said)
