"""What a web process loads as it starts, and not while the first phones wait."""

from pathlib import Path

from django.template import engines
from django.template.loader import get_template
from django.urls import reverse

GAME_PAGE = ("base.html", "parts/*.html", "playing/game.html", "playing/parts/*.html", "games/**/*.html")


def warm_up() -> None:
    reverse("home")  # This imports every view, and compiles every address.
    for folder in map(Path, engines["django"].template_dirs):
        for file in (file for pattern in GAME_PAGE for file in folder.glob(pattern)):
            get_template(file.relative_to(folder).as_posix())
