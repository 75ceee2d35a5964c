"""Telling a sheet of team games, which is refused: Cantina ranks players who each play for themselves."""

import re
from collections import defaultdict

from django.utils.translation import gettext as _

from tournament.files.sheets import contents, labels
from tournament.files.sheets.headings import heading_words
from tournament.files.sheets.layout import LAST, Layout
from tournament.files.sheets.lines import Line
from tournament.files.sheets.problems import FileRefused

TEAM = {"team", "teams", "equipe", "equipo", "mannschaft", "side", "pair", "partnership"}
PARTNER = {"partner", "teammate", "mate", "partenaire", "companero", "offense", "defense", "offence", "defence"}
PAIRED = re.compile(r"\w ?[&/+] ?\w|\w and \w")


def is_about_teams(heading: str) -> bool:
    return not TEAM.isdisjoint(heading_words(heading))


def check_columns(layout: Layout) -> None:
    header = layout.header
    naming = [at for at in header.unknown if contents.holds_names(header.sample(at))]
    seated = [column for seat in layout.seats for column in seat.name]
    players = {cell for column in seated for cell in header.sample(column)}
    for column in naming:
        partner = not PARTNER.isdisjoint(heading_words(header.row.cell(column)))
        if partner and (not layout.readable or not players.isdisjoint(header.sample(column))):
            raise _refusal(layout, column)
    about_teams = [at for at in header.unknown if is_about_teams(header.row.cell(at))]
    by_outcome = [at for at in about_teams if at not in naming or re.search("(?i)win", header.row.cell(at))]
    if (
        not layout.readable
        and (len(about_teams) > 1 or by_outcome)
        and (layout.row_is_a_game or not layout.has_players)
    ):
        raise _refusal(layout, about_teams[0])
    if any(heading.meaning.stated for heading in header.headings if heading.column in seated):
        return
    finishes = [seat.finish for seat in layout.seats]
    in_pairs = len(seated) == 2 and all(contents.mostly(header.sample(at), PAIRED.search) for at in seated)
    in_lists = all(
        seat.listed and contents.mostly(header.sample(seat.name[0]), labels.LIST.search) for seat in layout.seats
    )
    two_winners = finishes.count(1) > 1 and finishes.count(LAST) > 1
    doubles = len(seated) == 4 and not any(finishes) and sum(bool(seat.score) for seat in layout.seats) == 2
    if layout.row_is_a_game and (
        doubles or two_winners or (in_pairs and not layout.round) or (in_lists and len(seated) == 2)
    ):
        raise _refusal(layout, seated[0])


def check_games(layout: Layout, games: list[list[Line]]) -> None:
    """Where each player has a row: teammates share their outcome in every game."""
    header = layout.header
    for column in (at for at in header.unknown if is_about_teams(header.row.cell(at))):
        if game := next((game for game in games if _played_in_teams(game, column)), None):
            raise FileRefused.because(_cause(), game[0].spot(column))
    halves = [2 * sum(line.verdict == labels.WON for line in game) == len(game) > 2 for game in games]
    if len(games) > 1 and all(halves) and (layout.ids or layout.table):
        raise _refusal(layout, layout.seats[0].result)


def _played_in_teams(game: list[Line], column: int) -> bool:
    teams: dict[str, list[Line]] = defaultdict(list)
    for line in game:
        teams[line.row.cell(column)].append(line)
    if "" in teams or len(teams) < 2 or min(map(len, teams.values())) < 2:
        return False
    return all(len({_outcome(line) for line in team}) == 1 for team in teams.values())


def _outcome(line: Line) -> object:
    return line.place or (line.score if line.verdict is None else line.verdict)


def _refusal(layout: Layout, column: int | None) -> FileRefused:
    return FileRefused.because(_cause(), layout.header.spot(column=column))


def _cause() -> str:
    return _("These are team games. Cantina only ranks games in which each player plays for themselves.")
