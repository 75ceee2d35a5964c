"""How a round goes on after something has gone wrong."""

from msgspec.structs import replace

from games.cards import Cards
from games.deck import ASIDE, DRAW_PILE, GONE
from games.illegal import IllegalMove
from games.irregular import Irregular
from games.jabbas_palace import effects
from games.jabbas_palace.cards import GUESSING
from games.jabbas_palace.dialogue import card_of
from games.jabbas_palace.kinds import HUNTS
from games.jabbas_palace.moves import Play
from games.jabbas_palace.palace import Palace
from games.jabbas_palace.round import end_turn, start_turn
from games.language import gettext as _
from games.questions import Choice, Interview
from games.turns import Turns, refuse_key

_DEADLY = frozenset({*GUESSING, *HUNTS, "mercenary", "rancor"})


class PalaceTurns(Turns[Palace]):
    draws_first = True

    def still_in(self, table: Palace) -> tuple[int, ...]:
        return table.standing

    def mid_turn(self, table: Palace) -> bool:
        return table.phase in ("guess", "trade", "keep")

    def give_turn(self, table: Palace, seat: int, cards: Cards[str]) -> Palace:
        return start_turn(replace(_unstarted(table), phase="play"), seat, cards)

    def end_play(self, table: Palace, cards: Cards[str]) -> Palace:
        return replace(_unstarted(table), phase="showdown", to_move=None)

    def unseen_move(self, table: Palace, line: Irregular, cards: Cards[str]) -> Palace:
        refuse_key(line, "fate")
        seat, card = table.turn, str(line.card)
        cards.play(seat, card)
        cards.hear({other: (str(face),) for other, face in line.shown.items()})
        table = effects.lay(table, seat, (card,))
        if card in _DEADLY:
            table = effects.put_out(table, sorted(line.shown), cards)
        elif card == "boba":
            table = _boba(table, [*line.shown], cards)
        elif card == "bib":
            table = effects.bib(table, cards)
        elif card == "lando" and table.choosable():
            cards.lapse("cards", seat, *table.choosable())
        elif card == "leia":
            extra = min(2, cards.count(DRAW_PILE))
            cards.draw(seat, extra)
            for _card in range(extra):
                cards.bury(seat, None)
        return end_turn(table, cards)

    def ask_unseen(self, table: Palace, line: Irregular, talk: Interview) -> Irregular:
        seats: list[int] = []
        if line.card in _DEADLY:
            seats = talk.several(_("Did it put anyone out?"), _("Anyone else?"), table.standing, nobody=_("Nobody"))
        elif line.card == "boba":
            unknown: tuple[list[int], Choice] = ([], Choice("none", _("We do not know")))
            targets = [([seat], choice) for seat, choice in talk.players(table.choosable())]
            seats = talk.ask(_("Whose card did Boba Fett take?"), [*targets, unknown])
        return replace(line, shown={seat: card_of(seat, list(table.deck.copies), talk) for seat in seats})


def _unstarted(table: Palace) -> Palace:
    """A player whose turn has not begun after all is still under Bib Fortuna's protection."""
    if table.to_move is None or not table.was_protected:
        return table
    return replace(table, protected=table.protected | {table.turn}, was_protected=False)


def _boba(table: Palace, targets: list[int], cards: Cards[str]) -> Palace:
    if len(targets) > 1 or table.turn in targets:
        raise IllegalMove(_("Boba Fett takes the card of one other player."))
    if targets:
        return effects.boba(table, Play(table.turn, "boba"), targets[0], cards)
    if table.choosable():
        cards.move(DRAW_PILE if cards.count(DRAW_PILE) else ASIDE, GONE)
        cards.lapse("cards", GONE, *table.choosable())
    return table
