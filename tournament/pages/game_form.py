"""The form that asks which game a table plays."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.registry import GAMES
from tournament import limits
from tournament.competition.format import OTHER_GAME, TableGame
from tournament.models import League
from tournament.pages.organising.fields import one_of
from tournament.queries.table_games import games_played, titles_of
from tournament.state.season import Season

NEW = "new"
MOST_OFFERED = 10


class GameForm(forms.Form):
    """It offers the games that the league has played, the latest first, and those whose rules Cantina knows."""

    game_name = forms.CharField(
        label=_("Name of the game"),
        max_length=limits.NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"data-only-when": f"game={NEW}", "autocapitalize": "words"}),
    )
    low_wins = forms.BooleanField(
        label=_("The lowest score wins"), required=False, widget=forms.CheckboxInput({"data-only-when": f"game={NEW}"})
    )

    def __init__(self, league: League, season: Season, data: QueryDict | None, now: TableGame | None = None) -> None:
        super().__init__(data)
        any_game = season.settings.free and season.game == OTHER_GAME and not league.game_name
        usual = [now or season.own_game] if now or not any_game else []
        self.offered: dict[str, TableGame] = {}
        for game in (*usual, *games_played(season)[:MOST_OFFERED], *map(TableGame, GAMES), season.own_game):
            if not (any_game and game == season.own_game):
                self.offered.setdefault(_key(game), game)
        self.titles = titles_of(league, self.offered.values())
        if season.own_game in self.titles and season.game == OTHER_GAME and not league.game_name:
            self.titles[season.own_game] = str(_("The league's own game"))
        choices = {key: self._label(game) for key, game in self.offered.items()} | {NEW: _("Another game")}
        self.fields["game"] = one_of(_("Which game?"), choices, initial=next(map(_key, usual), None))
        self.order_fields(["game"])

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("game") == NEW and not self.cleaned_data.get("game_name"):
            self.add_error("game_name", _("Say what the game is called."))
        return self.cleaned_data

    def lowest_wins(self) -> bool:
        """Whether or not the form is valid."""
        game = self.offered.get(self["game"].value())
        return game.low_wins if game else bool(self["low_wins"].value())

    def chosen(self) -> dict[str, Any]:
        """As the actions take it."""
        if game := self.offered.get(self.cleaned_data["game"]):
            return {"game": game.game, "game_name": self.titles[game] if game.named else "", "low_wins": game.low_wins}
        return {"game_name": self.cleaned_data["game_name"], "low_wins": self.cleaned_data["low_wins"]}

    def _label(self, game: TableGame) -> str:
        title = self.titles[game]
        return _("%(game)s (lowest wins)") % {"game": title} if game.low_wins else title


def _key(game: TableGame) -> str:
    return str(game.named or game.game)
