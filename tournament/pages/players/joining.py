"""A league's sign-up link."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournament.actions import roster, sign_ups
from tournament.models import League, Player
from tournament.names import fold, tidy
from tournament.pages.addresses import private_link
from tournament.pages.players.forms import SignUpForm
from tournament.pages.players.own import own_player
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.pages.visitors import actor_of, remember_link
from tournament.queries.leagues import league_for_sign_up, season_of
from tournament.queries.sign_ups import coming_date, places_left, sign_up_of, waiting_list


@never_cache
def join(request: HttpRequest, secret: str) -> HttpResponse:
    actor, league = actor_of(request), league_for_sign_up(secret)
    player_here = own_player(request) if actor.player else None
    if "as_myself" in request.POST:
        with refusals_as_messages(request):
            roster.join(actor, secret)
            _welcome(request, league, actor.player or 0)
        return redirect("me")
    form = SignUpForm(request.POST or None)
    if form.is_valid():
        name = form.cleaned_data["name"]
        if "its_me" in request.POST:
            sign_ups.mail_private_link(secret, name)
            return render(request, "players/join_known.html", {"league": league, "sends_mail": settings.MAIL_ENABLED})
        with refusals_on(form):
            try:
                player = roster.sign_up(actor, secret, **form.cleaned_data, namesake="namesake" in request.POST)
            except roster.NameKnown:
                own = player_here and fold(tidy(name)) == player_here.folded
                return render(request, "players/join_asked.html", {"form": form, "name": tidy(name), "own": own})
            return _signed_up(request, league, player, typed=name)
    season = season_of(league)
    context = {
        "league": league,
        "season": season,
        "form": form,
        "player": player_here,
        "asked": player_here and sign_up_of(league, player_here.pk),
        "starts": coming_date(season, timezone.now()),
        "places_left": places_left(season),
        "waiting": waiting_list(league).count(),
    }
    return render(request, "players/join.html", context)


@require_POST
def withdraw(request: HttpRequest, slug: str) -> HttpResponse:
    with refusals_as_messages(request):
        sign_ups.withdraw_sign_up(actor_of(request), slug)
        messages.success(request, _("Your sign-up is withdrawn."))
    return redirect("me")


def _signed_up(request: HttpRequest, league: League, player: Player, typed: str) -> HttpResponse:
    if player.name != tidy(typed):
        words = _(
            "The club already has someone of that name, so you are %(name)s. "
            "An organiser can rename you or, if that was you, merge the two."
        )
        messages.info(request, words % {"name": player.name})
    if actor_of(request).player not in (None, player.pk):
        # A friend borrowed this phone, and it stays its owner's.
        context = {"league": league, "player": player, "link": private_link(request, player)}
        return render(request, "players/joined.html", context | {"asked": sign_up_of(league, player.pk)})
    remember_link(request, player.link)
    _welcome(request, league, player.pk)
    messages.info(request, _("This browser remembers you. For any other, save your private link, below."))
    return redirect("me")


def _welcome(request: HttpRequest, league: League, player: int) -> None:
    """Their own page tells someone who has to wait where they stand."""
    if player in season_of(league).members:
        messages.success(request, _("You are in %(league)s. Welcome!") % {"league": league.name})
