"""What `serve` does to the database before it starts. It runs in a process that then ends, and frees its memory."""

import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from tournament.checks import database_holds_any_name
from tournament.serving.failures import UNMIGRATED, is_migrated, told_plainly


def prepare(*, migrate: bool, demo: bool, invite: bool) -> str | None:
    """With `invite`, returns the path of a new link that makes the first organiser, and so ends any earlier one."""
    django.setup()
    from tournament.actions.accounts import first_organiser_link

    if not is_migrated():
        if not migrate:
            raise ImproperlyConfigured(UNMIGRATED)
        call_command("migrate", verbosity=0, skip_checks=True)
    for problem in database_holds_any_name():
        print(problem.msg, problem.hint, file=sys.stderr)
    if demo:
        call_command("demo", "--all", stdout=sys.stderr)
    return first_organiser_link() if invite else None


if __name__ == "__main__":
    with told_plainly():
        steps = {step: step in sys.argv for step in ("migrate", "demo", "invite")}
        print(prepare(**steps) or "")
