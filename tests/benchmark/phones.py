"""Six seats tapping at once in Keyflower with both expansions: python -m tests.benchmark.phones

Flat out, each seat sends its next tap as soon as the last is answered, but stays under the rate
limit. At a thumb's pace, all six tap at the same instant five times a second. A tap is timed until
its answer, with the new score, has arrived. Six clients send the same bodies at the same pace to a
bare Starlette echo, turn and turn about. One scoring is the six villages' lines read and scored. No
edit is lost if every answer holds all that its seat has set, and the log holds it too after each
turn and after the host is killed.
"""

import json
import re
import secrets
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from random import Random

from tabulate import tabulate

from companion import games
from companion.core.scoring import evaluate
from companion.log import history
from companion.phones.app import PAGE
from companion.phones.guards import REQUESTS_A_SECOND
from tests.benchmark.keyflower import afresh
from tests.benchmark.timing import ratio, scratch_user
from tests.tools.phones import Client, Host, controls_of

TURNS = 10
# The edits in all, and the seconds between a seat's taps.
PACES = {"flat out": (10_000, 1.25 / REQUESTS_A_SECOND), "at a thumb's pace": (600, 0.2)}
VILLAGES = {
    "Ana": "stable forge timber-yard scholar key-guild keyflower alehouse farrier",
    "Luis": "miner brewer mason barn windmill mercers-guild flipper peddler",
    "Eva": "keywood fair well apothecary key-market carpenter inn goldsmith",
    "Zoë": "gold-mine smelter sculptor blacksmith jeweller scribes watermill tavern",
    "Kenji": "workshop sawmill stone-yard craftsmans-guild quarryman store ranch piggery",
    "Marta": "woodcutter keystone-quarry hiring-fair keythedral village-hall cow-shed wainwright",
}
ECHO = """
import socket, uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

async def echo(request):
    return Response(await request.body())

listening = socket.create_server(("127.0.0.1", 0))
listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print(f"http://127.0.0.1:{listening.getsockname()[1]}/", flush=True)
app = Starlette(routes=[Route("/taps", echo, methods=["POST"])])
uvicorn.Server(uvicorn.Config(app, log_level="error", timeout_keep_alive=600)).run([listening])
"""


class Player:
    """A seat with its tiles ticked, which goes on changing its counts of items."""

    def __init__(self, url, echo_url, name):
        self.name, self.client, self.echo = name, Client(url, name), Client(echo_url)
        self.stream = self.client.stream()
        self.values, self.lost, self._rng = {}, 0, Random(name)
        for tile in VILLAGES[name].split():
            assert not self.client.send({"path": f"tiles/{tile}", "value": True}).refusal, tile
        controls = [control for *_titles, control in controls_of(self.client.form)]
        self._paths = [
            control["path"]
            for control in controls
            if control["kind"] == "Stepper" and control["path"].startswith("items/")
        ]

    def next_taps(self, count):
        values, taps = dict(self.values), []
        for path in self._rng.choices(self._paths, k=count):
            values[path] = self._rng.choice([n for n in range(1, 5) if n != values.get(path)])
            address = self.client.screen["address"]
            taps.append({"id": secrets.token_hex(8), "form": address, "path": path})
            taps[-1]["value"] = values[path]
        return taps

    def check(self, taps, answers):
        for tap, (_seconds, text) in zip(taps, answers, strict=True):
            self.values[tap["path"]] = tap["value"]
            form = json.loads(text)["screen"]["form"]
            assert re.fullmatch(r"Total: \d+", form["preview"]["summary"]), form["preview"]
            shown = {control["path"]: control["value"] for *_titles, control in controls_of(form)}
            self.lost += not self.values.items() <= shown.items()

    def check_the_log(self):
        saved = history.unfinished(1)[0].play.draft.edits[f"village/{self.name}"]
        self.lost += len(self.values.items() - saved.items())


def timed(pace, client, taps):
    """Each tap's seconds and answer."""
    answers = []
    for body in [json.dumps([tap]) for tap in taps]:
        start = time.perf_counter()
        response, text = client.request("taps", body)
        answers.append((time.perf_counter() - start, text))
        assert response.status == 200, text
        time.sleep(max(0, pace - answers[-1][0]))
    return answers


def megabytes(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) / 1000


def one_scoring(players):
    lines = ["@with farmers merchants"]
    for player in players:
        items = (f"{count}{path.split('/')[1]}" for path, count in player.values.items())
        lines.append(f"{player.name}: home {VILLAGES[player.name]} {' '.join(items)}")
    return afresh(partial(evaluate, games.load("keyflower"), lines))


def rows():
    for name, (edits, pace) in PACES.items():
        yield from ((f"phones {name}: {work}", *rest) for work, *rest in tapping(edits, pace))
    yield "phones: the page in KB", "", "", round(page_bytes() / 1000), 100


def tapping(edits, pace):
    seating = [f"--player={name}" for name in VILLAGES]
    taps, echoes, scorings, memory = [], [], [], []
    with ExitStack() as stack:
        host = stack.enter_context(Host("keyflower", *seating, lines=["@with farmers merchants"]))
        echo = stack.enter_context(subprocess.Popen([sys.executable, "-c", ECHO], stdout=-1))
        stack.callback(echo.kill)
        host.says("village")
        echo_url = echo.stdout.readline().decode().strip()
        players = [Player(host.url, echo_url, name) for name in VILLAGES]
        threads = stack.enter_context(ThreadPoolExecutor(len(players)))
        at_once = partial(threads.map, partial(timed, pace))
        for _turn in range(TURNS):
            planned = [player.next_taps(-(-edits // TURNS // len(players))) for player in players]
            for answers in at_once([player.echo for player in players], planned):
                echoes += (seconds for seconds, _text in answers)
            answered = list(at_once([player.client for player in players], planned))
            for player, own, answers in zip(players, planned, answered, strict=True):
                taps += (seconds for seconds, _text in answers)
                player.check(own, answers)
                player.check_the_log()
            scorings += (one_scoring(players) for _time in range(5))
            memory.append(megabytes(host.process))
    for player in players:
        player.check_the_log()
    tap, bare, scoring = map(statistics.median, (taps, echoes, scorings))
    against = f"echo ({bare * 1000:.2f} ms) and one scoring"
    yield ratio("tap to new score", against, tap, bare + scoring, 5)
    yield f"edits lost of {len(taps)}", "", "", sum(one.lost for one in players), 0
    growth = f"{memory[-1]:.1f} / {memory[1]:.1f} MB"
    yield "memory at the end", "after a fifth", growth, round(memory[-1] / memory[1], 2), 1.1


def page_bytes():
    """Every file of the page, as it is served."""
    with Host("keyflower") as host:
        client = Client(host.url)
        return sum(len(client.request(path.name)[1].encode()) for path in PAGE.iterdir())


def main():
    with scratch_user():
        table = [(*row, "ok" if row[3] <= row[4] else "MISSED") for row in rows()]
    headers = ["Work", "Against", "Times", "Figure", "At most", ""]
    print(tabulate(table, headers, disable_numparse=True))
    return any(row[-1] != "ok" for row in table)


if __name__ == "__main__":
    sys.exit(main())
