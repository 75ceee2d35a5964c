"""What a player is told. Letters and the title of an open page both take their news from here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournament.access import Actor
from tournament.models import League, Webhook
from tournament.queries.careers import leagues_of
from tournament.queries.clocks import turn_ends_at
from tournament.queries.games import game_of
from tournament.queries.leagues import season_of
from tournament.queries.people import names_of, notes_of
from tournament.queries.reports import answers_needed, counts_at
from tournament.queries.round_words import round_name, short_table_name, table_name
from tournament.queries.turns import game_url
from tournament.queries.wording import ruling_title
from tournament.state.duties import deadline
from tournament.state.game import GameState
from tournament.state.loading import game_stream
from tournament.state.rounds import Round, Table
from tournament.state.rulings import Ruling
from tournament.state.season import A_NIGHT, Season

TOPICS = {
    "date": gettext_lazy("A reminder of the next date"),
    "seat": gettext_lazy("Your seat"),
    "turn": gettext_lazy("Your turn in an online game"),
    "result": gettext_lazy("A result to confirm"),
    "ruling": gettext_lazy("Disputes and rulings"),
}
"""A player chooses which of these come by mail."""
PRESSING = ("turn", "result", "ruling", "seat")

A_WEEK = timedelta(days=7)
RULING_IN_A_TITLE = timedelta(hours=1)


@dataclass(frozen=True)
class News:
    """One thing to tell. A letter is its `subject`, `text` and `url`."""

    topic: str
    key: str
    """The same for as long as it is the same news, so that nobody is told twice."""
    title: str
    """A word or two, for a tab."""
    subject: str
    text: str
    url: str
    until: datetime


def news_for(actor: Actor) -> list[News]:
    """What stands for the actor now, the most pressing first."""
    if (player := actor.player) is None:
        return []
    now = timezone.now()
    found = (news for league in _running(actor) for news in _news_in(league, season_of(league), player, now))
    return sorted((news for news in found if now < news.until), key=lambda news: PRESSING.index(news.topic))


def streams_with_news(actor: Actor) -> Iterator[str]:
    """Those in which something could happen that the actor would be told of."""
    for league in _running(actor):
        yield league.stream_id
        for table in season_of(league).tables.values():
            if table.game and actor.player in table.players and not table.settled:
                yield game_stream(table.game)


def topics_for(actor: Actor) -> list[str]:
    """Those that could come up in the actor's leagues."""
    leagues = [season_of(league).settings for league in _running(actor)]
    possible = {
        "date": any(each.calendar.dates for each in leagues),
        "seat": any(not each.free for each in leagues),
        "turn": any(each.venue == "online" for each in leagues),
        "result": any(each.venue != "online" or each.takes_logged_games for each in leagues),
    }
    return [topic for topic in TOPICS if possible.get(topic, True)]


def is_in_a_chat(player: int) -> bool:
    """Whether one of the player's leagues posts to Discord."""
    return Webhook.objects.filter(form=Webhook.Form.DISCORD, league__enrolments__player=player).exists()


def date_news(league: League, season: Season, date: datetime) -> News:
    facts = {"league": league.name, "when": when(season, date)}
    subject, text = _("%(league)s: %(when)s") % facts, _("%(league)s next meets on %(when)s.") % facts
    return News("date", key_of(league, "date", date.isoformat()), facts["when"], subject, text, url_of(league), date)


def seat_news(league: League, season: Season, table: Table, player: int, names: Mapping[int, str]) -> News:
    others = ", ".join(names[other] for other in table.players if other != player)
    facts = {"round": round_name(table.round), "table": short_table_name(*table.key), "others": others}
    text, url = _("In %(round)s you are at %(table)s, with %(others)s.") % facts, table_url(league, *table.key)
    if season.online and (game := game_of(table)):
        url = game_url(game.id)
        if player_to_move(season, game) == player:
            text += f" {_('You move first.')} {_time_left(season, game)}".rstrip()
    return _about_a_seat(league, season, season.rounds[table.round], table.number, capfirst(facts["table"]), text, url)


def bye_news(league: League, season: Season, round: Round) -> News:
    text = _("You have a bye in %(round)s.") % {"round": round_name(round.number)}
    return _about_a_seat(league, season, round, 0, _("A bye"), text, url_of(league, f"rounds/{round.number}/"))


def player_to_move(season: Season, game: GameState) -> int | None:
    """None unless an online game is waiting for a person."""
    seat = game.match.to_move
    if seat is None or not (game.online and game.live and game.waits_for_a_person):
        return None
    return season.now_known_as(game.setup.players[seat])


def turn_news(league: League, season: Season, game: GameState) -> News:
    text = _("It is your turn at %(table)s.") % {"table": table_name(*game.table_key)}
    return News(
        "turn",
        f"turn:{game.id}:{game.seq}",  # `due.slow_turns` looks for this key.
        _("Your turn"),
        _("%(league)s: it is your turn") % {"league": league.name},
        f"{text} {_time_left(season, game)}".rstrip(),
        game_url(game.id),
        turn_ends_at(game) or timezone.now() + A_WEEK,
    )


def asked_to_confirm(season: Season, table: Table) -> tuple[int, ...]:
    """A disagreement is news to everyone but the last who spoke."""
    if table.status == "disagreement":
        return tuple(player for player in table.players if player != table.reports[-1].player)
    return answers_needed(season, table) if table.status == "waiting" else ()


def result_news(league: League, season: Season, table: Table, names: Mapping[int, str]) -> News:
    """Its key is the table's and its status, so a table that argues does not fill its players' mailboxes."""
    facts = {"league": league.name, "table": table_name(*table.key)}
    lines = [_("The result of %(table)s is waiting for your word.") % facts, ""]
    for report in table.reports:
        if report.result:
            placed = sorted(zip(report.result.places, table.players, strict=True))
            places = ", ".join(f"{place}. {names[player]}" for place, player in placed)
            lines.append(_("%(name)s says: %(places)s.") % {"name": names[report.player], "places": places})
        else:
            lines.append(_("%(name)s objects.") % {"name": names[report.player]})
    if counts := counts_at(season, table):
        lines += ["", _("Unless someone objects, it counts from %(when)s.") % {"when": when(season, counts)}]
    return News(
        "result",
        key_of(league, "result", season.rounds[table.round].revision, *table.key, len(table.rulings), table.status),
        _("Check the result"),
        _("%(league)s: check the result of %(table)s") % facts,
        "\n".join(lines).strip(),
        table_url(league, *table.key),
        table.reports[-1].at + 4 * A_WEEK,
    )


def touched_by(season: Season, ruling: Ruling) -> set[int]:
    """Everyone at its table, and the player whom it names."""
    table = season.table_under(ruling.terms)
    return {*(table.players if table else ()), *filter(None, [ruling.terms.player])}


def ruling_news(league: League, season: Season, ruling: Ruling) -> News:
    terms, said, table = ruling.terms, ruling.reversal or ruling.reason, season.table_under(ruling.terms)
    made, reversed_ = _("%(league)s: ruling %(number)s"), _("%(league)s: ruling %(number)s is reversed")
    url = table_url(league, *table.key) if table else url_of(league)
    return News(
        "ruling",
        key_of(league, "ruling", said.revision),
        _("A ruling"),
        (made if ruling.stands else reversed_) % {"league": league.name, "number": ruling.number},
        f"{ruling_title(terms, names_of(touched_by(season, ruling)))}\n\n{notes_of([said.note])[said.note]}",
        url_of(league, f"disputes/{terms.dispute}/") if terms.dispute else url,
        said.at + A_WEEK,
    )


def dispute_news(league: League, season: Season, number: int) -> News:
    dispute = season.disputes[number]
    return News(
        "ruling",
        key_of(league, "dispute", number),
        _("A dispute"),
        _("%(league)s: a dispute at %(table)s") % {"league": league.name, "table": table_name(*dispute.table_key)},
        notes_of([dispute.claim.note])[dispute.claim.note],
        url_of(league, f"disputes/{number}/"),
        dispute.claim.at + A_WEEK,
    )


def key_of(league: League, *about: object) -> str:
    return ":".join(map(str, (league.stream_id, *about)))


def url_of(league: League, page: str = "") -> str:
    return f"{settings.SITE_URL}/leagues/{league.slug}/{page}"


def table_url(league: League, round: int, table: int) -> str:
    return url_of(league, f"rounds/{round}/tables/{table}/")


def when(season: Season, moment: datetime) -> str:
    return date_format(season.settings.calendar.local(moment), "l j F, H:i T")


def _running(actor: Actor) -> list[League]:
    leagues = leagues_of(actor, actor.player) if actor.player else ()
    return [league for league in leagues if not league.summary.ended or league.summary.open_disputes]


def _news_in(league: League, season: Season, player: int, now: datetime) -> Iterator[News]:
    for table in season.tables.values():
        if player not in table.players or table.settled:
            continue
        game = game_of(table) if season.online else None
        if game and player_to_move(season, game) == player:
            yield turn_news(league, season, game)
        elif player in asked_to_confirm(season, table):
            yield result_news(league, season, table, names_of(table.players))
        elif not (table.logged or table.reports or (game and _has_moved(season, game, player))):
            yield seat_news(league, season, table, player, names_of(table.players))
    for ruling in season.rulings.values():
        if now - (ruling.reversal or ruling.reason).at < RULING_IN_A_TITLE and player in touched_by(season, ruling):
            yield ruling_news(league, season, ruling)


def _has_moved(season: Season, game: GameState, player: int) -> bool:
    seat = [season.now_known_as(entry) for entry in game.setup.players].index(player)
    return any(step.line.get("seat") == seat for step in game.steps)


def _about_a_seat(league: League, season: Season, round: Round, table: int, title: str, text: str, url: str) -> News:
    subject = _("%(league)s: your table in %(round)s") % {"league": league.name, "round": round_name(round.number)}
    until = (deadline(season, round) or round.published_at + A_WEEK) if season.online else round.published_at + A_NIGHT
    # By revision, since the number of a round that was removed is used again.
    return News("seat", key_of(league, "round", round.revision, table), title, subject, text, url, until)


def _time_left(season: Season, game: GameState) -> str:
    ends = turn_ends_at(game)
    return _("You have until %(when)s.") % {"when": when(season, ends)} if ends else ""
