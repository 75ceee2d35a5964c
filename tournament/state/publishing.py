"""Which of tonight's rounds Cantina publishes by itself at real tables, and when.

It does so only while check-in is open, since otherwise it would seat people who are not there.
"""

from datetime import datetime, timedelta

from tournament.state.rounds import Round
from tournament.state.season import Season

QUIET = timedelta(minutes=1)
"""When too few were there at the start, how long the door must be quiet. People arrive in groups."""


def tonights_rounds(season: Season) -> list[Round]:
    """Those that were seated from a draft, by anyone."""
    if season.check_in is None:
        return []
    began, date = season.check_in.opened_at, tonights_date(season)
    began = min(began, date - season.settings.check_in_lead) if date else began
    return [round for round in season.numbered_rounds if round.draft and round.published_at >= began]


def tonights_date(season: Season) -> datetime | None:
    date, check_in = season.date_reached, season.check_in
    return date if date and check_in and check_in.opened_at < date + season.night else None


def has_rounds_left(season: Season) -> bool:
    """Whether the next round is one for Cantina. The finals never are, nor a night's first without a date."""
    settings, tonight = season.settings, tonights_rounds(season)
    if len(tonight) >= settings.auto_rounds or not (tonight or tonights_date(season)):
        return False
    return not (season.has_all_its_rounds or season.last_finals or (season.draft and season.draft.stage != "league"))


def is_held(season: Season) -> bool:
    hold, check_in = season.floor.hold, season.check_in
    return bool(hold and check_in and hold.at >= check_in.opened_at and hold.round >= season.next_round)


def publishes_at(season: Season) -> datetime | None:
    """None while Cantina waits for a result or for players, or has nothing to publish."""
    if not (season.settings.auto_rounds and season.check_in and has_rounds_left(season)):
        return None
    tonight, date = tonights_rounds(season), tonights_date(season)
    if is_held(season) or not season.can_seat or any(map(season.unsettled, tonight)):
        return None
    if tonight and tonight[-1].published_at >= season.check_in.opened_at:
        return season.at
    return date if date and season.at <= date else season.at + QUIET
