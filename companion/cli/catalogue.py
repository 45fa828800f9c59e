"""Every command: where its function is, and what it does. Each is imported only when run."""

from typing import NamedTuple

from companion.language import N_

ITSELF = ""  # the key of what a group does when no command follows it


class Command(NamedTuple):
    """`function` is `module:name`, below the `companion` package."""

    function: str
    summary: str


PROGRAM = {
    ITSELF: Command(
        "commands.menu:menu",
        N_("Works out, explains and keeps board game scores. Alone, it opens a menu."),
    ),
    "resume": Command("commands.guided:resume", N_("Carry on an unfinished play.")),
    "history": Command("commands.looking_back:history", N_("List saved plays, newest first.")),
    "show": Command("commands.looking_back:show", N_("Show a play's full sheet and chart.")),
    "stats": Command("commands.looking_back:stats", N_("Plays, wins, best and mean scores.")),
    "edit": Command("commands.changing:edit", N_("Correct a play and score it again.")),
    "delete": Command("commands.changing:delete", N_("Delete plays, after asking.")),
    "export": Command("commands.transfer:export", N_("Write plays out.")),
    "import": Command("commands.transfer:import_", N_("Read exported lines back in.")),
    "language": Command("commands.menu:choose_language", N_("Show or save the language.")),
}

EVERY_GAME = {
    ITSELF: Command(
        "commands.guided:play", N_("Alone, it guides a play from names to winner and saves it.")
    ),
    "score": Command("commands.score:score", N_("Score a table once; no play is saved.")),
    "dispute": Command(
        "commands.dispute:dispute", N_("What other readings give, and why someone counted N.")
    ),
    "rules": Command("commands.reference:rules", N_("Look up a rule.")),
    "setup": Command("commands.reference:setup", N_("Set-up steps and figures.")),
    "house-rules": Command(
        "commands.reference:keep_house_rules", N_("Show or set the readings that you play by.")
    ),
}
