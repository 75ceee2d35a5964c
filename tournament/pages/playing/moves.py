"""A tap on a game's page."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.illegal import IllegalMove
from games.narration import narrate
from games.questions import Question
from tournament import access
from tournament.actions.moves import AlreadyRecorded, make_move, undo_move, withdraw_report
from tournament.errors import Invalid, Stale
from tournament.pages.playing.dialogue import Taps, ask
from tournament.pages.refusals import refusals_as_messages
from tournament.pages.visitors import actor_of
from tournament.queries.games import find_game, game_at, seat_names
from tournament.queries.leagues import find_league
from tournament.queries.people import authors_of


@require_POST
def answer(request: HttpRequest, id: str) -> HttpResponse:
    """Leads to the next question, or makes the move that the answers complete."""
    actor = actor_of(request)
    game = find_game(actor, id)
    access.require_to_play(actor, game)
    with refusals_as_messages(request):
        taps, names = _taps(request), seat_names(game)
        # The answers were given to the table as it was then. Whether that is too late is for the action to say.
        try:
            line = ask(actor, game_at(game, taps.seq), taps.answers, names)
        except IllegalMove as refusal:
            raise Invalid(refusal.words(names)) from None
        if isinstance(line, Question):
            return redirect(taps.address(id))
        if line is None:
            raise Stale(_("The game is not waiting for you. This is the table now."))
        try:
            make_move(actor, id, taps.seq, line, key=request.POST.get("key", ""))
        except AlreadyRecorded as second:
            _tell_second_phone(request, second, names)
    return redirect("game", id)


@require_POST
def undo(request: HttpRequest, id: str) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        undo_move(actor, find_game(actor, id).id, _taps(request).seq)
    return redirect("game", id)


@require_POST
def withdraw(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    """A player takes back what they said of the result."""
    actor = actor_of(request)
    league = find_league(actor, slug)
    with refusals_as_messages(request):
        left = withdraw_report(actor, league, round, table)
        messages.success(request, _("What you said of the result is withdrawn."))
        if left.game and "play_on" in request.POST:
            return redirect("game", left.game)
    return redirect("table-result", slug, round, table)


def _taps(request: HttpRequest) -> Taps:
    taps = Taps.read(request.POST)
    if taps is None:
        raise Invalid(_("That tap did not say which moment of the game it answers. Try again."))
    return taps


def _tell_second_phone(request: HttpRequest, second: AlreadyRecorded, names: Sequence[str]) -> None:
    tag, before = second.theirs.entry.author, second.theirs.before
    context = {
        "agrees": second.agrees,
        "author": authors_of([tag])[tag],
        "number": second.theirs.number,
        "theirs": narrate(before, second.theirs.match, None, names),
        "mine": narrate(before, before.play(second.mine), None, names),
    }
    level = messages.SUCCESS if second.agrees else messages.WARNING
    messages.add_message(request, level, render_to_string("playing/parts/second_phone.html", context))
