"""The pages of a league's settings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from django import forms
from django.conf import settings as django_settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from games.registry import GAMES
from tournament.actions import leagues
from tournament.competition.format import SETTINGS, Settings
from tournament.pages.options import OptionsForm
from tournament.pages.organising import setting_forms
from tournament.pages.organising.desk import Desk, desk_of
from tournament.pages.organising.setting_forms import SettingsForm
from tournament.pages.refusals import refusals_on
from tournament.queries.pace import Pace, pace_of
from tournament.queries.table_games import games_played
from tournament.queries.webhooks import has_a_failing_webhook

SECTIONS = {
    "format": (_("Format and tables"), "format"),
    "scoring": (_("Scoring"), "scoring"),
    "finals": (_("Finals"), "finals"),
    "night": (_("Times on the night"), "times"),
    "online": (_("Times online"), "times"),
}
"""By address: the title, and the `page` of the settings that it shows."""


@require_safe
def overview(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    season = desk.season
    played = {season.game, *(game.game for game in (*games_played(season), season.next_game) if game)}
    with_options = [rules for rules in GAMES.values() if rules.id in played or season.settings.takes_logged_games]
    page = {"rules": GAMES.get(season.game), "with_options": [rules for rules in with_options if rules.options]}
    news = {
        "pace": pace_of(season),
        "webhook_fails": has_a_failing_webhook(desk.league),
        "mail_enabled": django_settings.MAIL_ENABLED,
    }
    return render(request, "organising/settings.html", desk.context | page | news)


def about(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    form = setting_forms.AboutForm(request.POST or None, initial=vars(desk.league))
    if desk.season.game in GAMES:
        del form.fields["game_name"]
    return _edit(
        request,
        desk,
        _("Name and privacy"),
        form,
        lambda: leagues.present_league(desk.actor, desk.league, **form.cleaned_data),
    )


def section(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    desk = desk_of(request, slug)
    if name not in SECTIONS:
        raise Http404
    title, page = SECTIONS[name]
    form = SettingsForm((it for it in SETTINGS.values() if it.page == page), desk.season.settings, request.POST or None)
    pace = pace_of(desk.season) if page == "times" else None
    save = partial(leagues.change_settings, desk.actor, desk.league, form.applied_to)
    return _edit(request, desk, title, form, save, pace)


def game_options(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    game = request.GET.get("game", desk.season.game)
    if game not in GAMES:
        raise Http404
    form = OptionsForm(GAMES[game], request.POST or None, options=desk.season.options_for(game))

    def changed(settings: Settings) -> Settings:
        options = form.cleaned_data["options"]
        if game == desk.season.game:
            return replace(settings, options=options)
        return replace(settings, game_options=settings.game_options | {game: options})

    title = _("Options for %(game)s") % {"game": GAMES[game].title}
    pace = pace_of(desk.season) if game == desk.season.game else None
    return _edit(request, desk, title, form, partial(leagues.change_settings, desk.actor, desk.league, changed), pace)


@require_POST
def end_season(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    leagues.end_season(desk.actor, desk.league)
    return redirect("night", slug)


@require_POST
def reopen_season(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    leagues.reopen_season(desk.actor, desk.league)
    return redirect("night", slug)


def _edit(
    request: HttpRequest,
    desk: Desk,
    title: object,
    form: forms.Form,
    save: Callable[[], None],
    pace: Pace | None = None,
) -> HttpResponse:
    if form.is_valid():
        with refusals_on(form):
            save()
            messages.success(request, _("Saved."))
            return redirect("league-settings", desk.league.slug)
    template = "organising/paced_form.html" if pace else "organising/form.html"
    return render(request, template, desk.context | {"title": title, "form": form, "pace": pace})
