from django.utils.translation import gettext as _

from tournament.files.imports import Kind
from tournament.management.importing import ImportCommand


class Command(ImportCommand):
    help = _("Enrol the players in a file: column player; optionally email.")
    kind = Kind.ROSTER
