"""The questions that lead to each line."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from games.deck import Kind
from games.jabbas_palace.cards import ABOVE_ZERO, CARDS, GUESSING, NUMBER, card_name
from games.jabbas_palace.kinds import HUNTS, NUMBERED
from games.jabbas_palace.moves import Deal, Guess, Keep, Play, Settle, Showdown, Target, Trade
from games.jabbas_palace.palace import FACE_UP_WITH_TWO, Palace
from games.jabbas_palace.targets import targets
from games.knowledge import Knowledge
from games.language import gettext as _
from games.lines import Move
from games.phrases import either
from games.questions import Choice, Interview


def ask(table: Palace, known: Knowledge[str], at_table: bool, talk: Interview) -> Move:
    seat = table.turn
    who = {"player": talk.names[seat], "target": talk.names[table.target]}
    match table.phase:
        case "play":
            play = _play(table, known, at_table, talk)
            return replace(play, shown=_shown(table, play, talk)) if at_table else play
        case "guess":
            number = _number(table, _("Which number does %(target)s guess for %(player)s?") % who, talk)
            return Guess(table.target, number, _caught(table, seat, NUMBERED[number], talk) if at_table else {})
        case "trade":
            options = [(True, Choice("yes", _("Trade cards"))), (False, Choice("no", _("Do not trade")))]
            return Trade(seat, talk.ask(_("Does %(player)s trade with %(target)s?") % who, options))
        case "keep" if at_table:
            return talk.ask(_("%(player)s keeps one card in secret.") % who, [(Keep(seat), Choice("done", _("Done")))])
        case "keep":
            return _keep(seat, list(known.known(seat)), talk)
        case "showdown":
            return _showdown(table, talk)
    return _deal(table, talk)


def ask_outcome(table: Palace, talk: Interview) -> Settle:
    winners = talk.several(_("Who won the round?"), _("Did anyone else win it too?"), table.seats, nobody=_("Nobody"))
    options: list[tuple[int | None, Choice]] = [(None, Choice("none", _("Nobody")))]
    if "han" in table.deck.copies:
        options += talk.players(table.seats)
    return Settle(tuple(winners), talk.ask(_("Who still held Han Solo at the end?"), options))


def _cards(faces: Iterable[str]) -> list[tuple[str, Choice]]:
    return [(face, Choice(face, card_name(face), CARDS[face].effect, face)) for face in dict.fromkeys(faces)]


def _deal(table: Palace, talk: Interview) -> Deal:
    first = talk.seat(_("Deal round %(number)s. Who starts?") % {"number": table.deals + 1}, table.starters)
    face_up = range(1, FACE_UP_WITH_TWO + 1) if len(table.scores) == 2 else ()
    question, cards = _("Face-up card %(number)s of 3?"), _cards(table.deck.copies)
    return Deal(first, face_up=tuple(talk.ask(question % {"number": number}, cards) for number in face_up))


def _play(table: Palace, known: Knowledge[str], at_table: bool, talk: Interview) -> Play:
    seat = table.turn
    if at_table:
        # Even a card that seems impossible is offered: the mistake may lie earlier, and the referee will say so.
        card = talk.ask(_("Which card did %(player)s play?") % {"player": talk.names[seat]}, _cards(table.deck.copies))
    else:
        card = talk.ask(_("Which card do you play?"), _cards(known.known(seat)))
    aims = [(target, _target(target, talk)) for target in targets(table, card)]
    target = talk.ask(_("%(card)s: on whom?") % {"card": card_name(card)}, aims)
    if card in GUESSING and isinstance(target, int):
        question = _("Which number is guessed for %(player)s?") % {"player": talk.names[target]}
        return Play(seat, card, target, _number(table, question, talk))
    return Play(seat, card, target)


def _target(target: Target, talk: Interview) -> Choice:
    return Choice(str(target), talk.names[target] if isinstance(target, int) else _("The set-aside card"))


def _number(table: Palace, text: str, talk: Interview) -> int:
    def holders(number: int) -> str:
        return either([card_name(face) for face in table.deck.copies if NUMBER[face] == number] or [_("No card")])

    return talk.ask(text, [(number, Choice(str(number), str(number), holders(number))) for number in table.guesses()])


def _keep(seat: int, hand: list[str], talk: Interview) -> Keep:
    card = talk.ask(_("Which card do you keep?"), _cards(hand))
    hand.remove(card)
    lowest = talk.ask(_("Which card goes to the very bottom of the pile?"), _cards(hand))
    hand.remove(lowest)
    return Keep(seat, card, (*hand, lowest))


def _shown(table: Palace, play: Play, talk: Interview) -> dict[int, str]:
    if play.card == "rancor":
        return _eaten(table, talk)
    target = play.target
    if not isinstance(target, int):
        return {}
    if play.guess is not None:
        return _caught(table, target, NUMBERED[play.guess], talk)
    if play.card in HUNTS:
        return _caught(table, target, HUNTS[play.card], talk)
    if play.card == "mercenary":
        level: tuple[int | None, Choice] = (None, Choice("none", _("Nobody"), _("The numbers are equal.")))
        loser = talk.ask(_("Who is out?"), [level, *talk.players([play.seat, target])])
        return {} if loser is None else {loser: card_of(loser, list(table.deck.copies), talk)}
    return {target: card_of(target, list(table.deck.copies), talk)} if play.card == "boba" else {}


def card_of(seat: int, faces: Sequence[str], talk: Interview) -> str:
    return talk.ask(_("Which card did %(player)s show?") % {"player": talk.names[seat]}, _cards(faces))


def _caught(table: Palace, seat: int, kind: Kind, talk: Interview) -> dict[int, str]:
    hits = _cards(face for face in table.deck.copies if face in kind.faces)
    about = {"player": talk.names[seat], "kind": kind.words()}
    miss: tuple[str | None, Choice] = (None, Choice("no", _("No"), _("%(player)s stays in.") % about))
    face = talk.ask(_("Does %(player)s hold %(kind)s? If so, which?") % about, [miss, *hits])
    return {} if face is None else {seat: face}


def _eaten(table: Palace, talk: Interview) -> dict[int, str]:
    faces = [face for face in table.deck.copies if face in ABOVE_ZERO]
    nobody = _("Nobody") if table.deck.copies.get("han", 0) >= len(table.standing) else ""
    shown = {}
    for seat in talk.several(_("Whom did the Rancor put out?"), _("Anyone else?"), table.standing, nobody=nobody):
        shown[seat] = card_of(seat, faces, talk)
        faces = [face for face in faces if NUMBER[face] == NUMBER[shown[seat]]]
    return shown


def _showdown(table: Palace, talk: Interview) -> Showdown:
    if len(table.standing) > 1:
        return Showdown({seat: card_of(seat, list(table.deck.copies), talk) for seat in table.standing})
    (seat,) = table.standing
    hidden = Choice("none", _("Not shown"), _("Only Han Solo would make a difference."))
    options: list[tuple[str | None, Choice]] = [(None, hidden), *_cards(table.deck.copies)]
    face = talk.ask(_("%(player)s is the last one in. With which card?") % {"player": talk.names[seat]}, options)
    return Showdown({} if face is None else {seat: face})
