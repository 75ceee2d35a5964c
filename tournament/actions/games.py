"""Starting games."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from games.illegal import IllegalMove
from games.match import Header, Match
from games.options import RANDOM
from games.registry import GAMES, rules_for
from tournament import access
from tournament.access import Actor
from tournament.actions import dealing
from tournament.actions.inputs import check_between, checked_name
from tournament.actions.roster import bot_name
from tournament.actions.tables import open_table
from tournament.errors import Conflict, Invalid
from tournament.log.game_events import GameStarted
from tournament.log.league_events import GameAttached
from tournament.models import League, Player
from tournament.names import fold
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.season import Season
from tournament.state.writing import LeagueLog, open_new_game


@transaction.atomic
def start_friendly(
    actor: Actor, game: str, mode: str, names: Sequence[str], options: object = None, *, bots: int = 0
) -> GameState:
    """A game outside any league, whose maker may act for every seat. Bots take seats after the named players."""
    access.require_anyone(actor)
    if bots and mode != "full":
        raise Invalid(_("Bots cannot hold real cards."), "bots")
    try:
        rules = rules_for(game)
        check_between(bots, 0, rules.max_seats - 1, "bots")
        check_between(len(names) + bots, rules.min_seats, rules.max_seats, "players")
        names = [checked_name(name, "players") for name in names]
        everyone = (*names, *map(bot_name, range(bots)))
        drawn = rules.draw_options(options, dealing.chance, len(everyone))
        header = Match.start(Header(game, mode, everyone, drawn)).header
    except IllegalMove as error:
        raise Invalid(str(error)) from None
    bot_seats = tuple(range(len(names), len(everyone)))
    setup = GameStarted(game, rules.version, mode, dict(header.options), seat_guests(everyone, bot_seats), bot_seats)
    with open_new_game(setup, actor.tag) as log:
        dealing.play_on(log)
        return log.game


def start_scorekeeping(
    actor: Actor, league: League, round: int, table: int, order: Sequence[int] | None = None, options: object = None
) -> str:
    """The id of the table's game, begun if need be. `order` is how the players really sit, clockwise.

    `options` can only settle what the league leaves to a draw, since with real cards the table makes that draw.
    """
    with open_table(league, round, table, actor.tag) as log:
        access.require_seat_or_staff(actor, league, log.table.players)
        if log.table.game:
            return log.table.game
        if log.table.settled:
            raise Conflict(_("This table's result already counts."))
        if order is not None and sorted(order) != sorted(log.table.players):
            raise Invalid(_("Give each of the table's players once."), "order")
        return start_at_table(log.league, log.table, "table", order, options)


def start_at_table(
    log: LeagueLog, table: Table, mode: str, order: Sequence[int] | None = None, drawn: object = None
) -> str:
    """Deals an online game, but leaves any bots to the worker."""
    settings, rules = log.season.settings, GAMES.get(log.season.game_at(table).game)
    if rules is None:
        raise Conflict(_("Cantina does not know this game's rules. Enter the result instead."))
    check_between(len(table.players), rules.min_seats, rules.max_seats, "players")
    told = drawn if isinstance(drawn, dict) else {}
    left_open = {key: value for key, value in told.items() if key in left_to_a_draw(log.season, rules.id)}
    try:
        options = rules.draw_options(log.season.options_for(rules.id) | left_open, dealing.chance)
    except IllegalMove as error:
        raise Invalid(str(error), "options") from None
    players = tuple(order or table.players)
    bots = set(Player.objects.filter(pk__in=players, bot=True).values_list("pk", flat=True))
    setup = GameStarted(
        game=rules.id,
        rules_version=rules.version,
        mode=mode,
        options=options,
        players=players,
        bots=tuple(seat for seat, player in enumerate(players) if player in bots and mode == "full"),
        league=log.league.pk,
        round=table.round,
        table=table.number,
        turn_seconds=settings.turn_seconds if mode == "full" else None,
    )
    with open_new_game(setup, log.author) as game:
        dealing.deal(game)
        log.add(GameAttached(*table.key, game.game.id))
        return game.game.id


def left_to_a_draw(season: Season, game: str) -> list[str]:
    """The options that each table draws for itself."""
    return [key for key, value in season.options_for(game).items() if value == RANDOM]


def seat_guests(names: Sequence[str], bots: Sequence[int] = ()) -> tuple[int, ...]:
    """Players who exist only for one game, so that its events need not hold their names."""
    guests = [Player(name=name, folded=fold(name), guest=True, bot=seat in bots) for seat, name in enumerate(names)]
    return tuple(guest.pk for guest in Player.objects.bulk_create(guests))
