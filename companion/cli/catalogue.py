"""Every command: where its function is, and what it does. Each is imported only when run."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from companion.language import N_

ITSELF = ""  # the key of what a group does when no command follows it
_PHONES = ("phones", "host", "port")


class Command(NamedTuple):
    """`function` is `module:name`, in this package. It is offered `without` these parameters."""

    function: str
    summary: str
    without: tuple[str, ...] = ()

    def load(self) -> Callable[..., None]:
        """The function, imported now that the command is chosen."""
        module, _colon, name = self.function.partition(":")
        function: Callable[..., None] = getattr(import_module(f"companion.cli.{module}"), name)
        return function


PROGRAM = {
    ITSELF: Command(
        "menu:main_menu",
        N_("Works out, explains and keeps board game scores. Alone, it opens a menu."),
        without=("install_completion",),  # It would loosen PowerShell's execution policy.
    ),
    "resume": Command("guided:resume", N_("Carry on an unfinished play.")),
    "log": Command("paper:log", N_("Save a play that was scored on paper.")),
    "history": Command("history:history", N_("List saved plays, newest first.")),
    "show": Command("history:show", N_("Show a play's full sheet and chart.")),
    "stats": Command("stats:stats", N_("Wins, form, head to head and records.")),
    "players": Command("people:players", N_("List people, or rename one in every play.")),
    "edit": Command("edit:edit", N_("Correct a play and score it again.")),
    "delete": Command("undo:delete", N_("Delete plays, after asking.")),
    "undo": Command("undo:undo", N_("Take back the last edit, delete, import or rename.")),
    "export": Command("export:export", N_("Write plays out.")),
    "import": Command("imports:import_", N_("Read plays in, from BG Stats or our exports.")),
    "backup": Command("backup:backup", N_("Copy all plays and settings to a file.")),
    "language": Command("menu:choose_language", N_("Show or save the language.")),
}

EVERY_GAME = {
    ITSELF: Command(
        "guided:play", N_("Alone, it guides a play from names to winner and saves it.")
    ),
    "score": Command("score:score", N_("Score a table once; no play is saved.")),
    "dispute": Command(
        "dispute:dispute", N_("What other readings give, and why someone counted N.")
    ),
    "rules": Command("rules:rules", N_("Look up a rule.")),
    "setup": Command("rules:setup", N_("Set-up steps and figures.")),
    "house-rules": Command(
        "rules:keep_house_rules", N_("Show or set the readings that you play by.")
    ),
}
OF_ONE_GAME = {
    "patios": {
        "round": Command(
            "patios:round_", N_("Which tokens to take or pay for one round."), _PHONES
        ),
        "advise": Command("advice:advise", N_("Which dry cards to water."), ("cards", "ducks")),
    },
    "patzcuaro": {
        "advise": Command(
            "advice:advise", N_("Which card to put on which level."), ("dry", "water", "ducks")
        ),
    },
    "keyflower": {
        "advise": Command(
            "advice:advise",
            N_("What each winter tile or upgrade is worth."),
            ("cards", "dry", "water", "ducks"),
        ),
    },
    "patchwork": {
        ITSELF: Command(
            "patchwork:play", N_("Alone, it runs a game against the Automa, or scores one for two.")
        ),
        "turn": Command("automa_turn:turn", N_("One Automa decision, and why.")),
        "advise": Command("coach:advise", N_("Your best move against the Automa.")),
        "review": Command("coach:review", N_("The three moves that cost you most.")),
    },
    "rice-paddy": {
        "advise": Command(
            "advice:advise", N_("Where to send farmers and ducks."), ("cards", "dry", "water")
        ),
        "harvest": Command("rice_paddy:harvest", N_("What one round's paddies pay."), _PHONES),
        "table": Command("harvest_table:table", N_("Show, fill or correct the harvest table.")),
    },
}
