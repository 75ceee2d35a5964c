from django.apps import AppConfig
from django.core import checks
from django.utils import translation

from games.language import translate_with
from tournament.checks import database_holds_any_name


class TournamentConfig(AppConfig):
    name = "tournament"

    def ready(self) -> None:
        translate_with(translation)
        checks.register(database_holds_any_name)
