"""Pages for a reader with large text, in another time zone, or half way through a result."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.checks import OVERFLOW
from tests.browser.playing.hands import answer, opened
from tournament.actions import calendar, games, results
from tournament.competition.results import Result
from tournament.models import Player

TABLE = "/leagues/club/rounds/1/tables/1/"

# The words that lie on two lines, or stick out of their card or button.
BROKEN_WORDS = """() => {
    const found = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const holder = text.parentElement.closest(".card, .answer")?.getBoundingClientRect();
        if (text.parentElement.closest("code, .visually-hidden, .numbers .answer:not(.wordy)")) continue;
        for (const word of text.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const [first, second] = range.getClientRects();
            const sticksOut = first && holder && (first.left < holder.left || first.right > holder.right);
            if (second || sticksOut) found.push(word[0]);
        }
    }
    return [...new Set(found)];
}"""


def faults_up_to_double_size(page):
    """The size of the text in pixels -> the broken words, and by how much the page scrolls sideways."""
    found = {}
    for size in (17, 20, 23, 24, 28, 32, 16):
        page.evaluate("size => document.documentElement.style.fontSize = `${size}px`", size)
        found[size] = page.evaluate(BROKEN_WORDS), page.evaluate(OVERFLOW)
    return {size: faults for size, faults in found.items() if any(faults)}


def test_large_text_breaks_no_cards_name(new_league, phone):
    kept, online = new_league("jabbas-palace"), new_league("jabbas-palace", players=3, slug="web", venue="online")
    kept.table(1, "Ana", "Bo", "Cy", places=False)
    game = games.start_scorekeeping(kept.actor("Ana"), kept.league, 1, 1)
    online.seat()
    dealt = online.play(turns=2)
    page = opened(phone(), kept.player("Ana"), f"/games/{game}/")
    for tap in ("Ana", "Luke Skywalker"):
        answer(page, tap)
        assert faults_up_to_double_size(page) == {}
    opened(page, Player.objects.get(pk=dealt.setup.players[dealt.match.to_move]), f"/games/{dealt.id}/")
    assert faults_up_to_double_size(page) == {}
    page.goto("/rules/jabbas-palace/")
    assert faults_up_to_double_size(page) == {}


def test_a_date_is_given_by_the_readers_own_clock_too_if_that_differs(new_league, phone):
    start = datetime(datetime.now(UTC).year + 1, 1, 14, 19, 30, tzinfo=UTC)
    new_league(calendar=calendar.plan_calendar(start, "Europe/London", timedelta(days=7), 2))
    for zone, own in (
        ("Europe/London", None),
        ("America/New_York", "14:30"),
        ("Asia/Tokyo", f"{start + timedelta(days=1):%a} 04:30"),
    ):
        page = phone(timezone_id=zone)
        page.goto("/leagues/club/rounds/")
        date = page.locator("main time", has_text="19:30").first
        if own:
            expect(date.locator("small")).to_contain_text(own)
        else:
            expect(date).not_to_have_attribute("data-wall", f"{start:%Y-%m-%dT%H:%M}")
            expect(date.locator("small")).to_have_count(0)


def test_the_result_form_keeps_its_taps_and_still_learns_what_another_player_entered(new_league, phone):
    run = new_league("sabacc")
    run.table(1, "Ana", "Bo", "Cy", places=False)
    page = opened(phone(), run.player("Ana"), TABLE)
    page.locator(".podium label", has_text="Cy").tap()
    results.enter_result(run.actor("Bo"), run.league, 1, 1, Result.of([2, 1, 3]))
    expect(page.get_by_text("Entered by Bo")).to_be_visible()
    expect(page.locator("[name=place_2]")).to_have_value("1")
