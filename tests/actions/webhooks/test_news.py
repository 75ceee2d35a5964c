"""Turns, and what a Discord channel is told. Every call goes to a server that the test has started on loopback."""

import json
import re
from datetime import date, timedelta

import pytest
from django.utils import timezone

from tests.api.calling import Caller
from tests.api.listener import listening
from tests.pages.visits import signed_in, words
from tournament import tasks
from tournament.actions import contacts, erasure, leagues, moves, plays, webhooks
from tournament.models import Player, Webhook
from tournament.queries.due import due_webhooks

DISCORD_ID = "80351110224678912"


@pytest.fixture
def target(settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    with listening() as listener:
        yield listener


@pytest.fixture
def calls(target):
    """Runs the worker, and gives what the target got from it."""

    def calls():
        target.calls.clear()
        tasks.call_webhooks()
        return [json.loads(call.body) for call in target.calls]

    return calls


@pytest.fixture
def hooked(new_league, target, calls):
    def make(form, game="other", *, players=3, turns=False, **settings):
        run = new_league(game, players=players, **settings)
        run.webhook = webhooks.add_webhook(run.organiser, run.league, target.url, form, turns=turns).pk
        calls()
        return run

    return make


def move(run, do="stand"):
    game = run.game()
    seat = game.match.to_move
    line = next(line for line in game.match.legal(seat) if line["do"] == do)
    return moves.make_move(run.actor(game.setup.players[seat]), game.id, game.seq, line).game


def embeds(post):
    return "\n".join(embed["description"] for embed in post["embeds"])


def test_a_turn_is_told_once_with_its_game_and_seq_and_raises_no_revision(hooked, calls):
    run = hooked("json", "sabacc", venue="online", turns=True)
    run.seat()
    [seated] = calls()
    assert (seated["events"][0]["type"], seated["turns"][0]["seq"]) == ("round_published", run.game().seq)
    game = move(run)
    [call] = calls()
    [turn] = call["turns"]
    assert (call["revision"], call["events"]) == (seated["revision"], [])
    assert (turn["game_id"], turn["seq"], turn["seat"]) == (game.id, game.seq, game.match.to_move)
    assert (turn["player"], turn["url"].endswith(f"/games/{game.id}/")) == (game.setup.players[turn["seat"]], True)
    assert not due_webhooks(timezone.now())
    assert move(run, "draw").match.to_move == turn["seat"]
    assert (calls(), list(due_webhooks(timezone.now()))) == ([], [])
    run.play()
    assert (calls()[0]["turns"], Webhook.objects.get().turns_told) == ([], {})


def test_a_turn_whose_start_fell_between_two_calls_is_still_told(hooked, calls):
    run = hooked("json", "sabacc", venue="online", turns=True)
    run.seat()
    calls()
    move(run)
    game = move(run, "draw")
    assert [turn["seat"] for turn in calls()[0]["turns"]] == [game.match.to_move]


def test_turns_are_told_only_while_a_webhook_asks_for_them(hooked, calls, organiser_user):
    run = hooked("json", "sabacc", venue="online")
    run.seat()
    assert "turns" not in calls()[0]
    move(run)
    assert not calls()
    changed = Caller.of(run.organiser).send("PATCH", f"leagues/club/webhooks/{run.webhook}/", {"turns": True})
    assert (changed.json()["turns"], len(calls()[0]["turns"])) == (True, 1)
    signed_in(organiser_user).post(f"/leagues/club/webhooks/{run.webhook}/turns/")
    move(run)
    assert not calls()


def test_a_retry_carries_the_same_turn_and_keeps_no_name_meanwhile(hooked, calls, target, time_machine):
    run = hooked("json", "sabacc", venue="online", turns=True)
    run.seat()
    calls()
    move(run)
    target.status = 500
    [failed], id = calls(), target.calls[0].headers["Webhook-Id"]
    assert f'"{failed["turns"][0]["name"]}"' not in json.dumps(Webhook.objects.get().pending)
    game, target.status = move(run), 204
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    assert (calls(), target.calls[0].headers["Webhook-Id"]) == ([failed], id)
    assert calls()[0]["turns"][0]["seq"] == game.seq


def test_discord_gets_seats_with_a_link_and_mentions_only_those_who_asked(hooked, calls, settings):
    run = hooked("discord", players=8)
    contacts.set_discord_id(run.actor("Ana"), run.player("Ana"), DISCORD_ID)
    tables = run.seat()
    [post] = calls()
    assert f"(<{settings.SITE_URL}/leagues/club/rounds/1/>)" in embeds(post)
    for table in tables:
        names = ", ".join(Player.objects.get(pk=player).name for player in table.players)
        assert f"Table {table.number}: {names}" in embeds(post)
    [own] = [table.number for table in tables if run.id("Ana") in table.players]
    assert re.findall(r".*<@.*", post["content"]) == [f"Table {own}: <@{DISCORD_ID}>"]
    assert post["allowed_mentions"] == {"parse": [], "users": [DISCORD_ID]}
    erasure.erase_player(run.organiser, run.player("Ana"))
    run.finish(*tables)
    run.seat()
    assert DISCORD_ID not in json.dumps(calls())


def test_discord_gets_each_result_then_the_standings_and_at_last_the_placings(hooked, calls):
    run = hooked("discord", players=8)
    first, second = run.seat()
    calls()
    run.finish(first)
    [post] = calls()
    assert ("is confirmed" in post["content"], "/rounds/1/tables/1/" in embeds(post)) == (True, True)
    assert "Standings" not in embeds(post)
    run.finish(second)
    ranked = re.findall(r"^(\d)\\\. (\w+) \(([\d.]+)\)$", embeds(calls()[0]), re.MULTILINE)
    assert [(int(rank), name, float(points)) for rank, name, points in ranked] == [
        (row.standing.rank, name, row.standing.points) for name, row in run.rows().items()
    ]
    leagues.end_season(run.organiser, run.league)
    assert "Final placings" in embeds(calls()[0])


def test_discord_never_says_round_of_a_free_league(hooked, calls):
    run = hooked("discord", format="free")
    plays.log_game(run.organiser, run.league, [run.id("Ana"), run.id("Bo")], places=[1, 2], played_on=date(2026, 3, 25))
    [post] = calls()
    text = re.sub(r"\(<.*?>\)", "", post["content"] + embeds(post))
    assert ("Game 1 of 25 March 2026" in text, "Standings" in text, "round" in text.lower()) == (True, True, False)


def test_a_huge_round_with_awkward_names_keeps_within_discords_limits(hooked, calls):
    run = hooked("discord", players=0)
    for number, player in enumerate(run.add(*(f"{number} [🂡](*_@)" * 5 for number in range(120)))):
        Player.objects.filter(pk=player).update(discord_id=str(10**18 + number))
    run.finish(*run.seat()[:1])
    run.rule("bonus", player=player, points=1)
    [post] = calls()
    sizes = [len(text.encode("utf-16-le")) // 2 for text in (post["content"], embeds(post))]
    assert (sizes[0] <= 2000, sizes[1] <= 4096, 0 < len(post["allowed_mentions"]["users"]) <= 100) == (True,) * 3
    assert (re.search(r"and \d+ more", embeds(post)) is not None, "[🂡]" in embeds(post)) == (True, False)


@pytest.mark.parametrize(("seconds", "posts"), [(86_400, 1), (60, 0)], ids=["slow", "quick"])
def test_discord_hears_of_the_turns_of_slow_games(hooked, calls, seconds, posts):
    run = hooked("discord", "sabacc", venue="online", turns=True, turn_seconds=seconds)
    run.seat()
    calls()
    game = move(run)
    Player.objects.filter(pk=game.setup.players[game.match.to_move]).update(discord_id=DISCORD_ID)
    expected = (
        rf"\*\*club\*\*\n<@{DISCORD_ID}>, it is your turn at \[table 1 of round 1\]\(<\S+{game.id}/>\)\. .*<t:\d+:f>\."
    )
    assert [bool(re.fullmatch(expected, post["content"])) for post in calls()] == [True] * posts
    assert not due_webhooks(timezone.now())


def test_discord_is_not_told_of_a_brisk_exchange_until_someone_wanders_off(hooked, calls, time_machine):
    run = hooked("discord", "sabacc", players=2, venue="online", turns=True)
    run.seat()
    for _turn in range(9):
        calls()
        move(run)
    assert not calls()
    time_machine.move_to(timezone.now() + timedelta(minutes=2))
    assert "your turn" in calls()[0]["content"]


def test_organisers_hear_that_a_webhook_has_stopped(hooked, calls, target, settings, mailoutbox, organiser_user):
    run = hooked("discord")
    settings.MAIL_ENABLED, target.status = True, 404
    run.seat()
    calls()
    tasks.send_mail()
    [letter] = mailoutbox
    assert (letter.to, "no longer in use" in letter.body) == (["olive@example.org"], True)
    assert "Webhooks Failing" in words(signed_in(organiser_user).get("/leagues/club/settings/"))
