"""Prints the speed table: python -m benchmarks [GROUP]. It runs in a temporary folder."""

import argparse
import os
import subprocess
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

from benchmarks.report import HEADING
from tests.processes.installation import OURS

GROUPS = ["records", "log", "moves", "standings", "views", "upkeep", "imports", "night"]


def print_group(group: str) -> int:
    with TemporaryDirectory() as folder:
        for name in [name for name in os.environ if name.startswith(OURS)]:
            del os.environ[name]
        os.environ.update(CANTINA_DATA=folder, DJANGO_SETTINGS_MODULE="benchmarks.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        rows = list(import_module(f"benchmarks.{group}").rows())
    print(*rows, sep="\n")
    return not all(row.met for row in rows)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description="Exits 1 if any target is missed.")
    parser.add_argument("group", nargs="?", choices=GROUPS, help="print only these rows")
    if group := parser.parse_args().group:
        return print_group(group)
    print(HEADING, flush=True)
    # Each group has a process and a database to itself.
    return max(subprocess.call([sys.executable, "-m", "benchmarks", group]) for group in GROUPS)


sys.exit(main())
