"""The pieces that pages are made of. Their markup is in templates/parts/, their look in static/cantina/."""

from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from math import ceil
from zoneinfo import ZoneInfo

import segno
from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import formats, timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.registry import GAMES
from tournament.models import League
from tournament.queries.round_words import round_name, short_table_name, table_name
from tournament.queries.wording import points_in_words
from tournament.templatetags.drawing import drawn_once

register = template.Library()
register.filter(ordinal)
register.filter(round_name)
register.filter(table_name)
register.filter(short_table_name)

# Every tone has a shape too, so that colour never speaks alone.
TONE_ICONS = {
    "good": "check",
    "success": "check",
    "warn": "warning",
    "warning": "warning",
    "bad": "error",
    "error": "error",
}


@register.simple_tag
@drawn_once
def icon(name: str) -> SafeString:
    sprite = static("cantina/icons.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name)


@register.simple_tag
def badge(text: str, tone: str = "plain", symbol: str = "") -> SafeString:
    return format_html('<span class="badge {}">{}{}</span>', tone, icon(symbol) if symbol else "", text)


@register.simple_block_tag
def notice(content: SafeString, tone: str = "info", symbol: str = "") -> SafeString:
    shape = icon(symbol or TONE_ICONS.get(tone, "info"))
    return format_html('<div class="notice {}">{}<div>{}</div></div>', tone, shape, content)


@register.simple_block_tag
def empty_state(content: SafeString, title: str) -> SafeString:
    """Stands where a list would be. Its content says what to do next."""
    return render_to_string("parts/empty_state.html", {"title": title, "content": content})


@register.simple_tag
def countdown(until: datetime, size: str = "") -> SafeString:
    return _time_left(max(0, ceil((until - timezone.now()).total_seconds())), size)


@drawn_once
def _time_left(seconds: int, size: str) -> SafeString:
    return render_to_string("parts/countdown.html", {"seconds": seconds, "minutes": ceil(seconds / 60), "size": size})


@register.inclusion_tag("parts/copyable.html")
def copyable(text: str) -> dict[str, object]:
    return {"text": text}


@register.simple_tag
def qr_code(address: str, label: str) -> SafeString:
    drawing = segno.make_qr(address, error="m").svg_inline(omitsize=True, svgclass=None, lineclass=None)
    return format_html('<span class="qr" role="img" aria-label="{}">{}</span>', label, mark_safe(drawing))


@register.simple_tag
def moment(when: datetime, zone: str = "", pattern: str = "D j M Y, H:i") -> SafeString:
    """A time as the clock on the club's wall showed it. Without a zone it is in UTC, and says so."""
    local = when.astimezone(ZoneInfo(zone or "UTC"))
    shown, exact = formats.date_format(local, pattern if zone else f"{pattern} T"), when.isoformat(timespec="seconds")
    if when <= timezone.now() or "H" not in pattern:
        return format_html('<time datetime="{}">{}</time>', exact, shown)
    # A reader in another zone must not be late for it, so a script adds their own time.
    theirs = {"wall": f"{local:%Y-%m-%dT%H:%M}", "words": _("(%(time)s your time)") % {"time": "{}"}}
    return format_html('<time datetime="{}" data-wall="{wall}" data-yours="{words}">{}</time>', exact, shown, **theirs)


@register.simple_tag(takes_context=True)
def live(context: template.Context, element_id: str, every: int = 4) -> SafeString:
    """The attributes that keep an element fresh, on a page that `polling.render_live` renders."""
    return render_to_string("parts/live.html", {"id": element_id, "every": every, "etag": context["etag"]})


@register.simple_tag(takes_context=True)
def keep_unsent(context: template.Context, *label: object, hours: int | str = "") -> SafeString:
    """The attributes of a form that a phone keeps while it has no connection. After `hours` it is not sent unasked."""
    sender = context["sender"]() if "sender" in context else ""
    words = " · ".join(map(str, label))
    return format_html('data-keep="{}" data-keep-by="{}" data-keep-hours="{}"', words, sender, hours)


@register.filter
def figure(number: Fraction | float, places: int = 2) -> str:
    """An exact number, rounded for display: 97.5, 60, −3.33."""
    return points_in_words(Fraction(number), places).replace("-", "−")


@register.filter
def signed(number: Fraction | float, places: int = 2) -> str:
    return ("+" if number > 0 else "") + figure(number, places)


@register.filter
def bdi(name: object) -> SafeString:
    """A name that cannot turn the words around it right to left."""
    return format_html("<bdi>{}</bdi>", name)


@register.filter
def names(people: Iterable[object]) -> SafeString:
    return format_html_join(", ", "<bdi>{}</bdi>", ((person,) for person in people))


@register.filter
def game_title(game: str, game_name: str = "") -> str:
    if game in GAMES:
        return GAMES[game].title
    return bdi(game_name) if game_name else _("Another game")


@register.filter
def league_game(league: League) -> str:
    """What a league plays, as far as it has one game."""
    if league.summary.free and league.summary.game not in GAMES and not league.game_name:
        return _("Any game")
    return game_title(league.summary.game, league.game_name)
