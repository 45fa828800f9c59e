"""The host's part: at a real terminal, and with none."""

import re
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import repeat

import pytest
import segno

from companion.log import history, settings
from tests.companion.phones.test_address import WITH_TWO_ADDRESSES
from tests.tools.phones import ON_LOOPBACK, Client, Host, eventually, next_event
from tests.tools.program import totals_of
from tests.tools.terminal import CTRL_C, ESCAPE, Terminal

TWO = ("--player=Ana", "--player=Luis")
OBJECTIVES = ["@objects none", "@colours none", "@levels 9toy"]


def hurried(module="companion.terminal.hosting", **seconds):
    """The program, with shorter waits in this module."""
    changes = "; ".join(f"module.{name} = {value}" for name, value in seconds.items())
    start = "from companion.__main__ import main; main()"
    return ["-c", f"import {module} as module; {changes}; {start}"]


def url_on(terminal):
    return re.findall(r"http://\S+", terminal.text)[-1]


def shows(terminal, words):
    """Waits for a change that a phone caused."""
    while words not in terminal.question:
        terminal.press("")


def test_the_whole_code_stays_in_view_at_40_by_24_while_people_join():
    with Terminal("patios", *ON_LOOPBACK, columns=40) as terminal:
        url = url_on(terminal)
        Client(url, "Ana"), Client(url, "Luis")
        shows(terminal, "Joined: Ana, Luis.")
        drawn = [line for line in terminal.visible if line and set(line) <= set("█▀▄ ")]
        halves = [[cell not in dark for cell in line] for line in drawn for dark in ("█▀", "█▄")]
        modules = segno.make(url, error="l", boost_error=False).matrix
        assert [row[2:-2] for row in halves[2 : 2 + len(modules)]] == [
            list(map(bool, row)) for row in modules
        ]
        assert terminal.too_wide() == [url]
        terminal.at("> 1) Everyone is here", "")
        terminal.press(CTRL_C)
        assert "companion resume --phones" in terminal.said


def test_the_host_fills_in_a_seat_without_seeing_another_and_serves_until_finish():
    with Terminal("keyflower", *TWO, *ON_LOOPBACK) as terminal:
        ana = Client(url_on(terminal), "Ana")
        stream = ana.stream()
        ana.press("No, the base").set("Keythedral", True).press("done")
        shows(terminal, "Joined: Ana. Not yet: Luis.")
        terminal.answer("More")
        assert "Ana done Luis no phone" in terminal.question
        terminal.at("Fill in here: Luis", "", "keyth")
        assert "[x] Keythedral" in terminal.question and "now with" not in terminal.raw
        terminal.press(ESCAPE)
        terminal.press("=")
        assert "Ana: done" in terminal.question
        terminal.press(ESCAPE)
        terminal.paste("Luis: forge\n")
        shows(terminal, "What now?")
        assert "Ana wins." in terminal.said
        assert ana.look().form["title"] == "Final scores"
        terminal.answer("Finish")
        while not next_event(stream)["stopped"]:
            pass
        while not terminal.is_over:
            terminal.press("")
        assert terminal.status == 0


def test_a_held_seat_moves_only_with_the_hosts_consent_and_the_host_can_free_it():
    with Terminal("patios", "--player=Ana", *ON_LOOPBACK) as terminal:
        url = url_on(terminal)
        old = Client(url, "Ana").press("done").set("Red", 4)
        new = Client(url, "Ana")
        assert (new.form["title"], new.screen["seat"]) == ("Waiting for the host", "")
        shows(terminal, "asks for Ana's seat")
        terminal.answer("")
        assert "did not move it" in str(new.look().form) and old.look().screen["seat"] == "Ana"
        new.press("Ana")
        shows(terminal, "asks for Ana's seat")
        terminal.answer("y")
        assert (new.look().control("Red")["value"], old.look().screen["seat"]) == (4, "")
        terminal.answer("More", "Free", "Ana")
        assert (new.look().screen["seat"], old.press("Ana").screen["seat"]) == ("", "Ana")


def test_a_key_tries_the_next_address():
    command = [sys.executable, "-c", WITH_TWO_ADDRESSES]
    with Terminal("patios", "--phones", "--port=0", command=command) as terminal:
        first = url_on(terminal)
        terminal.press("+")
        while url_on(terminal) == first:
            terminal.press("")
        assert url_on(terminal).startswith("http://127.0.0.2:")
        assert Client(url_on(terminal), "Ana").screen["seat"] == "Ana"


def test_the_menu_offers_phones():
    with Terminal(command=[sys.executable, "-c", WITH_TWO_ADDRESSES]) as terminal:
        terminal.press("+")
        terminal.at("on the same Wi-Fi", "Keyflower")
        shows(terminal, "Nobody has joined yet")
        assert Client(url_on(terminal)).look().form["title"] == "Keyflower"


def test_it_says_what_to_check_when_nobody_connects():
    with Host("patios", program=hurried(SECONDS_BEFORE_ADVICE=0.1)) as host:
        host.says("not a guest network")


def test_without_a_terminal_it_takes_lines_serves_on_and_stops_when_left_alone():
    lines = ["Ana:", "Luis:", *OBJECTIVES, "Luis: 3skull"]
    with Host("patzcuaro", "--json", lines=lines, program=hurried(QUIET_SECONDS=3)) as host:
        host.end_input()
        host.says("Ana's altar")
        ana = Client(host.url, "Ana")
        stream = ana.stream()
        assert [key for key in settings.read() if key.startswith("phones/")]
        assert ana.secret not in str(settings.read())
        assert "no host is there" in eventually(lambda: Client(host.url, "Ana").refusal)
        ana.set("Candles", 2).press("done")
        ana.press("Correct").press("Ana").set("Candles", 5).press("done").press("rules")
        while not (event := next_event(stream))["stopped"]:
            pass
        assert event["screen"]["form"]["title"] == "Final scores"
        assert (host.wait(), totals_of(host.result())) == (0, {"Ana": 5, "Luis": 3})
    assert not [key for key in settings.read() if key.startswith("phones/")]


def test_a_whole_table_from_a_pipe_is_scored_once(companion):
    outcome = companion("patzcuaro", *ON_LOOPBACK, stdin="Ana: 2candle\nLuis: 3skull\n")
    assert (outcome.status, outcome.out.count("Luis wins."), outcome.out.count("wins")) == (0, 1, 1)


def test_a_pipe_can_consent():
    with Host("patios", "--player=Ana") as host:
        Client(host.url, "Ana")
        new = Client(host.url, "Ana")
        host.says("asks for Ana's seat")
        host.type("y")
        eventually(lambda: new.look().screen["seat"] == "Ana")


def test_score_takes_lines_and_phones_and_saves_no_play(companion):
    with Host("patios", "score", "Ana:", "Luis: 3blue", "--json") as host:
        Client(host.url, "Ana").set("Red pots", 4).press("done")
        assert host.result() == companion.json("patios", "score", "Ana: 4red", "Luis: 3blue")
        host.end_input()
        assert host.wait() == 0
    assert companion.json("history") == []


@pytest.fixture
def beating_host(home):
    """Patios at its first round, with quick heartbeats."""
    program = hurried("companion.phones.app", HEARTBEAT_SECONDS=0.05)
    with Host("patios", *TWO, lines=["@variant none"], program=program) as host:
        host.says("Round 1")
        yield host


@contextmanager
def tap_held_up(home, client):
    """Sends an edit while the log is locked. Afterwards, unlocks it and waits for the answer."""
    with ThreadPoolExecutor(1) as thumb:
        with closing(sqlite3.connect(home / "companion.sqlite3", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            tap = thumb.submit(client.set, "Red pots", 4)
            yield tap
        tap.result()


def test_an_edit_is_answered_only_once_it_is_saved_and_heartbeats_go_on_meanwhile(
    home, beating_host
):
    ana = Client(beating_host.url, "Ana")
    stream = ana.stream()
    beats = (event for event in map(next_event, repeat(stream)) if "screen" not in event)
    next(beats)
    with tap_held_up(home, ana) as tap:
        for _beat in range(10):
            next(beats)
        assert not tap.done()
    beating_host.kill()
    [edits] = history.unfinished(1)[0].play.draft.edits.values()
    assert list(edits.values()) == [4]


def test_heartbeats_go_on_while_a_new_screen_waits_behind_a_write(home, beating_host):
    ana, luis = Client(beating_host.url, "Ana"), Client(beating_host.url, "Luis")
    with tap_held_up(home, ana) as tap:
        while "screen" in next_event(luis.stream()):  # until the write has begun to wait
            assert not tap.done()
        assert not tap.done()
