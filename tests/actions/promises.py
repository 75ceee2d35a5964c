"""What must hold whatever a club does. Each check counts the times at which there was something for it to find."""

from collections import Counter
from contextlib import contextmanager

from django.apps import apps
from django.utils import timezone

from tournament.competition.finals import make_cut
from tournament.queries.games import game_of
from tournament.state.finals import champion, through_from

PROMISES = (
    "words stay",
    "reversal",
    "preview of places",
    "preview of who goes on",
    "preview of the champion",
    "sitters are here",
    "sent twice",
)


class Promises:
    def __init__(self, run):
        self.run, self.tested = run, Counter()
        self.gone = set()
        """Those who were said to have left, and have not been given a seat since."""

    @contextmanager
    def others_words_stay(self, player):
        """Another's word ends only by counting. What a finished record hands in is the record's, and goes with it."""
        words = [
            (table.key, report)
            for table in self.run.season.tables.values()
            for report in table.reports
            if report.player != player and not _handed_in(table, report)
        ]
        yield
        for key, report in words:
            table = self.run.season.tables[key]
            counts = report.result and table.confirmed and table.confirmed.agrees_with(report.result)
            assert counts or report in table.reports, f"player {player} removed {report} at {key}"
            self.tested["words stay"] += 1

    @contextmanager
    def tables_come_back(self):
        before = self._tables()
        yield
        for key, table in self._tables().items():
            assert table == before[key], f"{before[key]} came back as {table}"
        self.tested["reversal"] += 1

    def _tables(self):
        return {
            key: (table.players, table.game, table.reports, table.confirmed, table.outcome, table.precedence)
            for key, table in self.run.season.tables.items()
        }

    def preview_told_all(self, preview, before):
        after = self.run.season
        ranks = [{standing.player: standing.rank for standing in season.standings} for season in (before, after)]
        moved = {player: rank for player, rank in ranks[1].items() if rank != ranks[0][player]}
        assert moved.items() <= {change.player: change.after.rank for change in preview.changes}.items()
        self.tested["preview of places"] += bool(moved)
        if not before.last_finals:
            cuts = list(zip(_the_cuts(before), _the_cuts(after), strict=True))
            assert set(preview.into_cut) == set().union(*(now - was for was, now in cuts))
            assert set(preview.out_of_cut) == set().union(*(was - now for was, now in cuts))
        for table in (table for table in before.tables.values() if before.rounds[table.round].stage == "knockout"):
            was, now = (set(through_from(season, season.tables[table.key]) or ()) for season in (before, after))
            if was != now:
                assert preview.finals
                assert tuple(map(set, preview.finals.through)) == (was, now)
                self.tested["preview of who goes on"] += 1
        if champion(before) != champion(after):
            assert preview.finals.champion == (champion(before), champion(after))
            self.tested["preview of the champion"] += 1

    def sitters_are_here(self, before):
        season, now = self.run.season, timezone.now()
        self.gone = set(map(season.now_known_as, self.gone | season.dropped))
        tables = (table for round in season.rounds_tonight(now) for table in season.tables_of(round))
        for table in (table for table in tables if not table.first_settled):
            earlier = before.tables.get(table.key)
            self.gone -= set(table.players).difference(map(season.now_known_as, earlier.players if earlier else ()))
            assert season.active.intersection(table.players) - self.gone <= season.as_at(now).available
            self.tested["sitters are here"] += season.doors_open(now)

    def twice_is_once(self, send):
        before = _rows()
        first, once = send(), _rows()
        second = send()
        assert _rows() == once, first.wsgi_request.get_full_path()
        assert max(first.status_code, second.status_code) < 500
        self.tested["sent twice"] += once != before


def _handed_in(table, report):
    game = report.result and report.result.scores and game_of(table)
    return game and game.match.finished and game.steps[-1].entry.author == f"player:{report.player}"


def _the_cuts(season):
    """Among all who are active and, where the finals are next at real tables, among those who are here."""
    rounds = season.settings.rounds
    are_next = season.draft.stage != "league" if season.draft else rounds and len(season.numbered_rounds) >= rounds
    here = season.as_at(timezone.now()).available if are_next and not season.online else season.active
    for among in (season.active, here):
        standings = [standing for standing in season.standings if standing.player in among]
        yield set(make_cut(standings, season.settings.finals.cut, season.seed).seeds)


def _rows():
    models = apps.get_app_config("tournament").get_models()
    return {model.__name__: model.objects.count() for model in models if model.__name__ != "Receipt"}
