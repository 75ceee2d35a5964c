from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.management.base import ClubCommand
from tournament.management.progress import streams_with_progress
from tournament.models import Event, League
from tournament.models.leagues import new_edition
from tournament.state.integrity import drop_stray_games, rebuild_stream


class Command(ClubCommand):
    help = _("Make every derived table again from the events.")

    def handle(self, *args: str, **options: Any) -> None:
        for stream in streams_with_progress(self.stderr):
            rebuild_stream(stream)
        drop_stray_games()
        for league in League.objects.values_list("pk", flat=True):  # Running servers then draw their pages again.
            League.objects.filter(pk=league).update(edition=new_edition())
        count = Event.objects.count()
        words = ngettext("Rebuilt from %(count)s event.", "Rebuilt from %(count)s events.", count)
        self.stdout.write(words % {"count": count})
