"""One game at one moment. Playing a line gives a new Match and leaves this one as it was."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self, cast

from msgspec import Struct

from games.cards import Cards
from games.dealer import Dealer
from games.deck import SHARED_PILES, Face
from games.finding import Finding
from games.game import Game
from games.illegal import IllegalMove
from games.irregular import MOST_IN_A_GAME, Irregular, Irregularity
from games.knowledge import Knowledge, everything, knowledge, ledger_of
from games.language import gettext as _
from games.ledger import Ledger
from games.lines import MODES, Line, Mode, Move, to_json
from games.options import RANDOM
from games.referee import Referee
from games.registry import rules_for
from games.steps import Lapse, Trail, Viewer
from games.table import Table
from games.testimony import Testimony
from games.turns import carry_on
from games.views import Overview

Piles = tuple[tuple[Face | None, ...], ...]


@dataclass(frozen=True)
class Header:
    game: str
    mode: str
    players: tuple[str, ...]
    options: dict[str, Any]
    # The version of the game's rules. A match that starts without one takes the newest.
    rules: int | None = field(default=None, compare=False)


class Match(Struct, frozen=True):
    header: Header
    rules: Game[Any, Any]
    table: Table[Any]
    piles: Piles
    # Only in `table` mode.
    referee: Referee | None
    # What has happened to the cards in the latest deal.
    trail: Trail = ()
    move: Move | None = None
    lines: int = 0
    irregularities: tuple[Irregularity, ...] = ()

    @classmethod
    def start(cls, header: Header) -> Self:
        rules, players = rules_for(header.game, header.rules), header.players
        if header.mode not in MODES:
            raise IllegalMove(_('"mode" must be "full" or "table".'))
        if not isinstance(players, list | tuple) or not all(isinstance(name, str) for name in players):
            raise IllegalMove(_('"players" must be a list of names.'))
        if not rules.min_seats <= len(players) <= rules.max_seats:
            rule = _("%(game)s is for %(least)s to %(most)s players, not %(given)s.")
            raise IllegalMove(rule, game=rules.title, least=rules.min_seats, most=rules.max_seats, given=len(players))
        options = rules.check_options(header.options, len(players))
        for key, value in options.items():
            if value == RANDOM:
                rule = _('The option "%(option)s" must be drawn before a game starts; it cannot be "%(value)s".')
                raise IllegalMove(rule, option=key, value=RANDOM)
        table = rules.start(options, len(players))
        referee = Referee(Ledger.of(table.deck, len(players))) if header.mode == "table" else None
        header = replace(header, players=tuple(players), options=options, rules=rules.version)
        return cls(header, rules, table, _undealt(table), referee)

    def play(self, line: Line) -> "Match":
        try:
            return self._play(line)
        except IllegalMove as refusal:
            refusal.names = self.header.players
            raise

    def _play(self, line: Line) -> "Match":
        move = self.rules.grammars[self.header.mode].read(line)
        table, cards = self._apply(move)
        deck, number, noted = self.table.deck, self.lines + 2, self.irregularities
        trail = (*(self.trail if self.table.deal_open else ()), (number, tuple(cards.steps)))
        if isinstance(move, Irregular):
            noted += (Irregularity(number, move, deck, tuple(step for step in cards.steps if isinstance(step, Lapse))),)
        referee = self.referee and self.referee.after(trail, deck, len(table.scores))
        return Match(self.header, self.rules, table, tuple(cards.piles), referee, trail, move, self.lines + 1, noted)

    def try_move(self, move: Move) -> "Match":
        """Like `play`, but by the rules alone: the position has no referee, so it serves only to try more moves."""
        table, cards = self._apply(move)
        trail = (*(self.trail if self.table.deal_open else ()), (self.lines + 2, tuple(cards.steps)))
        piles = tuple(cards.piles)
        return Match(self.header, self.rules, table, piles, None, trail, move, self.lines + 1, self.irregularities)

    def _apply(self, move: Move) -> tuple[Table[Any], Cards[Any]]:
        table = self.table
        if table.finished:
            raise IllegalMove(_("The game is over."))
        piles = self.piles if table.deal_open else _undealt(table)
        cards = Dealer(table.deck, piles) if self.header.mode == "full" else Testimony(table.deck, piles)
        if not isinstance(move, Irregular):
            table = self.rules.apply(table, move, cards)
        elif len(self.irregularities) < MOST_IN_A_GAME:
            table = carry_on(self.rules.turns, table, move, cards, self.trail)
        else:
            raise IllegalMove(_("A game holds at most %(most)s irregular lines."), most=MOST_IN_A_GAME)
        cards.close()
        return table, cards

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.referee.findings if self.referee else ()

    @property
    def checked(self) -> bool:
        """Whether the referee has had any cards to check. Of reported results alone it claims nothing."""
        return self.referee is not None and self.referee.saw_cards

    @property
    def line(self) -> Line | None:
        """The line that led here, with only its known keys."""
        return None if self.move is None else to_json(self.move)

    @property
    def finished(self) -> bool:
        return self.table.finished

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.scores

    @property
    def places(self) -> tuple[int, ...]:
        return self.table.places()

    @property
    def to_move(self) -> int | None:
        return self.table.to_move

    @property
    def deals(self) -> int:
        """Deals begun so far, counting a `settle` that stood for a whole one."""
        return self.table.deals

    @property
    def deal_open(self) -> bool:
        return self.table.deal_open

    def legal(self, seat: int) -> list[Line]:
        """Online, exactly the moves that the seat may make. At a table, the lines about it that can be listed."""
        return [to_json(move) for move in self.moves(seat)]

    def moves(self, seat: int) -> list[Move]:
        if self.finished or seat not in self.table.seats:
            return []
        if self.header.mode == "table":
            return list(self.rules.table_moves(self.table, seat, self.knowledge(None)))
        return list(self.rules.legal(self.table, self.piles[seat])) if seat == self.to_move else []

    def chance(self, rng: Random) -> Line | None:
        """The deal, roll or reshuffle that is due in `full` mode."""
        if self.header.mode != "full" or self.finished or self.to_move is not None:
            return None
        return to_json(self.rules.chance(self.table, Dealer(self.table.deck, self.piles), rng))

    def knowledge(self, viewer: Viewer) -> Knowledge[Any]:
        deck = self.table.deck
        if viewer == "all" and self.header.mode == "full":
            return everything(self.piles)
        ledger = (
            self.referee.ledger if self.referee else ledger_of(self._seat(viewer), deck, len(self.scores), self.trail)
        )
        return knowledge(ledger, deck, [len(pile) for pile in self.piles])

    def view(self, viewer: Viewer) -> dict[str, Any]:
        """The table as a seat knows it; None is the public, and "all" sees whatever the record holds."""
        state = (self.deals, self.deal_open, self.finished, self.to_move, self.scores, self.places)
        overview = Overview(self.rules.id, cast(Mode, self.header.mode), self._seat(viewer), *state)
        return to_json(overview) | to_json(self.rules.view(self.table, self.knowledge(viewer)))

    def _seat(self, viewer: Viewer) -> int | None:
        # A negative number would be taken for one of the shared piles, and see what goes there.
        return viewer if isinstance(viewer, int) and viewer in self.table.seats else None


def _undealt(table: Table[Any]) -> Piles:
    return ((),) * (len(table.scores) + SHARED_PILES - 1) + ((None,) * len(table.deck.cards),)
