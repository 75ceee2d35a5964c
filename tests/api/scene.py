"""A league in mid-season, in which a well-formed request to any route can succeed."""

from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from games.match import Header
from games.record import write_record
from tournament.actions import (
    appointments,
    calendar,
    disputes,
    drafts,
    floor,
    games,
    leagues,
    moves,
    night,
    results,
    rounds,
    rulings,
    series,
    webhooks,
)
from tournament.actions.verdicts import Proposal
from tournament.competition.finals import Finals
from tournament.competition.results import Result
from tournament.files.imports import Kind, import_file
from tournament.log.league_events import TimerSet
from tournament.state.writing import open_league

SETTLED, WAITING, FRESH, RECORDED = 1, 2, 3, 4
"""The tables of round 1. Ana sits at each, and Cy at none."""
DEAL = {"do": "deal", "dealer": 2, "top": 4}
BONUS = {"kind": "bonus", "points": 2, "reason": "For bringing the cards."}


class Scene:
    def __init__(self, new_league, *, public):
        self.run = run = new_league("sabacc", players=4, public=public, finals=Finals(cut=2, level="ask"))
        self.elsewhere = new_league(slug="elsewhere")
        self.ana, self.bo, self.cy, self.dee = (run.id(name) for name in ("Ana", "Bo", "Cy", "Dee"))
        [self.zed] = self.elsewhere.add("Zed")
        self.staff = staff = run.organiser, run.league
        calendar.set_calendar(*staff, calendar.plan_calendar(timezone.now() + timedelta(30), "UTC", timedelta(7), 3))
        self.date = run.season.next_date.isoformat()
        run.table(1, "Ana", "Bo")
        for others in (["Bo"], ["Dee"], ["Bo", "Dee"]):
            run.table(1, "Ana", *others, places=False)
        results.enter_result(run.actor("Bo"), run.league, 1, WAITING, Result.of([1, 2]))
        self.game = games.start_scorekeeping(*staff, 1, RECORDED)
        moves.make_move(run.organiser, self.game, 1, DEAL)
        disputes.open_dispute(run.actor("Bo"), run.league, 1, SETTLED, "I won.")
        rulings.adjust_points(*staff, self.bo, 1, "For setting up.")
        night.check_in(*staff, run.season.players)
        drafts.draft_round(*staff)
        divisions = [run.league, new_league(slug="second", public=public).league]
        series.create_series(run.organiser, "tour", series.SeriesPlan("", [(it, 1) for it in divisions], promote=1))
        self.appointment = appointments.appoint_player(*staff, self.dee).pk
        self.webhook = webhooks.add_webhook(*staff, "https://club.example/hook").pk

    @property
    def path_parts(self):
        numbers = {"round": 1, "table": SETTLED, "dispute": 1, "ruling": 1, "revision": 2, "webhook": self.webhook}
        numbers |= {"warning": 1, "number": 1, "appointment": self.appointment}
        return {"slug": self.run.league.slug, "series": "tour", "id": self.game, "player": self.ana, **numbers}

    def record(self):
        header = Header("sabacc", "table", ("Ana", "Dee"), {})
        return {"file": SimpleUploadedFile("game.jsonl", write_record(header, [DEAL | {"dealer": 0}]).encode())}

    def sheet(self):
        return {"file": SimpleUploadedFile("results.csv", b"round,table,player,place\n9,1,Ana,1\n9,1,Bo,2\n")}

    def import_sheet(self):
        import_file(*self.staff, Kind.RESULTS, self.sheet()["file"].read())

    def previewed_bonus(self):
        terms = BONUS | {"player": self.ana}
        return terms | {"token": rulings.preview_ruling(*self.staff, Proposal(**terms | {"points": Fraction(2)})).token}

    def go_online(self):
        leagues.change_settings(*self.staff, replace(self.run.season.settings, venue="online"))

    def change(self, **settings):
        leagues.change_settings(*self.staff, replace(self.run.season.settings, **settings))

    def call_time(self):
        self.change(at_time="stop")
        with open_league(self.run.league, "system") as log:
            log.add(TimerSet(1, timezone.now()))

    def call_judge(self):
        self.change(judge_calls=True)
        floor.call_judge(self.run.actor("Dee"), self.run.league, 1, FRESH)

    def ask_for_places(self):
        for player in (self.ana, self.cy, self.zed):
            self.run.league.registrations.create(player_id=player, status="pending")

    def finish_round(self):
        self.run.finish(*self.run.season.unsettled(self.run.season.rounds[1]))

    def level_final(self):
        self.finish_round()
        drafts.draft_round(*self.staff, finals=True)
        results.enter_result(*self.staff, rounds.publish_round(*self.staff), 1, Result.of([1, 1]))

    def outdated_final(self):
        self.finish_round()
        [final] = self.run.seat(finals=True)
        self.run.rule("penalty", player=final.players[-1], points=Fraction(900), round=1)
