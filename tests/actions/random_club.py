"""A club in which anyone may do anything next, sensible or not."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from fractions import Fraction
from random import Random

from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone
from time_machine import Traveller

from tests.actions.promises import Promises
from tests.club import Run
from tests.pages.forms import forms_on
from tests.pages.visits import signed_in
from tests.scheduler import run_scheduler
from tournament.access import ANONYMOUS
from tournament.actions import (
    calendar,
    dealing,
    disputes,
    drafts,
    erasure,
    finals,
    games,
    leagues,
    moves,
    night,
    people,
    presence,
    results,
    roster,
    rounds,
    rulings,
)
from tournament.competition.finals import Finals
from tournament.competition.points import Scoring
from tournament.competition.results import Result
from tournament.errors import Refusal
from tournament.files.exports import Format, Subject, export
from tournament.files.imports.report import Kind
from tournament.files.imports.running import import_file
from tournament.models import Event, Player
from tournament.queries.people import names_of
from tournament.state.finals import misseated
from tournament.state.loading import load_game

DAY = timedelta(days=1)
SETTINGS = {
    "venue": ["table", "online"],
    "format": ["mixing", "swiss", "round-robin"],
    "table_size": [2, 3, 4],
    "largest_table": [None, 3, 4],
    "rounds": [None, 1, 2, 4],
    "finals": [Finals(), Finals(2), Finals(3, level="ask"), Finals(5, knockout=True), Finals(8, knockout=True)],
    "scoring": [Scoring(), Scoring("wins", best_of=2, tiebreaks=("head_to_head", "opponents_win_rate"))],
    "round_minutes": [None, 45],
    "turn_seconds": [None, 24 * 3600],
    "on_timeout": ["automatic", "forfeit"],
    "overdue": ["play-out", "as-it-stands", "void", "wait"],
}

RULINGS = ["rewind", "rewind", "correct", "set-result", "forfeit", "void", "uphold"]
ORGANISERS_PAGES = ["night", "night", "night/draft", "players", "settings/dates", "settings/new-season"]

DEEDS = []


def deed(weight=1):
    def register(method):
        DEEDS.extend([method] * weight)
        return method

    return register


@dataclass
class RandomClub:
    run: Run
    rng: Random
    clock: Traveller

    def __post_init__(self):
        self.promises, self.done = Promises(self.run), Counter()

    def take_a_step(self, deeds):
        """`done` counts the deeds that were not refused, and left a trace."""
        deed, before, events = self.rng.choice(deeds), self.run.season, Event.objects.count()
        with suppress(Refusal):
            deed(self)
            self.done[deed.__name__] += Event.objects.count() > events
        if self.maybe(0.7):
            run_scheduler()
        self.promises.sitters_are_here(before)

    def organise(self, action, *args, **kwargs):
        return action(self.run.organiser, self.run.league, *args, **kwargs)

    def pick(self, among, otherwise=1):
        return self.rng.choice(list(among) or [otherwise])

    def maybe(self, chance=0.5):
        return self.rng.random() < chance

    def player(self):
        return self.pick(self.run.season.players)

    def players(self):
        everyone = list(self.run.season.players)
        return self.rng.sample(everyone, min(len(everyone), self.rng.randint(2, 4)))

    def table(self):
        """Mostly one that is still playing."""
        tables = list(self.run.season.tables.values())
        playing = [table for table in tables if not table.settled]
        return self.pick(playing if playing and self.maybe(0.7) else tables, None)

    def result(self, players):
        return Result.of(scores=[self.rng.randrange(3) for _player in players])

    def at_a_table(self, act):
        if table := self.table():
            if self.maybe(0.3):
                return act(self.run.organiser, table)
            with self.promises.others_words_stay(player := self.pick(table.players)):
                return act(self.run.actor(player), table)
        return None

    def make_a_ruling(self, kind, **terms):
        before = self.run.season
        preview = self.run.rule(kind, **terms)
        self.promises.preview_told_all(preview, before)
        return preview.ruling

    def rule_on(self, table, kind):
        steps = load_game(table.game).steps if table.game else ()
        move = self.pick([step.seq for step in steps], None) if self.maybe(0.7) else None
        terms = {"move": move, "player": self.pick(table.players), "result": self.result(table.players)}
        about = self.pick([d.number for d in self.run.season.open_disputes if d.table_key == table.key], None)
        return self.make_a_ruling(kind, round=table.round, table=table.number, dispute=about, **terms)

    @deed(8)
    def wait(self):
        self.clock.shift(self.pick([DAY / 1440, DAY / 24, DAY / 2, DAY, 7 * DAY, 7 * DAY, 15 * DAY]))

    @deed(3)
    def change_a_setting(self):
        name = self.pick(SETTINGS)
        self.organise(leagues.change_settings, replace(self.run.season.settings, **{name: self.pick(SETTINGS[name])}))

    @deed(2)
    def change_the_dates(self):
        now, season = timezone.now(), self.run.season
        date = self.pick(season.settings.calendar.dates, now)
        first = self.pick([None, now + DAY, now + DAY, now - 8 * DAY])
        changes = [
            (calendar.set_calendar, calendar.plan_calendar(first, "Europe/London", self.pick([DAY, 7 * DAY]), 3)),
            (calendar.skip_date, date),
            (calendar.remove_date, date),
            (calendar.move_date, date, now + DAY / 12),
            (calendar.add_date,),
            (calendar.remove_idle_dates,),
        ]
        self.organise(*self.pick(changes))

    @deed(2)
    def end_or_reopen(self):
        self.organise(leagues.end_season if self.maybe(0.15) else leagues.reopen_season)

    @deed(4)
    def change_the_roster(self):
        name = f"Newcomer {self.rng.randrange(4)}"
        changes = [(roster.drop, self.player()), (roster.bring_back, self.player()), (roster.add_bots, 1)]
        self.organise(*self.pick([*changes, (roster.add_player, name), (night.walk_in, name)]))

    @deed()
    def see_to_a_small_thing(self):
        run, number = self.run, self.rng.randrange(10**6)
        player = Player.objects.get(pk=self.player())
        chores = [
            lambda: roster.sign_up(ANONYMOUS, run.league.sign_up_link, player.name, "new@example.org", key=str(number)),
            lambda: people.rename_player(run.organiser, player, f"Player {number}"),
            lambda: people.set_mail(run.organiser, player, f"{number}@example.org"),
            lambda: people.revoke_link(run.organiser, player),
            lambda: self.organise(night.set_timer, self.pick(run.season.rounds), self.pick([None, 30])),
            lambda: self.organise(disputes.answer_dispute, self.pick(run.season.disputes), "It is."),
            lambda: self.organise(leagues.start_new_season, f"season-{number}"),
            lambda: self.organise(import_file, Kind.RESULTS, export(run.league, Subject.RESULTS, Format.CSV).content),
        ]
        self.pick(chores)()

    @deed()
    def merge_or_erase(self):
        one, other = (Player.objects.get(pk=self.player()) for _each in range(2))
        if self.maybe(0.8):
            people.merge_players(self.run.organiser, one, other)
        else:
            erasure.erase_player(self.run.organiser, one)

    @deed(3)
    def mind_the_door(self):
        arrivals = [(night.check_in, self.players()), (night.check_in, self.run.season.active)]
        others = [(night.check_out, self.player()), (night.open_check_in,), (night.close_check_in,)]
        action, *more = self.pick([*arrivals, *others])
        self.organise(action, *more)
        if action is night.check_out:
            self.promises.gone.update(more)

    @deed(3)
    def grant_a_bye(self):
        round = self.pick(self.run.season.rounds) if self.maybe(0.3) else None
        self.organise(drafts.grant_bye, self.player(), round, granted=self.maybe(0.8))

    @deed(4)
    def work_on_the_draft(self):
        one, other, table = self.player(), self.player(), self.rng.randint(1, 3)
        wishes = [(night.keep_apart, one, other), (night.hold_at_table, one, table)]
        edits = [(drafts.swap_players, one, other), (drafts.move_player, one, table), (drafts.discard_draft,)]
        self.organise(
            *self.pick([*wishes, *edits, (drafts.draft_round,), (drafts.draft_round,), (rounds.publish_round,)])
        )

    @deed(4)
    def seat_a_round(self):
        self.run.seat(finals=self.maybe(0.3))

    @deed(2)
    def seat_by_hand(self):
        players, table = self.players(), self.table()
        if table and self.maybe():
            self.organise(rounds.reseat_table, *table.key, self.pick([players, ()]))
        else:
            round = self.rng.randint(1, self.run.season.next_round)
            result = self.pick([None, self.result(players)])
            self.organise(rounds.enter_table, round, players, result, several_tables=self.maybe())

    @deed()
    def import_a_table(self):
        round, kind = self.rng.randint(1, self.run.season.next_round), self.pick(["result", "result", "knockout"])
        names = names_of(self.players()).values()
        rows = "".join(f"{round},9,{name},{self.rng.randrange(3)},{kind}\n" for name in names)
        self.organise(import_file, Kind.RESULTS, f"round,table,player,score,row_type\n{rows}".encode())

    @deed(5)
    def finish_the_round(self):
        for table in self.run.season.tables.values():
            if not table.settled:
                self.organise(results.enter_result, *table.key, self.result(table.players))

    @deed(5)
    def speak_of_a_result(self):
        def speak(actor, table):
            action, *more = self.pick(
                [
                    (results.enter_result, self.result(table.players)),
                    (results.enter_result, Result.of(range(len(table.players)))),
                    (results.confirm_result,),
                    (results.object_to_result,),
                    (moves.withdraw_report,),
                    (results.decide_tie, table.players),
                    (disputes.open_dispute, "That is not what happened."),
                ]
            )
            action(actor, self.run.league, *table.key, *more)

        self.at_a_table(speak)

    @deed(5)
    def play(self):
        def play(actor, table):
            order = self.rng.sample(table.players, len(table.players))
            game = load_game(games.start_scorekeeping(actor, self.run.league, *table.key, order))
            if game.online:
                return self.run.play(*table.key, turns=self.pick([1, 5, None]), seed=self.rng.random())
            if self.maybe(0.3):
                return moves.undo_move(actor, game.id, game.seq)
            places = list(self.result(order).places)
            outcome = {"places": places} if game.setup.game == "sabacc" else {"winners": [places.index(1)]}
            return moves.make_move(actor, game.id, game.seq, {"do": "settle", **outcome})

        self.at_a_table(play)

    @deed()
    def finish_a_record_and_undo_it(self):
        """One player keeps score to the end. Then any of them may object, and any may undo."""
        if (table := self.table()) is None or self.run.season.online:
            return
        keeper, objector, undoer = (self.pick(table.players) for _each in range(3))
        actor = self.run.actor(keeper)
        game = load_game(games.start_scorekeeping(actor, self.run.league, *table.key))
        outcome = {"places": [*range(1, len(table.players) + 1)]} if game.setup.game == "sabacc" else {"winners": [0]}
        with self.promises.others_words_stay(keeper):
            while game.live:
                game = moves.make_move(actor, game.id, game.seq, {"do": "settle", **outcome}).game
        if self.maybe():
            results.object_to_result(self.run.actor(objector), self.run.league, *table.key)
        with self.promises.others_words_stay(undoer):
            moves.undo_move(self.run.actor(undoer), game.id, game.seq)

    @deed(6)
    def rule(self):
        if self.maybe(0.2):
            self.make_a_ruling("reverse", ruling=self.pick(self.run.season.rulings))
        elif table := self.table():
            self.rule_on(table, self.pick(RULINGS))

    @deed(4)
    def rule_and_think_again(self):
        if table := self.table():
            with self.promises.tables_come_back():
                self.make_a_ruling("reverse", ruling=self.rule_on(table, self.pick(RULINGS)))

    @deed(2)
    def look_at_the_finals_again(self):
        season = self.run.season
        if wrong := misseated(season):
            self.organise(finals.reseat_finals, wrong.round.number)
        elif round := self.pick(season.rounds_in_order(finals=True), None):
            self.rule_on(self.pick(season.tables_of(round)), self.pick(["set-result", "void", "forfeit"]))

    @deed(2)
    def miss_a_date(self):
        player, date = self.player(), self.pick(self.run.season.settings.calendar.dates, timezone.now())
        presence.set_absence(self.run.actor(player), self.run.league, player, date, away=self.maybe(0.8))
        if date == self.run.season.date_reached:
            self.promises.gone.add(player)

    @deed(5)
    def send_a_form_twice(self):
        """Any button of the page, with anything in the fields that were empty."""
        table, player, slug = self.table(), self.player(), self.run.league.slug
        pages = [f"/leagues/{slug}/{page}/" for page in (*ORGANISERS_PAGES, f"players/{player}")]
        client, address = signed_in(User.objects.get(pk=self.run.organiser.user)), self.pick(pages)
        if table and self.maybe(0.3):
            player = self.pick(table.players)
            address = self.pick(["/me/", f"/leagues/{slug}/rounds/{table.round}/tables/{table.number}/"])
            client = Client()
            client.get(f"/p/{Player.objects.get(pk=player).link}/")
        if form := self.pick(forms_on(client, address), None):
            button = self.pick(form.buttons, {})
            typed = {name: str(self.rng.randint(1, 2)) for name, kind in form.blanks.items() if kind != "hidden"}
            self.promises.twice_is_once(lambda: form.press(client, button, **typed))
            if button.get("name") in ("out", "miss") or form.action.endswith("check-out/"):
                self.promises.gone.add(int(button["value"]) if button.get("name") == "out" else player)

    @deed()
    def adjust_points(self):
        self.organise(rulings.adjust_points, self.player(), Fraction(self.pick([-5, 5])), "House rule.")


def found_club(new_league, seed, clock, monkeypatch, **fixed):
    rng = Random(seed)
    monkeypatch.setattr(dealing, "chance", Random(seed))
    monkeypatch.setattr(leagues.secrets, "randbits", lambda bits: seed)
    settings = {name: rng.choice(SETTINGS[name]) for name in ("venue", "table_size", "rounds", "overdue", "on_timeout")}
    dates = calendar.plan_calendar(rng.choice([None, timezone.now() + DAY]), "UTC", 7 * DAY, 4)
    settings |= {"finals": Finals(rng.choice([0, 2, 5]), knockout=True), "calendar": dates} | fixed
    game, options = ("jabbas-palace", {}) if seed % 4 == 3 else ("sabacc", {"hands": 1})
    run = new_league(game, options=options, **{"players": rng.randint(2, 7)} | settings)
    return RandomClub(run, rng, clock)
