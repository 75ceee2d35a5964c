"""Steps that run inside an installation, by way of `Installation.python`. They take and return plain JSON."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from tournament import tasks
from tournament.access import SYSTEM, identify
from tournament.actions import accounts, calendar, drafts, games, leagues, roster, rounds, tokens
from tournament.competition.format import Settings
from tournament.models import Event, Game, League
from tournament.queries.leagues import season_of
from tournament.state.loading import GAME_PREFIX, load_game


def long_games(count):
    """A token, and the ids of games in which it may move for every seat."""
    owner = identify(accounts.create_program_account(SYSTEM, "program", "organiser"))
    started = [games.start_friendly(owner, "sabacc", "full", ["Ana", "Bo", "Cy"], {"hands": 99}) for _ in range(count)]
    return tokens.create_token(owner, "tests"), [game.id for game in started]


def stored_moves():
    """Every move that came from a client, as [game, seq, line]."""
    events = Event.objects.filter(type="line_played").exclude(author="system").values_list("stream", "seq")
    places = [(stream.removeprefix(GAME_PREFIX), seq) for stream, seq in events]
    return [[game, seq, load_game(game).step_at(seq).line] for game, seq in places]


def online_league(slug, players, rounds=1, seconds_apart=3600, bots=0):
    """A league whose first round is due at once."""
    league = leagues.create_league(SYSTEM, slug, "jabbas-palace", Settings(venue="online", reminder_hours=0))
    for number in range(players):
        roster.add_player(SYSTEM, league, f"Player {number}", f"player{number}@example.org")
    if bots:
        roster.add_bots(SYSTEM, league, bots)
    dates = calendar.plan_calendar(timezone.now(), "UTC", timedelta(seconds=seconds_apart), rounds)
    calendar.set_calendar(SYSTEM, league, dates)


def online_table():
    """A game of Sabacc in the league `cup`, and its players' links by seat."""
    league = leagues.create_league(SYSTEM, "cup", "sabacc", Settings(venue="online"))
    links = {player.pk: player.link for player in (roster.add_player(SYSTEM, league, name) for name in ("Ana", "Bo"))}
    drafts.draft_round(SYSTEM, league)
    rounds.publish_round(SYSTEM, league)
    game = Game.objects.get()
    return game.id, [links[player] for player in game.players]


def seating(slug):
    """For each round, its tables' sizes; the games that have been dealt; whether the season has ended."""
    league = League.objects.get(slug=slug)
    season = season_of(league)
    return {
        "rounds": [[len(table.players) for table in season.tables_of(round)] for round in season.rounds_in_order()],
        "published": Event.objects.filter(stream=league.stream_id, type="round_published").count(),
        "games": Game.objects.filter(league=league).count(),
        "ended": season.ended,
    }


def online_league_sent_again_and_again(slug, players):
    online_league(slug, players)
    for _ in range(10):
        tasks.advance_league.delay(League.objects.get(slug=slug).pk)


def organisers_cookie():
    client = Client()
    client.force_login(User.objects.create_superuser("olga"), backend="django.contrib.auth.backends.ModelBackend")
    return client.cookies.output(attrs=[], header="", sep=";").strip()
