from tests.api.calling import Caller, refusal

LEAGUE = "leagues/club/"


def test_a_waiting_list_from_sign_up_to_a_place(new_league):
    run = new_league(players=1, cap=1, entry_fee=True)
    organiser, secret = Caller.of(run.organiser), run.league.sign_up_link
    organiser.send("PUT", f"{LEAGUE}description/", {"description": "Four rounds.", "place": "Hall B"})
    details = Caller().read(f"sign-up/?secret={secret}")
    assert (details["place"], details["places_left"], details["waiting"]) == ("Hall B", 0, 0)
    assert refusal(Caller().post("sign-up/", {"secret": secret, "name": "ana", "namesake": False}))[::2] == (
        409,
        "name",
    )
    bo = Caller().post("sign-up/", {"secret": secret, "name": "Bo"}).json()
    assert (bo["status"], bo["position"]) == ("waiting", 1)
    organiser.send("PUT", f"{LEAGUE}sign-ups/{bo['player']}/paid/", {"paid": True})
    assert [row["name"] for row in organiser.read(f"{LEAGUE}sign-ups/?paid=false")["results"]] == ["Ana"]
    organiser.send("PATCH", f"{LEAGUE}players/{run.id('Ana')}/", {"dropped": True})
    [own] = Caller(bo["secret"]).read("me/sign-ups/")["sign_ups"]
    assert (own["league"], own["status"], own["paid"]) == ("club", "entered", True)


def test_a_host_runs_the_clock_and_takes_a_call_but_is_told_what_is_an_organisers(new_league):
    run = new_league(players=3, judge_calls=True)
    run.table(1, "Bo", "Cy", places=False)
    organiser, (ana, bo, cy) = Caller.of(run.organiser), (Caller(run.player(it).link) for it in ("Ana", "Bo", "Cy"))
    assert refusal(organiser.post(f"{LEAGUE}staff/", {"player": run.id("Ana"), "role": "judge"}))[::2] == (400, "role")
    assert organiser.post(f"{LEAGUE}staff/", {"player": run.id("Ana"), "one_night": True}).json()["until"]
    assert ana.read("me/")["hosts"] == ["club"]
    assert ana.send("PATCH", LEAGUE, {"name": "Mine"}).json()["detail"] == "Only an organiser may do this."

    ana.send("PUT", f"{LEAGUE}rounds/1/timer/", {"minutes": 40})
    assert ana.send("PUT", f"{LEAGUE}rounds/1/timer/pause/", {"paused": True}).json()["paused_at"]
    assert ana.send("PUT", f"{LEAGUE}rounds/1/tables/1/extra-time/", {"minutes": 5}).json()["extra_minutes"] == 5

    bo.post(f"{LEAGUE}rounds/1/tables/1/call/")
    assert [call["caller"]["name"] for call in organiser.read("judges-queue/calls/")["calls"]] == ["Bo"]
    ana.post(f"{LEAGUE}rounds/1/tables/1/call/take/")
    seen = [[call["taken_by"] for call in who.read(f"{LEAGUE}calls/")["results"]] for who in (ana, bo, cy, Caller())]
    assert seen == [["Ana"], ["Ana"], [], []]


def test_a_warning_comes_back_with_the_earlier_ones_and_stays_out_of_the_feed(new_league, judge):
    run, jude = new_league(players=2), Caller.of(judge)
    for reason in ("Late.", "Slow."):
        given = jude.post(f"{LEAGUE}warnings/", {"player": run.id("Ana"), "reason": reason}).json()
    assert (given["warning"]["reason"], [it["reason"] for it in given["earlier"]]) == ("Slow.", ["Late."])
    readers = (jude, Caller(run.player("Ana").link), Caller(run.player("Bo").link), Caller())
    assert [len(who.read(f"{LEAGUE}warnings/")["results"]) for who in readers] == [2, 2, 0, 0]
    assert "warning" not in Caller().get(f"{LEAGUE}events/").text
