"""Where the phones are served. Nothing here listens anywhere but on loopback."""

import socket
import subprocess
import sys

import pytest

from companion.phones import address
from tests.tools.phones import ROOT, Client, Host

# Offers two loopback addresses as though they were the machine's private ones.
WITH_TWO_ADDRESSES = """
from companion.__main__ import main
from companion.phones import address
address.private_addresses = lambda: ["127.0.0.1", "127.0.0.2"]
main()
"""


def test_a_home_network_comes_before_tunnels_and_containers_and_no_public_address_is_offered():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Adapter", "192.168.56.1"),
        ("eth1", "203.0.113.9"),
        ("utun3", "10.8.0.2"),
        ("eth2", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.20"),
    ]
    ranked = ["192.168.1.20", "10.0.0.7", "192.168.56.1", "10.8.0.2", "172.17.0.1"]
    assert address.ranked(adapters) == ranked


def test_without_a_private_address_it_names_the_option(companion, monkeypatch):
    def forbidden():
        raise PermissionError

    monkeypatch.setattr("ifaddr.get_adapters", forbidden)
    outcome = companion("patios", "--phones")
    assert outcome.status == 1 and "give its address with --host" in outcome.said


def test_by_default_it_serves_at_the_first_private_address():
    with Host("patios", options=["--phones"], program=["-c", WITH_TWO_ADDRESSES]) as host:
        assert host.url.startswith("http://127.0.0.1:")
        assert Client(host.url).look().form["title"] == "Patios"


def test_a_port_that_is_taken_is_named(companion):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = companion("patios", "--phones", "--host", "127.0.0.1", "--port", port)
    assert outcome.status == 1 and f"Port {port} is in use" in outcome.said


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--port", "0"], "Add --phones"),
        (["--phones", "--host", "127.0.0.1", "--port", "65536"], "from 0 to 65535"),
        (["--phones", "--host", "127.0.0.1..", "--port", "0"], "not an address of this machine"),
    ],
)
def test_a_bad_option_is_refused(companion, options, cause):
    assert cause in companion.refusal("patios", *options)


def test_only_the_flag_loads_the_web_server():
    check = (
        "import sys; from companion.cli.main import run; run(sys.argv[1:]); "
        "print({'starlette', 'uvicorn', 'ifaddr', 'companion.phones'} & set(sys.modules))"
    )
    for arguments in (["patios", "score", "Ana: 3red"], ["patios"], []):
        command = [sys.executable, "-c", check, *arguments]
        done = subprocess.run(command, cwd=ROOT, input="", capture_output=True, text=True)
        assert done.stdout.endswith("set()\n")
