"""A guided play, from names to winner and whatever the table wants next."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from companion import games
from companion.asking import dialogue, questions
from companion.asking.interview import Interview, NothingBefore, StartOver
from companion.asking.questions import Option
from companion.asking.setup import SETTINGS_STEP, SETUP_STEP
from companion.display import console
from companion.display.report import report
from companion.errors import BadInput, Interrupted, OutputClosed
from companion.games.game import Game
from companion.language import _
from companion.plays.autosave import Autosave
from companion.plays.play import Entry, Play
from companion.plays.results import rescore
from companion.rulebook import house_rules
from companion.storage import plays
from scorers import Readings


class Evening(NamedTuple):
    game: Game
    as_json: bool = False
    rulings: Readings = {}

    def new_play(self, lines: Iterable[str] = ()) -> Play:
        """House rules are copied in, so that changing them later leaves this play alone."""
        readings = {**house_rules.recall(self.game), **self.rulings}
        return Play.opening(self.game.id, [*house_rules.as_lines(self.game, readings), *lines])

    def run(self, play: Play, may_leave: bool = False) -> bool:
        """With `may_leave`, going back from the first question returns False."""
        following: Play | None = play
        while following:
            save = Autosave(following)
            try:
                while not self._ask_until_finished(following, save):
                    if may_leave:
                        return False
                    console.note(_("This is the first question. Ctrl-C leaves."))
                report(rescore(following), self.as_json, following)
                following = self._afterwards(following, save)
            except (Interrupted, KeyboardInterrupt, BadInput, OutputClosed):
                save.rescue()
                if following and following.id and not following.finished and not save.failure:
                    console.note(_("Saved. Carry on with: companion resume"))
                raise
            save.rescue()
            if save.failure:
                raise save.failure
        return True

    def _ask_until_finished(self, play: Play, save: Autosave) -> bool:
        def script(interview: Interview) -> None:
            if not play.finished:
                self.game.script("evening")(interview)
                play.finished, play.draft, play.taken_back = True, None, {}
                save()

        try:
            Interview(self.game, play, save=save).run(script)
        except NothingBefore:
            if play.id and not rescore(play).sheet.players and not save.failure:
                plays.delete([play.id])  # nothing is left in it to carry on
                play.id, play.revision = None, 0
            return False
        console.tell([""])
        return True

    def _afterwards(self, play: Play, save: Autosave) -> Play | None:
        """The rematch, if they want one."""
        from companion.plays import corrections
        from companion.rulebook import settling

        options = [
            Option("done", _("Finish")),
            Option("rematch", _("Rematch")),
            Option("dispute", _("Settle a dispute")),
            Option("edit", _("Correct something")),
        ]
        while True:
            console.tell([""])
            try:
                answer = dialogue.ask_first(questions.choice(_("What now?"), options, "done"))
            except (BadInput, Interrupted):  # the play is over, so leaving is no failure
                return None
            if answer == "done":
                return None
            if answer == "rematch":
                rematch = self.new_play()
                for step, _lines, answers in play.entries:
                    if step == SETTINGS_STEP:
                        rematch.taken_back[step] = dict(answers)
                rematch.entries.append(Entry(SETUP_STEP))  # they know it by now
                return rematch
            if answer == "dispute":
                changed = settling.settle_by_asking(rescore(play), play)
            else:
                changed = corrections.correct_by_asking(play)
            if changed:
                with suppress(StartOver):
                    save()
                report(rescore(play), self.as_json, play)


def resume(play: Play, as_json: bool) -> None:
    console.note(_("Carrying on play {id}: {game}.", id=play.id, game=games.TITLES[play.game]))
    Evening(games.load(play.game), as_json).run(play)
