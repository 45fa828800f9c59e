"""A solo game's lines as something to add to, take back and bring back."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from companion.core import editing
from companion.core.guide import UNDONE
from companion.core.questions import Change
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.patchwork import move_text
from companion.games.patchwork.notation import GRAMMAR, SAME_SPACE, move_line, quilt_line
from companion.games.patchwork.position import Position
from companion.games.patchwork.replay import ACTING, Event, QuiltOff
from companion.language import _
from companion.notation.transcript import Transcript
from companion.notation.words import Statement
from scorers.patchwork import CARDS, RULEBOOK, Patch, Side
from scorers.patchwork.actions import NextPatches, Turn, play
from scorers.patchwork.automa import choose, still_to_name
from scorers.patchwork.solo import Claim, Move

# The setting that keeps the coach on, from turn to turn and from game to game.
COACH = "patchwork/coach"


class Moves:
    """Where the game stands, and the changes that the player's answers make to its lines."""

    def __init__(self, scored: Scored[Position]) -> None:
        assert scored.table.game, "a solo game starts once it is set up"
        self.scored = scored
        self.position = scored.table
        self.game = scored.table.game
        self.state = self.game.state
        self.is_coach_on = COACH in scored.conditions.memory and not self.position.is_light
        self._undone = scored.conditions.memory.get(UNDONE, "").splitlines()

    @property
    def answers(self) -> list[Statement]:
        """The lines that have been written since the set-up."""
        events = self.game.events
        acted = {line for event in events for line in (event.line, event.last_line)}
        return [
            statement
            for statement in self.scored.transcript.statements
            if statement.line in acted or statement.directive in ("patch", "drawn")
        ]

    @property
    def to_place(self) -> Turn | None:
        """The player's last move, while its patch or its leather is still to go on the quilt."""
        for event in reversed(self.game.events):
            if event.after.quilt or isinstance(event.action, QuiltOff):
                break
            if event.turn:
                return event.turn if event.before.quilt else None
        return None

    @property
    def asks_about_tile(self) -> bool:
        """Once a game, when a quilt that we cannot see is first big enough."""
        return self.state.may_claim_tile and self.state.claim is Claim.UNASKED

    @property
    def is_over(self) -> bool:
        """Whether nothing is left to ask."""
        return not (self.state.to_move or self.to_place or self.asks_about_tile)

    @property
    def card(self) -> int | None:
        """The card of the Automa's coming move, unless the player has still to draw it."""
        return self.game.draw.card if self.game.draw else self.position.top_card(self.state)

    @property
    def possible(self) -> list[Patch]:
        """What an unnamed place could hold. Once out of step, we doubt what had been taken."""
        resyncs = [event for event in self.game.events if isinstance(event.action, NextPatches)]
        doubted = resyncs[-1].after.taken if resyncs and not self.position.is_light else ()
        seen = {name.patch for name in self.game.stretches[-1].names}
        return sorted({*self.state.unnamed, *(patch for patch in doubted if patch not in seen)})

    @property
    def to_name(self) -> list[int]:
        """The positions on offer that this card's decision still hangs on."""
        if not self.card:
            return []
        state, too_dear = self.state, self.game.draw.too_dear if self.game.draw else ()
        found = still_to_name(state.situation(self.card), state.setup.rules, self.possible)
        return [position for position in found if position not in too_dear]

    @property
    def needs_a_ruling(self) -> bool:
        """Whether the Automa's choice hangs on the open ruling, which is not decided yet."""
        if not self.card or SAME_SPACE in self.scored.readings:
            return False
        situation, readings = self.state.situation(self.card), RULEBOOK.rulings[SAME_SPACE].readings
        return len({choose(situation, RULEBOOK.rules({SAME_SPACE: one})) for one in readings}) > 1

    @property
    def automa_move(self) -> Move | None:
        """Its move, if it is its turn and nothing is left to ask."""
        if self.state.to_move is not Side.AUTOMA or self.to_place or self.asks_about_tile:
            return None
        is_decided = not self.to_name and not self.needs_a_ruling
        return self.state.automa_move(self.card) if self.card and is_decided else None

    @property
    def automas_run(self) -> list[Event]:
        """Its moves since the player last did anything, earliest first."""
        events = self.game.events
        yours = [index for index, event in enumerate(events) if not event.is_automas_move]
        return list(events[yours[-1] + 1 if yours else 0 :])

    @property
    def cards_put_back(self) -> list[int]:
        """The real cards that undo returned to the deck, top first."""
        if self.position.seed is not None:
            return []
        cards: list[int] = []
        for statement in Transcript(GRAMMAR, self._undone).statements:
            said = [word.value for word in statement.words if word.name == "card"]
            said += [statement.words[0].name] if statement.directive == "drawn" else []
            cards += [int(card) for card in said if cards[-1:] != [int(card)]]
        return cards

    @property
    def redoable(self) -> list[str]:
        """The undone lines that can be brought back."""
        cards = _on_the_deck(CARDS)
        return [line for line in self._undone if line not in cards]

    def of(self, lines: Sequence[str]) -> "Moves":
        """The game that other lines give. Raises Refusal."""
        return Moves(editing.tried(self.scored, lines))

    def add(self, *lines: str, say: str = "") -> Change:
        """These lines, and then the Automa's move if that leaves nothing to ask."""
        return self.carry_on([*self.scored.lines, *lines], say)

    def carry_on(self, lines: Sequence[str], say: str = "") -> Change:
        """Other lines, and then at most one move of the Automa's, so that each one is seen."""
        after = self.of(lines)
        if move := after.automa_move:
            after = self.of([*lines, move_line(move)])
        return self._change(after, say, self.cards_put_back)

    def pass_turn(self) -> Change:
        """The player passes. Unless that wins leather, their quilt stays as it is."""
        move = Move(Side.YOU, None)
        quilt = play(self.state, move).after.quilt
        return self.add(move_line(move), *([quilt_line(quilt)] if quilt else []))

    def draw(self, card: int) -> Change:
        """A real card. It needs a line of its own only while patches are still to be named."""
        after = self.of([*self.scored.lines, f"@drawn {card}"])
        if move := after.automa_move:
            after = self.of([*self.scored.lines, move_line(move)])
        top, *others = self.cards_put_back or [0]
        return self._change(after, "", others if top == card else [])

    def switch_coach(self) -> Change:
        """Turns the coach on or off."""
        setting = {COACH: None if self.is_coach_on else "on"}
        return Change(self.scored.lines, remember=setting, undone=self._undone)

    def undo(self) -> Change:
        """To before the player's last move or correction."""
        yours = [event for event in self.game.events if not event.is_automas_move]
        if not yours:
            raise Refusal(_("There is no move to undo."))
        return self.back_to(yours[-1])

    def back_to(self, event: Event) -> Change:
        """To just before this event. The patches named since stay known."""
        earlier = (other.last_line for other in self.game.events if other.line < event.line)
        start = 1 + max(earlier, default=0)
        renumbered = [stretch.line for stretch in self.game.stretches if stretch.line >= start]
        end = min(renumbered, default=len(self.scored.lines) + 1)
        later = (answer for answer in self.answers if answer.line >= start)
        return self._without([one for one in later if one.directive != "patch" or one.line > end])

    def step_back(self) -> Change:
        """To before the last answer, so that a mistyped patch or card is asked for again."""
        *earlier, last = self.answers
        is_your_turn = self.state.to_move is Side.YOU and bool(self.game.events)
        if last.directive == "patch" and is_your_turn and not self.is_coach_on:
            return self.undo()
        gone, run = [last], [event.line for event in self.automas_run]
        is_a_reply = run[-1:] == [last.line] and earlier and earlier[-1].line not in run
        if is_a_reply and self.of(self._without(gone).lines).automa_move:
            gone.insert(0, earlier.pop())  # This answer set the Automa's move off.
        if earlier and self._is_one_answer(earlier[-1], gone[0]):
            gone.insert(0, earlier[-1])
        return self._without(gone)

    def redo(self) -> Change:
        """Brings back what was undone, up to the player's next move or correction."""
        undone = self.redoable
        statements = Transcript(GRAMMAR, undone).statements
        acting = [statement for statement in statements if statement.directive in ACTING]
        yours = (
            statement.line
            for previous, statement in pairwise(acting)
            if (previous.directive, statement.directive) != (Side.YOU, "quilt")
            and not any(word.name == "card" for word in statement.words)
        )
        end = next(yours, len(undone) + 1) - 1
        lines = [*self.scored.lines, *undone[:end]]
        again = self.of(lines).game.events[len(self.game.events) :]
        # After the last redo, the screen shows the latest moves as it always does.
        say = " ".join([_("Redone."), *move_text.retold(again)]) if undone[end:] else ""
        return Change(lines, say, undone=[*undone[end:], *self._undone[len(undone) :]])

    def _change(self, after: "Moves", say: str, cards_put_back: Iterable[int]) -> Change:
        """No turn's screen follows the last move, so that move is told with the change."""
        if after.is_over and not self.is_over:
            moves = move_text.retold(after.game.events[len(self.game.events) :])
            say = " ".join([say, *moves, _("The game is over.")]).strip()
        return Change(after.scored.lines, say, undone=_on_the_deck(cards_put_back))

    def _is_one_answer(self, first: Statement, second: Statement) -> bool:
        """Whether one press wrote both: a patch's name and its taking, or a pass and a quilt."""
        for event in self.game.events:
            if not (turn := event.turn) or turn.move.card:
                continue
            if (event.line, event.last_line) == (first.line, second.line):
                return bool(turn.after.quilt)
            if event.line == second.line and first.directive == "patch" and turn.move.position:
                return int(first.words[0].name) == turn.before.circle[turn.move.position - 1].place
        return False

    def _without(self, statements: Sequence[Statement]) -> Change:
        gone = set(editing.line_numbers(statements))
        numbered = list(enumerate(self.scored.lines, start=1))
        kept = [line for number, line in numbered if number not in gone]
        undone = [line for number, line in numbered if number in gone]
        after = self.of(kept)
        events = self.game.events[len(after.game.events) :]
        cards = self._cards_out()[len(after._cards_out()) :] if self.position.seed is None else []
        say = move_text.put_back(events, cards, self.position.is_light)
        return Change(kept, say, undone=[*undone, *self._undone])

    def _cards_out(self) -> list[int]:
        return [*self.state.drawn, *([self.game.draw.card] if self.game.draw else [])]


def _on_the_deck(cards: Iterable[int]) -> list[str]:
    """Among undone lines, a card with no move is a real one that was put back."""
    return [f"@automa card:{card}" for card in cards]
