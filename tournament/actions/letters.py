"""What Cantina writes to people."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournament.actions.mail import post_to_accounts, post_to_player, post_to_players
from tournament.models import League
from tournament.queries.people import names_of, notes_of
from tournament.queries.round_words import table_name
from tournament.queries.staff import accounts, organisers
from tournament.queries.wording import ruling_title
from tournament.state.duties import deadline
from tournament.state.game import GameState
from tournament.state.season import A_NIGHT
from tournament.state.writing import LeagueLog

A_WEEK = timedelta(days=7)


def remind_of_date(log: LeagueLog, date: datetime) -> None:
    facts = {"league": log.league.name, "when": _when(log, date)}
    bodies = dict.fromkeys(log.season.active, _("%(league)s next meets on %(when)s.") % facts)
    post_to_players(_key(log, "date", date.isoformat()), bodies, _("%(league)s: %(when)s") % facts, expires_at=date)


def announce_seating(log: LeagueLog, number: int) -> None:
    season = log.season
    round, names = season.rounds[number], names_of(season.players)
    bodies = dict.fromkeys(round.byes, _("You have a bye in round %(round)s.") % {"round": number})
    for table in season.tables_of(round):
        for player in table.players:
            others = ", ".join(names[other] for other in table.players if other != player)
            facts = {"round": number, "table": table.number, "others": others}
            bodies[player] = _("In round %(round)s you are at table %(table)s, with %(others)s.") % facts
    subject = _("%(league)s: your table in round %(round)s") % {"league": log.league.name, "round": number}
    expires_at = (
        (deadline(season, round) or round.published_at + A_WEEK) if season.online else round.published_at + A_NIGHT
    )
    # By revision, since the number of a round that was removed is used again.
    post_to_players(_key(log, "round", round.revision), bodies, subject, expires_at)


def tell_of_missed_dates(log: LeagueLog, missed: Sequence[datetime]) -> None:
    dates = "\n".join(_when(log, date) for date in missed)
    body = _("These dates passed without a round, so only the latest was opened:\n\n%(dates)s") % {"dates": dates}
    subject = _("%(league)s: a date was missed") % {"league": log.league.name}
    post_to_accounts(_key(log, "missed", log.season.revision), organisers(), subject, _signed(log, body), _in_a_week())


def remind_of_turn(league: League, game: GameState, player: int, due_at: datetime) -> None:
    body = _("The table is waiting for your move in round %(round)s.") % {"round": game.setup.round}
    subject = _("%(league)s: it is your turn") % {"league": league.name}
    post_to_player(f"turn:{game.id}:{game.seq}", player, subject, body, due_at)  # `due.slow_turns` looks for this key.


def announce_dispute(log: LeagueLog, number: int) -> None:
    dispute = log.season.disputes[number]
    facts = {"league": log.league.name, "table": table_name(*dispute.table_key)}
    subject = _("%(league)s: a dispute at %(table)s") % facts
    claim, key = notes_of([dispute.claim.note])[dispute.claim.note], _key(log, "dispute", number)
    body = _signed(log, claim, f"disputes/{number}/")
    players = log.season.tables[dispute.table_key].players
    post_to_players(key, dict.fromkeys(players, body), subject, _in_a_week())
    post_to_accounts(key, accounts(), subject, body, _in_a_week())


def announce_ruling(log: LeagueLog, number: int) -> None:
    """To everyone at the table, and to the player whom it names."""
    ruling = log.season.rulings[number]
    terms, said = ruling.terms, ruling.reversal or ruling.reason
    table = log.season.table_under(terms)
    players = {*(table.players if table else ()), *filter(None, [terms.player])}
    facts = {"league": log.league.name, "number": number}
    made, reversed_ = _("%(league)s: ruling %(number)s"), _("%(league)s: ruling %(number)s is reversed")
    at_table = f"rounds/{table.round}/tables/{table.number}/" if table else ""
    words = f"{ruling_title(terms, names_of(players))}\n\n{notes_of([said.note])[said.note]}"
    body = _signed(log, words, f"disputes/{terms.dispute}/" if terms.dispute else at_table)
    subject = (made if ruling.stands else reversed_) % facts
    post_to_players(_key(log, "ruling", said.revision), dict.fromkeys(players, body), subject, _in_a_week())


def _key(log: LeagueLog, *about: object) -> str:
    return ":".join(map(str, (log.league.stream_id, *about)))


def _signed(log: LeagueLog, body: str, page: str = "") -> str:
    return f"{body}\n\n{settings.SITE_URL}/leagues/{log.league.slug}/{page}"


def _when(log: LeagueLog, date: datetime) -> str:
    return date_format(log.season.settings.calendar.local(date), "l j F, H:i T")


def _in_a_week() -> datetime:
    return timezone.now() + A_WEEK
