"""The disputes that real tables have, each from the scorekeeper's phone to a ruling and its reversal."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.playing.hands import answer, opened, press
from tests.games.given import do, only, play
from tests.pages.visits import signed_in
from tests.records import DENIAL, keep_score, lines_of, scored_table
from tests.scheduler import mismatches
from tournament.actions import results

DEAL, OPENING = do("deal", first=0), play(0, "guard", 1, 3)
BO_WINS = (
    play(1, "jabba", 2, shown={2: "han"}),
    play(0, "bib"),
    play(1, "rancor", shown={0: "guard"}),
    do("showdown", shown={"1": "lando"}),
)
"""From Bo's turn to the end of a game for one token."""


class Evening:
    def __init__(self, run, phone, judge):
        self.run, self.phone, self.judge = run, phone, judge

    def sit_down(self, *lines):
        game = scored_table(self.run, lines)
        self.ana = opened(self.phone(), self.run.player("Ana"), f"/games/{game.id}/")

    def went_wrong(self, *labels):
        press(self.ana.get_by_role("link", name="Something went wrong"))
        answer(self.ana, *labels)

    def finish_and_dispute(self, lines, words):
        """Play goes on to a confirmed result, which Ana then disputes. The judge opens it from the queue."""
        self.played = keep_score(self.run, lines)
        assert self.played.match.finished
        assert self.played.match.findings == ()
        results.confirm_result(self.run.actor("Bo"), self.run.league, 1, 1)
        self.points = self.run.points()
        self.ana.reload()
        tap(self.ana, "Raise a dispute")
        self.ana.get_by_label("What went wrong?").fill(words)
        tap(self.ana, "Send to the judges")
        expect(self.ana.get_by_text("Your dispute is with the judges.")).to_be_visible()
        self.judge.goto("/disputes/")
        expect(self.judge.locator("main")).to_contain_text(words)

    def rule(self, *previewed):
        self.judge.get_by_label("Reason").fill("The whole table agrees.")
        tap(self.judge, "Preview")
        for words in ("It closes dispute 1.", *previewed):
            expect(self.judge.locator(".preview")).to_contain_text(words)
        tap(self.judge, "Make this ruling")
        expect(self.judge.get_by_role("heading", level=1)).to_contain_text("Ruled on")
        standing = {step.seq for step in self.run.game().steps}
        assert all(step.seq in standing for step in self.played.steps if not step.irregular)

    def reverse(self):
        tap(self.judge, "Reverse ruling 1")
        self.judge.get_by_label("Reason").fill("A second judge disagrees.")
        tap(self.judge, "Preview", "Reverse the ruling")
        expect(self.judge.get_by_role("heading", level=1)).to_contain_text("Open")
        game = self.run.game()
        assert (lines_of(game), game.setup) == (lines_of(self.played), self.played.setup)
        assert self.run.points() == self.points
        assert mismatches() == []


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


@pytest.fixture
def evening(new_league, phone, judge_user, live_server):
    def begin(*lines, **options):
        judge, cookies = phone(), signed_in(judge_user).cookies.values()
        judge.context.add_cookies([{"name": it.key, "value": it.value, "url": live_server.url} for it in cookies])
        night = Evening(new_league("jabbas-palace", options={"tokens": 1} | options), phone, judge)
        night.sit_down(*lines)
        return night

    return begin


@pytest.mark.long
def test_he_drew_two_cards(evening):
    night = evening(DEAL, OPENING)
    night.went_wrong()
    assert_accessible(night.ana)
    answer(night.ana, "Someone drew a card too many", "Bo", "A card went under the draw pile.", "No")
    night.finish_and_dispute(BO_WINS, "He drew two cards.")
    expect(night.judge.locator("main")).to_contain_text("Bo drew a card too many. A card went under the draw pile.")
    tap(night.judge, "Read dispute 1", "Rule on it", "Forfeit")
    night.judge.get_by_label("Player").select_option(label="Bo")
    night.rule("Bo forfeits")
    assert night.run.points()["Bo"] == 0
    night.reverse()


@pytest.mark.long
def test_a_card_was_missing(evening):
    night = evening(DEAL, OPENING)
    night.went_wrong("A card is missing", "Luke Skywalker")
    expect(night.ana.locator("#referee")).to_contain_text("no longer checks the order of the draw pile")
    night.finish_and_dispute(BO_WINS, "A card was missing.")
    expect(night.judge.locator("main")).to_contain_text("A card is missing from the deck. The card is Luke Skywalker.")
    tap(night.judge, "Read dispute 1", "Rule on it", "Void the table")
    night.rule("is void")
    assert set(night.run.points().values()) == {0}
    night.reverse()


@pytest.mark.long
def test_she_played_out_of_turn_and_we_played_on(evening):
    night = evening(DEAL, OPENING)
    night.went_wrong("Someone played out of turn", "Cy")
    answer(night.ana, "Guard", "Ana", "8", "No")
    night.finish_and_dispute((play(0, "guard", 2, 8), *BO_WINS), "She played out of turn, and we played on.")
    tap(night.judge, "Read dispute 1", "Replay")
    expect(night.judge.locator("#moves")).to_contain_text("Cy takes the next turn out of order")
    night.judge.go_back()
    tap(night.judge, "Rule on it", "Penalise")
    night.judge.get_by_label("Player").select_option(label="Cy")
    night.judge.get_by_label("Points to take away").fill("5")
    night.rule("Cy has a penalty of 5.")
    assert night.run.points()["Cy"] == night.points["Cy"] - 5
    night.reverse()


def test_we_forgot_a_move(evening):
    night = evening(DEAL)
    night.went_wrong("We missed a move", "Guard", "Nobody")
    night.finish_and_dispute(BO_WINS, "We forgot a move.")
    tap(night.judge, "Read dispute 1", "Rule on it", "Insert a move")
    assert_accessible(night.judge)
    tap(night.judge, "Nobody caught Ana's move")
    for choice in ("Guard", "Bo", "3", "No"):
        night.judge.get_by_role("button", name=choice, exact=True).click()
    night.rule("Ana plays Guard on Bo")
    assert lines_of(night.run.game()) == [DEAL, OPENING, *BO_WINS]
    assert night.run.points() == night.points
    night.reverse()


@pytest.mark.long
def test_we_used_the_wrong_agenda(evening):
    deck = only(["han", "guard", "guard", "guard", "bib", "bib", "luke", "jabba"])
    night = evening(DEAL, play(0, "han"), play(1, "guard", 2, 5), play(2, "guard", 0, 5), copies=deck)
    answer(night.ana, "Bib Fortuna", "Bib Fortuna", "Jabba the Hutt", "Luke Skywalker")
    night.finish_and_dispute((), "We used the wrong agenda.")
    assert night.played.match.scores == (0, 1, 0)
    tap(night.judge, "Read dispute 1", "Rule on it", "Correct the options or seats")
    night.judge.get_by_label("Agenda").select_option(label="Rescue Mission")
    assert_accessible(night.judge)
    night.rule("Agenda: Rescue Mission, instead of Exalted One.", "No move is lost.")
    assert night.run.points()["Ana"] == 60
    night.reverse()


def test_a_repair_is_one_tap_for_the_scorekeeper_and_one_more_for_a_judge(evening):
    night = evening(*DENIAL[:3])
    night.judge.goto(f"/games/{night.run.game().id}/replay/")
    assert_accessible(night.judge)
    tap(night.judge, "Make it a ruling")
    expect(night.judge.locator(".preview")).to_contain_text("The referee would find no contradiction.")
    assert_accessible(night.judge)

    tap(night.ana, "What would explain it?")
    expect(night.ana.locator("#repairs")).to_contain_text("would explain the record")
    assert_accessible(night.ana)
    tap(night.ana, "Correct the record")
    expect(night.ana.locator("#referee")).to_contain_text("No contradiction found.")

    tap(night.judge, "Make this ruling")
    expect(night.judge.locator("body")).to_contain_text("The record has changed since the referee suggested that.")
    assert night.run.season.rulings == {}
