"""What is remembered between plays, for work that can go on without it."""

from collections.abc import Mapping

from companion.core.game import Memory
from companion.errors import MachineFailure
from companion.log import settings
from companion.terminal import console

_reported: set[str] = set()


def recall() -> Memory:
    """Every setting. A failure is only a warning."""
    try:
        return settings.read()
    except MachineFailure as failure:
        report_once(failure)
        return {}


def remember(values: Mapping[str, str | None]) -> None:
    """None forgets a key. A failure is only a warning."""
    try:
        if values:
            settings.write(values)
    except MachineFailure as failure:
        report_once(failure)


def report_once(failure: MachineFailure) -> None:
    """Warn, unless this run has said the same already."""
    if str(failure) not in _reported:
        _reported.add(str(failure))
        console.warn(str(failure))
