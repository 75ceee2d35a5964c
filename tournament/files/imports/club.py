"""The players whom a name in a file could mean."""

from collections.abc import Iterable, Mapping

from tournament.access import Actor
from tournament.files.imports.likeness import Lookalikes
from tournament.files.listings import names_in_files
from tournament.models import Player
from tournament.names import fold
from tournament.queries.people import club_players, players_known_to
from tournament.state.season import Season

SHORTEST_WORTH_ASKING_CLUB_WIDE = 6


class Club:
    """A name that is typed in full means its player in any case. Only those whom the actor may know of are offered."""

    def __init__(
        self,
        actor: Actor,
        season: Season,
        in_this_sheet: Mapping[str, int] | None = None,
        in_any_sheet: Mapping[str, int] | None = None,
    ) -> None:
        self._season = season
        self.known = {*season.players, *players_known_to(actor).values_list("pk", flat=True)}
        self.players = {player.pk: player for player in club_players()}
        self.names = {pk: player.name for pk, player in self.players.items()} | names_in_files(season)
        merged = Player.objects.filter(merged_into__in=club_players()).values_list("pk", "folded", "merged_into")
        self._by_name = {key: kept for _pk, key, kept in merged if kept}
        self._by_name |= {player.folded: pk for pk, player in self.players.items()}
        self._by_name |= {fold(self.names[pk]): pk for pk in season.players}
        now = {pk: pk for pk in self.players} | {pk: kept for pk, _key, kept in merged if kept}
        self._in_this_sheet, self._in_any_sheet = (
            {key: now[pk] for key, pk in (meant or {}).items() if pk in now} for meant in (in_this_sheet, in_any_sheet)
        )
        self._formerly: dict[str, list[int]] = {}
        for pk, player in self.players.items():
            for name in player.former_names if pk in self.known else ():
                self._formerly.setdefault(fold(name), []).append(pk)

    def called(self, key: str) -> int | None:
        return self._by_name.get(key)

    def meant_by(self, key: str) -> int | None:
        """What a sheet has always meant by a name outlasts a new player of that name."""
        return self._in_this_sheet.get(key) or self.called(key) or self._in_any_sheet.get(key)

    def known_as(self, key: str) -> int | None:
        player = self.called(key)
        return player if player in self.known else None

    def once_called(self, key: str) -> list[int]:
        """Those renamed since, and namesakes such as "Sam (2)"."""
        return self._formerly.get(key, [])

    def lookalikes(self, names: Iterable[str]) -> dict[str, list[int]]:
        """Short names are often a letter apart, so those are compared with this league's players only."""
        ids = {self.names[pk]: pk for pk in self.players if pk in self.known}
        everyone = Lookalikes(ids)
        enrolled = Lookalikes(name for name, pk in ids.items() if pk in self._season.players)
        found = {}
        for name in names:
            long = len(name) >= SHORTEST_WORTH_ASKING_CLUB_WIDE
            near = everyone.near(name) if long else [*enrolled.near(name), *everyone.spelled_like(name)]
            found[name] = list(dict.fromkeys([*self.once_called(fold(name)), *(ids[other] for other in near)]))
        return found
