"""The files of an exported site. Everything in them is read as a stranger, whoever asks."""

import json
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from django.utils.text import slugify
from django.utils.translation import gettext as _

from tournament.access import ANONYMOUS
from tournament.errors import Conflict
from tournament.log import store
from tournament.models import League, Series
from tournament.models.secrets import digest_of
from tournament.pages.leagues.board import board_of
from tournament.pages.leagues.explanation import Explainer
from tournament.pages.leagues.viewing import Asked, Viewing
from tournament.pages.series.tables import series_context
from tournament.pages.site.links import Linker, read_asset, with_what_they_use
from tournament.queries.games import seat_names
from tournament.queries.placings import final_placings
from tournament.queries.progress import winners_by
from tournament.queries.replays import tell, usual_viewer
from tournament.queries.series import series_table
from tournament.queries.sittings import sittings_of
from tournament.queries.slices import WHOLE, Slice, slices_by_game
from tournament.queries.standings import league_table
from tournament.state.loading import game_stream, replay_game
from tournament.state.rounds import Round, Table
from tournament.templatetags.felt import game_table

File = tuple[str, bytes]
"""A path within the site, and what is there."""
Context = Mapping[str, object]


@dataclass(frozen=True)
class Page:
    path: str
    address: str
    """Of the page of the live site that it stands for."""
    template: str
    context: Callable[[Linker], Context]
    nearby: dict[str, str] = field(default_factory=dict)
    """Addresses that lead elsewhere from this page than from others."""


def league_site(league: League) -> Iterator[File]:
    if not league.public:
        words = _("“%(name)s” is private, and a site holds only what a stranger may see. Make it public first.")
        raise Conflict(words % {"name": league.name})
    site = LeagueSite(league, "")
    return _files(list(site.pages()), list(site.data()), {})


def series_site(series: Series) -> Iterator[File]:
    table = series_table(ANONYMOUS, series)
    if not table.leagues:
        words = _("Every league of “%(name)s” is private, and a site holds only what a stranger may see.")
        raise Conflict(words % {"name": series.name})
    # Numbered, since slugs that differ only in case would be one folder on some disks.
    sites = [LeagueSite(league, f"{at}-{league.slug}/") for at, league in enumerate(table.leagues, 1)]
    front = Page(
        "index.html", reverse("series", args=[series.slug]), "site/series.html", lambda _: series_context(table)
    )
    data = [_json("standings.json", table.as_json()), *(file for site in sites for file in site.data())]
    return _files([front, *(page for site in sites for page in site.pages())], data, {"series": series})


class LeagueSite:
    def __init__(self, league: League, folder: str) -> None:
        self.league, self.folder = league, folder
        self.viewing = Viewing.of(league, Asked())
        self.season, self.explain = self.viewing.season, Explainer(self.viewing)
        self.games = slices_by_game(league, self.season)
        # A career spans leagues that are not exported, so a link to one leads to the player's page in this league.
        self.careers = {reverse("player", args=[it]): f"{folder}player-{it}.html" for it in self.season.members}

    def data(self) -> Iterator[File]:
        yield _json(f"{self.folder}standings.json", league_table(self.season).as_json())
        yield _json(f"{self.folder}placings.json", final_placings(self.season).as_json())

    def pages(self) -> Iterator[Page]:
        season, rounds = self.season, self.season.rounds_in_order()
        yield self._standings("index", WHOLE)
        yield self._page("placings", "placings", self._at("placings"), lambda: {"placings": final_placings(season)})
        listed = [(round, *self._heading(round)) for round in reversed(rounds)]
        yield self._page("rounds", "rounds", self._at("rounds"), lambda: {"rounds": listed})
        for round in rounds:
            yield self._page(
                f"round-{round.number}", "round", self._at("round", round.number), partial(self._round, round)
            )
        for row in self.explain.table.rows:
            player = row.standing.player
            yield self._page(f"player-{player}", "player", self._at("standing", player), partial(self.explain, row))
        for period in (*winners_by(season, Slice.year_of), *winners_by(season, Slice.month_of)):
            yield self._standings(f"{period.days.start}-to-{period.days.end}", period.days)
        for game in self.games:
            # Two games' names can have the same slug, or none.
            yield self._standings(f"only-{slugify(game.title)[:40]}-{digest_of(game.query)[:8]}", game)
        for table in season.tables.values():
            if table.game:
                path, address = (
                    f"{self.folder}game-{table.round}-{table.number}.html",
                    reverse("replay", args=[table.game]),
                )
                yield Page(path, address, "site/replay.html", partial(self._replay, table))

    def _at(self, name: str, *parts: int) -> str:
        return reverse(name, args=[self.league.slug, *parts])

    def _page(self, name: str, template: str, address: str, context: Callable[[], Context]) -> Page:
        shared = self.viewing.context | {"tab": "rounds" if template in ("round", "rounds") else "standings"}
        path = f"{self.folder}{name}.html"
        return Page(path, address, f"site/{template}.html", lambda _linker: {**shared, **context()}, self.careers)

    def _standings(self, name: str, part: Slice) -> Page:
        def address(part: Slice) -> str:
            return self._at("standings") + Asked(part=part).query

        def context() -> Context:
            offers = [(game.title, address(game), game == part) for game in self.games if not part.by_date]
            return board_of(Viewing(self.league, Asked(part=part), self.season)) | {"offers": offers}

        return self._page(name, "standings", escape(address(part)), context)

    def _heading(self, round: Round) -> tuple[str, bool]:
        """The round's name, and whether that is its date."""
        return self.viewing.name_of(round), self.viewing.goes_by_date(round)

    def _round(self, round: Round) -> Context:
        names, titles = self.explain.names, self.explain.titles
        sittings = [(it, titles.get(self.season.game_at(it.table))) for it in sittings_of(self.season, round, names)]
        name, dated = self._heading(round)
        return {
            "round": round,
            "name": name,
            "dated": dated,
            "sittings": sittings,
            "byes": [names[it] for it in round.byes],
        }

    def _replay(self, table: Table, linker: Linker) -> Context:
        """The boards of a game repeat most of their lines, so each is a list of numbers into one list of lines."""
        stream = game_stream(str(table.game))
        game = replay_game(stream, store.tip(stream).length)
        names, rules, viewer = seat_names(game), game.opening.rules, usual_viewer(ANONYMOUS, game)
        moves = [tell(ANONYMOUS, game, step, "all", names) for step in game.steps]
        views = [game.opening.view(viewer), *(move.step.match.view(move.viewer) for move in moves)]
        lines: dict[str, int] = {}
        boards = [
            [
                lines.setdefault(line.strip(), len(lines))
                for line in game_table(view, names, rules, True).splitlines()
                if line.strip()
            ]
            for view in views
        ]
        return self.viewing.context | {
            "table": table,
            "rules": rules,
            "moves": moves,
            "sealed": game.sealed_deal is not None,
            "last_board": game_table(views[-1], names, rules, True),
            "boards": {"lines": [linker.rewrite(line) for line in lines], "boards": boards},
        }


def _files(pages: list[Page], data: list[File], shared: Context) -> Iterator[File]:
    files = {page.address: page.path for page in pages}
    assets: set[str] = set()
    for page in pages:
        linker = Linker(page.path, ChainMap(page.nearby, files))
        html = render_to_string(page.template, {**shared, **page.context(linker), "exported": True})
        yield page.path, linker.finish(html).encode()
        assets |= linker.assets
    yield from data
    yield from ((f"static/{name}", read_asset(name)) for name in sorted(with_what_they_use(assets)))


def _json(path: str, data: object) -> File:
    return path, json.dumps(data, ensure_ascii=False, indent=1).encode()
