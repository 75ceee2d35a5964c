"""How a hand goes on after something has gone wrong."""

from msgspec.structs import replace

from games.cards import Cards
from games.deck import DISCARDS, DRAW_PILE
from games.illegal import IllegalMove
from games.irregular import Fate, Irregular
from games.language import gettext as _
from games.questions import Choice, Interview
from games.sabacc.hand import won_if_alone
from games.sabacc.spike import Spike
from games.sabacc.turn import cover, end_turn, leave, watch_pile
from games.turns import Turns, refuse_key


class SpikeTurns(Turns[Spike]):
    hands_vary = True

    def still_in(self, table: Spike) -> tuple[int, ...]:
        return table.standing

    def mid_turn(self, table: Spike) -> bool:
        return table.phase in ("discard", "reshuffle") or table.discarded

    def give_turn(self, table: Spike, seat: int, cards: Cards[int]) -> Spike:
        if table.phase == "showdown":
            raise IllegalMove(_("The third round is over, and the showdown comes next."))
        return replace(table, phase="turn", to_move=seat, waiting=table.standing[table.standing.index(seat) :])

    def skip_turn(self, table: Spike, cards: Cards[int]) -> Spike:
        return end_turn(table)

    def end_play(self, table: Spike, cards: Cards[int]) -> Spike:
        return replace(table, phase="showdown", to_move=None)

    def unseen_move(self, table: Spike, line: Irregular, cards: Cards[int]) -> Spike:
        refuse_key(line, "shown")
        assert isinstance(line.card, int)
        seat = table.waiting[0]
        if line.fate == "junked":
            table = leave(cover(table, seat, line.card, cards), seat)
            cards.move(seat, DISCARDS, cards.count(seat))
            return won_if_alone(end_turn(table))
        if line.fate == "grew":
            if line.card != table.top:
                raise IllegalMove(_("A player who draws and keeps every card leaves the top discard as it was."))
            if not cards.count(DRAW_PILE):
                cards.reshuffle(())
            cards.draw(seat)
            return end_turn(watch_pile(table, cards))
        # Counted as a swap, and forgotten enough that it could as well have been a draw and a discard, or nothing.
        assert table.top is not None
        cards.give(seat, table.top)
        cards.lapse("cards", seat)
        cards.lapse("order")
        cards.lapse("size")
        cards.play(seat, line.card)
        return end_turn(watch_pile(replace(table, top=line.card, unseen_draws=table.unseen_draws + 1), cards))

    def ask_unseen(self, table: Spike, line: Irregular, talk: Interview) -> Irregular:
        options: list[tuple[Fate | None, Choice]] = [(None, Choice("same", _("As many as before")))]
        if line.card == table.top:
            options.append(("grew", Choice("grew", _("One more than before"))))
        options.append(("junked", Choice("junked", _("None: they junked"))))
        question = _("How many cards does %(player)s hold now?") % {"player": talk.names[table.waiting[0]]}
        return replace(line, fate=talk.ask(question, options))
