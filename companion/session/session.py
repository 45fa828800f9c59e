"""One play in progress, which any number of devices may edit at once."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from threading import RLock
from typing import Generic, NamedTuple

from companion import language
from companion.core import editing, house_rules
from companion.core.editing import NONE
from companion.core.game import Game, Memory, Table
from companion.core.guide import UNDONE, Entry, Guide
from companion.core.play import Draft, Play
from companion.core.questions import Change
from companion.core.scoring import BadTable, Conditions, Scored, evaluate_supplied
from companion.errors import Refusal
from companion.fields.controls import Edits
from companion.language import _
from companion.notation.lines import player_line
from companion.notation.words import words_in
from companion.session.dialogue import EditStore, is_step_of
from companion.session.entries import current_stage, entries_of
from companion.session.players import MORE_TO_COME, renames
from companion.session.store import Store
from scorers import Readings

SEED_BYTES = 6
# A viewer who sees only what the whole table may. No player's name holds a colon.
ONLOOKER = ":"


class Version(NamedTuple):
    """A play's lines. `owners` has the number of each that is not revealed yet, with its player."""

    lines: tuple[str, ...]
    owners: Mapping[int, str]

    def seen_by(self, viewer: str | None) -> list[str]:
        """The lines, with a stand-in for each that is hidden from this viewer."""
        lines = list(self.lines)
        for number, name in self.owners.items():
            if viewer not in (None, name):
                lines[number - 1] = f"{player_line(name)} # hidden line {number}"
        return lines


class Correction(NamedTuple):
    """The entry with this key was changed. Until revealed, it is `private_to` its player."""

    key: str
    versions: tuple[Version, Version]
    private_to: str | None


class Perspective(NamedTuple, Generic[Table]):
    """The table and its entries as one seat may see them.

    `hidden` has the real line behind each stand-in, which holds only a name and a comment.
    """

    scored: Scored[Table]
    entries: list[Entry]
    hidden: Mapping[str, str] = {}


def opening_lines(
    game: Game[Table], guide: Guide[Table], memory: Memory, rulings: Readings
) -> list[str]:
    """A new play's first lines. House rules are copied in, so changing them leaves it alone."""
    readings = {**house_rules.recall(game, memory), **rulings}
    seed = int.from_bytes(os.urandom(SEED_BYTES))
    return [*house_rules.as_lines(game, readings), *guide.opening(memory, seed)]


class Session(EditStore, Generic[Table]):
    """Holds a play, applies changes to it, and saves each one before it returns.

    Where several threads share a session, each holds its `lock` while using it. `listeners` are
    called after every change, with the key of the entry if only that entry's draft changed.
    While `is_correcting`, only what keeps the table from being scored is asked for.
    """

    def __init__(
        self,
        game: Game[Table],
        guide: Guide[Table],
        play: Play,
        conditions: Conditions,
        store: Store,
        is_correcting: bool = False,
    ) -> None:
        self.game, self.guide, self.store = game, guide, store
        self.conditions = conditions._replace(unfinished=True, saved=True, recalls=False)
        self.is_correcting = is_correcting or play.finished
        self.finishes_when_whole = False
        self.lock = RLock()
        self.listeners: list[Callable[[str | None], None]] = []
        self.corrections: list[Correction] = []
        self.revision = 0
        self.rematches = 0
        self._was_finished = play.finished
        self._unsettled: Correction | None = None
        self._perspectives: dict[tuple[str | None, str], Perspective[Table]] = {}
        self.play = play
        self.play = play._replace(lines=self.scored.lines)

    @property
    def scored(self) -> Scored[Table]:
        """The whole table as it stands."""
        return self.perspective(None).scored

    @property
    def entries(self) -> list[Entry]:
        """Everything that has been asked for so far."""
        return self.perspective(None).entries

    def open_entries(self) -> list[Entry]:
        """Those that can be answered now, the most urgent first. There are none at the end."""
        stage = [] if self.is_correcting else current_stage(self.entries)
        needed = [entry for entry in self.entries if entry.is_needed]
        return [entry for entry in [*needed, *stage] if not entry.is_answered]

    def unrevealed(self) -> list[Entry]:
        """The seats' entries from the current stage on, which only their own players may see."""
        stage = [] if self.is_correcting else current_stage(self.entries)
        later = self.entries[self.entries.index(stage[0]) :] if stage else []
        return [entry for entry in later if entry.seat is not None]

    def perspective(self, player: str | None) -> Perspective[Table]:
        """What this player may see. With None it is everything, as on the shared terminal."""
        key = player, language.current()
        if key not in self._perspectives:
            self._perspectives[key] = self._perspective(player)
        return self._perspectives[key]

    def evaluate(self, lines: Sequence[str]) -> Scored[Table]:
        """Other lines under this play's conditions. Raises BadTable."""
        return evaluate_supplied(self.game, lines, self.conditions)

    def all_edits(self) -> Mapping[str, Edits]:
        return self.play.draft.edits

    def set_edits(self, form_id: str, edits: Edits) -> None:
        kept = {id: own for id, own in {**self.all_edits(), form_id: edits}.items() if own}
        self._set_draft(self.play.draft._replace(edits=kept), form_id)

    def set_typed(self, text: str) -> None:
        """Saves a line that is half typed."""
        self._set_draft(self.play.draft._replace(typed=text), "")

    def apply(self, change: Change, player: str | None = None, key: str = "") -> None:
        """Saves what a player's answer to the entry with this key leads to. Raises Refusal."""
        lines = self._exact_lines(self._with_hidden_lines(change.lines, player))
        entries, names, before = self.entries, self.scored.names, self._version()
        answered = {entry.key for entry in entries if entry.is_answered}
        if not any(entry.key == key and entry.is_needed for entry in entries):
            self._settle_correction()  # This change is not a part of it.
        private_to = {entry.key: names[entry.seat or 0] for entry in self.unrevealed()}.get(key)
        if change.remember:
            self.store.remember(change.remember)
            merged = {**self.conditions.memory, **change.remember}
            memory = {name: value for name, value in merged.items() if value is not None}
            self.conditions = self.conditions._replace(memory=memory)
        draft = self.play.draft._replace(undone=tuple(change.undone))
        self._set_play(self.play._replace(lines=lines, draft=draft))
        if key in answered and lines != before.lines:
            self._unsettled = self._unsettled or Correction(key, (before, before), private_to)
        # What must move is known only once a ruling or a figure that it brought up is given.
        if not any(entry.is_needed for entry in self.open_entries()):
            self._settle_correction()
        edits = {name: own for name, own in draft.edits.items() if not is_step_of(name, key)}
        if renames(names, self.scored.names):
            new_keys = {old.key: new.key for old, new in zip(entries, self.entries, strict=False)}
            edits = {new_keys.get(name, name): own for name, own in edits.items()}
            answered = {new_keys.get(name, name) for name in answered}
        saved = {one.key for one in self.entries if one.is_answered and one.lines} - answered
        kept = [one.key for one in self.entries if one.key not in saved]
        edits = {name: edits[name] for name in edits if any(is_step_of(name, one) for one in kept)}
        self._save(self.play._replace(draft=draft._replace(edits=edits)))

    def save(self) -> None:
        self._save(self.play)

    def finish(self) -> None:
        """Scores the table for good. Raises Refusal if it cannot be scored."""
        play = self._finished(self.play)
        self._was_finished = self.is_correcting = True
        self._save(play)

    def rematch(self) -> None:
        """Starts a new play with those who stayed to the end."""
        scored, reserved = self.scored, self.guide.seating.reserved if self.guide.seating else ()
        kept = [line for line in scored.lines if line.split()[0][1:] in self.guide.kept]
        heads = {line.split()[0] for line in kept}
        opening = opening_lines(self.game, self.guide, self.conditions.memory, scored.readings)
        names = [
            player_line(name)
            for seat, name in enumerate(scored.names)
            if name not in reserved and not editing.has_left(scored, seat)
        ]
        fresh = [line for line in opening if line.split()[0] not in heads]
        play = Play(self.game.id, (*fresh, *kept, *names))
        self.store.start_another(play)
        self._was_finished = self.is_correcting = False
        self.rematches += 1
        self._save(play)

    def _perspective(self, player: str | None) -> Perspective[Table]:
        lines = self._version().seen_by(player) if player else self.play.lines
        pairs = zip(lines, self.play.lines, strict=True)
        hidden = {seen: line for seen, line in pairs if seen != line}
        if player and not hidden:
            return self.perspective(None)
        memory = {**self.conditions.memory, UNDONE: "\n".join(self.play.draft.undone)}
        conditions = self.conditions._replace(memory=memory, asks_rulings=not self.is_correcting)
        scored = evaluate_supplied(self.game, lines, conditions)
        return Perspective(scored, entries_of(scored, self.guide, self.is_correcting), hidden)

    def _version(self) -> Version:
        names = self.scored.names
        owners = {
            line: names[entry.seat or 0] for entry in self.unrevealed() for line in entry.lines
        }
        return Version(self.play.lines, owners)

    def _settle_correction(self) -> None:
        if self._unsettled:
            versions = self._unsettled.versions[0], self._version()
            self.corrections.append(self._unsettled._replace(versions=versions))
            self._unsettled = None

    def _with_hidden_lines(self, lines: Sequence[str], player: str | None) -> list[str]:
        """A clash with a hidden line is refused in words that do not give that line away."""
        seen, _entries, hidden = self.perspective(player)
        if not set(hidden) <= set(lines):
            raise Refusal(_("That would change another player's entry. Ask them to correct it."))
        whole = [hidden.get(line, line) for line in lines]
        try:
            if hidden:
                self.evaluate(whole)
        except BadTable as bad:
            raise _clash(editing.tried(seen, lines), player, bad) from None
        return whole

    def _exact_lines(self, lines: Sequence[str]) -> tuple[str, ...]:
        """The lines as they are saved. An edit must move nobody's seat."""
        before, after = self.scored.names, editing.tried(self.scored, lines)
        stayed = [name for name in before if name in after.names]
        has_moved = stayed != [name for name in after.names if name in before]
        return *(map(player_line, stayed) if has_moved else ()), *after.transcript.canonical_lines

    def _finished(self, play: Play) -> Play:
        """Lines that only kept a question from being asked again are dropped. Raises Refusal."""
        lines = tuple(
            line
            for line in play.lines
            if line != MORE_TO_COME and not (line[0] == "@" and line.split()[1:] == [NONE])
        )
        conditions = self.conditions._replace(unfinished=False)
        editing.tried(self.scored._replace(conditions=conditions), lines)
        return Play(play.game, lines, Draft(play.draft.edits), finished=True)

    def _save(self, play: Play) -> None:
        """A correction that leaves something to ask unfinishes a play until that is answered."""
        self._set_play(play._replace(finished=False))
        if (self._was_finished or self.finishes_when_whole) and not self.open_entries():
            with suppress(Refusal):
                finished = self._finished(self.play)
                self._was_finished = self.is_correcting = True
                self._set_play(finished)
        saved = self.store.save(self.play, self.scored)
        if saved != self.play:
            self._set_play(saved)
        for listener in self.listeners:
            listener(None)

    def _set_play(self, play: Play) -> None:
        self.play = play
        self.revision += 1
        self._perspectives = {}

    def _set_draft(self, draft: Draft, key: str) -> None:
        if draft != self.play.draft:
            self.play = self.play._replace(draft=draft)
            self.store.save_draft(self.play, self.scored)
            for listener in self.listeners:
                listener(key)


def _clash(table: Scored[Table], player: str | None, bad: BadTable) -> Refusal:
    """Names only the player's own pieces."""
    facts = [fact for fault in bad.faults for fact in (*fault.at, *fault.facts.values())]
    own = table.transcript.by_seat()[table.names.index(player)] if player in table.names else []
    if words := [word for word in words_in(own) if word.name in facts or word.value in facts]:
        message = _(
            "With what others have entered, the box does not have enough for {pieces}. Ask the "
            "table who has counted wrongly.",
            pieces=editing.in_words(table.game, words),
        )
        return Refusal(message)
    return Refusal(_("That does not fit with what others have entered. Check it with the table."))
