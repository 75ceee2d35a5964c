"""What a record claims, and what rulings and scorekeepers may do to it, as the pages show them."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.games.given import do, irregular, play
from tests.pages.judging.test_ruling import AT, RULE, confirm
from tests.pages.playing.taps import offered, page_of, press, tap
from tests.pages.visits import browser_of, poll, signed_in, words
from tests.records import (
    DENIAL,
    TRIO,
    bot_lines,
    bot_record,
    joined,
    keep_score,
    lines_of,
    parsed,
    recorded_table,
    scored_table,
    table_record,
)
from tests.scheduler import mismatches
from tournament import access, limits
from tournament.actions import disputes, moves, plays, results
from tournament.competition.finals import Finals
from tournament.competition.results import Result
from tournament.errors import Conflict, Invalid
from tournament.files.records import attach_record, export_record, upload_record
from tournament.models import Event
from tournament.queries.games import seat_names

TABLE = "/leagues/club/rounds/1/tables/1/"
DEAL = do("deal", first=0)
BO_WINS = (
    DEAL,
    play(0, "guard", 1, 3),
    play(1, "jabba", 2, shown={2: "han"}),
    play(0, "bib"),
    play(1, "rancor", shown={0: "guard"}),
    do("showdown", shown={"1": "luke"}),
)


@pytest.fixture
def run(new_league):
    return new_league("jabbas-palace")


@pytest.fixture
def short(new_league):
    return new_league("jabbas-palace", options={"tokens": 1})


@pytest.fixture
def jude(judge_user):
    return signed_in(judge_user)


def send(client, address, record, **more):
    return client.post(address, {"record": SimpleUploadedFile("game.jsonl", record), **more}, follow=True)


def attach_as_previewed(page):
    carried = unescape(re.search(r'name="previewed" value="([^"]+)"', page.text)[1])
    return page.client.post(page.wsgi_request.path, {"previewed": carried}, follow=True)


# Files


def test_names_that_were_swapped_in_a_download_are_caught(run, jude):
    lines = parsed(export_record(recorded_table(run)))
    lines[0]["players"] = ["Bo", "Ana", "Cy"]
    run.table(2, *TRIO, places=False)
    assert "The names were altered" in words(send(jude, "/leagues/club/rounds/2/tables/1/record/", joined(lines)))
    assert run.season.tables[2, 1].game is None


def test_names_that_cannot_be_checked_are_said_to_be_unchecked(run, client):
    lines = parsed(export_record(scored_table(run, BO_WINS)))
    assert "each in its own seat" in words(send(client, "/records/new/", joined(lines)))
    lines[0]["players"] = ["Xan", "Yo", "Zed"]
    assert "names are outside the chain, so they are unchecked" in words(send(client, "/records/new/", joined(lines)))


def test_an_upload_says_what_was_checked_and_shows_the_files_own_head(run, client):
    game = recorded_table(run)
    lines = parsed(export_record(game))
    whole = words(send(client, "/records/new/", joined(lines)))
    assert "hash chain holds, and reaches its head" in whole
    assert game.head in whole
    assert "The file is cut short." in words(send(client, "/records/new/", joined(lines[:-5])))
    del lines[0]["cantina"]
    assert "its header has lost the hash chain" in words(send(client, "/records/new/", joined(lines)))
    assert "The file had no hash chain" in words(send(client, "/records/new/", bot_record()))


def test_a_refused_file_comes_with_what_would_explain_it(db, client):
    page = words(send(client, "/records/new/", table_record([*BO_WINS[:2], BO_WINS[1], *BO_WINS[2:]])))
    assert "Line 4: It is Bo's turn" in page
    assert re.search(r"It would explain the record if line [34] was entered twice", page)
    assert not Event.objects.exists()


def test_attaching_has_a_preview_that_stores_nothing(run):
    run.table(1, *TRIO, places=False)
    events = Event.objects.count()
    page = send(browser_of(run.player("Ana")), f"{TABLE}record/", bot_record(), preview="1")
    assert "This result will be handed in" in words(page)
    assert Event.objects.count() == events
    assert "Choose it again." in words(page.client.post(f"{TABLE}record/", {"previewed": "not signed"}))
    attach_as_previewed(page)
    assert run.season.tables[1, 1].status == "waiting"


def test_a_record_that_is_another_tables_or_contradicts_the_result_is_shown_to_judges_and_can_be_detached(run, jude):
    first = recorded_table(run)
    run.table(2, *TRIO, places=[4 - place for place in first.match.places])
    counted = run.points()
    page = send(browser_of(run.player("Ana")), "/leagues/club/rounds/2/tables/1/record/", bot_record())
    doubts = ("The very same record is that of table 1 of round 1.", "other places than the result that counts")
    assert all(doubt in words(page) for doubt in doubts)
    assert run.season.tables[2, 1].game is None
    attach_as_previewed(page)
    assert all(doubt in words(jude.get("/disputes/")) for doubt in doubts)

    wrong = run.game(2).id
    confirm(jude, f"{RULE}?round=2&table=1&kind=detach")
    assert (run.season.tables[2, 1].game, run.points()) == (None, counted)
    assert "All is quiet" in words(jude.get("/disputes/"))
    assert "counts for nothing" in words(jude.get(f"/games/{wrong}/replay/"))
    confirm(jude, f"{RULE}?ruling=1")
    assert (run.game(2).id, run.points(), mismatches()) == (wrong, counted, [])


def test_detaching_withdraws_the_result_that_the_record_gave_and_makes_room_for_the_right_one(run):
    recorded_table(run)
    run.rule("detach", round=1, table=1)
    assert run.season.tables[1, 1].status == "playing"
    attach_record(run.organiser, run.league, 1, 1, bot_record(seed=2))
    with pytest.raises(Conflict, match="another record now"):
        run.rule("reverse", ruling=1)
    assert mismatches() == []


def test_an_attached_online_record_cannot_be_rewound_to_where_nobody_can_move(run, jude):
    game = recorded_table(run, bot_record(mode="full"))
    assert "Rewind" not in words(jude.get(AT))
    with pytest.raises(Conflict, match="nobody can play it on"):
        run.rule("rewind", round=1, table=1, move=game.steps[5].seq)
    with pytest.raises(Conflict, match="nobody can play it on"):
        run.rule("correct", round=1, table=1, move=game.steps[-1].seq)


def test_visitors_uploads_have_a_quota_each_and_together_but_a_judges_have_none(db, judge, monkeypatch):
    record, each = table_record(DENIAL), len(DENIAL) + 1
    monkeypatch.setattr(limits, "FRIENDLY_EVENTS_EACH", 2 * each)
    monkeypatch.setattr(limits, "FRIENDLY_EVENTS_A_DAY", 3 * each)
    one, other = access.identify(visitor="one"), access.identify(visitor="other")
    for visitor in (one, one, other):
        upload_record(visitor, record)
    with pytest.raises(Conflict, match="Your games outside leagues"):
        upload_record(one, record)
    with pytest.raises(Conflict, match="for today"):
        upload_record(other, record)
    monkeypatch.setattr(limits, "FRIENDLY_EVENTS", 3 * each)
    with pytest.raises(Conflict, match="no room"):
        upload_record(other, record)
    assert Event.objects.count() == 3 * each
    assert upload_record(judge, record).steps


# Rulings


@pytest.mark.parametrize("objected", [False, True], ids=["waiting", "objected"])
@pytest.mark.parametrize(("kind", "terms"), [("rewind", {"move": 4}), ("correct", {"move": 7}), ("detach", {})])
def test_a_reversal_brings_back_the_reports_and_objections_that_the_ruling_found(short, kind, terms, objected):
    scored_table(short, BO_WINS)
    if objected:
        results.object_to_result(short.actor("Cy"), short.league, 1, 1, "I was not out.")
    before = short.season.tables[1, 1]
    short.rule(kind, round=1, table=1, **terms)
    short.rule("reverse", ruling=1)
    assert short.season.tables[1, 1] == before
    assert before.status == ("disagreement" if objected else "waiting")
    assert mismatches() == []


def test_a_ruling_on_a_disputed_table_offers_to_close_the_dispute(run, jude):
    run.table(1, *TRIO)
    disputes.open_dispute(run.actor("Bo"), run.league, 1, 1, "I won.")
    assert "Dispute 1, about table 1 of round 1, is open." in words(jude.get(RULE))
    for kind in ("void", "set-result"):
        assert "Yes, close dispute 1" in words(jude.get(f"{AT}&kind={kind}"))
    assert "Dispute 1 stays open." in words(jude.post(f"{AT}&kind=uphold", {"reason": "Fine.", "dispute": 0}))
    confirm(jude, f"{AT}&kind=void", dispute=1)
    assert not run.season.open_disputes


def test_history_says_which_move_was_corrected_in_both_versions(short, client):
    game = scored_table(short, BO_WINS)
    short.rule("correct", round=1, table=1, move=game.steps[1].seq, line=play(0, "guard", 2, 5))
    page = client.get("/leagues/club/history/")
    assert re.search(r"Move 2 was: Ana plays Guard on Bo.* In its place: Ana plays Guard on Cy", words(page))
    assert f"/games/{game.id}/replay/?at={short.game().steps[1].seq}" in page.text


def test_a_judge_inserts_several_lines_by_taps(short, jude):
    scored_table(short, BO_WINS)
    address = f"{AT}&kind=insert"
    assert "Before which move does it belong?" in words(jude.get(address))
    assert "What went wrong?" in words(jude.get(f"{address}&after=3&answer=irregular"))
    page = jude.get(f"{address}&after=3&answer=irregular&answer=exposed&answer=2&answer=han")
    more = unescape(re.search(r'href="(\?[^"]*line=[^"]*)"', page.text)[1])
    confirm(jude, f"{RULE}{more}&answer=irregular&answer=other&answer=no&answer=A+drink+fell+over")
    assert lines_of(short.game())[2:4] == [irregular("exposed", 2, card="han"), irregular("other", harmless=True)]
    assert lines_of(short.game())[4:] == list(BO_WINS[2:])
    assert "The note says: “A drink fell over”" in words(jude.get(f"/games/{short.game().id}/replay/"))
    assert "All is quiet" in words(jude.get("/disputes/"))


@pytest.mark.parametrize("query", ["after=3&line=%7B", "after=3&line=%7B%22do%22:%22stand%22%7D", "after=x"])
def test_an_insertion_that_makes_no_sense_is_refused(short, jude, query):
    scored_table(short, BO_WINS)
    assert jude.get(f"{AT}&kind=insert&{query}").status_code == 400


def test_the_seats_can_be_changed_by_the_scorekeeper_before_the_first_move_and_by_a_judge_after(new_league, jude):
    run = new_league("jabbas-palace", options={"agenda": "random", "tokens": 1})
    game, ana = scored_table(run, ()), browser_of(run.player("Ana"))

    def seats(*names):
        return {f"seat_{seat}": run.id(name) for seat, name in enumerate(names)}

    setup = f"/games/{game.id}/setup/"
    assert "Give each player one seat." in words(ana.post(setup, seats("Cy", "Cy", "Bo")))
    ana.post(setup, seats("Cy", "Ana", "Bo") | {"agenda": "jabbas-court"})
    assert (seat_names(run.game()), run.game().setup.options["agenda"]) == (("Cy", "Ana", "Bo"), "jabbas-court")
    keep_score(run, BO_WINS)
    assert "Play has begun." in ana.post(setup, seats(*TRIO), follow=True).text
    results.confirm_result(run.actor("Bo"), run.league, 1, 1)
    assert run.points()["Ana"] == 60
    confirm(jude, f"{AT}&kind=correct-setup", guess_one="on", **seats(*TRIO))
    assert (run.points()["Bo"], lines_of(run.game())) == (60, list(BO_WINS))
    assert "Seat order: Ana, Bo and Cy, instead of Cy, Ana and Bo." in words(ana.get("/leagues/club/history/"))


@pytest.mark.parametrize(
    ("kind", "round", "table", "said"),
    [
        ("forfeit", 2, 1, "Going on from this table: Dee, instead of Ana. Round 3 is seated already."),
        ("forfeit", 3, 1, "The champion would be Bo, instead of Ana."),
        ("void", 3, 1, "The champion would be nobody, instead of Ana."),
        ("uphold", 3, 1, "The champion is still Ana."),
    ],
)
def test_a_preview_says_who_goes_on_and_who_is_champion(new_league, jude, kind, round, table, said):
    run = new_league(table_size=2, finals=Finals(4, knockout=True))
    run.table(1, "Ana", "Bo", "Cy", "Dee")
    run.finish(*run.seat(finals=True))
    run.finish(*run.seat(finals=True))
    terms = {"reason": "As agreed.", "player": run.id("Ana")}
    assert said in words(jude.post(f"{RULE}?round={round}&table={table}&kind={kind}", terms))


def test_voiding_one_of_two_semi_finals_names_the_champion_that_it_would_make(new_league, jude):
    run = new_league(table_size=2, finals=Finals(4, knockout=True))
    run.table(1, "Ana", "Bo", "Cy", "Dee")
    run.finish(*run.seat(finals=True))
    page = words(jude.post(f"{RULE}?round=2&table=1&kind=void", {"reason": "Marked cards."}))
    assert "Going on from this table: nobody, instead of Ana. The champion would be Bo, instead of nobody." in page


def test_a_penalty_that_is_sent_twice_is_given_once_and_a_thousand_is_never_read_as_one(run, organiser_user):
    run.table(1, *TRIO)
    olive, address = signed_in(organiser_user), f"/leagues/club/players/{run.id('Bo')}/"
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', olive.get(address).text)[1]
    form = {"csrfmiddlewaretoken": token, "kind": "penalty", "reason": "Late.", "player": run.id("Bo")}
    for page in (address, f"{RULE}?kind=penalty"):
        assert "“1,000” can be read in two ways. Write 1000, or 1." in words(
            olive.post(page, form | {"points": "1,000"})
        )
    for _again in range(2):
        olive.post(address, form | {"points": "5"})
    ruled = form | {"points": "1"}
    ruled["token"] = olive.post(f"{RULE}?kind=penalty", ruled).context["effect"].preview.token
    for _again in range(2):
        assert olive.post(f"{RULE}?kind=penalty", ruled).status_code == 302
    assert run.points()["Bo"] == 30 - 5 - 1


def test_a_logged_game_is_ruled_on_by_its_own_game_and_never_called_a_round(new_league, jude):
    run = new_league(players=3, format="free")
    players = list(map(run.id, TRIO))
    golf = plays.log_game(run.organiser, run.league, players, scores=[1, 2, 3], game_name="Golf", low_wins=True)
    at = f"{RULE}?round={golf.round}&table=1"
    pages = [jude.get(RULE), jude.get(at), confirm(jude, f"{at}&kind=set-result", score_0=9, score_1=2, score_2=3)]
    assert run.season.tables[golf.key].result.places == (3, 1, 2)
    assert not [text for text in map(words, pages) if " round" in text.lower() or str(golf.round) in text]


def test_the_queue_makes_no_more_queries_for_more_disputes(run, jude):
    def queries_with(more):
        for _table in range(more):
            spilt = irregular("other", note="A drink fell over", harmless=True)
            game = scored_table(run, [*DENIAL[:3], spilt], len(run.season.rounds) + 1)
            disputes.open_dispute(run.actor("Ana"), run.league, *game.table_key, "Look.", move=3)
        jude.get("/disputes/")
        with CaptureQueriesContext(connection) as queries:
            assert "A drink fell over" in words(jude.get("/disputes/"))
        return len(queries)

    assert queries_with(2) == queries_with(5)


# What the record says


def test_typed_hands_are_stored_with_their_cards_and_the_reason(new_league, client):
    run = new_league("sabacc", options={"hands": 2})
    scored_table(run, ())
    tap(page_of(run, 0), "settle", "hands", "3 -3", "1 -1 0", "4 5", "record")
    assert sorted(run.game().steps[0].line["shown"]["1"]) == [-1, 0, 1]
    assert "it has more cards" in words(client.get(f"/games/{run.game().id}/replay/"))


def test_a_round_settled_for_a_player_who_is_out_is_a_finding_and_bare_winners_claim_nothing(run, jude):
    game = scored_table(run, [*BO_WINS[:3], do("settle", winners=[2])])
    assert "The referee found a contradiction." in words(jude.get(f"/games/{game.id}/replay/"))
    bare = scored_table(run, [do("settle", winners=[2])], round=2)
    for page in (f"/games/{bare.id}/", f"/games/{bare.id}/replay/"):
        assert "nothing to check" in words(jude.get(page))
        assert "No contradiction found" not in words(jude.get(page))


def test_three_who_won_a_hand_each_are_told_what_parted_them(new_league, client):
    run = new_league("sabacc", options={"hands": 3})
    game = scored_table(run, [do("settle", places=places) for places in ([1, 2, 3], [2, 1, 3], [2, 3, 1])])
    reason = "Among those who won 1 hand, the lower sum of places comes first: Ana 5, Bo 6 and Cy 7."
    assert "1st Ana 1 hand won, places add up to 5" in words(client.get(f"/games/{game.id}/"))
    assert reason in words(client.get(f"/games/{game.id}/"))
    assert reason in words(client.get(TABLE))


@pytest.mark.parametrize("forfeit", [True, False])
def test_the_places_that_count_come_first_with_why_they_are_not_the_records(short, client, forfeit):
    game = scored_table(short, BO_WINS)
    if forfeit:
        results.confirm_result(short.actor("Bo"), short.league, 1, 1)
        short.rule("forfeit", round=1, table=1, player=short.id("Bo"))
    else:
        results.enter_result(short.organiser, short.league, 1, 1, Result.of([1, 3, 2]))
    why = "A ruling makes Bo forfeit." if forfeit else "Another result was entered for the table, and confirmed."
    for address in (f"/games/{game.id}/", f"/games/{game.id}/replay/", TABLE):
        page = words(client.get(address))
        assert why in page
        assert "3rd Bo" in page


def test_hashes_are_folded_away_behind_receipt(run, client):
    game = recorded_table(run)
    for address in (TABLE, "/leagues/club/rounds/1/", "/leagues/club/history/", f"/games/{game.id}/replay/"):
        text = client.get(address).text
        folded = r'<details[^>]*>\s*<summary>Receipt</summary>.*?</details>|<p class="small print-only">.*?</p>'
        assert game.head in text or run.season.head in text
        assert not {game.head, run.season.head} & set(re.findall(r"[0-9a-f]{64}", re.sub(folded, "", text, flags=re.S)))


# Nobody's act removes another's word


def test_an_objection_outlasts_an_undo_and_the_same_move_again(short):
    game = scored_table(short, BO_WINS)
    results.object_to_result(short.actor("Cy"), short.league, 1, 1, "I was not out.")
    moves.undo_move(short.actor("Ana"), game.id, game.seq)
    keep_score(short, BO_WINS[-1:])
    assert short.season.tables[1, 1].status == "disagreement"
    page = browser_of(short.player("Cy")).get(TABLE)
    assert "Cy objects. I was not out." in words(page)
    press(page, "/withdraw-report/")
    assert short.season.tables[1, 1].status == "waiting"


def test_an_undo_takes_back_the_records_report_and_not_the_same_result_typed_by_another(short):
    scored_table(short, BO_WINS[:-1])
    typed = Result.of(scores=[0, 1, 0])
    results.enter_result(short.actor("Bo"), short.league, 1, 1, typed)
    results.object_to_result(short.actor("Cy"), short.league, 1, 1)
    keep_score(short, BO_WINS[-1:])

    def words_given():
        return {report.player: report.result for report in short.season.tables[1, 1].reports}

    assert words_given() == {short.id("Bo"): typed, short.id("Cy"): None, short.id("Ana"): typed}
    moves.undo_move(short.actor("Ana"), short.game().id, short.game().seq)
    assert words_given() == {short.id("Bo"): typed, short.id("Cy"): None}


def test_a_scorekeeper_is_told_of_a_result_that_another_enters_who_can_withdraw_it(short):
    scored_table(short, BO_WINS[:2])
    page = page_of(short, 0)
    results.enter_result(short.actor("Cy"), short.league, 1, 1, Result.of([2, 3, 1]))
    assert "A result was entered by Cy: Cy 1st, Ana 2nd, Bo 3rd." in words(poll(page.client, page))
    assert "A result was entered" not in words(press(page_of(short, 2), "/withdraw-report/", play_on=""))
    assert (short.season.tables[1, 1].reports, short.game().live) == ((), True)


# Irregular lines and repairs


def test_an_irregular_line_that_makes_no_sense_is_refused_and_stores_nothing(new_league, run):
    game = scored_table(run, BO_WINS[:3])
    online = new_league("sabacc", slug="online", players=2, venue="online")
    online.seat()
    dealt, events = online.game(), Event.objects.count()
    with pytest.raises(Invalid, match="Cy is already out"):
        keep_score(run, [irregular("out-of-turn", 2)])
    mover = online.actor(dealt.setup.players[dealt.match.to_move])
    with pytest.raises(Invalid):
        moves.make_move(mover, dealt.id, dealt.seq, irregular("missing-card"))
    assert Event.objects.count() == events
    assert "Something went wrong" not in words(page_of(online, dealt.match.to_move))
    assert "2" not in offered(page_of(run, 0).client.get(f"/games/{game.id}/?seq={game.seq}&a=irregular&a=extra-card"))


def test_something_goes_wrong_in_sabacc_too_and_the_queue_lists_it_until_it_is_ruled_on(new_league, jude):
    run = new_league("sabacc", options={"hands": 1})
    lines = bot_lines(1, game="sabacc", hands=1)
    scored_table(run, lines[:2])
    tap(page_of(run, 0), "irregular", "other", "no", "<b>A drink</b> fell over")
    assert keep_score(run, lines[2:]).match.finished
    assert "The note says: “<b>A drink</b> fell over”" in words(jude.get("/disputes/"))
    assert not Event.objects.filter(data__contains="drink").exists()
    run.rule("uphold", round=1, table=1)
    assert "All is quiet" in words(jude.get("/disputes/"))


def test_a_repair_becomes_a_ruling_that_closes_the_dispute_and_a_stranger_can_only_read_it(run, jude, client):
    game = scored_table(run, DENIAL)
    disputes.open_dispute(run.actor("Ana"), run.league, 1, 1, "Bo should have been out.", move=3)
    public = words(client.get(f"/games/{game.id}/replay/"))
    assert "would explain the record" in public
    assert "Make it a ruling" not in public
    assert "Correct the record" not in public

    page = jude.get("/leagues/club/disputes/1/")
    address = unescape(re.search(r'<form method="post" class="no-print" action="([^"]+)"', page.text)[1])
    repair = page.context["explanation"].suggestions[0].choices[0][0]
    assert client.post(f"/games/{game.id}/repairs/", {"repair": repair, "seq": game.seq}).url.startswith("/sign-in/")
    assert (
        "not a single slip"
        in jude.post(address, {"repair": '{"edit": "remove", "line": 2}', "seq": 5}, follow=True).text
    )
    confirm(jude, address, repair=repair, seq=game.seq)
    assert (run.game().match.findings, run.season.open_disputes) == ((), [])
    run.rule("reverse", ruling=1)
    assert lines_of(run.game()) == lines_of(game)


def test_a_busy_referee_says_so_and_the_page_still_opens(run, client, monkeypatch):
    monkeypatch.setattr("tournament.queries.repairs.SECONDS_A_MINUTE", 0)
    page = words(client.get(f"/games/{scored_table(run, DENIAL).id}/replay/"))
    assert "The referee is searching other records just now." in page


def test_when_one_other_count_would_explain_several_records_the_organiser_is_told(run, organiser_user):
    olive, twice = signed_in(organiser_user), [DEAL, play(0, "crumb", 1), play(1, "crumb", 0)]
    scored_table(run, twice)
    assert "may be wrong" not in words(olive.get("/disputes/"))
    scored_table(run, twice, round=2)
    for page in ("/disputes/", "/leagues/club/disputes/"):
        assert re.search(r"The same count would explain 2 records: [^.]*Salacious Crumb × 2", words(olive.get(page)))


def test_making_a_league_asks_for_a_count_of_the_cards_and_explains_the_rankings(organiser_user, client):
    page = words(signed_in(organiser_user).get(reverse("league-new")))
    assert "Fetch your deck, and check these counts." in page
    assert "+3 +6 -9 beats +5 -5 by the first, and loses by the second." in page
    assert "A club that plays for credits can enter them as scores." in words(client.get("/rules/sabacc/"))
    assert "No, only out of the round." in words(client.get("/rules/jabbas-palace/"))
