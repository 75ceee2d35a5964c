"""How a game goes on after an irregular line. The engine moves the cards; a game says only how its turns go."""

from typing import Any, ClassVar, Generic, TypeVar

from msgspec.structs import replace

from games.cards import Cards
from games.deck import DRAW_PILE, GONE
from games.illegal import IllegalMove, Who
from games.irregular import Irregular, check_keys
from games.language import gettext as _
from games.questions import Interview
from games.steps import Pass, Trail
from games.table import Table

T = TypeVar("T", bound=Table[Any])


class Turns(Generic[T]):
    """The defaults suit a game in which everyone stays in, each turn is one line, and turns go round by seat."""

    # Whether a turn begins with a draw that has no line, so that the seat to move already has that card.
    draws_first: ClassVar[bool] = False
    # Whether the rules cope with a hand of any size. If not, a hand of the wrong size is no longer checked.
    hands_vary: ClassVar[bool] = False

    def still_in(self, table: T) -> tuple[int, ...]:
        return tuple(table.seats)

    def mid_turn(self, table: T) -> bool:
        """Whether the next line belongs to a turn that has begun."""
        return False

    def give_turn(self, table: T, seat: int, cards: Cards[Any]) -> T:
        """The seat is to move instead. With `draws_first`, the card of the seat that was due is back on the pile."""
        return replace(table, to_move=seat)

    def skip_turn(self, table: T, cards: Cards[Any]) -> T:
        assert table.to_move is not None
        seats = self.still_in(table)
        return self.give_turn(table, seats[(seats.index(table.to_move) + 1) % len(seats)], cards)

    def end_play(self, table: T, cards: Cards[Any]) -> T:
        """No more turns are taken, and the showdown is next."""
        return replace(table, to_move=None)

    def unseen_move(self, table: T, line: Irregular, cards: Cards[Any]) -> T:
        """The seat to move took a turn, of which only the face-up card is known."""
        refuse_key(line, "fate")
        refuse_key(line, "shown")
        cards.lapse("deal")
        if self.draws_first:
            assert line.seat is not None
            cards.move(line.seat, GONE)
        return self.skip_turn(table, cards)

    def ask_unseen(self, table: T, line: Irregular, talk: Interview) -> Irregular:
        """The line of an unseen move, with whatever else anyone can see by looking at the table."""
        return line


def refuse_key(line: Irregular, key: str) -> None:
    if getattr(line, key):
        raise IllegalMove(_('In this game a line of the kind "%(kind)s" takes no "%(key)s".'), kind=line.kind, key=key)


def carry_on(turns: Turns[T], table: T, line: Irregular, cards: Cards[Any], trail: Trail) -> T:
    """The table after an irregular line. `trail` is the deal so far."""
    check_keys(line, table.deck)
    seats = [*line.shown] if line.seat is None else [line.seat, *line.shown]
    table.check_seats(seats)
    if line.kind == "other":
        if table.deal_open and not line.harmless:
            cards.lapse("deal")
        return table
    if not table.deal_open:
        raise IllegalMove(_("That can only happen while a deal is being played."))
    for seat in seats:
        if seat not in turns.still_in(table):
            raise IllegalMove(_("%(player)s is already out of this deal."), player=Who(seat))
    if len(turns.still_in(table)) < 2:
        raise IllegalMove(_("Only one player is left in, so this deal is over."))
    if turns.mid_turn(table):
        raise IllegalMove(_("Finish the turn that has begun, and then say what went wrong."))
    return _Mishap(turns, table, line, cards, trail).carried_out()


class _Mishap(Generic[T]):
    def __init__(self, turns: Turns[T], table: T, line: Irregular, cards: Cards[Any], trail: Trail) -> None:
        self.turns, self.table, self.line, self.cards, self.trail = turns, table, line, cards, trail

    def carried_out(self) -> T:
        table, line, cards = self.table, self.line, self.cards
        if line.seat is None:
            return {"exposed": self._exposed, "missing-card": self._missing, "pile-ran-out": self._ran_out}[line.kind]()
        match line.kind:
            case "out-of-turn":
                return self._out_of_turn(line.seat)
            case "skipped":
                table.check_turn(line.seat)
                self._undraw()
                return self.turns.skip_turn(table, cards)
            case "unseen-move":
                table.check_turn(line.seat)
                cards.lapse("move")
                return self.turns.unseen_move(table, line, cards)
            case "extra-card":
                return self._extra(line.seat)
            case "missed-draw":
                self._missed(line.seat)
            case _:
                cards.expose(line.seat, line.card, range(cards.count(line.seat)))
        return table

    def _out_of_turn(self, seat: int) -> T:
        if seat == self.table.to_move:
            raise IllegalMove(_("It is %(player)s's turn anyway."), player=Who(seat))
        self._undraw()
        if self.turns.draws_first:
            self._need_a_card()
        return self.turns.give_turn(self.table, seat, self.cards)

    def _extra(self, seat: int) -> T:
        cards, fate = self.cards, self.line.fate
        # Another player's extra card was drawn before the card of the seat to move.
        undrawn = seat != self.table.to_move and self._undraw()
        self._need_a_card()
        cards.draw(seat)
        to = seat if fate == "kept" else GONE if fate == "removed" else DRAW_PILE
        if to != seat:
            cards.give_up(seat, to)
        if self.line.card is not None:
            cards.expose(to, self.line.card, [-1])
        if fate == "top":
            cards.raise_last(DRAW_PILE)
        elif fate == "shuffled":
            cards.lapse("cards", DRAW_PILE)
        elif fate == "kept" and not self.turns.hands_vary:
            cards.lapse("hand", seat)
            cards.move(seat, GONE)
        return self._redraw() if undrawn else self.table

    def _missed(self, seat: int) -> None:
        cards = self.cards
        cards.lapse("order")
        if self.line.fate == "drawn-late":
            cards.lapse("cards", seat)
        elif not self.turns.hands_vary:
            cards.lapse("hand", seat)
            cards.recount()
        elif cards.count(seat) > 1:
            cards.give_up(seat, DRAW_PILE)
        else:
            raise IllegalMove(_("That would leave %(player)s with no card."), player=Who(seat))

    def _exposed(self) -> T:
        # Nothing says whether the seat to move had taken its card yet, so either of the top two may have been seen.
        undrawn = self._undraw()
        self._need_a_card()
        self.cards.expose(DRAW_PILE, self.line.card, range(min(1 + undrawn, self.cards.count(DRAW_PILE))))
        return self._redraw() if undrawn else self.table

    def _missing(self) -> T:
        self.cards.lapse("order")
        undrawn = self._undraw()
        self._need_a_card()
        self.cards.move(DRAW_PILE, GONE)
        if self.line.card is not None:
            self.cards.expose(GONE, self.line.card, [-1])
        return self._redraw() if undrawn else self.table

    def _ran_out(self) -> T:
        self.cards.lapse("order")
        self._undraw()
        self.cards.move(DRAW_PILE, GONE, self.cards.count(DRAW_PILE))
        ended = self.turns.end_play(self.table, self.cards)
        if ended == self.table:
            raise IllegalMove(_("The showdown comes next anyway."))
        return ended

    def _need_a_card(self) -> None:
        if not self.cards.count(DRAW_PILE):
            raise IllegalMove(_("There is no card left in the draw pile."))

    def _undraw(self) -> bool:
        """Puts back the card that the rules have already drawn for the seat to move, if they have."""
        seat, cards = self.table.to_move, self.cards
        if seat is None or not self.turns.draws_first:
            return False
        passes = [step for _line, steps in self.trail for step in steps if isinstance(step, Pass)]
        if next(step for step in reversed(passes) if seat in (step.source, step.to)).to == seat:
            cards.raise_last(seat)
            cards.move(seat, DRAW_PILE)
        else:
            cards.give_up(seat, DRAW_PILE)
        cards.raise_last(DRAW_PILE)
        return True

    def _redraw(self) -> T:
        assert self.table.to_move is not None
        if self.cards.count(DRAW_PILE):
            return self.turns.give_turn(self.table, self.table.to_move, self.cards)
        return self.turns.end_play(self.table, self.cards)
