"""The questions behind "Something went wrong". A choice is offered only if the rules would accept where it leads."""

from typing import Any

from msgspec.structs import replace

from games.deck import Face
from games.illegal import IllegalMove
from games.irregular import FATES, LONGEST_NOTE, Fate, Irregular, Kind, check_keys
from games.language import gettext as _
from games.language import gettext_noop
from games.lines import to_json
from games.match import Match
from games.questions import Choice, Interview

# Each kind's button and hint, and the question about whom it concerns.
_KINDS: dict[Kind, tuple[str, str, str]] = {
    "out-of-turn": (
        gettext_noop("Someone played out of turn"),
        gettext_noop("You enter their move next, and play goes on from there."),
        gettext_noop("Who played out of turn?"),
    ),
    "skipped": (gettext_noop("A turn was skipped"), gettext_noop("The player who is due did not play."), ""),
    "extra-card": (gettext_noop("Someone drew a card too many"), "", gettext_noop("Who drew a card too many?")),
    "missed-draw": (gettext_noop("Someone drew a card too few"), "", gettext_noop("Who drew a card too few?")),
    "exposed": (gettext_noop("A card was exposed"), "", gettext_noop("Whose card was exposed?")),
    "unseen-move": (gettext_noop("We missed a move"), gettext_noop("Only the face-up card is known."), ""),
    "missing-card": (gettext_noop("A card is missing"), gettext_noop("The deck is one card short."), ""),
    "pile-ran-out": (gettext_noop("The draw pile ran out early"), gettext_noop("The hands are shown now."), ""),
    "other": (gettext_noop("Something else"), gettext_noop("Leave a note for the judges."), ""),
}


def ask_irregular(match: Match, talk: Interview) -> Irregular:
    """Raises IllegalMove if the record can take no irregular line at all."""
    match.play(to_json(Irregular("other")))
    fitting = {kind: lines for kind in _KINDS if (lines := _fitting(match, kind))}
    kinds = [(kind, Choice(kind, _(_KINDS[kind][0]), _(_KINDS[kind][1]))) for kind in fitting]
    kind = talk.ask(_("What went wrong?"), kinds, always=True)
    seats = dict.fromkeys(line.seat for line in fitting[kind])
    whom = [(seat, _whom(seat, talk)) for seat in seats]
    line = Irregular(kind, talk.ask(_(_KINDS[kind][2]), whom, always=bool(_KINDS[kind][2])))
    if kind in ("extra-card", "missed-draw"):
        fates = [other.fate for other in fitting[kind] if other.seat == line.seat and other.fate]
        choices = [(fate, Choice(fate, _(FATES[kind][fate]))) for fate in fates]
        line = replace(line, fate=talk.ask(_("What became of it?"), choices, always=True))
    match kind:
        case "extra-card":
            return replace(line, card=_card(match, talk, _("Did everyone see that card?"), _("No")))
        case "missing-card":
            return replace(line, card=_card(match, talk, _("Which card is missing?"), _("We do not know")))
        case "exposed":
            return replace(line, card=_card(match, talk, _("Which card was it?")))
        case "unseen-move":
            question = _("Which card did %(player)s's move leave face up?") % {"player": talk.names[line.seat or 0]}
            return match.rules.turns.ask_unseen(match.table, replace(line, card=_card(match, talk, question)), talk)
        case "other":
            return _other(match, talk)
    return line


def _fitting(match: Match, kind: Kind) -> list[Irregular]:
    """The kind's lines that could be played now, but for their cards."""
    seats: list[int | None] = [None] if kind in ("missing-card", "pile-ran-out", "other") else [*match.table.seats]
    fates: list[Fate | None] = [*FATES[kind]] if kind in ("extra-card", "missed-draw") else [None]
    card = match.table.deck.cards[0] if kind in ("exposed", "unseen-move") else None
    lines = (Irregular(kind, seat, card, fate) for seat in seats + [None] * (kind == "exposed") for fate in fates)
    return [line for line in lines if _accepts(match, line)]


def _accepts(match: Match, line: Irregular) -> bool:
    try:
        match.try_move(line)
    except IllegalMove:
        return False
    return True


def _whom(seat: int | None, talk: Interview) -> Choice:
    return Choice("pile", _("The top of the draw pile")) if seat is None else Choice(str(seat), talk.names[seat])


def _card(match: Match, talk: Interview, question: str, unknown: str = "") -> Any:
    deck = match.table.deck
    choices: list[tuple[Face | None, Choice]] = [(None, Choice("none", unknown))] if unknown else []
    choices += [(face, Choice(str(face), deck.name(face), card=face)) for face in deck.copies]
    return talk.ask(question, choices, always=True)


def _other(match: Match, talk: Interview) -> Irregular:
    def read(text: str) -> str:
        note = " ".join(text.split())
        if not 0 < len(note) <= LONGEST_NOTE:
            raise IllegalMove(_("Say what happened, in %(most)s characters at most."), most=LONGEST_NOTE)
        check_keys(Irregular("other", note=note), match.table.deck)
        return note

    harmless = False
    if match.deal_open:
        choices = [
            (True, Choice("no", _("No"), _("The referee goes on checking."))),
            (False, Choice("yes", _("Yes, or perhaps"), _("The referee stops checking until the next deal."))),
        ]
        harmless = talk.ask(_("Did any card end up in the wrong place?"), choices)
    return Irregular(
        "other", harmless=harmless, note=talk.type_in(_("What happened?"), _("A drink fell over"), read, [])
    )
