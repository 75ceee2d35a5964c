"""Replaying a league: each event, applied to the season so far."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from tournament.competition.seating import Seating
from tournament.log import league_events as ev
from tournament.log.import_events import ImportUndone
from tournament.log.store import Entry
from tournament.state import dates, floor, judging
from tournament.state.merging import merge_players
from tournament.state.rounds import CheckIn, Draft, Report, Round, Table
from tournament.state.season import Season


def evolve(before: Season, entries: Iterable[Entry]) -> Season:
    season = before.copy()
    logged: dict[int, list[int]] = {}
    for entry in entries:
        # A file can log thousands of games on one day, so the day's list of tables is copied once for all of them.
        if isinstance(entry.event, ev.GameLogged):
            logged.setdefault(entry.event.round, []).append(entry.event.table)
        elif logged and not isinstance(entry.event, ev.ResultConfirmed):
            _list_logged(season, logged)
        season.revision, season.head, season.at = entry.seq, entry.hash, entry.at
        # Each chapter takes the events that it knows. Results come first, since most events are results.
        if not any(
            chapter(season, entry)
            for chapter in (
                _results,
                _rounds,
                _games,
                _night,
                _roster,
                judging.evolve,
                floor.evolve,
                dates.evolve,
                _league,
            )
        ):
            raise TypeError(f"{entry.event.TYPE} does not belong in a league's stream")
    _list_logged(season, logged)
    return season


def _list_logged(season: Season, logged: dict[int, list[int]]) -> None:
    while logged:
        number, tables = logged.popitem()
        season.rounds[number] = replace(season.rounds[number], tables=(*season.rounds[number].tables, *tables))


def _league(season: Season, entry: Entry) -> bool:
    match entry.event:
        case ev.LeagueCreated(game, settings, seed):
            season.game, season.settings, season.seed = game, settings, seed
        case ev.SettingsChanged(settings):
            season.former_settings[entry.seq], season.settings = season.settings, settings
            dates.follow_dates(season, season.former_settings[entry.seq].calendar)
            season.check_in = None if season.online or settings.free else season.check_in
            season.draft = None if settings.free and not season.former_settings[entry.seq].free else season.draft
        case ev.SeasonEnded():
            season.ended, season.check_in, season.draft = True, None, None
        case ev.SeasonReopened():
            season.ended, season.reopened = False, True
        case ev.RemindersSent(date):
            season.reminded_of = date
        case ev.DateReached(date, missed):
            season.date_reached, season.missed_dates = date, missed
        case _:
            return False
    return True


def _roster(season: Season, entry: Entry) -> bool:
    match entry.event:
        case ev.PlayersEnrolled(players, guests):
            season.players.update(dict.fromkeys(players, entry.seq))
            if guests:
                season.guests = season.guests.union(players)
        case ev.GuestsAdmitted(players):
            season.guests = season.guests.difference(players)
        case ev.PlayerDropped(player):
            season.dropped |= {player}
            season.granted_byes -= {player}
            _leave(season, player)
        case ev.PlayerReturned(player):
            season.dropped -= {player}
        case ev.PlayersMerged(kept, merged):
            merge_players(season, kept, merged)
        case ImportUndone(_, players, as_guests):
            for player in players:
                del season.players[player]
            season.left, season.dropped = season.left.union(players), season.dropped.difference(players)
            season.guests = season.guests.difference(players).union(as_guests)
        case _:
            return False
    return True


def _night(season: Season, entry: Entry) -> bool:
    match entry.event:
        case ev.CheckInOpened(draft_at):
            season.check_in = CheckIn(entry.at, draft_at=None if season.draft else draft_at)
        case ev.CheckInClosed():
            season.check_in = None
        case ev.CheckedIn(players):
            check_in = season.check_in or CheckIn(entry.at)
            season.check_in = replace(check_in, present=check_in.present.union(players))
        case ev.CheckedOut(player):
            _leave(season, player)
        case ev.KeptApart(players, apart):
            pair = {frozenset(players)}
            season.apart = season.apart | pair if apart else season.apart - pair
        case ev.PlayerHeld(player, int(table)):
            season.held[player] = table
        case ev.PlayerHeld(player, None):
            season.held.pop(player, None)
        case _:
            return False
    return True


def _rounds(season: Season, entry: Entry) -> bool:
    match entry.event:
        case ev.RoundDrafted(tables, byes, stage, cut):
            season.draft = Draft(Seating(tables, byes), stage, cut, entry.seq, entry.author)
            season.check_in = season.check_in and replace(season.check_in, draft_at=None)
        case ev.DraftDiscarded():
            season.draft = None
        case ev.RoundPublished(number, seated, byes, stage, cut, advancing, played_on, draft, undated):
            round = _new_round(season, entry, number, played_on, undated)
            round = replace(round, stage=stage, byes=byes, draft=draft, cut=cut, advancing=advancing)
            round = replace(round, among=season.available) if cut else round
            season.rounds[number] = replace(round, plays=season.next_game) if draft else round
            _seat(season, number, seated)
            if draft:
                season.draft, season.next_game, season.granted_byes, season.reopened = None, None, frozenset(), False
        case ev.TablesSeated(number, seated):
            _seat(season, number, seated)
            _remove_if_empty(season, number)
        case ev.TimerSet(number, ends_at):
            season.rounds[number] = replace(season.rounds[number], ends_at=ends_at)
        case ev.ByeSet(player, granted, None):
            season.granted_byes = season.granted_byes | {player} if granted else season.granted_byes - {player}
        case ev.ByeSet(player, granted, int(number)):
            others = tuple(other for other in season.rounds[number].byes if other != player)
            season.rounds[number] = replace(season.rounds[number], byes=(*others, player) if granted else others)
            if not granted:
                _remove_if_empty(season, number)
        case _:
            return False
    return True


def _games(season: Season, entry: Entry) -> bool:
    match entry.event:
        case ev.GameLogged(number, table, players, played_on, game, by):
            if number not in season.rounds:
                season.rounds[number] = _new_round(season, entry, number, played_on, played_on is None)
            season.tables[number, table] = Table(number, table, players, plays=game, logged_by=by)
            season.last_logged[number] = max(table, season.last_logged.get(number, 0))
        case ev.GameChosen(game, int(number), int(table)):
            season.tables[number, table] = replace(season.tables[number, table], plays=game)
        case ev.GameChosen(game, int(number), None):
            round = season.rounds[number] = replace(season.rounds[number], plays=game)
            season.tables.update({t.key: replace(t, plays=game) for t in season.tables_of(round) if not t.begun})
        case ev.GameChosen(game):
            season.next_game = game
        case _:
            return False
    return True


def _results(season: Season, entry: Entry) -> bool:
    event = entry.event
    if not isinstance(event, ev.AtTable) or isinstance(event, ev.GameLogged):
        return False
    table = season.tables[event.round, event.table]
    match event:
        case ev.ResultConfirmed(result=result):
            season.change_table(table, confirmed=result, reports=())
        case ev.ResultWithdrawn():
            season.change_table(table, confirmed=None, reports=())
        case ev.ResultReported(player=player, result=result):
            _report(season, table, Report(player, entry.at, result, author=entry.author))
        case ev.ResultObjected(player=player, note=note):
            _report(season, table, Report(player, entry.at, None, note))
        case ev.GameAttached(game=game):
            season.change_table(table, game=game, playing_since=entry.at)
        case ev.TieDecided(order=order):
            season.change_table(table, precedence=order)
        case _:
            return False
    return True


def _leave(season: Season, player: int) -> None:
    if season.check_in:
        season.check_in = replace(season.check_in, present=season.check_in.present - {player})


def _new_round(season: Season, entry: Entry, number: int, played_on: date | None, undated: bool) -> Round:
    day, size = played_on or season.settings.calendar.local(entry.at).date(), season.settings.table_size
    return Round(number, "league", (), (), size, day, entry.at, entry.seq, undated=undated)


def _seat(season: Season, round: int, seated: dict[int, tuple[int, ...]]) -> None:
    for number, players in sorted(seated.items()):  # They are stored as text, in which 10 comes before 2.
        if (old := season.tables.get((round, number))) and old.begun:
            season.former_seats[old.key] = (*season.former_seats.get(old.key, ()), (season.revision, old.players))
        if players:
            before = season.tables.get((round, number)) or season.rounds[round]
            season.tables[round, number] = Table(round, number, players, plays=before.plays)
        else:
            del season.tables[round, number]
    numbers = [n for n in sorted({*season.rounds[round].tables, *seated}) if (round, n) in season.tables]
    season.rounds[round] = replace(season.rounds[round], tables=tuple(numbers))


def _remove_if_empty(season: Season, number: int) -> None:
    """A bye in the finals scores nothing, so it does not keep a round that has been called off."""
    round = season.rounds[number]
    if round.tables or (round.byes and round.stage == "league"):
        return
    for ruling in [ruling for ruling in season.rulings.values() if ruling.terms.round == number]:
        before = next((other.number for other in reversed(season.rounds_through(number)[:-1])), None)
        season.rulings[ruling.number] = replace(ruling, terms=replace(ruling.terms, round=before))
    del season.rounds[number]


def _report(season: Season, table: Table, report: Report) -> None:
    """A player's latest word replaces their earlier one."""
    others = (other for other in table.reports if other.player != report.player)
    kind = ev.ResultReported if report.result else ev.ResultObjected
    season.change_table(table, reports=(*others, report), said=(*table.said, (report.player, kind.TYPE)))
