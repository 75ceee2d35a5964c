"""Lists that the database pages."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.api.calling import Caller
from tournament.actions import tokens


def test_a_page_of_one_reads_two_rows_and_the_pages_add_up_to_the_list(new_league, organiser):
    run = new_league(players=5)
    for number in (1, 2, 3):
        run.table(number, "Ana", "Bo")
    caller = Caller(tokens.create_token(organiser, "tests"))
    for path in ("players/", f"players/{run.id('Ana')}/results/"):
        whole, paged, address = caller.read(path)["results"], [], f"{path}?limit=1"
        while address:
            with CaptureQueriesContext(connection) as queries:
                page = caller.read(address.split("/api/v1/")[-1])
            assert any(query["sql"].endswith("LIMIT 2") for query in queries)
            paged, address = paged + page["results"], page["next"]
        assert len(whole) >= 3
        assert paged == whole
