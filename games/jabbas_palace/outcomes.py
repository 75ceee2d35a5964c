"""Who won a round, and why."""

from collections.abc import Mapping, Sequence

from games.jabbas_palace.agendas import AGENDAS, Prize
from games.jabbas_palace.cards import card_name
from games.jabbas_palace.palace import Palace
from games.language import gettext as _
from games.language import ngettext
from games.phrases import Names, as_sentence, named, sentences, with_commas


def why_won(table: Palace, names: Names) -> str:
    outcome = table.outcome
    assert outcome
    han = _("Han Solo earns %(players)s a token.") % {"players": named(outcome.han, names)} if outcome.han else ""
    if outcome.hands is None:
        return sentences(_as_reported(outcome.winners, names), han)
    if not table.standing:
        return _("Nobody wins the round: the Rancor left nobody in.")
    shown = as_sentence(showing(outcome.hands, names)) if outcome.hands else ""
    if len(table.standing) == 1:
        last = _("%(player)s wins the round as the last player in.") % {"player": names[table.standing[0]]}
        return sentences(shown, last, han)
    agenda = AGENDAS[table.agenda]
    tokens = (_token(prize, outcome.hands, table, names) for prize in agenda.prizes)
    return sentences(shown, _("The agenda is %(agenda)s.") % {"agenda": agenda.name}, *tokens, han)


def showing(shown: Mapping[int, str], names: Names) -> list[str]:
    return [
        _("%(player)s shows %(card)s") % {"player": names[seat], "card": card_name(face)}
        for seat, face in shown.items()
    ]


def _as_reported(winners: Sequence[int], names: Names) -> str:
    if not winners:
        return _("Nobody wins the round, as the table reported.")
    return ngettext(
        "%(players)s wins the round, as the table reported.",
        "%(players)s share the round, as the table reported.",
        len(winners),
    ) % {"players": named(winners, names)}


def _token(prize: Prize, hands: Mapping[int, str], table: Palace, names: Names) -> str:
    winners = prize.winners(hands, table.played)
    if not winners:
        return _("No token is given for %(prize)s.") % {"prize": prize.words}
    scores = with_commas(f"{names[seat]} {score}" for seat, score in prize.scores(hands, table.played).items())
    return ngettext(
        "%(players)s takes a token for %(prize)s (%(scores)s).",
        "%(players)s each take a token for %(prize)s (%(scores)s).",
        len(winners),
    ) % {"players": named(winners, names), "prize": prize.words, "scores": scores}


def score_words(table: Palace, seat: int) -> str:
    return ngettext("%(count)s token", "%(count)s tokens", table.scores[seat]) % {"count": table.scores[seat]}
