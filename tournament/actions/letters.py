"""When Cantina writes to people. What it tells a player is decided in `queries/news.py`."""

from collections.abc import Sequence
from datetime import datetime

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.actions.mail import post_news, post_to_accounts, post_to_player
from tournament.models import League, Webhook
from tournament.queries import news
from tournament.queries.dates import absent_on
from tournament.queries.games import game_of, league_of
from tournament.queries.leagues import season_of
from tournament.queries.news import A_WEEK
from tournament.queries.people import names_of
from tournament.queries.staff import judges_of, organisers
from tournament.queries.turns import A_MOMENT, time_to_tell
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.writing import LeagueLog


def remind_of_date(log: LeagueLog, date: datetime) -> None:
    expected = log.season.active - absent_on(log.season, date)
    post_news(dict.fromkeys(expected, news.date_news(log.league, log.season, date)))


def announce_seating(log: LeagueLog, number: int) -> None:
    if not settings.MAIL_ENABLED:
        return
    league, season = log.league, log.season
    round, names = season.rounds[number], names_of(season.players)
    told = dict.fromkeys(round.byes, news.bye_news(league, season, round))
    for table in season.tables_of(round):
        told |= {player: news.seat_news(league, season, table, player, names) for player in table.players}
    post_news(told)


def announce_table(log: LeagueLog, round: int, number: int) -> None:
    """For seats that are given after a round is out. Whoever was already at this table is not told again."""
    if settings.MAIL_ENABLED and (table := log.season.tables.get((round, number))):
        names = names_of(table.players)
        post_news({player: news.seat_news(log.league, log.season, table, player, names) for player in table.players})


def tell_of_missed_dates(log: LeagueLog, missed: Sequence[datetime]) -> None:
    dates = "\n".join(news.when(log.season, date) for date in missed)
    text = _("These dates passed without a round, so only the latest was opened:\n\n%(dates)s") % {"dates": dates}
    subject = _("%(league)s: a date was missed") % {"league": log.league.name}
    key, body = news.key_of(log.league, "missed", log.season.revision), f"{text}\n\n{news.url_of(log.league)}"
    post_to_accounts(key, organisers(), subject, body, timezone.now() + A_WEEK)


def tell_of_stopped_webhook(webhook: Webhook, cause: str) -> None:
    league, now = webhook.league, timezone.now()
    text = _("Cantina no longer calls the webhook at %(host)s. This is what happened at its last try:") % {
        "host": webhook.host
    }
    subject = _("%(league)s: a webhook has stopped") % {"league": league.name}
    body = f"{text}\n\n{cause}\n\n{news.url_of(league, f'webhooks/{webhook.pk}/')}"
    post_to_accounts(news.key_of(league, "webhook", webhook.pk, now.date()), organisers(), subject, body, now + A_WEEK)


def announce_turn(game: GameState) -> None:
    """In a slow game, as soon as the turn passes."""
    if not (settings.MAIL_ENABLED and (moment := time_to_tell(game)) and (league := league_of(game))):
        return
    season = season_of(league)
    if player := news.player_to_move(season, game):
        post_news({player: news.turn_news(league, season, game)}, moment - game.last.at)


def remind_of_turn(league: League, game: GameState, player: int, due_at: datetime) -> None:
    told = news.turn_news(league, season_of(league), game)
    body = f"{_('The table is still waiting for you.')} {told.text}\n\n{told.url}"
    post_to_player(told.key, player, told.subject, body, due_at, told.topic)


def ask_to_confirm(log: LeagueLog, table: Table) -> None:
    if settings.MAIL_ENABLED and (asked := news.asked_to_confirm(log.season, table)):
        told = news.result_news(log.league, log.season, table, names_of(table.players))
        post_news(dict.fromkeys(asked, told), A_MOMENT)


def announce_dispute(log: LeagueLog, number: int) -> None:
    told, season = news.dispute_news(log.league, log.season, number), log.season
    post_news(dict.fromkeys(season.tables[season.disputes[number].table_key].players, told))
    post_to_accounts(told.key, judges_of(log.league), told.subject, f"{told.text}\n\n{told.url}", told.until)


def announce_ruling(log: LeagueLog, number: int) -> None:
    """A ruling may also hand somebody the turn."""
    if not settings.MAIL_ENABLED:
        return
    season, ruling = log.season, log.season.rulings[number]
    post_news(dict.fromkeys(news.touched_by(season, ruling), news.ruling_news(log.league, season, ruling)))
    if (table := season.table_under(ruling.terms)) and not table.settled and (game := game_of(table)):
        announce_turn(game)
