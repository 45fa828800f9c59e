"""From a transcript to Patchwork's table: final figures, or a solo game replayed move by move."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from companion.games.patchwork.notation import AUTOMA, LIGHT, OFF, REAL, SETTINGS
from companion.games.patchwork.replay import ACTING, Replay, replay
from companion.language import _
from companion.notation.terms import TOTAL, UNSCORED
from companion.notation.transcript import NAMELESS, Transcript
from companion.notation.words import Word, extra_points, summed, words_in
from companion.spelling import name_key
from scorers import Fault, ImpossibleTable, Readings, Sheet, patchwork
from scorers.faults import fault
from scorers.patchwork import CARDS, RULEBOOK, Automa, Deck, Person, Table
from scorers.patchwork.automa import choose
from scorers.patchwork.components import Layout
from scorers.patchwork.deck import next_card
from scorers.patchwork.quilt import Quilt
from scorers.patchwork.solo import Setup, Solo

MOST_ACTIONS = 1000
_RULINGS_ON_MOVES = {"same-space": "overtakes", "reshuffle": "set_aside_on_reshuffle"}


class Position(NamedTuple):
    """The final figures so far, and the solo game that gave them, if there is one.

    `facts` has what the set-up lines say, by their names.
    """

    table: Table
    game: Replay | None = None
    facts: Mapping[str, str] = {}

    @property
    def name(self) -> str:
        """The first player who is not the Automa."""
        return next((one.name for one in self.table.players if isinstance(one, Person)), NAMELESS)

    @property
    def is_light(self) -> bool:
        """Whether the player keeps their own board, and we only the Automa's."""
        return self.facts.get("mode") == LIGHT

    @property
    def seed(self) -> int | None:
        """What our draws follow from. None if the cards are real."""
        is_ours = "seed" in self.facts and self.facts.get("cards") != REAL
        return int(self.facts["seed"]) if is_ours else None

    def top_card(self, state: Solo) -> int | None:
        """The card that we draw next from that moment of the game."""
        if self.seed is None:
            return None
        return next_card(self.seed, state.drawn, state.setup.deck, state.setup.rules)

    def next_budget(self, state: Solo) -> int | None:
        """What the back of that card shows, which in the normal deck is nothing."""
        card = self.top_card(state) if state.setup.deck is Deck.TACTICAL else None
        return CARDS[card].budget if card else None


def build(transcript: Transcript) -> Position:
    """Figures on a player's line replace those that the moves gave."""
    facts = {
        name: statement.words[0].name
        for name in (*SETTINGS, "seed")
        if (statement := transcript.only_directive(name))
    }
    level, is_light = int(facts["level"]) if "level" in facts else None, facts.get("mode") == LIGHT
    acting = [line for line in transcript.statements if line.directive in ACTING]
    game = None
    if level and "deck" in facts:
        layout = Layout(facts.get("leather", Layout.ORIGINAL))
        setup = Setup(level, Deck(facts["deck"]), layout, RULEBOOK.rules(transcript.readings))
        if transcript.at_most(MOST_ACTIONS, acting) == acting:
            game = replay(transcript, setup, is_light)
    elif moves := [line for line in acting if line.directive != "quilt"]:
        transcript.refuse(moves[0].words[0], _("Moves need @level and @deck lines. Add them."))

    # Final figures under a bare @deck line are not a game at its start, whose piles would be zeros.
    said = words_in(line for line in transcript.statements if line.seat is not None)
    is_tracked = bool(game and game.events) or all(
        word.name in ("extra", *UNSCORED) for word in said
    )
    tracked = _tracked(game.state, is_light) if game and is_tracked else ()
    return Position(
        Table(_players(transcript, tracked), level), game if is_tracked else None, facts
    )


def check(position: Position) -> list[Fault]:
    """What is impossible about the final figures."""
    return patchwork.check(position.table)


def score(position: Position, readings: Readings, slips: Iterable[str]) -> Sheet:
    """A reading under which the Automa would have moved otherwise makes it another game."""
    rules = RULEBOOK.rules(readings)
    if position.game and rules.overtakes != position.game.state.setup.rules.overtakes:
        for number, (move, before, *_rest) in enumerate(position.game.turns, start=1):
            if move.card:
                situation = before.situation(move.card)
                if choose(situation, rules) != choose(situation, before.setup.rules):
                    raise ImpossibleTable([fault("another-game", None, turn=number)])
    return patchwork.score(position.table, readings, slips)


def why_idle(position: Position, ruling: str, reading: str) -> str:
    """A reading about the Automa's moves comes too late for those played by another."""
    field, game = _RULINGS_ON_MOVES.get(ruling), position.game
    if field and game and game.turns:
        asked, played = RULEBOOK.rules({ruling: reading}), game.state.setup.rules
        if getattr(asked, field) != getattr(played, field):
            return _("It only guides the Automa's moves, and those already played stand.")
    return ""


def rival(position: Position) -> tuple[int, int] | None:
    """The Automa's seat and level, if it plays."""
    table = position.table
    seats = (seat for seat, player in enumerate(table.players) if isinstance(player, Automa))
    return next(((seat, table.level or 0) for seat in seats), None)


def is_automa(name: str) -> bool:
    """Whether a player of this name is scored by a level."""
    return name_key(name) == name_key(AUTOMA)


def _tracked(state: Solo, is_light: bool) -> tuple[Person | Automa, ...]:
    person, automa = state.table(NAMELESS).players
    if is_light:
        person = Person(person.name, special_tile=person.special_tile, first=person.first)
    return person, automa


def _counted_by_quilt(transcript: Transcript) -> Person:
    """Among final figures, a quilt gives the empty squares, and the tile if nobody has that."""
    words = words_in(transcript.directives("quilt"))
    if not words or words[-1].name == OFF:
        return Person(NAMELESS)
    if sum(not is_automa(name) for name in transcript.names) > 1:
        transcript.refuse(words[-1], _("@quilt is for one person. Give each of two empty:N."))
    quilt = Quilt.from_rows(words[-1].name.split("/"))
    is_free = all(word.name != "7x7" for word in words_in(transcript.statements))
    return Person(NAMELESS, None, len(quilt.empty_squares), quilt.has_7x7 and is_free)


def _players(
    transcript: Transcript, tracked: Sequence[Person | Automa]
) -> tuple[Person | Automa, ...]:
    person, automa = tracked or (_counted_by_quilt(transcript), Automa())
    players = [
        _player(
            transcript, (automa if is_automa(name) else person)._replace(name=name), words, seat
        )
        for seat, (name, words) in enumerate(
            zip(transcript.names, map(words_in, transcript.by_seat()), strict=True)
        )
    ]
    seated = set(map(type, players))
    return (*players, *(side for side in tracked if type(side) not in seated))


def _player(
    transcript: Transcript, player: Person | Automa, words: Sequence[Word], seat: int
) -> Person | Automa:
    given: dict[str, Any] = {"extra": extra_points(words)}
    for word in {word.name: word for word in words if word.name not in UNSCORED}.values():
        transcript.mark(word, seat, word.name)
        field = "special_tile" if word.name == "7x7" else word.name.replace("-", "_")
        if field not in player._fields:
            message = _("This does not score for {name}, and is left out.", name=player.name)
            transcript.warn(word, message)
        elif field not in given:
            given[field] = summed(words, word.name) if word.value else True
    if any(word.name == TOTAL.name for word in words):  # It stands in for every figure.
        given |= {field: 0 for field, figure in player._asdict().items() if figure is None}
    return player._replace(**given)
