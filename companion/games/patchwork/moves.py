"""A solo game's lines as something to add to, take back and bring back."""

from collections.abc import Iterable, Sequence

from companion.core.scoring import BadTable, Scored
from companion.errors import Refusal
from companion.games.patchwork import telling
from companion.games.patchwork.notation import GRAMMAR
from companion.games.patchwork.position import Position
from companion.games.patchwork.replay import ACTING, Event
from companion.interview.form import Change
from companion.interview.guide import UNDONE
from companion.interview.lines import refusal
from companion.language import _
from companion.notation.statements import Statement
from companion.notation.transcript import Transcript
from scorers.patchwork import CARDS, Patch, Side
from scorers.patchwork.actions import NextPatches
from scorers.patchwork.automa import still_to_name
from scorers.patchwork.solo import Claim, Move

FLOW = (*ACTING, "patch", "drawn")  # the directives that a game in progress writes


def move_line(move: Move) -> str:
    """A move in the notation."""
    card = f" card:{move.card}" if move.card else ""
    return f"@{move.side}{card} " + (f"take:{move.position}" if move.position else "pass")


def _on_the_deck(cards: Iterable[int]) -> list[str]:
    """Among undone lines, a card with no move is a real one that was put back."""
    return [f"@automa card:{card}" for card in cards]


def is_automas_move(event: Event) -> bool:
    """Every other event is something that the player chose or said."""
    return bool(event.turn and event.turn.move.card)


class Moves:
    """Where the game stands, and the changes that the player's keys make to its lines."""

    def __init__(self, scored: Scored[Position]) -> None:
        assert scored.table.game, "a solo game starts once it is set up"
        self.scored = scored
        self.position = scored.table
        self.game = scored.table.game
        self.state = self.game.state
        self._undone = scored.conditions.memory.get(UNDONE, "").splitlines()

    @property
    def has_begun(self) -> bool:
        """Whether anything has been answered since the set-up."""
        return bool(self._flow())

    @property
    def asks_about_tile(self) -> bool:
        """Once a game, when the quilt is first big enough."""
        return self.state.may_claim_tile and self.state.claim is Claim.UNASKED

    @property
    def card(self) -> int | None:
        """The card of the Automa's coming move, unless the player has still to draw it."""
        return self.game.draw.card if self.game.draw else self.position.top_card(self.state)

    @property
    def possible(self) -> list[Patch]:
        """What an unnamed place could hold. Once out of step, we doubt what had been taken."""
        resyncs = [it for it in self.game.events if isinstance(it.action, NextPatches)]
        doubted = resyncs[-1].after.taken if resyncs and not self.position.is_light else ()
        seen = {name.patch for name in self.game.stretches[-1].names}
        return [*self.state.unnamed, *(patch for patch in doubted if patch not in seen)]

    @property
    def to_name(self) -> list[int]:
        """The positions on offer that this card's decision still hangs on."""
        if not self.card:
            return []
        state, too_dear = self.state, self.game.draw.too_dear if self.game.draw else ()
        found = still_to_name(state.situation(self.card), state.setup.rules, self.possible)
        return [position for position in found if position not in too_dear]

    @property
    def automa_move(self) -> Move | None:
        """Its move, if it is its turn and nothing is left to ask."""
        if self.state.to_move is not Side.AUTOMA or self.asks_about_tile or self.to_name:
            return None
        return self.state.automa_move(self.card) if self.card else None

    @property
    def automas_run(self) -> list[Event]:
        """Its moves since the player last did anything, earliest first."""
        events = self.game.events
        yours = [index for index, event in enumerate(events) if not is_automas_move(event)]
        return list(events[yours[-1] + 1 if yours else 0 :])

    @property
    def cards_put_back(self) -> list[int]:
        """The real cards that undo returned to the deck, top first."""
        cards: list[int] = []
        for statement in Transcript(GRAMMAR, self._undone).statements:
            said = [word.value for word in statement.words if word.name == "card"]
            said += [statement.words[0].name] if statement.directive == "drawn" else []
            cards += [int(card) for card in said if cards[-1:] != [int(card)]]
        return cards if self.position.seed is None else []

    @property
    def can_redo(self) -> bool:
        """Whether more than cards is waiting to be brought back."""
        return bool(self._redoable())

    def of(self, lines: Iterable[str]) -> "Moves":
        """The game that other lines give. Raises Refusal."""
        try:
            return Moves(self.scored.with_lines(lines))
        except BadTable as bad:
            raise refusal(bad) from None

    def add(self, *lines: str, say: str = "") -> Change:
        """These lines, and then the Automa's move if that leaves nothing to ask."""
        return self.carry_on([*self.scored.lines, *lines], say)

    def carry_on(self, lines: Sequence[str], say: str = "") -> Change:
        """Other lines, and then at most one move of the Automa's, so that each one is seen."""
        move = self.of(lines).automa_move
        made = [*lines, move_line(move)] if move else lines
        return Change(made, say, undone=_on_the_deck(self.cards_put_back))

    def draw(self, card: int) -> Change:
        """A real card. It needs a line of its own only while patches are still to be named."""
        drawn = [*self.scored.lines, f"@drawn {card}"]
        move = self.of(drawn).automa_move
        top, *others = self.cards_put_back or [0]
        still_back = _on_the_deck(others) if top == card else []
        return Change([*self.scored.lines, move_line(move)] if move else drawn, undone=still_back)

    def undo(self) -> Change:
        """To before the player's last move or correction."""
        yours = [event for event in self.game.events if not is_automas_move(event)]
        if not yours:
            raise Refusal(_("There is no move to undo."))
        return self.back_to(yours[-1])

    def back_to(self, event: Event) -> Change:
        """To just before this event. The patches named since stay known."""
        start = 1 + max((it.line for it in self.game.events if it.line < event.line), default=0)
        renumbered = [it.line for it in self.game.stretches if it.line >= start]
        end = min(renumbered, default=len(self.scored.lines) + 1)
        flow = (it for it in self._flow() if it.line >= start)
        return self._without([it for it in flow if it.directive != "patch" or it.line > end])

    def step_back(self) -> Change:
        """To before the last answer, so that a mistyped patch or card is asked for again."""
        *earlier, last = self._flow()
        if last.directive == "patch" and self.state.to_move is Side.YOU and self.game.events:
            return self.undo()
        gone = [last]
        if self.automas_run and self.automas_run[-1].line == last.line and earlier:
            was_asked = self.automas_run[1:] and self.automas_run[-2].line == earlier[-1].line
            if not was_asked and self.of(self._without(gone).lines).automa_move:
                gone.insert(0, earlier.pop())  # the answer that set the move off
        if earlier and self._names_what_is_taken(earlier[-1], gone[0]):
            gone.insert(0, earlier[-1])
        return self._without(gone)

    def redo(self) -> Change:
        """Bring back what was undone, up to the player's next move or correction."""
        statements = Transcript(GRAMMAR, self._redoable()).statements
        acting = [it for it in statements if it.directive in ACTING]
        later = (it.line for it in acting[1:] if not any(word.name == "card" for word in it.words))
        end = next(later, len(statements) + 1) - 1
        lines, left = [*self.scored.lines, *self._undone[:end]], self._undone[end:]
        again = self.of(lines).game.events[len(self.game.events) :]
        is_last = end == len(statements)  # the screen then shows the moves as it always does
        return Change(lines, "" if is_last else telling.done_again(again), undone=left)

    def _redoable(self) -> list[str]:
        cards = _on_the_deck(CARDS)
        return [line for line in self._undone if line not in cards]

    def _flow(self) -> list[Statement]:
        return [it for it in self.scored.transcript.statements if it.directive in FLOW]

    def _names_what_is_taken(self, name: Statement, move: Statement) -> bool:
        turns = (it.turn for it in self.game.events if it.line == move.line and it.turn)
        places = [it.before.circle[it.move.position - 1].place for it in turns if it.move.position]
        is_yours = move.directive == Side.YOU and name.directive == "patch"
        return is_yours and int(name.words[0].name) in places

    def _without(self, statements: Sequence[Statement]) -> Change:
        gone = {statement.line for statement in statements}
        numbered = list(enumerate(self.scored.lines, start=1))
        kept = [line for number, line in numbered if number not in gone]
        undone = [line for number, line in numbered if number in gone]
        after = self.of(kept)
        events = self.game.events[len(after.game.events) :]
        cards = self._cards_out()[len(after._cards_out()) :] if self.position.seed is None else []
        say = telling.put_back(events, cards, self.position.is_light)
        return Change(kept, say, undone=[*undone, *self._undone])

    def _cards_out(self) -> list[int]:
        return [*self.state.drawn, *([self.game.draw.card] if self.game.draw else [])]
