"""A league's news as one Discord post, however much has happened, so that importing a season floods no channel.

The post's text has a line for each event, and the mentions, since Discord pings only for those. Its embeds hold the
seats, the standings and the links.
"""

import re
import string
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tournament.log import league_events as ev
from tournament.models import League, Player
from tournament.queries.feed import Event
from tournament.queries.leagues import season_of
from tournament.queries.news import table_url, url_of
from tournament.queries.people import names_of
from tournament.queries.placings import places_in
from tournament.queries.round_words import round_name, short_table_name, table_name
from tournament.queries.turns import Turn
from tournament.queries.wording import points_in_words
from tournament.state.rounds import Round, Table
from tournament.state.season import Season

SEATINGS = {ev.RoundPublished.TYPE, ev.TablesSeated.TYPE}
OUTCOMES = {ev.ResultConfirmed.TYPE, ev.RulingMade.TYPE, ev.RulingReversed.TYPE}
NEWS = SEATINGS | OUTCOMES | {ev.CheckInOpened.TYPE, ev.DisputeOpened.TYPE, ev.SeasonEnded.TYPE}
"""What is worth a line in a chat."""
LEADERS = 8

# Discord takes 2,000 characters of text, 4,096 in an embed and 6,000 in all embeds, and may count an emoji as two.
_TEXT, _SEATS, _STANDINGS, _LINKS = 2_000, 3_600, 1_200, 900
_LAST_LINE = 60
_LONGEST_LINE = 700
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")


def post_for(league: League, events: Sequence[Event], turns: Sequence[Turn], revision: int) -> dict[str, object]:
    season = season_of(league, revision)
    tables = _newly_seated(season, events)
    concerned = [*(player for table in tables for player in table.players), *(turn.player for turn in turns)]
    ids = dict(Player.objects.filter(pk__in=concerned).exclude(discord_id="").values_list("pk", "discord_id"))
    lines = [_your_turn(turn, ids) for turn in turns]
    lines += [_literal(event.words) for event in events if not _is_typed_in(season, event)]
    lines += _mentions(tables, ids)
    if not (events or turns):
        lines = [_("Cantina will post this league's news here.")]
    text = _fitted([f"**{_literal(league.name)}**", *lines], _TEXT)
    mentioned = sorted({id for id in ids.values() if f"<@{id}>" in text})  # Fewer than the 100 that Discord allows.
    embeds = [
        _fitted(list(_seats(league, season, tables)), _SEATS),
        _fitted(list(_standings(league, season, events)), _STANDINGS),
        _fitted(list(dict.fromkeys(_links(league, season, events))), _LINKS),
    ]
    return {
        "content": text,
        "embeds": [{"description": embed} for embed in embeds if embed],
        "allowed_mentions": {"parse": []} | ({"users": mentioned} if mentioned else {}),
    }


def _newly_seated(season: Season, events: Sequence[Event]) -> list[Table]:
    """Tables that were typed in with their results are no news to those who sat at them."""
    seatings = (event.data for event in events if event.type in SEATINGS)
    keys = {(data.round or 0, seated.table) for data in seatings for seated in data.tables or ()}
    return [table for key in sorted(keys) if (table := season.tables.get(key)) and not table.settled]


def _is_typed_in(season: Season, event: Event) -> bool:
    """Whether it only adds tables whose results follow."""
    tables = (season.tables.get((event.data.round or 0, seated.table)) for seated in event.data.tables or ())
    return event.type == ev.TablesSeated.TYPE and all(table and table.settled for table in tables)


def _your_turn(turn: Turn, ids: Mapping[int, str]) -> str:
    player = f"<@{ids[turn.player]}>" if turn.player in ids else _literal(turn.name)
    table = _link(table_name(turn.round, turn.table), turn.url)
    words = _("%(player)s, it is your turn at %(table)s.") % {"player": player, "table": table}
    if turn.due_at:  # Discord shows this in each reader's own time zone.
        words += " " + _("You have until %(when)s.") % {"when": f"<t:{int(turn.due_at.timestamp())}:f>"}
    return words


def _mentions(tables: Sequence[Table], ids: Mapping[int, str]) -> Iterator[str]:
    for table in tables:
        if asked := [f"<@{ids[player]}>" for player in table.players if player in ids]:
            yield f"{capfirst(short_table_name(*table.key))}: {' '.join(asked)}"


def _seats(league: League, season: Season, tables: Sequence[Table]) -> Iterator[str]:
    names = names_of(season.players) if tables else {}
    for round in (season.rounds[number] for number in sorted({table.round for table in tables})):
        seated = [table for table in tables if table.round == round.number]
        yield _heading(capfirst(round_name(round.number)), url_of(league, f"rounds/{round.number}/"))
        for table in seated:
            players = ", ".join(_literal(names[player]) for player in table.players)
            yield f"{capfirst(short_table_name(*table.key))}: {players}"
        if round.byes and len(seated) == len(round.tables):
            yield _("Bye: %(players)s") % {"players": ", ".join(_literal(names[player]) for player in round.byes)}


def _standings(league: League, season: Season, events: Sequence[Event]) -> Iterator[str]:
    if season.ended and any(event.type in OUTCOMES or event.type == ev.SeasonEnded.TYPE for event in events):
        title, rows = _("Final placings"), [(at.place, at.player, "") for at in places_in(season)[:LEADERS]]
    elif any(
        event.type in OUTCOMES and _is_scored(season, season.rounds.get(event.data.round or 0)) for event in events
    ):
        by_average = season.settings.scoring.rank_by == "average"
        title = _("Standings, by average") if by_average else _("Standings")
        rows = [(row.rank, row.player, f" ({points_in_words(row.ranked_on)})") for row in season.standings[:LEADERS]]
    else:
        return
    names = names_of([player for _rank, player, _points in rows])
    yield _heading(title, url_of(league))
    # Discord would number a list by itself, and so part those who are level.
    yield from (f"{rank}\\. {_literal(names[player])}{points}" for rank, player, points in rows)


def _is_scored(season: Season, round: Round | None) -> bool:
    """Whether a change in that round calls for the standings. Half-way through a round they say little."""
    return round is None or round.logged or (round.stage == "league" and not season.unsettled(round))


def _links(league: League, season: Season, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        key = event.data.round or 0, event.data.table or 0
        if key in season.tables:
            yield _link(capfirst(table_name(*key)), table_url(league, *key))
        elif event.type == ev.CheckInOpened.TYPE:
            yield _link(league.name, url_of(league))


def _heading(words: str, url: str) -> str:
    return f"**{_link(words, url)}**"


def _link(words: str, url: str) -> str:
    """The angle brackets stop a preview."""
    return f"[{_literal(words)}](<{quote(url, safe=':/[]')}>)"


def _fitted(lines: Sequence[str], room: int) -> str:
    for count, line in enumerate(lines):
        room -= len(line.encode("utf-16-le")) // 2 + 1
        if room < _LAST_LINE:
            return "\n".join([*lines[:count], _("…and %(more)s more.") % {"more": len(lines) - count}])
    return "\n".join(lines)


def _literal(text: str) -> str:
    """Discord shows any mark after a backslash as it is, so nothing can format, link or mention."""
    line = " ".join(text.split())
    line = line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…"
    return _PUNCTUATION.sub(r"\\\g<0>", line).replace("@", "@\N{ZERO WIDTH SPACE}")
