"""Which standings a reader has asked for: at which revision, and of which days or game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self
from urllib.parse import urlencode

from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournament.models import League
from tournament.pages.parameters import number_in
from tournament.queries.leagues import season_of
from tournament.queries.round_words import round_name
from tournament.queries.slices import WHOLE, Slice, sliced, undated_games
from tournament.state.rounds import Round
from tournament.state.season import Season


def slice_in(request: HttpRequest) -> Slice:
    return Slice.read(*(request.GET.get(key) for key in ("from", "to", "game", "game_name")))


@dataclass(frozen=True)
class Asked:
    as_of: int | None = None
    part: Slice = WHOLE

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        return cls(number_in(request, "as_of"), slice_in(request))

    @property
    def query(self) -> str:
        """What a link ends with to keep the reader among the same standings."""
        given = self.part.parameters | ({"as_of": str(self.as_of)} if self.as_of else {})
        return f"?{urlencode(given)}" if given else ""


@dataclass(frozen=True)
class Viewing:
    league: League
    asked: Asked
    whole: Season

    @classmethod
    def of(cls, league: League, asked: Asked) -> Self:
        return cls(league, asked, season_of(league, asked.as_of))

    @cached_property
    def season(self) -> Season:
        return sliced(self.league, self.whole, self.asked.part)

    @cached_property
    def by_date(self) -> bool:
        """Whether the pages speak of dates, and not of rounds."""
        return self.whole.settings.format == "free" or any(round.logged for round in self.whole.rounds.values())

    def link_to(self, part: Slice) -> str:
        return Asked(self.asked.as_of, part).query or "?"

    def name_of(self, round: Round) -> str:
        """It fits in a sentence."""
        if not self.goes_by_date(round):
            return round_name(round.number)
        return date_format(round.played_on, "j F Y") if round.played_on else _("the undated games")

    def label_of(self, round: Round) -> str:
        """For a narrow column or an axis."""
        if not self.goes_by_date(round):
            return str(round.number)
        return date_format(round.played_on, "j M y") if round.played_on else _("No date")

    def goes_by_date(self, round: Round) -> bool:
        return round.logged or self.whole.settings.format == "free"

    @property
    def context(self) -> dict[str, object]:
        return {
            "league": self.league,
            "season": self.season,
            "as_of": self.asked.as_of,
            "part": self.asked.part,
            "query": self.asked.query,
            "by_date": self.by_date,
            "whole_link": self.link_to(WHOLE),
            "undated": undated_games(self.league, self.whole, self.asked.part),
        }
