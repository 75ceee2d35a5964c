"""The web application with pushed changes, for `serve` or any other ASGI server."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournament.settings")
django.setup(set_prefix=False)

from tournament.http.gateway import Gateway  # noqa: E402

application = Gateway()
