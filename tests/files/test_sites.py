"""A league or a series as static pages."""

import re
from datetime import date
from html import unescape
from io import BytesIO
from json import loads
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from tests.command_line import cantina
from tests.pages.visits import browser_of, signed_in
from tournament.access import SYSTEM
from tournament.actions import people
from tournament.actions.plays import log_game
from tournament.models import Player

HOSTILE = '</script><img src="/x" href="/y">'


@pytest.fixture
def cafe(new_league):
    run = new_league(format="free")
    for month, game, names in [(2, "将棋", ["Ana", "Bo"]), (3, "囲碁", ["Bo", "Cy"]), (3, "Q&A #1", ["Bo", HOSTILE])]:
        log_game(SYSTEM, run.league, run.add(*names), places=[1, 2], played_on=date(2020, month, 5), game_name=game)
    return run


def exported(slug, folder):
    cantina("export_site", slug, folder)
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def links_of(page):
    return [unescape(it) for it in re.findall(r' (?:href|src)="([^"#]+)', page.read_text("utf-8"))]


def reached_from(page, seen):
    """Fails on a link that leads to no file."""
    seen.add(page)
    for target in ((page.parent / link).resolve() for link in links_of(page)):
        assert target.is_file(), f"{page.name} leads to {target}"
        if target.suffix == ".html" and target not in seen:
            reached_from(target, seen)
    return seen


def faces_in(replay):
    boards = loads(re.search(r'<script id="boards"[^>]*>(.*?)</script>', replay)[1])
    return set(
        re.findall(r'"card (?:positive|negative|zero)[^>]*aria-label="(.+?)"', replay + "".join(boards["lines"]))
    )


def test_every_link_leads_to_a_file_and_each_month_and_game_has_its_table(cafe, client, tmp_path):
    files = exported("club", tmp_path)
    reached = {page.name for page in reached_from(tmp_path / "index.html", set())}
    assert reached == {name for name in files if name.endswith(".html")} - {"placings.html"}
    assert sum(name.startswith("only-") for name in files) == 3
    march = files["2020-03-01-to-2020-03-31.html"].decode()
    assert ("March 2020" in march, ">Cy<" in march, ">Ana<" in march) == (True, True, False)
    assert loads(files["standings.json"]) == client.get("/api/v1/leagues/club/standings/").json()
    assert not any(b"<img" in content for name, content in files.items() if name.endswith(".html"))


def test_a_series_holds_its_public_leagues_and_nothing_private(cafe, new_league, tmp_path):
    new_league(slug="secret", public=False).table(1, "Zed", "Ana")
    Player.objects.update(email="someone@example.org")
    cantina("create_series tour --league club --league secret")
    files = exported("tour", tmp_path)
    assert tmp_path / "1-club" / "rounds.html" in reached_from(tmp_path / "index.html", set())
    everything = b"".join(content for name, content in files.items() if not name.startswith("static/")).decode()
    for private in ("Zed", "secret", "example.org", "csrf", cafe.player("Ana").link, cafe.league.sign_up_link):
        assert private not in everything
    with pytest.raises(CommandError, match="is private"):
        exported("secret", tmp_path / "other")


def test_a_deal_in_play_shows_no_hidden_card(new_league, tmp_path):
    run = new_league("sabacc", players=4, table_size=2, venue="online", options={"hands": 1})
    run.seat()
    run.play(1, 2)
    files = exported("club", tmp_path)
    live, over = (files[f"game-1-{table}.html"].decode() for table in (1, 2))
    assert ("hidden cards are not in it" in live, "hidden cards are not in it" in over) == (True, False)
    assert len(faces_in(live)) == 1  # The top of the discard pile.
    assert len(faces_in(over)) > 1


def test_a_second_export_replaces_the_first_and_leaves_other_files(cafe, tmp_path):
    (tmp_path / "CNAME").write_text("club.example.org")
    assert "round-20200205.html" in exported("club", tmp_path)
    people.rename_player(SYSTEM, cafe.player("Cy"), "Cyril")
    cafe.rule("void", round=20200205, table=1)
    files = exported("club", tmp_path)
    assert ("2020-02-01-to-2020-02-29.html" in files, "CNAME" in files) == (False, True)
    assert not any(b">Cy<" in content for content in files.values())


def test_somebody_elses_page_is_never_overwritten(cafe, tmp_path):
    (tmp_path / "index.html").write_text("Our club")
    with pytest.raises(CommandError, match="nothing was written"):
        exported("club", tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "Our club")]
    with pytest.raises(CommandError, match="cannot write"):
        exported("club", tmp_path / "index.html")


def test_the_zip_holds_the_same_files_and_is_for_organisers(cafe, organiser_user, client, tmp_path):
    archive = ZipFile(BytesIO(b"".join(signed_in(organiser_user).get("/leagues/club/site.zip").streaming_content)))
    assert {name: archive.read(name) for name in archive.namelist()} == exported("club", tmp_path)
    assert [it.get("/leagues/club/site.zip").status_code for it in (client, browser_of(cafe.player("Ana")))] == [
        302,
        403,
    ]
