from argparse import ArgumentParser

from django.utils.translation import gettext as _

from tournament.files.imports import Kind
from tournament.files.imports.options import ONE_OF
from tournament.management.importing import ImportCommand


class Command(ImportCommand):
    help = _("Import results, all or none. What the file leaves open is asked, with the flags that answer it.")
    kind = Kind.RESULTS

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        for option, words in {
            "dates": _("How to read 03/04/2027."),
            "decimal": _("The mark before decimals."),
            "trust": _("Which decides, where the places contradict the scores."),
            "grid": _("Each column is one game, or one player, and holds these."),
            "rows": _("Rows that nothing parts are one game, or games one after another."),
            "sides": _("Where two rows tell one duel: the first is right, or each is a game."),
        }.items():
            parser.add_argument(f"--{option}", choices=list(map(str, ONE_OF[option])), help=words)
        for flag, words in {
            "--places-only": _("Where a score is missing, keep the places."),
            "--several-tables": _("A player may play twice in a round."),
            "--leave-out": _("Leave out the rows that hold no game."),
            "--unfinished-last": _("A player whose place is DNF or the like comes last."),
            "--no-rounds": _("Log the games under their dates, whatever numbers they have."),
            "--again": _("The games are new, even where the league has games just like them."),
        }.items():
            parser.add_argument(flag, action="store_true", help=words)
        for flag, low, words in (
            ("--low-wins", "yes", _("The lowest score wins.")),
            ("--high-wins", "no", _("The highest score wins, whatever the league's rule.")),
        ):
            parser.add_argument(flag, dest="low_wins", action="store_const", const=low, help=words)
        parser.add_argument("--low-game", action="append", metavar="GAME", help=_("The lowest score wins this game."))
        parser.add_argument("--read-sheet", action="append", metavar="NAME", help=_("Read this sheet too."))
        parser.add_argument("--skip-sheet", action="append", metavar="NAME", help=_("Do not read this sheet."))
        parser.add_argument("--corrected", choices=["yes", "no"], help=_("Take back games that the sheet has lost."))
