"""Two entries turn out to be one player."""

from collections.abc import Iterable
from dataclasses import replace

from tournament.competition.finals import Cut
from tournament.log.league_events import RulingMade
from tournament.state.season import Season


def merge_players(season: Season, kept: int, merged: int) -> None:
    """Puts `kept` wherever `merged` stands. The two never shared a table."""

    def one(player: int) -> int:
        return kept if player == merged else player

    def each(players: Iterable[int]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(map(one, players)))

    def ruled(terms: RulingMade) -> RulingMade:
        return replace(terms, player=kept) if terms.player == merged else terms

    both = {kept, merged} & season.players.keys()
    playing_on = bool(both - season.dropped)
    season.guests = frozenset(each(season.guests)) if both <= season.guests else season.guests - both
    season.dropped = season.dropped - {kept, merged} if playing_on else frozenset(each(season.dropped))
    season.players.setdefault(kept, season.players.pop(merged))
    season.aliases = {alias: one(player) for alias, player in season.aliases.items()} | {merged: kept}
    season.apart = frozenset(frozenset(each(pair)) for pair in season.apart if pair != {kept, merged})
    season.held = {one(player): table for player, table in season.held.items()}
    season.absences = frozenset((one(player), date) for player, date in season.absences)
    season.granted_byes = frozenset(each(season.granted_byes))
    season.check_in = season.check_in and replace(season.check_in, present=frozenset(each(season.check_in.present)))
    if season.draft and merged in season.draft.players:
        season.draft = None
    season.rulings = {number: replace(ruling, terms=ruled(ruling.terms)) for number, ruling in season.rulings.items()}
    for key, table in season.tables.items():
        if merged in table.players:
            season.tables[key] = replace(
                table,
                players=each(table.players),
                reports=tuple(replace(report, player=one(report.player)) for report in table.reports),
                rulings=tuple(map(ruled, table.rulings)),
                precedence=each(table.precedence),
                logged_by=table.logged_by and one(table.logged_by),
            )
    for number, round in season.rounds.items():
        cut = round.cut and Cut(each(round.cut.seeds), tuple(map(each, round.cut.drawn)), each(round.cut.left_out))
        # Where one entry played and the other had the bye, the player has earned only the game.
        seated = {kept} if any(kept in table.players for table in season.tables_of(round)) else set()
        byes = tuple(player for player in each(round.byes) if player not in seated)
        season.rounds[number] = replace(round, byes=byes, cut=cut, among=frozenset(each(round.among)))
