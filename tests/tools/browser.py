"""Emulated phones in Chromium, driven by what a player sees: roles and names."""

import re
import shutil
import socket
from contextlib import contextmanager, suppress
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.tools.phones import PATIENCE_SECONDS, ROOT

AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"
# A browser trusts 127.0.0.1 more than a table's address. This name is trusted as little.
UNTRUSTED_NAME = "table.test"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    # The browser's own toolbars and a make-believe graphics card cost more than the page does.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {UNTRUSTED_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
ALL_SENT = "() => (localStorage.getItem(`companion${location.pathname}taps`) ?? '[]') === '[]'"


def chromium_path():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    """A phone with storage of its own. With a name, it taps that seat. `faults` has its errors."""

    def __init__(self, browser, url, name=None, width=360, language="en", scheme="light"):
        self.context = browser.new_context(
            viewport={"width": width, "height": 640},
            is_mobile=True,
            has_touch=True,
            locale=language,
            color_scheme=scheme,
            reduced_motion="reduce",
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.faults, self.fetched = [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_blocked_content)
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.open(url, name)

    def open(self, url, name=None):
        self.url = url
        self.faults.clear()
        self.fetched.clear()
        self.page.goto(url)
        return self.press(name) if name else self

    def button(self, name):
        """The first whose name starts so."""
        start = re.compile("^" + re.escape(name).replace("/", r"\/"))
        return self.page.get_by_role("button", name=start).first

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.wait_until_sent()
        return self

    def field(self, label, role="spinbutton"):
        """`label` is the start of a name, after that of its step or section: "Base/Candles"."""
        *places, name = (re.compile(f"^{re.escape(part)}") for part in label.split("/"))
        within = self.page
        for place in places:
            within = within.get_by_role("region", name=place).or_(
                within.get_by_role("group", name=place)
            )
        return within.get_by_role(role, name=name).first

    def set(self, values):
        """A number is typed, True ticks, and text chooses that option."""
        for label, value in values.items():
            if isinstance(value, bool):
                self.field(label, "checkbox").set_checked(value)
            elif isinstance(value, int):
                self.field(label).fill(str(value))
            else:
                self.field(label, "radiogroup").get_by_role("radio", name=value).check()
        return self

    def write(self, text):
        self.page.get_by_role("textbox").fill(text)
        self.page.keyboard.press("Enter")
        return self.wait_until_sent()

    def wait_until_sent(self):
        self.page.wait_for_function(ALL_SENT)
        return self

    def is_at(self, title):
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(title)
        return self

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text)
        return self

    def standings(self):
        expect(self.page.get_by_role("table")).to_be_visible()
        rows = self.page.locator("tbody tr").evaluate_all(
            "rows => rows.map(row => Array.from(row.cells, cell => cell.textContent))"
        )
        return {name: float(total.replace(",", ".")) for _rank, name, total in rows}

    def serious_faults(self):
        """What axe finds, and whether anything is wider than the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        faults = [
            (one["id"], one["nodes"][0]["html"])
            for one in found
            if one["impact"] in ("serious", "critical")
        ]
        width = self.page.evaluate("document.documentElement.scrollWidth")
        return faults + [("too wide", width)] * (width > self.page.viewport_size["width"])

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


class WiFi:
    """A relay on loopback between phones and a host, which can be cut. Phones open its `url`."""

    def __init__(self, url):
        self._host = urlsplit(url)
        self._listening = socket.create_server(("127.0.0.1", 0))
        self._name = f"{UNTRUSTED_NAME}:{self._listening.getsockname()[1]}"
        self.url = url.replace(self._host.netloc, self._name)
        self.is_up, self.loses_answers = True, False
        self._open = []
        Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._open.append(self._listening)
        self.cut()
        self._listening.close()

    def cut(self):
        self.is_up = False
        while self._open:
            with suppress(OSError):
                self._open.pop().shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._relay, args=self._listening.accept()[:1], daemon=True).start()

    def _relay(self, phone):
        with (
            phone,
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self._host.port)) as host,
        ):
            self._open += [phone, host]
            if self.is_up:
                Thread(target=self._pass_on, args=(host, phone, True), daemon=True).start()
                self._pass_on(phone, host, False)

    def _pass_on(self, source, target, is_answer):
        with suppress(OSError):
            while data := source.recv(65536):
                if not (is_answer and self.loses_answers):
                    target.sendall(data.replace(self._name.encode(), self._host.netloc.encode()))
            target.shutdown(socket.SHUT_RDWR)
