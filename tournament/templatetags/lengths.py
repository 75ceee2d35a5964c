"""Lengths of time, for estimates."""

from datetime import timedelta

from django import template
from django.utils.translation import ngettext

register = template.Library()


@register.filter
def roughly(length: timedelta) -> str:
    """In one unit, such as "90 minutes", "17 hours" or "12 days"."""
    minutes = max(round(length / timedelta(minutes=1)), 1)
    if minutes < 120 and minutes != 60:
        return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}
    if (hours := round(minutes / 60)) < 48 and hours != 24:
        return ngettext("%(count)s hour", "%(count)s hours", hours) % {"count": hours}
    days = round(hours / 24)
    return ngettext("%(count)s day", "%(count)s days", days) % {"count": days}
