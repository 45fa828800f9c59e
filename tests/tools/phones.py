"""The real program serving phones on loopback, and a phone that speaks to it without a browser."""

import http.client
import json
import re
import secrets
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]
ON_LOOPBACK = ("--phones", "--host", "127.0.0.1", "--port", "0")
PATIENCE_SECONDS = 60


def eventually(check):
    """What `check` returns, as soon as that is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


class Host:
    """The program with no terminal. Its input stays open until `end_input`."""

    def __init__(self, *arguments, lines=(), options=ON_LOOPBACK, program=("-m", "companion")):
        self.process = subprocess.Popen(
            [sys.executable, *program, *arguments, *options],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._lines = {self.process.stdout: [], self.process.stderr: []}
        self._readers = [Thread(target=self._read, args=[pipe]) for pipe in self._lines]
        for reader in self._readers:
            reader.start()
        self.type(*lines)
        eventually(lambda: "http://" in self.err or not self._readers[1].is_alive())
        assert "http://" in self.err, self.err
        self.url = re.search(r"http://\S+", self.err)[0]

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.kill()
        assert "Traceback" not in self.err, self.err

    @property
    def out(self):
        return "".join(self._lines[self.process.stdout])

    @property
    def err(self):
        return "".join(self._lines[self.process.stderr])

    def says(self, text):
        return eventually(lambda: text in " ".join(self.err.split()))

    def result(self):
        """The latest result that was printed with --json."""
        eventually(lambda: self.out.endswith("\n}\n"))
        return json.loads(self.out[self.out.rfind("\n{\n") + 1 :])

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def end_input(self):
        self.process.stdin.close()

    def wait(self):
        """The exit status."""
        status = self.process.wait(PATIENCE_SECONDS)
        for reader in self._readers:
            reader.join()
        return status

    def kill(self):
        self.process.kill()
        self.wait()
        with suppress(BrokenPipeError):
            self.end_input()

    def _read(self, pipe):
        with pipe:
            for line in pipe:
                self._lines[pipe].append(line)


def controls_of(form):
    """Each control of a form as JSON, after the titles of its page and its section."""
    page = ""
    for section in form["sections"]:
        page = section["page"] or page
        yield from ((page, section["title"], control) for control in section["controls"])


class Client:
    """Sends what the page sends. With a name, it takes that seat or adds it."""

    def __init__(self, url, name=None, language="en"):
        self.address, self.secret = urlsplit(url), secrets.token_hex(16)
        self.headers = {"Authorization": f"Bearer {self.secret}", "Accept-Language": language}
        self.refusal, self.screen = "", None
        self._connection = self.connect()
        if name:
            self.look().send({"path": "name", "value": name}, {"button": "join"})

    def connect(self):
        address = self.address
        return http.client.HTTPConnection(address.hostname, address.port, timeout=PATIENCE_SECONDS)

    def request(self, path, body=None, headers=None):
        """The response and its text. A path that starts with a slash is not under the key."""
        path = path if path.startswith("/") else self.address.path + path
        method = "GET" if body is None else "POST"
        self._connection.request(method, path, body, {**self.headers, **(headers or {})})
        response = self._connection.getresponse()
        return response, response.read().decode()

    def stream(self):
        """An open stream of screens, to read with `next_event`."""
        connection = self.connect()
        connection.request("GET", f"{self.address.path}screens", headers=self.headers)
        response = connection.getresponse()
        connection.sock = None  # The response holds the socket from here on.
        return response

    def send(self, *taps):
        address = self.screen["address"] if self.screen else ""
        body = json.dumps([{"id": secrets.token_hex(8), "form": address, **tap} for tap in taps])
        response, text = self.request("taps", body)
        assert response.status == 200, text
        answer = json.loads(text)
        self.refusal, self.screen = answer["refusal"], answer["screen"]
        return self

    def look(self):
        return self.send()

    @property
    def form(self):
        return self.screen["form"]

    def control(self, label):
        """The first whose label starts so."""
        return next(one for *_, one in controls_of(self.form) if one["label"].startswith(label))

    def set(self, label, value):
        return self.send({"path": self.control(label)["path"], "value": value})

    def press(self, name):
        """Presses the button or tool with this id, or whose label starts so."""
        buttons = [*self.form["buttons"], *self.form["tools"]]
        found = [one for one in buttons if one["id"] == name or one["label"].startswith(name)]
        assert found, (name, self.form["title"], buttons)
        return self.send({"button": found[0]["id"]})


def next_event(stream):
    while not (line := stream.readline()).startswith(b"data: "):
        assert line, "The stream has ended."
    return json.loads(line.removeprefix(b"data: "))
