"""Saving a play after every answer, and carrying on when that fails."""

from companion.asking.interview import StartOver
from companion.display import console
from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.plays import text_format
from companion.plays.play import Play
from companion.plays.results import rescore, result_of
from companion.storage import plays, settings
from companion.storage.plays import ChangedElsewhere, Result


class Autosave:
    """`failure` is why the latest answer is not on disk. Every answer tries again."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._scored: tuple[list[str], Result] | None = None
        self.failure: MachineFailure | None = None

    def __call__(self) -> None:
        try:
            self._save()
        except MachineFailure as failure:
            settings.report_once(failure)
            if not self.failure:
                console.note(_("You can play on. The lines will be shown when you stop."))
            self.failure = failure
        else:
            if self.failure:
                console.note(_("Saving works again, and nothing was lost."))
            self.failure = None

    def rescue(self) -> None:
        """Show a play that is not on disk in the form that `import` reads."""
        if self.failure:
            console.note("\n" + _("Not saved. Keep these lines in a file for companion import:"))
            console.tell(["", *text_format.write(self._play), ""])

    def _save(self) -> None:
        play = self._play
        if not self._scored or self._scored[0] != play.lines or play.finished:
            self._scored = play.lines, result_of(rescore(play))
        try:
            plays.save(play, self._scored[1])
        except ChangedElsewhere:
            self._catch_up()

    def _catch_up(self) -> None:
        play = self._play
        try:
            theirs = plays.load(play.id or 0).play
        except BadInput:
            console.warn(_("This play was deleted in another terminal. It is saved again, as new."))
            play.id, play.revision = None, 0
            self._save()
            return
        console.warn(
            _(
                "This play was changed in another terminal, so your last answer was not saved. "
                "Carrying on from where the other one is."
            )
        )
        vars(play).update(vars(theirs))
        raise StartOver
