"""The ways a command ends early. `cli.main` turns each into an exit status."""


class Refusal(Exception):
    """One word or answer is wrong. The message names the cause and the fix."""


class BadInput(Exception):
    """Everything that is wrong with what we were given."""

    def __init__(self, *messages: str) -> None:
        super().__init__(*messages)
        self.messages = messages


class InputEnded(BadInput):
    """A pipe ran out of answers."""


class MachineFailure(Exception):
    """The disk, a permission or a damaged file failed us."""


class Interrupted(Exception):
    """Ctrl-C or Ctrl-D at a question."""


class OutputClosed(Exception):
    """Whoever was reading our output has stopped."""
