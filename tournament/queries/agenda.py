"""Where a player sits, and what is waiting for them."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.access import Actor
from tournament.models import League
from tournament.queries.careers import leagues_of
from tournament.queries.games import game_of
from tournament.queries.leagues import season_of
from tournament.queries.plays import today_in
from tournament.queries.round_words import table_name
from tournament.state.rounds import Table, round_of_day
from tournament.state.rulings import Dispute, Ruling
from tournament.state.season import Season

NEWS = timedelta(days=14)


@dataclass(frozen=True)
class Engagement:
    """A table at which the player has something to do or to see."""

    table: Table
    to_move: bool
    to_confirm: bool


@dataclass(frozen=True)
class Agenda:
    league: League
    season: Season
    engagements: tuple[Engagement, ...]
    """The player's tables in the latest round, their last game of today, and any that lack a result. Newest first."""
    disputes: tuple[Dispute, ...]
    rulings: tuple[Ruling, ...]
    """Those lately made or reversed that touch the player."""


def agendas_of(actor: Actor, player: int) -> list[Agenda]:
    """For each of the player's leagues that is running or has a dispute open, and for the last that ended."""
    leagues = leagues_of(actor, player).order_by("summary__ended", "-pk")
    last_ended = next((league for league in leagues if league.summary.ended), None)
    current = (each for each in leagues if not each.summary.ended or each.summary.open_disputes or each == last_ended)
    agendas = [_agenda(actor, league, season_of(league), player) for league in current]
    return sorted(agendas, key=lambda agenda: all(engagement.table.settled for engagement in agenda.engagements))


def both_playing(league: League, season: Season, one: int, other: int) -> str:
    """A warning against merging two players who are at unfinished tables. Empty if either is not."""
    live = [table for table in season.tables.values() if not table.settled]
    seats = [next((table.key for table in reversed(live) if player in table.players), None) for player in (one, other)]
    if not (seats[0] and seats[1]) or seats[0] == seats[1]:
        return ""
    words = _("In %(league)s one is playing %(one)s and the other %(other)s. Merged, one player would sit at both.")
    return words % {"league": league.name, "one": table_name(*seats[0]), "other": table_name(*seats[1])}


def _agenda(actor: Actor, league: League, season: Season, player: int) -> Agenda:
    own = {key: table for key, table in season.tables.items() if player in table.players}
    latest, since = season.next_round - 1, timezone.now() - NEWS
    today = max((key for key in own if key[0] == round_of_day(today_in(season))), default=None)
    tables = (own[key] for key in sorted(own, reverse=True) if key[0] == latest or key == today or not own[key].settled)
    return Agenda(
        league,
        season,
        tuple(_engagement(actor, table, player) for table in tables),
        tuple(dispute for dispute in season.open_disputes if dispute.table_key in own),
        tuple(
            ruling
            for ruling in season.rulings.values()
            if (ruling.reversal or ruling.reason).at > since
            and (ruling.terms.player == player or (ruling.terms.round, ruling.terms.table) in own)
        ),
    )


def _engagement(actor: Actor, table: Table, player: int) -> Engagement:
    game = None if table.settled else game_of(table)
    to_move = bool(game and game.online and game.live and game.match.to_move == actor.seat_among(game.setup.players))
    spoken = {report.player for report in table.reports}
    unheard = bool(spoken) and not table.settled and player not in spoken
    return Engagement(table, to_move, to_confirm=unheard or player in table.dissenters)
