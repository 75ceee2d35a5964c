"""Giving a file's people their place in the club and the league."""

from collections.abc import Collection, Mapping

from tournament import limits
from tournament.actions.roster import enrol_in, new_player
from tournament.files.imports.club import Club
from tournament.files.imports.matching import Identity, Newcomer, too_many_players
from tournament.files.imports.report import Report
from tournament.models import Player
from tournament.names import fold
from tournament.state.season import Season
from tournament.state.writing import LeagueLog


class Enrolling:
    """A roster makes guests members. Results, which come with `guests`, leave everyone in the league as they are."""

    def __init__(
        self,
        people: Mapping[Identity, str],
        club: Club,
        season: Season,
        report: Report,
        guests: Collection[Identity] | None = None,
    ) -> None:
        self._club = club
        self._people = list(people)
        self._newcomers = [who for who in self._people if isinstance(who, Newcomer)]
        report.newcomers = [name for who, name in people.items() if who not in club.known]
        inside = season.members if guests is None else season.players
        self.joining: dict[bool, list[Identity]] = {False: [], True: []}
        """By whether they come as guests."""
        for who in (who for who in people if who not in inside):
            self.joining[who in (guests or ())].append(who)
        report.added.players = sum(map(len, self.joining.values()))
        if len(season.players.keys() | people.keys()) > limits.PLAYERS_IN_A_LEAGUE:
            raise too_many_players()

    def save(self, log: LeagueLog) -> dict[Identity, int]:
        """Everyone's id."""
        firsts: dict[str, Newcomer] = {}
        for newcomer in self._newcomers:
            if not self._club.called(key := fold(newcomer.name)):
                firsts.setdefault(key, newcomer)
        made = Player.objects.bulk_create(Player(name=who.name, folded=key) for key, who in firsts.items())
        ids: dict[Identity, int] = {who: player.pk for who, player in zip(firsts.values(), made, strict=True)}
        for who in self._people:
            if who not in ids:
                ids[who] = new_player(who.name).pk if isinstance(who, Newcomer) else who
        for guests, joining in self.joining.items():
            enrol_in(log, (ids[who] for who in joining), guests=guests)
        return ids
