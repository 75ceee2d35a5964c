"""What a table's page says of its record."""

from django import template

from tournament.queries import remarks
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.season import Season

register = template.Library()


@register.inclusion_tag("judging/parts/places_note.html")
def places_note(season: Season, table: Table, game: GameState | None) -> dict[str, object]:
    """Why players with equal scores have different places, or why the record's places are not those that count."""
    return {"note": remarks.note_on_places(season, table, game)}
